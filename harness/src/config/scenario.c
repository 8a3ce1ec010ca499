#include "config/scenario.h"

#include "base/assets.h"
#include "base/file.h"
#include "base/glob.h"
#include "config/config_file.h"
#include "text/suggest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SEED = 1
};

static int read_built_in(json_t **out, const char *name, Error *error)
{
    OWNED char *path = mem_format("scenarios/%s.json", name);
    const Asset *asset = asset_find(path);
    if (!asset) {
        SCOPED(strings_free) StringList names = {0};
        asset_names(&names, "scenarios/", ".json");
        return suggest_unknown(error, "scenario", name, &names);
    }
    SCOPED(str_free) Str text = {0};
    str_append(&text, asset->bytes, asset->length);
    return config_parse(out, &text, name, "scenario", error);
}

/* "PROGRAM/NAME" is what a program adds to a built-in scenario. NULL if there is no such part. */
static json_t *find_included(const char *name)
{
    OWNED char *path =
        mem_format("harness/src/%.*s/data/scenarios/%s.json", (int)strcspn(name, "/"), name, path_name(name));
    return asset_find(path) ? json_from_asset(path) : NULL;
}

/* A built-in scenario may include a program that this plybench was built without; a file may not. */
static int read_file(json_t **out, const char *file, Error *error)
{
    SCOPED(str_free) Str text = {0};
    if (file_read(&text, file, CONFIG_SIZE_LIMIT, error) < 0 ||
        config_parse(out, &text, file, "scenario", error) < 0)
        return -1;
    const char *name = json_get_text(*out, "include", NULL);
    json_auto_t *included = name ? find_included(name) : NULL;
    if (name && !included)
        return error_set(error, "%s: include: this plybench has no built-in part \"%s\"", file, name);
    return 0;
}

static void append_steps(json_t *scenario, const StringList *more)
{
    SCOPED(strings_free) StringList steps = {0};
    json_get_strings(&steps, scenario, "steps");
    for (size_t i = 0; i < more->count; i++) {
        if (!strings_contain(&steps, more->items[i]))
            strings_add(&steps, more->items[i]);
    }
    json_put(scenario, "steps", json_strings(&steps));
}

/* Lays `own` over the part that it includes, and both over the scenario that it extends. */
static int fill_in_defaults(json_t **out, json_t *own, bool is_default, Error *error)
{
    json_auto_t *included = find_included(json_get_text(own, "include", ""));
    SCOPED(strings_free) StringList more_steps = {0};
    json_get_strings(&more_steps, included, "steps");
    if (included &&
        ((more_steps.count > 0 && json_object_del(included, "steps") < 0) ||
         json_object_update_recursive(included, own) < 0 || json_object_update(own, included) < 0))
        mem_exhausted();
    if (is_default) {
        *out = json_incref(own);
    } else {
        const char *base_name = json_get_text(own, "extends", DEFAULT_SCENARIO);
        json_auto_t *base = NULL;
        if (read_built_in(&base, base_name, error) < 0 ||
            fill_in_defaults(out, base, str_equal(base_name, DEFAULT_SCENARIO), error) < 0)
            return -1;
        if (json_object_update_recursive(*out, own) < 0)
            mem_exhausted();
    }
    append_steps(*out, &more_steps);
    return 0;
}

/* NULL for a built-in scenario. */
static char *find_file(const char *name, const char *project)
{
    if (strchr(name, '/') || str_ends_with(name, ".json"))
        return mem_strdup(name);
    OWNED char *file = project ? mem_format("%s/scenarios/%s.json", project, name) : NULL;
    return file && file_exists(file) ? path_for_display(file) : NULL;
}

static ThresholdRule read_rule(const json_t *rule)
{
    return (ThresholdRule){
        .port = json_get_text(rule, "port", NULL),
        .step = json_get_text(rule, "step", NULL),
        .metric = json_get_text(rule, "metric", NULL),
        .least_effect = json_get_figure(rule, "least_effect", NAN),
        .least_difference = json_get_figure(rule, "least_difference", NAN),
        .limits = {json_get_figure(rule, "at_least", NAN), json_get_figure(rule, "at_most", NAN)},
        .sets_muted = json_object_get(rule, "mute") != NULL,
        .is_muted = json_get_flag(rule, "mute", false)};
}

