#include "report/history.h"

#include "stats/summary.h"
#include "text/json_skim.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* How many points back a reused measurement is looked for: scenarios that take turns each have their own.
     */
    REUSE_REACH = 8
};

static int compare_with_series(const Observation *sought, const char *machine, const Series *series)
{
    int order = strcmp(sought->program, series->program);
    order = order ? order : strcmp(sought->port, series->port);
    order = order ? order : step_compare(sought->kind, sought->step, series->kind, series->step);
    return order ? order : strcmp(machine, series->machine);
}

/* Sets `*index` to where the series is, or belongs. */
static bool locate(size_t *index, const History *history, const char *machine, const Observation *sought)
{
    size_t low = 0, high = history->count;
    while (low < high) {
        *index = low + (high - low) / 2;
        int order = compare_with_series(sought, machine, &history->items[*index]);
        if (order == 0)
            return true;
        if (order < 0)
            high = *index;
        else
            low = *index + 1;
    }
    *index = low;
    return false;
}

const Series *history_calibration(const History *history, const char *machine)
{
    for (size_t i = 0; i < history->count; i++) {
        if (history->items[i].kind == STEP_CALIBRATION && str_equal(history->items[i].machine, machine))
            return &history->items[i];
    }
    return NULL;
}

static const char *feature_of(Series *series, const char *name)
{
    size_t index = 0;
    while (index < series->features.count && !str_equal(series->features.items[index], name))
        index++;
    if (index == series->features.count)
        strings_add(&series->features, name);
    return series->features.items[index];
}

static Series *series_for(History *history, const char *machine, const Observation *observation)
{
    size_t index;
    if (!locate(&index, history, machine, observation)) {
        VEC_PUSH(history, (Series){0});
        Series *place = &history->items[index];
        memmove(place + 1, place, (history->count - 1 - index) * sizeof *place);
        *place = (Series){.machine = machine,
                          .kind = observation->kind,
                          .program = mem_strdup(observation->program),
                          .port = mem_strdup(observation->port),
                          .step = mem_strdup(observation->step)};
    }
    return &history->items[index];
}

static void use_point(Series *series, size_t index, const StoredRun *run)
{
    if (series->uses.count > 0 && series->uses.items[series->uses.count - 1].run->occasion == run->occasion)
        series->uses.count--;
    VEC_PUSH(&series->uses, (PointUse){run, index});
    series->newest = index;
}

static void add_point(Series *series, Point point)
{
    use_point(series, series->points.count, point.first_run);
    VEC_PUSH(&series->points, point);
}

/* The search ends at a change of the sources, so that a revert gets a point of its own. */
static bool mark_reuse(Series *series, const Observation *observation, const StoredRun *run)
{
    for (size_t back = 1; back <= REUSE_REACH && back <= series->points.count; back++) {
        Point *point = &series->points.items[series->points.count - back];
        if (!str_equal(point->tree.text, observation->tree))
            return false;
        if (str_equal(point->id.text, observation->id)) {
            point->last_run = run;
            use_point(series, series->points.count - back, run);
            return true;
        }
    }
    return false;
}

static Digest digest_of(const char *text)
{
    Digest digest = {{0}};
    memcpy(digest.text, text, strnlen(text, DIGEST_LENGTH));
    return digest;
}

typedef struct {
    History *history;
    const StoredRun *runs;
} Loading;

static Series *own_series_for(Series *series, Metric metric)
{
    size_t index = 0;
    while (index < series->own.count && series->own.items[index].metric != metric)
        index++;
    if (index == series->own.count)
        VEC_PUSH(&series->own, (Series){.machine = series->machine,
                                        .program = series->program,
                                        .port = series->port,
                                        .step = series->step,
                                        .kind = series->kind,
                                        .metric = metric});
    return &series->own.items[index];
}

