#include "result/effect.h"

#include "stats/summary.h"

#include <math.h>

/* Every step is tried for a disagreement, so it takes a 99% interval to claim one. */
#define DISAGREEMENT_TAIL 0.005
/*
 * Bounds on the spread of a pair, well above what shared machines have shown. On one core, CPU time has a
 * lasting part, and one that a longer call averages out. The sides of a change do not end quite together, so
 * a share of it is measured at another speed. Any time has a few milliseconds of jitter.
 */
#define LASTING_SPREAD 0.01
#define SPREAD_OF_A_SECOND 0.02
#define SHARE_OF_A_CHANGE 0.1
#define LARGEST_UNEVEN_CHANGE 0.3
#define JITTER_S 0.002
#define SPREAD_OF_MEMORY 0.015
#define SPREAD_OF_WAITING 0.12
/*
 * The addresses that a process gets can slow one hot loop by a tenth or more, however long it runs. A
 * workload may be such a loop. In a compiler or an analyzer, many loops average that out.
 */
#define SPREAD_OF_LAYOUTS 0.04
/* The normal deviate of DISAGREEMENT_TAIL. */
#define DEVIATIONS_TO_DISAGREE 2.576
/* The coarsest that a kernel counts CPU time in. */
#define TICK_S 0.01
/* The upper end of an interval over its lower end. */
#define WIDEST_USEFUL_INTERVAL 2.0

enum {
    /* It is not worth advising more pairs than this many times the most allowed, or than a usual most. */
    FURTHEST_REMEDY = 4,
    USUAL_MAX_PAIRS = 256,
    /* With fewer, trimming costs more degrees of freedom than it saves noise. */
    PAIRS_TO_TRIM = 16,
    PAIRS_TO_BOUND_A_DISAGREEMENT = 3,
    BOUNDS_IN_A_DISAGREEMENT = 3
};

Interval effect_worsening(const Effect *effect)
{
    Interval ratio = effect->ratio;
    if (metric_info(effect->metric)->better != BETTER_HIGHER)
        return ratio;
    return (Interval){1 / fmax(ratio.centre, 0), 1 / fmax(ratio.high, 0), 1 / fmax(ratio.low, 0)};
}

Estimate estimate_alone(const Measurement *measurement, Metric metric)
{
    return paired_estimate(result_samples(&measurement->results[0], metric),
                           result_samples(&measurement->results[1], metric));
}

static double bound_together(Estimate estimate, Metric metric, StepKind kind)
{
    double change = fmin(fabs(log(estimate.second / estimate.first)), LARGEST_UNEVEN_CHANGE);
    if (!metric_info(metric)->is_work)
        return SPREAD_OF_MEMORY;
    double lasting = kind == STEP_WORKLOAD || kind == STEP_ENGINE ? SPREAD_OF_LAYOUTS : LASTING_SPREAD;
    double steady = hypot(lasting, SPREAD_OF_A_SECOND / sqrt(fmin(estimate.first, estimate.second)));
    return hypot(steady, SHARE_OF_A_CHANGE * change);
}

/* 0 for a project's own metric, of whose noise nothing is known. */
static double bound_alone(Estimate estimate, Metric metric)
{
    const MetricInfo *info = metric_info(metric);
    if (metric_is_own(metric))
        return 0;
    double spread = info->judged == JUDGED_TOGETHER ? log(info->stray_alone) / 2 : SPREAD_OF_WAITING;
    return hypot(spread, info->unit == UNIT_SECONDS ? JITTER_S / fmin(estimate.first, estimate.second) : 0);
}

static Estimate bounded_alone(const Measurement *measurement, Metric metric)
{
    Estimate estimate = estimate_alone(measurement, metric);
    estimate.bound = bound_alone(estimate, metric);
    return estimate;
}

/*
 * One core is another machine: the sides share its cache, and a program may choose another method there. Even
 * one pair taken alone can show that, if it is further off than noise would take it.
 */
