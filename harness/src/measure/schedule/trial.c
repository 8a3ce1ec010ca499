#include "measure/schedule/trial.h"

#include "result/effect.h"
#include "stats/summary.h"
#include "text/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A gain beyond this is more often work that was skipped than work that was sped up. */
#define VANISHED_RATIO 0.1
/* How far the ratio of the totals may stray from that of the usual pair before it is worth a word. */
#define UNEVEN_RATIO 1.25
/* The ratios between which the shorter side rests. Below, the longer one has next to no stretch alone. */
#define LEAST_RATIO_TO_REST 1.03
#define MOST_RATIO_TO_REST 3.0
/* A stop costs each thread of the shorter side some 12 µs, which would pass for work if there were many. */
#define RESTS_IN_A_CALL 100
#define SHORTEST_REST_PERIOD_S 0.024
/* A first call is dear if it takes this many times as long as the rest, and longer by more than a cold start.
 */
#define DEAR_FIRST_CALL_RATIO 4.0
#define COLD_START_CPU_S 0.02
#define COLD_START_WALL_S 0.5

enum {
    MOST_NAMES_IN_A_REMARK = 6,
    STRIKES_TO_FAIL = 5,     /* for a side with no sample */
    STRIKES_TO_GIVE_UP = 12, /* for one that has worked */
    STRIKES_OF_A_TIMEOUT = 3,
    PAIRS_TO_SHOW_CONFLICT = 3
};

Threshold trial_threshold(const Trial *trial, Metric metric)
{
    if (!metric_is_own(metric))
        return trial->thresholds[metric];
    const Measurement *measurement = &trial->measurement;
    Threshold threshold = scenario_threshold(trial->scenario, measurement->port, measurement->step, metric);
    threshold.is_muted |= trial->only_metric && !str_equal(trial->only_metric, metric_name(metric));
    return threshold;
}

void trial_mute_all_but(Trial *trial, Metric metric)
{
    trial->only_metric = metric_name(metric);
    for (Metric other = 0; other < METRIC_COUNT; other++)
        trial->thresholds[other].is_muted |= metric_is_sampled(other) && other != metric;
}

bool trial_has_side(const Trial *trial, size_t side)
{
    return side < trial->measurement.result_count && trial->measurement.results[side].status == STATUS_OK;
}

bool trial_has_pairs(const Trial *trial)
{
    return trial_has_side(trial, 0) && trial_has_side(trial, 1);
}

/* Stopped for a share r of the time, a side gets (1 - r) / 2 of the core, and the other (1 + r) / 2. */
Rest trial_rest(const Trial *trial, size_t side)
{
    const DoubleList *own = &trial->measurement.results[side].samples[METRIC_PAIRED_CPU];
    const DoubleList *other = &trial->measurement.results[1 - side].samples[METRIC_PAIRED_CPU];
    DoubleList ratios = {0};
    for (size_t pair = 0; pair < own->count && pair < other->count; pair++) {
        if (own->items[pair] > 0)
            VEC_PUSH(&ratios, other->items[pair] / own->items[pair]);
    }
    double ratio = ratios.count > 0 ? stats_quantile(ratios.items, ratios.count, 0.5) : 1;
    free(ratios.items);
    ratio = ratio < LEAST_RATIO_TO_REST ? 1 : fmin(ratio, MOST_RATIO_TO_REST);
    double pair_s = own->count > 0 ? (1 + ratio) * stats_median(own->items, own->count) : 0;
    return (Rest){(ratio - 1) / (ratio + 1), fmax(pair_s / RESTS_IN_A_CALL, SHORTEST_REST_PERIOD_S)};
}

