#include "result/validation.h"

#include <math.h>
#include <stdlib.h>

static const char *const status_names[] = {"pass", "fail", "skipped", "unavailable"};

const char *check_status_name(CheckStatus status)
{
    return status_names[status];
}

static CheckStatus status_of(const json_t *entry)
{
    return (CheckStatus)json_get_choice(entry, "status", status_names, COUNT_OF(status_names), CHECK_FAIL);
}

bool validation_found_fault(const Validation *validation)
{
    return validation->status == CHECK_FAIL && validation->was_built;
}

const char *validation_case_noun(const Validation *validation)
{
    return validation->is_of_scripts ? "scripts" : "positions";
}

static json_t *stage_to_json(const Stage *stage)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "name", stage->name);
    json_put_text(entry, "status", status_names[stage->status]);
    json_put_figure(entry, "checked", stage->checked);
    json_put_figure(entry, "comparisons", stage->comparisons);
    json_put_figure(entry, "depth", stage->depth);
    json_put_figure(entry, "seconds", stage->seconds);
    json_put_text(entry, "reason", stage->reason);
    return entry;
}

static Stage stage_from_json(const json_t *entry)
{
    return (Stage){json_copy_text(entry, "name", ""),        status_of(entry),
                   json_copy_text(entry, "reason", NULL),    json_get_figure(entry, "checked", 0),
                   json_get_figure(entry, "comparisons", 0), json_get_figure(entry, "depth", NAN),
                   json_get_figure(entry, "seconds", 0)};
}

static json_t *fault_to_json(const Fault *fault)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "stage", fault->stage);
    json_put_text(entry, "kind", fault->kind);
    json_put_text(entry, "cause", fault->cause);
    if (json_object_update_missing(entry, fault->details) < 0)
        mem_exhausted();
    json_put_text(entry, "last_command", fault->last_command);
    json_put_text(entry, "last_output", fault->last_output);
    json_put_figure(entry, "seen", fault->seen);
    json_put_text(entry, "replay", fault->replay);
    return entry;
}

static Fault fault_from_json(json_t *entry)
{
    return (Fault){json_copy_text(entry, "stage", ""),
                   json_copy_text(entry, "kind", ""),
                   json_copy_text(entry, "cause", ""),
                   json_copy_text(entry, "replay", ""),
                   json_copy_text(entry, "last_command", NULL),
                   json_copy_text(entry, "last_output", NULL),
                   json_get_figure(entry, "seen", 1),
                   json_is_object(entry) ? json_incref(entry) : mem_require(json_object())};
}

static json_t *coverage_to_json(const Validation *validation)
{
    json_t *groups = mem_require(json_object());
    for (size_t i = 0; i < validation->coverage.count; i++) {
        const Coverage *coverage = &validation->coverage.items[i];
        if (!json_object_get(groups, coverage->group))
            json_put(groups, coverage->group, json_object());
        json_put_figure(json_object_get(groups, coverage->group), coverage->item, coverage->cases);
    }
    return groups;
}

static void read_coverage(Validation *out, json_t *groups)
{
    for (void *group = json_object_iter(groups); group; group = json_object_iter_next(groups, group)) {
        json_t *items = json_object_iter_value(group);
        for (void *at = json_object_iter(items); at; at = json_object_iter_next(items, at))
            VEC_PUSH(&out->coverage,
                     (Coverage){mem_strdup(json_object_iter_key(group)), mem_strdup(json_object_iter_key(at)),
                                json_number_value(json_object_iter_value(at))});
    }
}

json_t *validation_to_json(const Validation *validation)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "name", validation->name);
    json_put_text(entry, "status", status_names[validation->status]);
    json_put_text(entry, "summary", validation->summary);
    json_put_figure(entry, validation_case_noun(validation), validation->cases);
    json_put_flag(entry, "built", validation->was_built);
    JSON_PUT_EACH(entry, "stages", &validation->stages, stage_to_json);
    JSON_PUT_EACH(entry, "faults", &validation->faults, fault_to_json);
    if (validation->was_built) {
        json_put_figure(entry, "seed", validation->seed);
        json_put(entry, "notes", json_strings(&validation->notes));
        json_put(entry, "coverage", coverage_to_json(validation));
    } else {
        json_put_text(entry, "output", validation->output);
    }
    if (validation->folder)
        json_put_text(entry, "folder", validation->folder);
    if (validation->variant) {
        json_put_text(entry, "variant", validation->variant);
        json_put_flag(entry, "cached", validation->is_cached);
    }
    return entry;
}

json_t *validations_to_json(const ValidationList *validations)
{
    json_t *entries = mem_require(json_array());
    for (size_t i = 0; i < validations->count; i++)
        json_push(entries, validation_to_json(&validations->items[i]));
    return entries;
}

Validation validation_from_json(json_t *entry)
{
    Validation validation = {
        .name = json_copy_text(entry, "name", ""),
        .variant = json_copy_text(entry, "variant", NULL),
        .folder = json_copy_text(entry, "folder", NULL),
        .status = status_of(entry),
        .summary = json_copy_text(entry, "summary", ""),
        .was_built = json_object_get(entry, "seed") != NULL,
        .output = json_copy_text(entry, "output", NULL),
        .is_cached = json_get_flag(entry, "cached", false),
        .seed = json_get_figure(entry, "seed", 0),
        .is_of_scripts = json_object_get(entry, "scripts") != NULL,
    };
    validation.cases = json_get_figure(entry, validation_case_noun(&validation), 0);
    JSON_GET_EACH(&validation.stages, entry, "stages", stage_from_json);
    JSON_GET_EACH(&validation.faults, entry, "faults", fault_from_json);
    read_coverage(&validation, json_object_get(entry, "coverage"));
    json_get_strings(&validation.notes, entry, "notes");
    return validation;
}

static void free_stage(Stage *stage)
{
    free(stage->name);
    free(stage->reason);
}

static void free_fault(Fault *fault)
{
    FREE_ALL(fault->stage, fault->kind, fault->cause, fault->replay, fault->last_command, fault->last_output);
    json_decref(fault->details);
}

static void free_coverage(Coverage *coverage)
{
    free(coverage->group);
    free(coverage->item);
}

void validation_free(Validation *validation)
{
    FREE_ALL(validation->name, validation->variant, validation->folder, validation->summary,
             validation->output);
    VEC_FREE(&validation->stages, free_stage);
    VEC_FREE(&validation->faults, free_fault);
    VEC_FREE(&validation->coverage, free_coverage);
    strings_free(&validation->notes);
    *validation = (Validation){0};
}

void validations_free(ValidationList *validations)
{
    VEC_FREE(validations, validation_free);
}
