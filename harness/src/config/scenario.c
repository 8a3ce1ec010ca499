#include "config/scenario.h"

#include "base/assets.h"
#include "base/file.h"
#include "base/glob.h"
#include "config/config_file.h"
#include "text/suggest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int read_built_in(Str *out, const char *name, Error *error)
{
    char *path = mem_format("scenarios/%s.json", name);
    const Asset *asset = asset_find(path);
    free(path);
    if (asset) {
        str_append(out, asset->bytes, asset->length);
        return 0;
    }
    StringList names = {0};
    asset_names(&names, "scenarios/", ".json");
    suggest_write(error, "scenario", name, &names);
    strings_free(&names);
    return -1;
}

/* "PROGRAM/NAME" is what a program adds to a built-in scenario. NULL if there is no such part. */
static json_t *find_included(const char *name)
{
    char *path =
        mem_format("harness/src/%.*s/data/scenarios/%s.json", (int)strcspn(name, "/"), name, path_name(name));
    json_t *included = asset_find(path) ? json_from_asset(path) : NULL;
    free(path);
    return included;
}

/* A built-in scenario may name a program that this plybench was built without; a file may not. */
static int check_include(const json_t *own, const char *file, Error *error)
{
    const char *name = json_get_text(own, "include", NULL);
    json_t *included = file && name ? find_included(name) : NULL;
    bool is_missing = file && name && !included;
    json_decref(included);
    return is_missing ? error_set(error, "%s: include: this plybench has no built-in part \"%s\"", file, name)
                      : 0;
}

static void append_steps(json_t *scenario, const StringList *more)
{
    StringList steps = {0};
    json_get_strings(&steps, scenario, "steps");
    for (size_t i = 0; i < more->count; i++) {
        if (!strings_contain(&steps, more->items[i]))
            strings_add(&steps, more->items[i]);
    }
    json_put(scenario, "steps", json_strings(&steps));
    strings_free(&steps);
}

/* Takes over `own`. */
static int fill_in_defaults(json_t **out, json_t *own, bool is_default, Error *error)
{
    json_t *included = find_included(json_get_text(own, "include", "")), *base = NULL;
    StringList more_steps = {0};
    json_get_strings(&more_steps, included, "steps");
    if (included &&
        ((more_steps.count > 0 && json_object_del(included, "steps") < 0) ||
         json_object_update_recursive(included, own) < 0 || json_object_update(own, included) < 0))
        mem_exhausted();
    const char *base_name = json_get_text(own, "extends", DEFAULT_SCENARIO);
    Str text = {0};
    int result = 0;
    if (is_default)
        *out = json_incref(own);
    else if (read_built_in(&text, base_name, error) < 0 ||
             config_parse(&base, &text, base_name, "scenario", error) < 0 ||
             fill_in_defaults(out, base, str_equal(base_name, DEFAULT_SCENARIO), error) < 0)
        result = -1;
    else if (json_object_update_recursive(*out, own) < 0)
        mem_exhausted();
    if (result == 0)
        append_steps(*out, &more_steps);
    strings_free(&more_steps);
    str_free(&text);
    json_decref(included);
    json_decref(own);
    return result;
}

/* NULL for a built-in scenario. */
static char *find_file(const char *name, const char *project)
{
    if (strchr(name, '/') || str_ends_with(name, ".json"))
        return mem_strdup(name);
    char *file = project ? mem_format("%s/scenarios/%s.json", project, name) : NULL;
    char *shown = file && file_exists(file) ? path_for_display(file) : NULL;
    free(file);
    return shown;
}

static int read_fields(Scenario *scenario, const char *origin, Error *error)
{
    const json_t *json = scenario->json, *compare = json_object_get(json, "compare");
    json_get_strings(&scenario->ports, json, "ports");
    json_get_strings(&scenario->steps, json, "steps");
    scenario->feature = json_get_text(json, "feature", NULL);
    scenario->budget_s = json_get_figure(json, "budget_s", 0);
    scenario->min_pairs = (size_t)json_get_figure(json, "min_pairs", 0);
    scenario->max_pairs = (size_t)json_get_figure(json, "max_pairs", 0);
    scenario->compare_budget_s = json_get_figure(compare, "budget_s", 0);
    scenario->compare_max_pairs = (size_t)json_get_figure(compare, "max_pairs", 0);
    if (scenario->min_pairs > scenario->max_pairs)
        return error_set(error, "%s: min_pairs: %zu is more than max_pairs, %zu", origin, scenario->min_pairs,
                         scenario->max_pairs);
    return 0;
}

int scenario_load(Scenario **out, const char *name, const char *project, Error *error)
{
    char *file = find_file(name, project);
    const char *origin = file ? file : name, *short_name = path_name(name);
    Scenario *scenario = mem_alloc(1, sizeof *scenario);
    scenario->chosen_as = str_equal(name, DEFAULT_SCENARIO) ? NULL : mem_strdup(name);
    scenario->folder = file ? path_parent(file) : NULL;
    Str text = {0};
    json_t *own = NULL;
    int result = file ? file_read(&text, file, CONFIG_SIZE_LIMIT, error) : read_built_in(&text, name, error);
    if (result == 0)
        result = config_parse(&own, &text, origin, "scenario", error);
    if (result == 0 && (result = check_include(own, file, error)) < 0)
        json_decref(own);
    if (result == 0) {
        const char *own_name = json_get_text(own, "name", NULL);
        scenario->name = own_name ? mem_strdup(own_name) : mem_strndup(short_name, strcspn(short_name, "."));
        result = fill_in_defaults(&scenario->json, own, !file && str_equal(name, DEFAULT_SCENARIO), error);
    }
    if (result == 0)
        result = read_fields(scenario, origin, error);
    str_free(&text);
    free(file);
    *out = result == 0 ? scenario : NULL;
    if (result < 0)
        scenario_free(scenario);
    return result;
}

void scenario_free(Scenario *scenario)
{
    if (!scenario)
        return;
    strings_free(&scenario->ports);
    strings_free(&scenario->steps);
    FREE_ALL(scenario->name, scenario->chosen_as, scenario->folder);
    json_decref(scenario->json);
    free(scenario);
}

Threshold scenario_threshold(const Scenario *scenario, const char *port, const char *step, Metric metric)
{
    double least = metric == METRIC_WALL ? LEAST_EFFECT_OF_WALL_TIME : 0;
    Threshold threshold = {.least_effect = fmax(json_get_figure(scenario->json, "least_effect", 0), least)};
    const json_t *rules = json_object_get(scenario->json, "thresholds");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        if (str_equal(json_get_text(rule, "port", port), port) &&
            step_matches(json_get_text(rule, "step", step), step) &&
            str_equal(json_get_text(rule, "metric", metric_name(metric)), metric_name(metric))) {
            if (json_object_get(rule, "least_effect"))
                threshold.least_effect = fmax(json_get_figure(rule, "least_effect", 0),
                                              json_object_get(rule, "metric") ? 0 : least);
            threshold.is_muted = json_get_flag(rule, "mute", threshold.is_muted);
        }
    }
    return threshold;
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
    char *pattern_path = as_path(pattern), *step_path = as_path(step);
    bool matches = str_equal(pattern, step) || glob_match(pattern_path, step_path);
    /* What matches the name of a sweep, or its first values, matches each of its steps. */
    for (size_t end = strlen(step); !matches && end > 0; end--) {
        step_path[end - 1] = '\0';
        matches = step[end - 1] == '/' && glob_match(pattern_path, step_path);
    }
    free(pattern_path);
    free(step_path);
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