static bool disagree(Estimate together, Estimate alone, double least_effect)
{
    Interval shared = estimate_ratio(together, TAIL_OF_95), own = estimate_ratio(alone, DISAGREEMENT_TAIL);
    if (together.pairs == 1)
        shared.low = shared.high = shared.centre;
    if (alone.pairs < PAIRS_FOR_A_SPREAD) {
        double spread = fmax(alone.pairs > 1 ? alone.spread : 0, alone.bound);
        double factor = exp(DEVIATIONS_TO_DISAGREE * spread / sqrt((double)alone.pairs));
        own = (Interval){own.centre, own.centre / factor, own.centre * factor};
    }
    return own.low > shared.high * (1 + least_effect) || own.high * (1 + least_effect) < shared.low;
}

Effect effect_unmeasured(Metric metric)
{
    return (Effect){.metric = metric,
                    .estimate = {0, NAN, NAN, NAN, NAN, 0},
                    .ratio = {NAN, NAN, NAN},
                    .verdict = VERDICT_INCONCLUSIVE};
}

/* Alone is how the command is used, so where the two kinds part ways, that kind gives the figure. */
static Effect observe(const Measurement *measurement, Metric metric, double least_effect)
{
    Estimate alone = bounded_alone(measurement, metric);
    Effect effect = {.metric = metric, .least_effect = least_effect, .estimate = alone, .tail = TAIL_OF_95};
    Metric paired = metric_info(metric)->together;
    if (metric_info(metric)->judged == JUDGED_TOGETHER && measurement->results[0].samples[paired].count > 0) {
        Estimate together = estimate_alone(measurement, paired);
        double change = log(together.second / together.first), change_alone = log(alone.second / alone.first);
        /* A change that the samples taken alone speak against must be shown by its own pairs. */
        if (fabs(change) <= log1p(least_effect) || change * change_alone > 0 ||
            fabs(change - change_alone) < alone.bound)
            together.bound = bound_together(together, metric, measurement->kind);
        effect.is_together = !disagree(together, alone, least_effect);
        /* The other cause of a disagreement is a machine that is noisier than the bound allows. So it is
         * widened, and used only once there are enough pairs to show that they stray further still. */
        alone.bound *= alone.pairs >= PAIRS_TO_BOUND_A_DISAGREEMENT ? BOUNDS_IN_A_DISAGREEMENT : 0;
        effect.estimate = effect.is_together ? together : alone;
        effect.doubt = effect.is_together ? DOUBT_NONE : DOUBT_ALONE;
    }
    effect.ratio = estimate_ratio(effect.estimate, TAIL_OF_95);
    return effect;
}

/* Only an alarm needs the correction across a comparison, so this rests on the 95% interval. */
static bool judge_unchanged(Effect *effect, double least_effect)
{
    if (verdict_of(effect->ratio, least_effect) != VERDICT_UNCHANGED)
        return false;
    if (effect->doubt == DOUBT_NONE && fabs(log(effect->estimate.total_ratio)) > log1p(least_effect))
        effect->doubt = DOUBT_SLOW_PATH;
    return effect->doubt == DOUBT_NONE;
}

/* A cost is a figure to be quoted, so it rests on its own pairs and on no bound. */
static Effect observe_cost(const Measurement *measurement, Metric metric, double least_effect)
{
    Effect effect = observe(measurement, metric, least_effect);
    effect.estimate.bound = 0;
    effect.ratio = estimate_ratio(effect.estimate, TAIL_OF_95);
    return effect;
}

/* `effect` comes with its 95% interval. */
static Effect weigh_cost(Effect effect)
{
    effect.verdict = verdict_of(effect.ratio, 0);
    effect.is_certain = verdict_has_moved(effect.verdict);
    if (!effect.is_certain)
        effect.verdict =
            judge_unchanged(&effect, effect.least_effect) ? VERDICT_UNCHANGED : VERDICT_INCONCLUSIVE;
    return effect;
}

/* `effect` comes with its 95% interval. */
static Effect gate(Effect effect, Interval corrected, double tail, double least_effect)
{
    effect.is_certain = verdict_has_moved(verdict_of(corrected, 0));
    effect.verdict = VERDICT_UNCHANGED;
    if (judge_unchanged(&effect, least_effect))
        return effect;
    Verdict verdict = verdict_of(corrected, least_effect);
    effect.verdict = verdict_has_moved(verdict) ? verdict : VERDICT_INCONCLUSIVE;
    effect.ratio = corrected;
    effect.tail = tail;
    return effect;
}

