#include "measure/output/google_results.h"

#include "measure/output/json_documents.h"
#include "text/quantity.h"
#include "text/text.h"

#include <math.h>
#include <string.h>

#define RATE_SUFFIX "_per_second"

/* One that is NaN, and so null here, counts where it could gate: it then fails the step. */
static bool is_counter(const char *key, const json_t *value, Better better)
{
    static const char *const others[] = {"family_index", "per_family_instance_index",
                                         "repetitions",  "repetition_index",
                                         "threads",      "iterations",
                                         "real_time",    "cpu_time"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (str_equal(key, others[i]))
            return false;
    }
    return json_is_number(value) || (json_is_null(value) && better != BETTER_UNSTATED);
}

/* A counter has no unit, but its name may be one. */
static char *unit_of_counter(const char *key)
{
    if (str_ends_with(key, RATE_SUFFIX))
        return mem_format("%.*s/s", (int)(strlen(key) - strlen(RATE_SUFFIX)), key);
    return mem_strdup(common_unit(key).kind == QUANTITY_UNKNOWN ? "" : key);
}

static int add_run(BenchmarkList *out, json_t *run, Repetition time, Better better, Error *fault)
{
    if (*time.name && !str_equal(common_unit(time.unit).name, "s"))
        return error_set(fault, "the benchmark %s has no time_unit of ns, us, ms or s",
                         text_excerpt(time.name).text);
    if (benchmarks_add(out, time, fault) < 0)
        return -1;
    for (void *at = json_object_iter(run); at; at = json_object_iter_next(run, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        if (!is_counter(key, value, better))
            continue;
        OWNED char *name = mem_format("%s %s", time.name, key);
        OWNED char *unit = unit_of_counter(key);
        bool is_speed = str_equal(key, "items" RATE_SUFFIX) || str_equal(key, "bytes" RATE_SUFFIX);
        Repetition counter = {
            name, name, unit, is_speed ? BETTER_HIGHER : better, json_as_number(value), time.instance};
        if (benchmarks_add(out, counter, fault) < 0)
            return -1;
    }
    return 0;
}

/* `aggregate` is "" for the repetitions themselves. An aggregate stands in only where they are left out. */
static int add_runs(BenchmarkList *out, const json_t *runs, const char *aggregate, Better better,
                    Error *fault)
{
    for (size_t i = 0; i < json_array_size(runs); i++) {
        json_t *run = json_array_get(runs, i);
        const char *name = json_get_text(run, "run_name", json_get_text(run, "name", ""));
        if (json_get_flag(run, "error_occurred", false))
            return error_set(fault, "the benchmark %s failed: %s", text_excerpt(name).text,
                             text_excerpt(json_get_text(run, "error_message", "it does not say why")).text);
        if (json_get_flag(run, "skipped", false) ||
            !str_equal(json_get_text(run, "aggregate_name", ""), aggregate))
            continue;
        /* Old versions write no index, and only the count of repetitions tells. */
        bool stands_alone = !*aggregate && json_get_figure(run, "repetitions", NAN) <= 1;
        OWNED char *instance = mem_format("%g %g", json_as_number(json_object_get(run, "family_index")),
                                          json_as_number(json_object_get(run, "per_family_instance_index")));
        Repetition time = {name,
                           name,
                           json_get_text(run, "time_unit", ""),
                           BETTER_LOWER,
                           json_get_figure(run, "real_time", NAN),
                           stands_alone ? NULL : instance};
        if (!(*aggregate && benchmarks_have(out, time)) && add_run(out, run, time, better, fault) < 0)
            return -1;
    }
    return 0;
}

int google_results_read(BenchmarkList *out, const json_t *runs, Better better, Error *fault)
{
    if (add_runs(out, runs, "", better, fault) < 0 || add_runs(out, runs, "median", better, fault) < 0)
        return -1;
    return add_runs(out, runs, "mean", better, fault);
}