static bool count_call(Calls *calls, FailureCount *count, const Sample *sample)
{
    count->calls++;
    if (*sample->daemon)
        memcpy(calls->daemon, sample->daemon, sizeof calls->daemon);
    if (sample->status == STATUS_OK && calls->first_seconds == 0) {
        calls->first_cpu_s = sample->cpu_s;
        calls->first_seconds = sample->seconds;
    }
    if (sample->status == STATUS_OK)
        return true;
    count->failures++;
    if (!calls->first_failure)
        calls->first_failure =
            mem_format("call %zu: %s", calls->alone.calls + calls->together.calls, sample->cause);
    return false;
}

static bool is_clearly_worse(const Trial *trial, size_t side)
{
    return fisher_tail(trial->calls[1 - side].alone, trial->calls[side].alone) < trial->measurement.tail;
}

/* Beside a flaky side, a few failures in a row prove nothing. Timeouts take too long to go on with. */
static bool has_failed_for_good(const Trial *trial, size_t side, const Sample *sample)
{
    const Calls *calls = &trial->calls[side];
    FailureCount other = trial->calls[1 - side].alone;
    bool is_other_flaky =
        trial_has_side(trial, 1 - side) && other.failures > 0 && other.failures < other.calls;
    return sample->is_final || (calls->strikes >= STRIKES_TO_FAIL &&
                                (!is_other_flaky || sample->status == STATUS_TIMEOUT ||
                                 calls->alone.calls >= CALLS_FOR_FAILURES || is_clearly_worse(trial, side)));
}

static void fail_side(Trial *trial, size_t side, const Sample *sample)
{
    Result *result = &trial->measurement.results[side];
    const FailureCount *count = &trial->calls[side].alone;
    sample_record(result, sample);
    if (side == 1)
        trial->is_broken =
            sample->is_final || trial->calls[0].alone.failures == 0 || is_clearly_worse(trial, 1);
    if (count->failures == count->calls || sample->is_final)
        return;
    char *cause = mem_format("%s (call %zu; it passed %zu before)", result->cause, count->calls,
                             count->calls - count->failures);
    free(result->cause);
    result->cause = cause;
}

bool trial_count_call(Trial *trial, size_t side, const Sample *sample)
{
    Calls *calls = &trial->calls[side];
    if (count_call(calls, &calls->alone, sample)) {
        calls->last_seconds = sample->seconds;
        return true;
    }
    calls->strikes += sample->status == STATUS_TIMEOUT ? STRIKES_OF_A_TIMEOUT : 1;
    if (trial->measurement.results[side].samples[METRIC_CPU].count > 0)
        trial->is_given_up |= sample->is_final || calls->strikes >= STRIKES_TO_GIVE_UP;
    else if (has_failed_for_good(trial, side, sample))
        fail_side(trial, side, sample);
    return false;
}

void trial_keep_alone(Trial *trial, const Sample samples[2])
{
    for (size_t side = 0; side < 2; side++) {
        if (trial_has_side(trial, side))
            sample_record(&trial->measurement.results[side], &samples[side]);
        trial->calls[side].strikes = 0;
    }
    trial->alone.pairs++;
}

/* The two kinds of sample are never mixed, and those of sides that conflict cannot be trusted. */
void trial_set_apart(Trial *trial, Apart cause)
{
    trial->apart = cause;
    trial->together.pairs = 0;
    for (size_t side = 0; side < 2; side++) {
        Calls *calls = &trial->calls[side];
        trial->measurement.results[side].samples[METRIC_PAIRED_CPU].count = 0;
        trial->measurement.results[side].samples[METRIC_PAIRED_MAX_RSS].count = 0;
        calls->together.failures = 0;
        if (calls->alone.failures == 0) {
            free(calls->first_failure);
            calls->first_failure = NULL;
        }
    }
}