/*
 * Unlucky layouts can keep the mean's interval open for hundreds of pairs. So the usual pair may show a
 * change too, if the mean is on its side. The two share the chance of a false alarm. Where both show it, the
 * narrower interval gives its size, unless they lie further apart than luck explains: then some calls do more
 * work.
 */
static Effect gate_mean_or_usual(Effect observed, const Measurement *measurement, double whole_tail)
{
    double least_effect = observed.least_effect;
    bool may_trim = observed.estimate.pairs >= PAIRS_TO_TRIM;
    double tail = may_trim ? whole_tail / 2 : whole_tail, centre = observed.ratio.centre;
    Effect effect = gate(observed, estimate_ratio(observed.estimate, tail), tail, least_effect);
    if (effect.verdict == VERDICT_UNCHANGED || observed.estimate.pairs < PAIRS_FOR_A_SPREAD)
        return effect;
    Metric series = observed.is_together ? metric_info(observed.metric)->together : observed.metric;
    Interval usual = paired_trimmed_ratio(result_samples(&measurement->results[0], series),
                                          result_samples(&measurement->results[1], series), tail);
    Verdict verdict = verdict_of(usual, least_effect);
    bool says_more = effect.verdict == VERDICT_INCONCLUSIVE
                         ? may_trim
                         : interval_margin(usual) < interval_margin(effect.ratio) &&
                               fabs(log(usual.centre / centre)) < SPREAD_OF_LAYOUTS;
    if (!says_more || !verdict_has_moved(verdict) ||
        verdict != verdict_of((Interval){centre, centre, centre}, least_effect))
        return effect;
    effect.verdict = verdict;
    effect.is_certain = true;
    effect.ratio = usual;
    effect.estimate.second = effect.estimate.first * usual.centre;
    return effect;
}

static bool is_all_positive(const DoubleList *values)
{
    return stats_quantile(values->items, values->count, 0) > 0;
}

/* A step's own metrics share one chance of a false alarm, since their number is known only once it has run.
 */
static double tail_of_own(const Measurement *measurement)
{
    return measurement->tail / fmax((double)measurement->results[1].own.count, 1);
}

/* For values that may be zero, which have no logarithm. */
static Effect gate_by_difference(Effect effect, const DoubleList *first, const DoubleList *second,
                                 double tail)
{
    Interval corrected;
    paired_difference(&corrected, first, second, tail);
    effect.estimate = paired_difference(&effect.ratio, first, second, TAIL_OF_95);
    return gate(effect, corrected, tail, effect.least_effect);
}

/* As if less were better. */
static Effect judge_own(const Measurement *measurement, Metric metric, double least_effect, bool is_gate)
{
    const Result *sides = measurement->results;
    const DoubleList *first = result_samples(&sides[0], metric), *second = result_samples(&sides[1], metric);
    if (!measurement_pairs_own(measurement, metric))
        return effect_unmeasured(metric);
    Effect effect = {.metric = metric, .least_effect = least_effect, .tail = TAIL_OF_95};
    if (result_is_steady(&sides[0], metric) && result_is_steady(&sides[1], metric)) {
        effect = effect_exact(measurement, metric, least_effect);
    } else if (is_all_positive(first) && is_all_positive(second)) {
        return is_gate ? gate_mean_or_usual(observe(measurement, metric, least_effect), measurement,
                                            tail_of_own(measurement))
                       : weigh_cost(observe(measurement, metric, least_effect));
    } else if (is_gate) {
        return gate_by_difference(effect, first, second, tail_of_own(measurement));
    } else {
        effect.estimate = paired_difference(&effect.ratio, first, second, TAIL_OF_95);
    }
    return is_gate ? effect : weigh_cost(effect);
}

