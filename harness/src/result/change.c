#include "result/change.h"

#include <math.h>
#include <stdlib.h>

/* Every step is tried for a disagreement, so it takes a 99% interval to claim one. */
#define DISAGREEMENT_TAIL 0.005

enum {
    /* More pairs than this many times the most allowed are not worth advising. */
    FURTHEST_REMEDY = 4
};

Estimate estimate_alone(const Measurement *measurement, Metric metric)
{
    return paired_estimate(&measurement->results[0].samples[metric],
                           &measurement->results[1].samples[metric]);
}

/* Sides that share a core share its cache too, which can hide a change that samples taken alone show. */
static bool disagree(Estimate together, Estimate alone, double least_effect)
{
    Interval shared = estimate_ratio(together, TAIL_OF_95), own = estimate_ratio(alone, DISAGREEMENT_TAIL);
    return own.low > shared.high * (1 + least_effect) || own.high * (1 + least_effect) < shared.low;
}

static Change observe(const Measurement *measurement, Metric metric, double least_effect)
{
    Change change = {.estimate = estimate_alone(measurement, metric), .tail = TAIL_OF_95};
    Metric paired = metric_paired(metric);
    if (paired != METRIC_COUNT && measurement->results[0].samples[paired].count > 0) {
        Estimate alone = change.estimate;
        change.estimate = estimate_alone(measurement, paired);
        change.is_together = true;
        change.doubt = disagree(change.estimate, alone, least_effect) ? DOUBT_ALONE : DOUBT_NONE;
    }
    change.ratio = estimate_ratio(change.estimate, TAIL_OF_95);
    return change;
}

/* Only an alarm needs the correction across a comparison, so this rests on the 95% interval. */
static bool judge_unchanged(Change *change, double least_effect)
{
    if (verdict_of(change->ratio, least_effect) != VERDICT_UNCHANGED)
        return false;
    if (change->doubt == DOUBT_NONE && fabs(log(change->estimate.total_ratio)) > log1p(least_effect))
        change->doubt = DOUBT_SLOW_PATH;
    return change->doubt == DOUBT_NONE;
}

Change change_as_cost(const Measurement *measurement, Metric metric, double least_effect)
{
    Change change = observe(measurement, metric, least_effect);
    change.verdict = verdict_of(change.ratio, 0);
    change.is_certain = verdict_has_moved(change.verdict);
    if (!change.is_certain)
        change.verdict = judge_unchanged(&change, least_effect) ? VERDICT_UNCHANGED : VERDICT_INCONCLUSIVE;
    return change;
}

/* `change` comes with its 95% interval. */
static Change gate(Change change, Interval corrected, double tail, double least_effect)
{
    change.is_certain = verdict_has_moved(verdict_of(corrected, 0));
    change.verdict = VERDICT_UNCHANGED;
    if (judge_unchanged(&change, least_effect))
        return change;
    Verdict verdict = verdict_of(corrected, least_effect);
    change.verdict = verdict_has_moved(verdict) ? verdict : VERDICT_INCONCLUSIVE;
    change.ratio = corrected;
    change.tail = tail;
    return change;
}

Change change_as_gate(const Measurement *measurement, Metric metric, double least_effect)
{
    double tail = measurement->tail;
    Change change = observe(measurement, metric, least_effect);
    change = gate(change, estimate_ratio(change.estimate, tail), tail, least_effect);
    Estimate alone = estimate_alone(measurement, metric);
    if (change.doubt != DOUBT_ALONE ||
        (verdict_has_moved(change.verdict) &&
         verdict_of(estimate_ratio(alone, DISAGREEMENT_TAIL), least_effect) == change.verdict))
        return change;
    /* Alone is how the command is used, so where the two kinds part ways, only that kind can show a change.
     */
    change = (Change){.estimate = alone, .ratio = estimate_ratio(alone, TAIL_OF_95), .doubt = DOUBT_ALONE};
    return gate(change, estimate_ratio(alone, tail), tail, least_effect);
}

/*
 * The second side's wall time against what it would be if only its CPU time had changed: added work takes as
 * long as the first side's did, spread over as many cores, and leaves its waiting as it was.
 */
static Estimate estimate_unexplained(const Measurement *measurement)
{
    const DoubleList *first = measurement->results[0].samples, *second = measurement->results[1].samples;
    DoubleList expected = {0};
    for (size_t i = 0; i < first[METRIC_CPU].count && i < second[METRIC_CPU].count; i++) {
        double wall = first[METRIC_WALL].items[i], cpu = first[METRIC_CPU].items[i];
        VEC_PUSH(&expected, wall + (second[METRIC_CPU].items[i] - cpu) * fmin(wall / cpu, 1));
    }
    Estimate estimate = paired_estimate(&expected, &second[METRIC_WALL]);
    free(expected.items);
    return estimate;
}

/* 1 if they lie on either side of it. */
static double nearer_to_one(double left, double right)
{
    return fmax(fmin(left, right), fmin(fmax(left, right), 1));
}

/* Wall time must move, and move further than is explained: less work in the same time is no regression. */
static Interval waiting_ratio(Estimate wall, Estimate unexplained, double tail)
{
    Interval whole = estimate_ratio(wall, tail), part = estimate_ratio(unexplained, tail);
    return (Interval){nearer_to_one(whole.centre, part.centre), nearer_to_one(whole.low, part.low),
                      nearer_to_one(whole.high, part.high)};
}

Change change_in_waiting(const Measurement *measurement, double least_effect)
{
    Estimate wall = estimate_alone(measurement, METRIC_WALL), unexplained = estimate_unexplained(measurement);
    Change change = {
        .estimate = unexplained, .ratio = waiting_ratio(wall, unexplained, TAIL_OF_95), .tail = TAIL_OF_95};
    change.estimate.total_ratio = nearer_to_one(wall.total_ratio, unexplained.total_ratio);
    return gate(change, waiting_ratio(wall, unexplained, measurement->tail), measurement->tail, least_effect);
}

/* Whether so many pairs, with the centre and spread of those taken, would give a verdict. */
static bool would_settle(const Change *change, double least_effect, size_t pairs)
{
    Estimate estimate = change->estimate;
    estimate.second = estimate.first * change->ratio.centre;
    estimate.pairs = pairs;
    return verdict_of(estimate_ratio(estimate, TAIL_OF_95), least_effect) == VERDICT_UNCHANGED ||
           verdict_has_moved(verdict_of(estimate_ratio(estimate, change->tail), least_effect));
}

Remedy change_remedy(const Change *change, double least_effect, size_t max_pairs)
{
    enum {
        PAIRS_TO_FORECAST = 6 /* fewer say too little of the spread */
    };
    size_t pairs = change->estimate.pairs;
    if (change->doubt != DOUBT_NONE || max_pairs == 0)
        return REMEDY_NONE;
    if (pairs < max_pairs && (pairs < PAIRS_TO_FORECAST || would_settle(change, least_effect, max_pairs)))
        return REMEDY_BUDGET;
    return pairs < PAIRS_TO_FORECAST || would_settle(change, least_effect, FURTHEST_REMEDY * max_pairs)
               ? REMEDY_MAX_PAIRS
               : REMEDY_NONE;
}

const char *cost_word(Verdict verdict, Metric metric)
{
    bool is_time = metric == METRIC_CPU || metric == METRIC_WALL;
    if (verdict == VERDICT_REGRESSED)
        return is_time ? "slower" : "larger";
    if (verdict == VERDICT_IMPROVED)
        return is_time ? "faster" : "smaller";
    return verdict_name(verdict);
}
