#include "measure/schedule/need.h"

#include "result/effect.h"

#include <math.h>

/* The margins of a 95% interval at which a cost, and a change that `compare` has found, are known well
 * enough.
 */
#define MARGIN_OF_A_COST 0.005
#define MARGIN_OF_A_CHANGE 0.015
/* A cost of up to half as much again with a wider margin than this is served before any other. */
#define WIDE_MARGIN 0.02
#define FINE_SHARE_OF_A_CHANGE 0.1
#define LARGE_COST 1.22
/* A few pairs can agree by luck, so until there are more, a step is ranked as if its spread were at least
 * this. */
#define USUAL_SPREAD 0.01

enum {
    PAIRS_FOR_A_SPREAD = 6,
    PAIRS_FOR_A_DISAGREEMENT = 12
};

static const Metric paired_metrics[] = {METRIC_CPU, METRIC_MAX_RSS};

static const Turns *paired_turns(const Trial *trial)
{
    return trial->apart == APART_NOT ? &trial->together : &trial->alone;
}

static bool may_hide_slow_path(const Effect *effect)
{
    return effect->verdict == VERDICT_UNCHANGED && effect->estimate.pairs < PAIRS_FOR_A_SLOW_PATH;
}

/* Whether more pairs would settle it. */
static bool is_open(const Effect *cost)
{
    return cost->verdict == VERDICT_INCONCLUSIVE && cost->doubt == DOUBT_NONE;
}

/* How many times as much the dearer side takes. */
static double size_of(Interval ratio)
{
    return fmax(ratio.centre, 1 / ratio.centre);
}

static bool is_wide(const Effect *cost)
{
    return interval_margin(cost->ratio) > WIDE_MARGIN * fmax(1, 2 * (size_of(cost->ratio) - 1));
}

/* A large cost is known well enough with a wider margin: 2× to 1.7%, and 8× to 5%. */
static double margin_for_rank(Estimate estimate)
{
    if (estimate.pairs < PAIRS_FOR_A_SPREAD)
        estimate.spread = fmax(estimate.spread, USUAL_SPREAD);
    Interval ratio = estimate_ratio(estimate, TAIL_OF_95);
    return interval_margin(ratio) / fmax(1, log(size_of(ratio)) / log(LARGE_COST));
}

/*
 * The interval of memory counts only while it leaves the verdict open. An unchanged step has no cost to size,
 * and waits for those that have one. A margin shrinks with the root of the time spent on it, so a second does
 * most where the margin is widest for that time.
 */
static Need need_for_costs(const Trial *trial)
{
    const Measurement *measurement = &trial->measurement;
    Effect time = effect_as_cost(measurement, METRIC_CPU, trial->thresholds[METRIC_CPU].least_effect);
    Effect memory =
        effect_as_cost(measurement, METRIC_MAX_RSS, trial->thresholds[METRIC_MAX_RSS].least_effect);
    double widest = margin_for_rank(time.estimate);
    bool is_memory_open = is_open(&memory);
    if (is_memory_open)
        widest = fmax(widest, interval_margin(memory.ratio));
    bool is_known =
        paired_turns(trial)->is_at_look && widest <= MARGIN_OF_A_COST && !may_hide_slow_path(&time);
    bool is_flat = time.verdict == VERDICT_UNCHANGED && !is_memory_open;
    bool is_pressing = is_open(&time) || is_memory_open || is_wide(&time);
    Urgency urgency = is_known      ? URGENCY_NONE
                      : is_flat     ? URGENCY_LAST
                      : is_pressing ? URGENCY_OPEN
                                    : URGENCY_SPARE;
    return (Need){urgency, widest / (trial->alone.seconds + trial->together.seconds), false};
}

/* Most of a far longer side runs alone, so the margin asked for grows with the effect. */
static bool is_sized(const Effect *effect, Aim aim)
{
    double size = size_of(effect->ratio);
    double margin = MARGIN_OF_A_CHANGE * fmax(size / 2, 1);
    if (aim == AIM_FINE_SIZES)
        margin = fmin(margin, fmax(FINE_SHARE_OF_A_CHANGE * (size - 1), MARGIN_OF_A_COST));
    return interval_margin(estimate_ratio(effect->estimate, TAIL_OF_95)) <= margin;
}

/* A change counts only at a look, since the chance of a false alarm is shared among those. */
static Urgency urgency_of_metric(const Trial *trial, Metric metric, Aim aim)
{
    if (trial->thresholds[metric].is_muted)
        return URGENCY_NONE;
    Effect effect = effect_as_gate(&trial->measurement, metric, trial->thresholds[metric].least_effect);
    bool is_at_look = paired_turns(trial)->is_at_look;
    if (effect.doubt == DOUBT_ALONE && !effect.is_together)
        return URGENCY_NONE;
    if (effect.verdict == VERDICT_INCONCLUSIVE || (verdict_has_moved(effect.verdict) && !is_at_look))
        return URGENCY_OPEN;
    bool wants_size = aim != AIM_VERDICTS && effect.is_certain && !is_sized(&effect, aim);
    return !is_at_look || wants_size || (metric == METRIC_CPU && may_hide_slow_path(&effect)) ? URGENCY_SPARE
                                                                                              : URGENCY_NONE;
}

static Need need_for_verdicts(const Trial *trial, Aim aim)
{
    Need need = {.rank = -(trial->alone.seconds + trial->together.seconds)};
    for (size_t i = 0; i < COUNT_OF(paired_metrics); i++) {
        Urgency urgency = urgency_of_metric(trial, paired_metrics[i], aim);
        need.urgency = urgency > need.urgency ? urgency : need.urgency;
    }
    return need;
}