static Range read_target(const json_t *scenario, const char *key)
{
    const json_t *range = json_object_get(json_object_get(scenario, "targets"), key);
    return (Range){json_get_figure(range, "min", NAN), json_get_figure(range, "max", NAN)};
}

Scenario *scenario_from_stored(json_t *document)
{
    const json_t *compare = json_object_get(document, "compare"),
                 *validation = json_object_get(document, "validation");
    Scenario *scenario = mem_alloc(1, sizeof *scenario);
    *scenario = (Scenario){
        .json = document,
        .feature = json_get_text(document, "feature", NULL),
        .budget_s = json_get_figure(document, "budget_s", 0),
        .compare_budget_s = json_get_figure(compare, "budget_s", 0),
        .min_pairs = (size_t)json_get_figure(document, "min_pairs", 0),
        .max_pairs = (size_t)json_get_figure(document, "max_pairs", 0),
        .compare_max_pairs = (size_t)json_get_figure(compare, "max_pairs", 0),
        .least_effect = json_get_figure(document, "least_effect", 0),
        .checks_analyzers = json_get_flag(document, "check_analyzers", false),
        .seed = (uint64_t)json_get_figure(validation, "seed", DEFAULT_SEED),
        .wants_fresh_seed = json_is_string(json_object_get(validation, "seed")),
        .added_files = read_target(document, "added_files"),
        .added_lines = read_target(document, "added_lines"),
    };
    json_get_strings(&scenario->ports, document, "ports");
    json_get_strings(&scenario->steps, document, "steps");
    JSON_GET_EACH(&scenario->rules, document, "thresholds", read_rule);
    return scenario;
}

const json_t *scenario_to_stored(const Scenario *scenario)
{
    json_t *document = scenario->json;
    json_put_figure(document, "budget_s", scenario->budget_s);
    json_put_figure(document, "least_effect", scenario->least_effect);
    return document;
}

static int check_settings(const Scenario *scenario, Error *error)
{
    if (scenario->min_pairs > scenario->max_pairs)
        return error_set(error, "min_pairs: %zu is more than max_pairs, %zu", scenario->min_pairs,
                         scenario->max_pairs);
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const ThresholdRule *rule = &scenario->rules.items[i];
        const char *key = !isnan(rule->least_difference) ? "least_difference"
                          : !isnan(rule->limits.most)    ? "at_most"
                          : !isnan(rule->limits.least)   ? "at_least"
                                                         : NULL;
        if (key && !rule->metric)
            return error_set(
                error, "thresholds[%zu]: %s is in one metric's unit, so the rule needs a \"metric\"", i, key);
        if (rule->limits.least > rule->limits.most)
            return error_set(error, "thresholds[%zu]: at_least, %g, is more than at_most, %g", i,
                             rule->limits.least, rule->limits.most);
    }
    return 0;
}

int scenario_load(Scenario **out, const char *name, const char *project, Error *error)
{
    *out = NULL;
    OWNED char *file = find_file(name, project);
    json_auto_t *own = NULL, *whole = NULL;
    if ((file ? read_file(&own, file, error) : read_built_in(&own, name, error)) < 0 ||
        fill_in_defaults(&whole, own, !file && str_equal(name, DEFAULT_SCENARIO), error) < 0)
        return -1;
    Scenario *scenario = scenario_from_stored(json_incref(whole));
    const char *own_name = json_get_text(own, "name", NULL), *short_name = path_name(name);
    scenario->name = own_name ? mem_strdup(own_name) : mem_strndup(short_name, strcspn(short_name, "."));
    scenario->chosen_as = str_equal(name, DEFAULT_SCENARIO) ? NULL : mem_strdup(name);
    scenario->folder = file ? path_parent(file) : NULL;
    if (check_settings(scenario, error) < 0) {
        scenario_free(scenario);
        return error_prefix(error, "%s", file ? file : name);
    }
    *out = scenario;
    return 0;
}

static void target_free(RenamedTarget *target)
{
    FREE_ALL(target->port, target->step);
}

