#include "result/comparing/comparison.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const port_status_names[] = {"compared", "unchanged", "added", "removed", "absent"};

const char *port_status_name(PortStatus status)
{
    return port_status_names[status];
}

const char *finding_name(Finding finding, bool seeks_improvement)
{
    static const char *const names[] = {"untested", "good", "bad", "skipped", "unclear"};
    if (seeks_improvement && (finding == FINDING_GOOD || finding == FINDING_BAD))
        return finding == FINDING_BAD ? "improved" : "unimproved";
    return names[finding];
}

Verdict comparison_verdict(const Comparison *comparison)
{
    Verdict worst = comparison->untimed.count > 0 ? VERDICT_INCONCLUSIVE : VERDICT_UNCHANGED;
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        if (change->gates && change->effect.verdict != VERDICT_IMPROVED && change->effect.verdict < worst)
            worst = change->effect.verdict;
    }
    return worst;
}

bool comparison_has_lapse(const Comparison *comparison)
{
    bool has_lapse = comparison->untimed.count > 0;
    for (size_t i = 0; i < comparison->ports.count; i++)
        has_lapse = has_lapse || comparison->ports.items[i].status == PORT_ABSENT;
    for (size_t i = 0; i < comparison->remarks.count; i++)
        has_lapse = has_lapse || comparison->remarks.items[i].remark.kind == REMARK_FLAKY;
    return has_lapse;
}

const char *comparison_status_name(const Comparison *comparison)
{
    Verdict verdict = comparison_verdict(comparison);
    return verdict == VERDICT_UNCHANGED ? "ok" : verdict_name(verdict);
}

const Change *comparison_find(const Comparison *comparison, const char *step, Metric metric)
{
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        if (str_equal(change->step, step) && change->effect.metric == metric)
            return change;
    }
    return NULL;
}

const Change *comparison_largest_move(const Comparison *comparison, Verdict verdict)
{
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        if (change->gates && change->kind == CHANGE_MEASURED && change->effect.verdict == verdict)
            return change;
    }
    return NULL;
}

static json_t *commit_to_json(const Commit *commit)
{
    bool is_committed = !commit_is_working_tree(commit);
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "id", is_committed ? commit->id.text : NULL);
    json_put_text(entry, "label", commit_label(commit).text);
    json_put_text(entry, "subject", is_committed ? commit->subject : NULL);
    return entry;
}

static Commit commit_from_json(const json_t *entry)
{
    Commit commit = {0};
    snprintf(commit.id.text, sizeof commit.id.text, "%s", json_get_text(entry, "id", ""));
    snprintf(commit.subject, sizeof commit.subject, "%s", json_get_text(entry, "subject", ""));
    return commit;
}

static json_t *port_to_json(const ComparedPort *port)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "name", port->name);
    json_put_text(entry, "status", port_status_names[port->status]);
    if (port->status == PORT_COMPARED) {
        json_put(entry, "added_steps", json_strings(&port->added_steps));
        json_put(entry, "removed_steps", json_strings(&port->removed_steps));
    }
    return entry;
}

static ComparedPort port_from_json(const json_t *entry)
{
    ComparedPort port = {.name = json_copy_text(entry, "name", ""),
                         .status = (PortStatus)json_get_choice(entry, "status", port_status_names,
                                                               COUNT_OF(port_status_names), PORT_COMPARED)};
    json_get_strings(&port.added_steps, entry, "added_steps");
    json_get_strings(&port.removed_steps, entry, "removed_steps");
    return port;
}

json_t *comparison_to_json(const Comparison *comparison)
{
    json_t *document = mem_require(json_object());
    json_put_text(document, "status", comparison_status_name(comparison));
    json_put_text(document, "summary", comparison->summary);
    json_put_figure(document, "budget_s", comparison->budget_s);
    json_put_figure(document, "least_effect", comparison->least_effect);
    JSON_PUT_EACH(document, "ports", &comparison->ports, port_to_json);
    JSON_PUT_EACH(document, "changes", &comparison->changes, change_to_json);
    json_put(document, "untimed", json_strings(&comparison->untimed));
    JSON_PUT_EACH(document, "remarks", &comparison->remarks, step_remark_to_json);
    json_put(document, "validations", validations_to_json(&comparison->validations));
    if (comparison->has_commits) {
        json_put(document, "base", commit_to_json(&comparison->base));
        json_put(document, "head", commit_to_json(&comparison->head));
    }
    return document;
}

Comparison comparison_from_json(const json_t *document)
{
    Comparison comparison = {.summary = json_copy_text(document, "summary", ""),
                             .budget_s = json_get_figure(document, "budget_s", NAN),
                             .least_effect = json_get_figure(document, "least_effect", NAN),
                             .has_commits = json_object_get(document, "base") != NULL,
                             .base = commit_from_json(json_object_get(document, "base")),
                             .head = commit_from_json(json_object_get(document, "head"))};
    JSON_GET_EACH(&comparison.ports, document, "ports", port_from_json);
    JSON_GET_EACH(&comparison.changes, document, "changes", change_from_json);
    json_get_strings(&comparison.untimed, document, "untimed");
    JSON_GET_EACH(&comparison.remarks, document, "remarks", step_remark_from_json);
    JSON_GET_EACH(&comparison.validations, document, "validations", validation_from_json);
    return comparison;
}

static void free_port(ComparedPort *port)
{
    free(port->name);
    strings_free(&port->added_steps);
    strings_free(&port->removed_steps);
}

void comparison_free(Comparison *comparison)
{
    free(comparison->summary);
    VEC_FREE(&comparison->ports, free_port);
    VEC_FREE(&comparison->changes, change_free);
    strings_free(&comparison->untimed);
    VEC_FREE(&comparison->remarks, step_remark_free);
    validations_free(&comparison->validations);
    *comparison = (Comparison){0};
}

static json_t *suspects_to_json(const Bisection *bisection, const Suspect *suspects, size_t count,
                                bool has_ratios)
{
    json_t *entries = mem_require(json_array());
    for (size_t i = 0; i < count; i++) {
        json_t *entry = commit_to_json(&suspects[i].commit);
        json_put_text(entry, "finding", finding_name(suspects[i].finding, bisection->seeks_improvement));
        if (has_ratios)
            json_put_figure(entry, "ratio", suspects[i].ratio);
        json_push(entries, entry);
    }
    return entries;
}

json_t *bisection_to_json(const Bisection *bisection)
{
    size_t count = bisection->candidates.count;
    json_t *document = mem_require(json_object());
    json_put_text(document, bisection->seeks_improvement ? "first_improved" : "first_bad",
                  count > 0 ? bisection->candidates.items[count - 1].commit.id.text : NULL);
    json_put_flag(document, "exact", count == 1);
    json_put(document, "good", commit_to_json(&bisection->good));
    json_put(document, "bad", commit_to_json(&bisection->bad));
    json_put(document, bisection->seeks_improvement ? "improvement" : "regression",
             bisection->sought ? change_to_json(bisection->sought) : json_null());
    json_put(document, "candidates", suspects_to_json(bisection, bisection->candidates.items, count, false));
    json_put(document, "visits",
             suspects_to_json(bisection, bisection->visits.items, bisection->visits.count, true));
    json_put(document, "comparison", comparison_to_json(&bisection->ends));
    return document;
}

void bisection_free(Bisection *bisection)
{
    comparison_free(&bisection->ends);
    free(bisection->visits.items);
    free(bisection->candidates.items);
}