/* Each gets a copy of the step's new point, so that one which the step did not give has a gap there. */
static void add_own_points(Series *series, const Observation *observation)
{
    Point point = *series_newest(series);
    point.values[TRACK_TIME] = point.values[TRACK_MEMORY] = NAN;
    for (size_t i = 0; i < series->own.count; i++)
        add_point(&series->own.items[i], point);
    for (size_t i = 0; i < observation->own.count; i++) {
        Series *own = own_series_for(series, observation->own.items[i].metric);
        if (own->points.count == 0)
            add_point(own, point);
        own->points.items[own->newest].values[TRACK_TIME] = observation->own.items[i].value;
    }
}

static void add_observation(const Observation *observation, size_t run_index, void *context)
{
    const Loading *loading = context;
    const StoredRun *run = &loading->runs[run_index];
    Series *series = series_for(loading->history, run->machine, observation);
    if (mark_reuse(series, observation, run)) {
        for (size_t i = 0; i < series->own.count; i++)
            mark_reuse(&series->own.items[i], observation, run);
        return;
    }
    const DoubleList *time = observation->code_lines.count ? &observation->code_lines : &observation->cpu_s;
    const DoubleList *memory = &observation->max_rss_bytes;
    add_point(series, (Point){
                          .id = digest_of(observation->id),
                          .setup = digest_of(observation->setup_id),
                          .tree = digest_of(observation->tree),
                          .first_run = run,
                          .last_run = run,
                          .feature = feature_of(series, observation->feature),
                          .is_ok = observation->is_ok,
                          .values = {stats_median(time->items, time->count),
                                     stats_median(memory->items, memory->count)},
                      });
    add_own_points(series, observation);
}

static int note_suite(Series *series, Store *store, Error *error)
{
    Setup setup;
    int result = store_read_setup(&setup, store, series_newest(series)->setup.text, error);
    series->is_suite = result == 0 && *json_skim_to_key(setup.definition, "results");
    setup_free(&setup);
    return result;
}

int history_load(History *out, Store *store, const StoredRun *runs, size_t run_count, Error *error)
{
    int result =
        store_visit_observations(store, runs, run_count, add_observation, &(Loading){out, runs}, error);
    for (size_t i = 0; result == 0 && i < out->count; i++) {
        if (out->items[i].own.count > 0)
            result = note_suite(&out->items[i], store, error);
    }
    return result;
}

static void free_own_series(Series *series)
{
    FREE_ALL(series->points.items, series->uses.items);
}

void history_free(History *history)
{
    for (size_t i = 0; i < history->count; i++) {
        Series *series = &history->items[i];
        FREE_ALL(series->program, series->port, series->step, series->points.items, series->uses.items);
        strings_free(&series->features);
        VEC_FREE(&series->own, free_own_series);
    }
    free(history->items);
    *history = (History){0};
}

int series_compare(const Series *left, const Series *right)
{
    const Observation step = {
        .program = left->program, .port = left->port, .step = left->step, .kind = left->kind};
    return compare_with_series(&step, left->machine, right);
}

const Point *series_newest(const Series *series)
{
    return &series->points.items[series->newest];
}

const Series *series_part(const Series *series, size_t index)
{
    return index == 0 ? series : index <= series->own.count ? &series->own.items[index - 1] : NULL;
}

Metric series_metric(const Series *series, Track track)
{
    if (metric_is_own(series->metric))
        return series->metric;
    if (track == TRACK_MEMORY)
        return METRIC_MAX_RSS;
    return series->kind == STEP_LINES ? METRIC_CODE_LINES : METRIC_CPU;
}

Threshold series_threshold(const Series *series, const Scenario *scenario, Metric metric)
{
    Threshold threshold = scenario_threshold(scenario, series->port, series->step, metric);
    threshold.is_muted = threshold.is_muted || (series->is_suite && metric == METRIC_CPU);
    return threshold;
}

const char *series_port(const Series *series)
{
    return series->kind == STEP_CALIBRATION ? "reference" : series->port;
}