void scenario_free(Scenario *scenario)
{
    if (!scenario)
        return;
    strings_free(&scenario->ports);
    strings_free(&scenario->steps);
    for (size_t i = 0; i < scenario->rules.count; i++)
        VEC_FREE(&scenario->rules.items[i].renamed, target_free);
    FREE_ALL(scenario->name, scenario->chosen_as, scenario->folder, scenario->rules.items);
    json_decref(scenario->json);
    free(scenario);
}

const json_t *scenario_section(const Scenario *scenario, const char *key)
{
    return json_object_get(scenario->json, key);
}

static bool names_step(const char *named_port, const char *pattern, const char *port, const char *step)
{
    return (!named_port || str_equal(named_port, port)) && (!pattern || step_matches(pattern, step));
}

bool rule_is_for_step(const ThresholdRule *rule, const char *port, const char *step)
{
    bool applies = names_step(rule->port, rule->step, port, step);
    for (size_t i = 0; !applies && i < rule->renamed.count; i++)
        applies = names_step(rule->renamed.items[i].port, rule->renamed.items[i].step, port, step);
    return applies;
}

static bool rule_applies(const ThresholdRule *rule, const char *port, const char *step, Metric metric)
{
    return rule_is_for_step(rule, port, step) && (!rule->metric || metric_answers_to(metric, rule->metric));
}

/* The workload whose first calls the step times, or else the step itself. The caller frees the result. */
static char *workload_of(const char *step)
{
    const char *kind_end = strchr(step, ':'), *suffix = kind_end ? strpbrk(kind_end + 1, ":/") : NULL;
    return suffix && str_starts_with(suffix, FIRST_CALL_SUFFIX)
               ? mem_format("%.*s%s", (int)(suffix - step), step, suffix + strlen(FIRST_CALL_SUFFIX))
               : mem_strdup(step);
}

Threshold scenario_threshold(const Scenario *scenario, const char *port, const char *step, Metric metric)
{
    OWNED char *workload = workload_of(step);
    double least = metric_info(metric)->least_effect_floor;
    Threshold threshold = {.least_effect = fmax(scenario->least_effect, least),
                           .least_difference = metric_info(metric)->least_difference};
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const ThresholdRule *rule = &scenario->rules.items[i];
        if (!rule_applies(rule, port, step, metric) && !rule_applies(rule, port, workload, metric))
            continue;
        if (!isnan(rule->least_effect))
            threshold.least_effect =
                fmax(rule->least_effect, str_equal(rule->metric, metric_name(metric)) ? 0 : least);
        if (!isnan(rule->least_difference))
            threshold.least_difference = rule->least_difference;
        if (rule->sets_muted)
            threshold.is_muted = rule->is_muted;
    }
    return threshold;
}

Range scenario_limits(const Scenario *scenario, const char *port, const char *step, Metric metric)
{
    Range limits = {NAN, NAN};
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const ThresholdRule *rule = &scenario->rules.items[i];
        if (!rule_applies(rule, port, step, metric))
            continue;
        limits.least = isnan(rule->limits.least) ? limits.least : rule->limits.least;
        limits.most = isnan(rule->limits.most) ? limits.most : rule->limits.most;
    }
    return limits;
}

static char *as_path(const char *step)
{
    char *path = mem_strdup(step);
    for (char *colon = strchr(path, ':'); colon; colon = strchr(colon, ':'))
        *colon = '/';
    return path;
}

bool step_matches(const char *pattern, const char *step)
{
    OWNED char *pattern_path = as_path(pattern);
    OWNED char *step_path = as_path(step);
    bool matches = str_equal(pattern, step) || glob_match(pattern_path, step_path);
    /* What matches the name of a sweep, or its first values, matches each of its steps. */
    for (size_t end = strlen(step); !matches && end > 0; end--) {
        step_path[end - 1] = '\0';
        matches = step[end - 1] == '/' && glob_match(pattern_path, step_path);
    }
    return matches;
}

bool step_matches_any(const StringList *patterns, const char *step)
{
    for (size_t i = 0; i < patterns->count; i++) {
        if (step_matches(patterns->items[i], step))
            return true;
    }
    return false;
}