static Effect in_own_direction(Effect effect)
{
    if (metric_info(effect.metric)->better == BETTER_HIGHER && verdict_has_moved(effect.verdict))
        effect.verdict = effect.verdict == VERDICT_REGRESSED ? VERDICT_IMPROVED : VERDICT_REGRESSED;
    return effect;
}

Effect effect_as_cost(const Measurement *measurement, Metric metric, double least_effect)
{
    return metric_is_own(metric) ? in_own_direction(judge_own(measurement, metric, least_effect, false))
                                 : weigh_cost(observe_cost(measurement, metric, least_effect));
}

Effect effect_as_gate(const Measurement *measurement, Metric metric, double least_effect)
{
    if (metric_is_own(metric))
        return in_own_direction(judge_own(measurement, metric, least_effect, true));
    const Result *sides = measurement->results;
    Metric paired = metric_info(metric)->together;
    bool is_together = metric_is_cost(metric) && sides[0].samples[paired].count > 0;
    const DoubleList *first = &sides[0].samples[is_together ? paired : metric],
                     *second = &sides[1].samples[is_together ? paired : metric];
    if (first->count > 0 && !(is_all_positive(first) && is_all_positive(second))) {
        /* A time that reads 0 comes from a clock that counts ticks, and cannot show less than one. */
        Threshold threshold = {least_effect,
                               .least_difference = metric_info(metric)->unit == UNIT_SECONDS ? TICK_S : 0};
        Effect coarse = {metric, measurement_fit_threshold(measurement, metric, threshold).least_effect,
                         .tail = TAIL_OF_95, .is_together = is_together};
        return gate_by_difference(coarse, first, second, measurement->tail);
    }
    Effect effect =
        gate_mean_or_usual(observe(measurement, metric, least_effect), measurement, measurement->tail);
    if (effect.doubt != DOUBT_ALONE || effect.verdict != VERDICT_INCONCLUSIVE)
        return effect;
    /* The two kinds may differ only in the size of a change that both show. */
    Estimate together = estimate_alone(measurement, metric_info(metric)->together);
    Interval alone = estimate_ratio(effect.estimate, DISAGREEMENT_TAIL);
    Verdict verdict = verdict_of(estimate_ratio(together, measurement->tail), least_effect);
    return verdict_has_moved(verdict) && verdict == verdict_of(alone, least_effect)
               ? gate(effect, alone, DISAGREEMENT_TAIL, least_effect)
               : effect;
}

Effect effect_exact(const Measurement *measurement, Metric metric, double least_effect)
{
    const DoubleList *samples = result_samples(&measurement->results[0], metric);
    double first = samples->items[0], second = result_samples(&measurement->results[1], metric)->items[0];
    double ratio = relative_change(first, second);
    Effect effect = {.metric = metric,
                     .least_effect = least_effect,
                     .estimate = {samples->count, first, second, 0, ratio, 0},
                     .ratio = {ratio, ratio, ratio},
                     .is_certain = first != second,
                     .is_exact = true};
    effect.verdict = verdict_of(effect.ratio, least_effect);
    return effect;
}

/*
 * The second side's wall time against what it would be if only its CPU time had changed: added work takes as
 * long as the first side's did, spread over as many cores, and leaves its waiting as it was.
 */