/* Wall time is noisy and dear, so it is followed up only once it is half way to its threshold. */
static Urgency urgency_of_waiting(const Trial *trial)
{
    const Threshold *threshold = &trial->thresholds[METRIC_WALL];
    if (threshold->is_muted)
        return URGENCY_NONE;
    Effect effect = effect_in_waiting(&trial->measurement, threshold->least_effect);
    bool is_settled =
        effect.verdict == VERDICT_UNCHANGED || (verdict_has_moved(effect.verdict) && trial->alone.is_at_look);
    if (!is_settled && fabs(log(effect.ratio.centre)) > log1p(threshold->least_effect) / 2)
        return URGENCY_OPEN;
    return !is_settled && trial->alone.pairs < PAIRS_FOR_WAITING ? URGENCY_SPARE : URGENCY_NONE;
}

static bool suspects_disagreement(const Trial *trial, Metric metric, Aim aim)
{
    /* How far the ratio of a pair taken alone may stray by its own noise. */
    double stray = metric == METRIC_CPU ? 1.4 : 1.15;
    const Threshold *threshold = &trial->thresholds[metric];
    Effect together = effect_as_cost(&trial->measurement, metric, threshold->least_effect);
    Estimate alone = estimate_alone(&trial->measurement, metric);
    if (threshold->is_muted || (together.doubt == DOUBT_ALONE && aim == AIM_COSTS))
        return false;
    if (together.doubt != DOUBT_ALONE)
        return alone.pairs < PAIRS_FOR_A_DISAGREEMENT &&
               fabs(log(alone.second / alone.first / together.ratio.centre)) > log(stray);
    Effect effect = effect_as_gate(&trial->measurement, metric, threshold->least_effect);
    bool is_flat =
        verdict_of(estimate_ratio(alone, TAIL_OF_95), threshold->least_effect) == VERDICT_UNCHANGED;
    return !effect.is_together &&
           !((verdict_has_moved(effect.verdict) || is_flat) && trial->alone.is_at_look);
}

static bool suspects_failures(const Trial *trial)
{
    const Calls *first = &trial->calls[0], *second = &trial->calls[1];
    bool is_blamed = trial_second_fails_more(trial) && trial->alone.is_at_look;
    return second->alone.failures + second->together.failures >
               first->alone.failures + first->together.failures &&
           second->alone.calls < CALLS_FOR_FAILURES && !is_blamed;
}

static Urgency urgency_alone(const Trial *trial, Aim aim)
{
    if (suspects_disagreement(trial, METRIC_CPU, aim) || suspects_disagreement(trial, METRIC_MAX_RSS, aim))
        return URGENCY_OPEN;
    if (aim == AIM_COSTS)
        return URGENCY_NONE;
    return suspects_failures(trial) ? URGENCY_OPEN : urgency_of_waiting(trial);
}

static Urgency urgency_of_own_metric(const Trial *trial, Metric metric, Aim aim)
{
    Threshold threshold = trial_threshold(trial, metric);
    if (threshold.is_muted)
        return URGENCY_NONE;
    Effect effect = (aim == AIM_COSTS ? effect_as_cost : effect_as_gate)(&trial->measurement, metric,
                                                                         threshold.least_effect);
    bool is_at_look = trial->alone.is_at_look;
    if (effect.is_exact)
        return URGENCY_NONE;
    if (effect.verdict == VERDICT_INCONCLUSIVE || (verdict_has_moved(effect.verdict) && !is_at_look))
        return URGENCY_OPEN;
    bool wants_size = aim != AIM_VERDICTS && effect.is_certain && !is_sized(&effect, aim);
    return !is_at_look || wants_size ? URGENCY_SPARE : URGENCY_NONE;
}

/* One that varies may be read off a clock, which only a call with the machine to itself reads rightly. */
static Urgency urgency_of_own_metrics(const Trial *trial, Aim aim)
{
    MetricList own = {0};
    Urgency most = URGENCY_NONE;
    measurement_list_paired_own(&own, &trial->measurement);
    for (size_t i = 0; i < own.count && most != URGENCY_OPEN; i++) {
        Urgency urgency = urgency_of_own_metric(trial, own.items[i], aim);
        most = urgency > most ? urgency : most;
    }
    free(own.items);
    return most;
}

Need trial_need(const Trial *trial, Aim aim, size_t max_pairs)
{
    if (!trial_has_pairs(trial) || trial->is_given_up)
        return (Need){0};
    Need need = aim == AIM_COSTS ? need_for_costs(trial) : need_for_verdicts(trial, aim);
    if (paired_turns(trial)->pairs >= max_pairs || (trial->apart == APART_SUITE && aim == AIM_COSTS))
        need.urgency = URGENCY_NONE;
    Urgency alone = trial->alone.pairs < max_pairs ? urgency_alone(trial, aim) : URGENCY_NONE;
    Urgency own = trial->alone.pairs < max_pairs ? urgency_of_own_metrics(trial, aim) : URGENCY_NONE;
    alone = own > alone ? own : alone;
    /* However well its CPU time is known, such a step has a metric with no interval yet. */
    if (aim == AIM_COSTS && own == URGENCY_OPEN && trial->alone.pairs < PAIRS_FOR_A_SPREAD)
        need.rank = INFINITY;
    /* Two open questions share the step's time. */
    need.is_alone = trial->apart != APART_NOT || alone > need.urgency ||
                    (alone == need.urgency && trial->alone.seconds <= trial->together.seconds);
    need.urgency = alone > need.urgency ? alone : need.urgency;
    return need;
}