void trial_add_together(Trial *trial, const Sample samples[2])
{
    if (samples[0].is_void || samples[1].is_void || trial->apart != APART_NOT)
        return;
    const Sample *failure = NULL;
    for (size_t side = 0; side < 2; side++) {
        if (!count_call(&trial->calls[side], &trial->calls[side].together, &samples[side]))
            failure = &samples[side];
    }
    Turns *turns = &trial->together;
    if (!failure) {
        sample_record(&trial->measurement.results[0], &samples[0]);
        sample_record(&trial->measurement.results[1], &samples[1]);
        turns->pairs++;
        return;
    }
    free(trial->conflict);
    trial->conflict = mem_strdup(failure->cause);
    turns->failed_pairs++;
    if (samples[0].status == STATUS_TIMEOUT || samples[1].status == STATUS_TIMEOUT ||
        (turns->failed_pairs >= PAIRS_TO_SHOW_CONFLICT && turns->failed_pairs >= turns->pairs))
        trial_set_apart(trial, APART_CONFLICT);
}

bool trial_second_fails_more(const Trial *trial)
{
    /* A step that was settled without a call, as by a failed validation, has no failures to count. */
    bool is_refused = !trial_has_side(trial, 1) && trial->calls[1].alone.calls == 0;
    return trial_has_side(trial, 0) && (trial->is_broken || is_refused || is_clearly_worse(trial, 1));
}

char *trial_describe_failures(const Trial *trial, size_t side)
{
    const Calls *calls = &trial->calls[side];
    if (!calls->first_failure)
        return NULL;
    return mem_format("flaky: failed %zu of %zu calls of %s%s (%s)",
                      calls->alone.failures + calls->together.failures,
                      calls->alone.calls + calls->together.calls, trial->measurement.results[side].variant,
                      calls->alone.failures == 0 ? ", none of them alone" : "", calls->first_failure);
}

static char *describe_apart(const Trial *trial)
{
    static const char start[] = "sampled one side after the other, which is less precise, since";
    bool fails_alone = trial->calls[0].alone.failures + trial->calls[1].alone.failures > 0;
    if (trial->apart == APART_EXCLUSIVE)
        return mem_format("%s its manifest says exclusive", start);
    if (trial->apart == APART_MEMORY)
        return mem_format("%s two of it would not fit in memory", start);
    if (fails_alone)
        return mem_format("%s most pairs failed in company (%s)", start, trial->conflict);
    return mem_format("%s it fails in company (%s) and passes alone; \"exclusive\": true in its manifest "
                      "saves the try",
                      start, trial->conflict);
}

static void remark_on_disagreement(Trial *trial, Metric metric)
{
    Measurement *measurement = &trial->measurement;
    Effect effect = effect_as_cost(measurement, metric, trial->thresholds[metric].least_effect);
    Estimate alone = estimate_alone(measurement, metric);
    if (effect.doubt == DOUBT_ALONE)
        measurement_remark(
            measurement, REMARK_DISAGREEMENT,
            mem_format("%s changes by %s alone, but by %s on one core, with its shared cache and fewer "
                       "threads; \"exclusive\": true in its manifest has it judged alone",
                       metric_info(metric)->words, units_change(alone.second / alone.first).text,
                       units_change(effect.ratio.centre).text));
}

static void remark_on_cpu_time(Measurement *measurement, double least_effect)
{
    Effect effect = effect_as_gate(measurement, METRIC_CPU, least_effect);
    if (effect.doubt == DOUBT_SLOW_PATH ||
        fabs(log(effect.estimate.total_ratio / effect.ratio.centre)) > log(UNEVEN_RATIO))
        measurement_remark(
            measurement, REMARK_SLOW_PATH,
            mem_format("a few calls are far slower than the rest: CPU time changes by %s in total, "
                       "and by %s in the usual pair",
                       units_change(effect.estimate.total_ratio).text,
                       units_change(effect.ratio.centre).text));
    if (effect.ratio.centre < VANISHED_RATIO)
        measurement_remark(measurement, REMARK_VANISHED_WORK,
                           mem_format("CPU time fell from %s to %s; check that %s still does the work",
                                      units_seconds(effect.estimate.first).text,
                                      units_seconds(effect.estimate.second).text,
                                      measurement->results[1].variant));
}