static Estimate estimate_unexplained(const Measurement *measurement)
{
    const DoubleList *first = measurement->results[0].samples, *second = measurement->results[1].samples;
    SCOPED(vec_release) DoubleList expected = {0};
    for (size_t i = 0; i < first[METRIC_CPU].count && i < second[METRIC_CPU].count; i++) {
        double wall = first[METRIC_WALL].items[i], cpu = first[METRIC_CPU].items[i];
        VEC_PUSH(&expected, wall + (second[METRIC_CPU].items[i] - cpu) * fmin(wall / cpu, 1));
    }
    return paired_estimate(&expected, &second[METRIC_WALL]);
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

Effect effect_in_waiting(const Measurement *measurement, double least_effect)
{
    Estimate wall = bounded_alone(measurement, METRIC_WALL), unexplained = estimate_unexplained(measurement);
    unexplained.bound = wall.bound;
    Effect effect = {.metric = METRIC_WALL,
                     .least_effect = least_effect,
                     .estimate = unexplained,
                     .ratio = waiting_ratio(wall, unexplained, TAIL_OF_95),
                     .tail = TAIL_OF_95};
    effect.estimate.total_ratio = nearer_to_one(wall.total_ratio, unexplained.total_ratio);
    return gate(effect, waiting_ratio(wall, unexplained, measurement->tail), measurement->tail, least_effect);
}

/* Whether so many pairs, with the centre and spread of those taken, would give a verdict. */
static bool would_settle(const Effect *effect, size_t pairs)
{
    double least_effect = effect->least_effect;
    Estimate estimate = effect->estimate;
    estimate.second = estimate.first * effect->ratio.centre;
    estimate.pairs = pairs;
    return verdict_of(estimate_ratio(estimate, TAIL_OF_95), least_effect) == VERDICT_UNCHANGED ||
           verdict_has_moved(verdict_of(estimate_ratio(estimate, effect->tail), least_effect));
}

Remedy effect_remedy(const Effect *effect, size_t max_pairs)
{
    size_t pairs = effect->estimate.pairs;
    if (effect->doubt != DOUBT_NONE || max_pairs == 0)
        return REMEDY_NONE;
    if (pairs < max_pairs && (pairs < PAIRS_FOR_A_SPREAD || would_settle(effect, max_pairs)))
        return REMEDY_BUDGET;
    size_t furthest = (size_t)fmax(FURTHEST_REMEDY * (double)max_pairs, USUAL_MAX_PAIRS);
    return pairs < PAIRS_FOR_A_SPREAD || would_settle(effect, furthest) ? REMEDY_MAX_PAIRS : REMEDY_NONE;
}

bool effect_lacks_pairs(const Effect *effect)
{
    return effect->verdict == VERDICT_INCONCLUSIVE &&
           !(effect->ratio.high < effect->ratio.low * WIDEST_USEFUL_INTERVAL);
}

bool effect_only_changed(const Effect *effect)
{
    return effect->verdict == VERDICT_IMPROVED && metric_info(effect->metric)->is_assumed;
}

const char *effect_verdict_name(const Effect *effect)
{
    return effect_only_changed(effect) ? "changed" : verdict_name(effect->verdict);
}

const char *cost_word(const Effect *cost)
{
    if (effect_only_changed(cost))
        return effect_verdict_name(cost);
    if (metric_is_own(cost->metric) && verdict_has_moved(cost->verdict))
        return cost->verdict == VERDICT_REGRESSED ? "worse" : "better";
    bool is_time = metric_info(cost->metric)->unit == UNIT_SECONDS;
    if (cost->verdict == VERDICT_REGRESSED)
        return is_time ? "slower" : "larger";
    if (cost->verdict == VERDICT_IMPROVED)
        return is_time ? "faster" : "smaller";
    return verdict_name(cost->verdict);
}

const Field ratio_fields[] = {
    FIELD(Interval, "ratio", centre, .may_be_null = true),
    FIELD(Interval, "low", low),
    FIELD(Interval, "high", high, .missing = INFINITY),
    FIELDS_END,
};

static json_t *write_cost_word(const void *cost)
{
    return json_text(cost_word(cost));
}

static bool is_of_own_metric(const void *effect)
{
    return metric_is_own(((const Effect *)effect)->metric);
}

static const Field cost_fields[] = {
    FIELD_INLINE(Effect, metric, metric_fields),
    FIELD(Effect, "before", estimate.first),
    FIELD(Effect, "after", estimate.second),
    FIELD_INLINE(Effect, ratio, ratio_fields),
    FIELD(Effect, "pairs", estimate.pairs),
    FIELD_DERIVED("verdict", write_cost_word),
    FIELD(Effect, "together", is_together),
    FIELD(Effect, "exact", is_exact, .when = is_of_own_metric),
    FIELDS_END,
};

json_t *cost_to_json(const Measurement *measurement, const Effect *cost)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "port", measurement->port);
    json_put_text(entry, "step", measurement->step);
    fields_put(entry, cost_fields, cost);
    fields_put(entry, sweep_point_fields, &measurement->parameters);
    return entry;
}