static void remark_on_first_call(Trial *trial, size_t side)
{
    const Result *result = &trial->measurement.results[side];
    const Calls *calls = &trial->calls[side];
    const DoubleList *cpu = &result->samples[METRIC_CPU];
    const struct {
        Metric metric;
        double first, later, cold_start;
    } times[] = {{METRIC_CPU, calls->first_cpu_s, stats_median(cpu->items, cpu->count), COLD_START_CPU_S},
                 {METRIC_WALL, calls->first_seconds, calls->last_seconds, COLD_START_WALL_S}};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        double first = times[i].first, later = times[i].later;
        if (!(first > DEAR_FIRST_CALL_RATIO * later && first > later + times[i].cold_start))
            continue;
        measurement_remark(&trial->measurement, REMARK_FIRST_CALL,
                           mem_format("the first call of %s took %s of %s and later ones %s, and only those "
                                      "count; if it keeps its results, give the workload a \"reset\" command "
                                      "that removes them",
                                      result->variant, units_seconds(first).text,
                                      metric_info(times[i].metric)->words, units_seconds(later).text));
        return;
    }
}

static void remark_on_unpaired_metrics(Measurement *measurement)
{
    MetricList all = {0};
    Str names = {0};
    size_t count = 0;
    measurement_list_own(&all, measurement);
    for (size_t i = 0; i < all.count; i++) {
        if (measurement_pairs_own(measurement, all.items[i]) || ++count > MOST_NAMES_IN_A_REMARK)
            continue;
        bool has[2] = {own_samples_find(&measurement->results[0].own, all.items[i]) != NULL,
                       own_samples_find(&measurement->results[1].own, all.items[i]) != NULL};
        str_printf(&names, "%s%s (%s%s)", count > 1 ? ", " : "", metric_name(all.items[i]),
                   has[0] && has[1] ? "not in every call" : "only in ",
                   has[0] && has[1] ? "" : measurement->results[has[1]].variant);
    }
    if (count > MOST_NAMES_IN_A_REMARK)
        str_printf(&names, " and %zu more", count - MOST_NAMES_IN_A_REMARK);
    if (count > 0)
        measurement_remark(measurement, REMARK_UNPAIRED_METRICS,
                           mem_format("not compared, since that takes the same name, unit and direction on "
                                      "both sides: %s",
                                      str_text(&names)));
    str_free(&names);
    free(all.items);
}

void trial_write_remarks(Trial *trial)
{
    Measurement *measurement = &trial->measurement;
    measurement_drop_remarks(measurement);
    for (size_t side = 0; side < measurement->result_count; side++) {
        const Calls *calls = &trial->calls[side];
        if (trial_has_side(trial, side) && calls->first_failure)
            measurement_remark(measurement,
                               calls->alone.failures > 0 ? REMARK_FLAKY : REMARK_FLAKY_IN_COMPANY,
                               trial_describe_failures(trial, side));
        if (measurement->kind == STEP_WORKLOAD && trial_has_side(trial, side))
            remark_on_first_call(trial, side);
        if (*calls->daemon)
            measurement_remark(
                measurement, REMARK_DAEMON,
                mem_format("%s left the idle process \"%s\" behind, which was killed as a daemon; "
                           "work that it would have done later is not counted",
                           measurement->results[side].variant, calls->daemon));
    }
    if (!trial_has_pairs(trial))
        return;
    remark_on_unpaired_metrics(measurement);
    if (trial->apart == APART_SUITE)
        return;
    if (trial->apart != APART_NOT)
        measurement_remark(measurement, REMARK_APART, describe_apart(trial));
    remark_on_disagreement(trial, METRIC_CPU);
    remark_on_disagreement(trial, METRIC_MAX_RSS);
    remark_on_cpu_time(measurement, trial->thresholds[METRIC_CPU].least_effect);
}

void trial_free(Trial *trial)
{
    measurement_free(&trial->measurement);
    free(trial->calls[0].first_failure);
    free(trial->calls[1].first_failure);
    free(trial->conflict);
    *trial = (Trial){0};
}
