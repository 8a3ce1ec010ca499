#include "measure/schedule/need.h"

#include "result/comparing/change.h"
#include "result/readings.h"

#include <math.h>

/* The margin of a 95% interval at which a cost is known well enough. */
#define MARGIN_OF_A_COST 0.005
/* A cost of up to as much again with a wider margin than this is served before any other. */
#define WIDE_MARGIN 0.02
#define LARGE_COST 1.22
/* A few pairs can agree by luck, so until there are more, a step is ranked as if its spread were at least
 * this. */
#define USUAL_SPREAD 0.01

/* A change is sized to this share of itself, unless that is finer than the least margin or takes too long. */
#define SHARE_OF_A_CHANGE 0.1
#define LEAST_MARGIN 0.01
#define SECONDS_FOR_A_SIZE 60.0
/* While a step has taken no longer than this, even a gross change is narrowed to this margin. */
#define QUICK_SECONDS 5.0
#define QUICK_MARGIN 0.015
#define GROSS_CHANGE 1.5
#define GROSS_WAITING 2.0
/* The bounds on the time that a step which seems unchanged spends on making sure. */
#define LEAST_SECONDS_TO_SEARCH 2.0
#define MOST_SECONDS_TO_SEARCH 40.0

enum {
    PAIRS_FOR_A_DISAGREEMENT = 12,
    /* One noisy reading is not to be a comparison's last word. */
    PAIRS_FOR_AN_ALARM = 3
};

static Effect cost_of(const Task *task, Metric metric)
{
    return effect_as_cost(&task->measurement, metric, task_threshold(task, metric).least_effect);
}

static Effect gate_of(const Task *task, Metric metric)
{
    const MetricInfo *info = metric_info(metric);
    double least_effect = task_threshold(task, metric).least_effect;
    return info->is_footprint             ? effect_of_readings(&task->measurement, metric, least_effect)
           : info->judged == JUDGED_ALONE ? effect_in_waiting(&task->measurement, least_effect)
                                          : effect_as_gate(&task->measurement, metric, least_effect);
}

/* The kind of sample that it rests on. */
static Turn turn_for(const Effect *effect)
{
    return effect->is_together                         ? TURN_TOGETHER
           : metric_info(effect->metric)->is_footprint ? TURN_UNTIMED
                                                       : TURN_ALONE;
}

static double seconds_after_another(const Turns *turns)
{
    return turns->seconds + turns->last_seconds;
}

static bool may_hide_slow_path(const Effect *effect)
{
    return metric_info(effect->metric)->is_work && effect->verdict == VERDICT_UNCHANGED &&
           effect->estimate.pairs < PAIRS_FOR_A_SLOW_PATH;
}

/* Whether the samples taken alone stray from the others, and more of them may tell if that is noise. */
static bool suspects_disagreement(const Task *task, const Effect *effect)
{
    Estimate alone = estimate_alone(&task->measurement, effect->metric);
    return effect->is_together && alone.pairs < PAIRS_FOR_A_DISAGREEMENT &&
           fabs(log(alone.second / alone.first / effect->ratio.centre)) >
               log(metric_info(effect->metric)->stray_alone);
}

/* Two needs of one urgency share the step's time. */
static void keep_more_pressing(Need *kept, Need need, const Task *task, const Sampling *sampling)
{
    const Turns *turns = task_turns(task, need.turn);
    if (need.urgency == URGENCY_NONE || turns->pairs >= sampling->max_pairs)
        return;
    if (need.is_due != kept->is_due ? need.is_due
        : need.urgency != kept->urgency
            ? need.urgency > kept->urgency
            : seconds_after_another(turns) < seconds_after_another(task_turns(task, kept->turn)))
        *kept = need;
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
    return interval_margin(cost->ratio) > WIDE_MARGIN * fmax(1, size_of(cost->ratio) - 1);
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
 * The interval of any metric but work counts only while it leaves the verdict open. An unchanged step has no
 * cost to size, and waits for those that have one. A margin shrinks with the root of the time spent on it, so
 * a second does most where the margin is widest for that time.
 */
static Need need_to_narrow(const Task *task)
{
    Effect work = cost_of(task, metric_of_work());
    double widest = margin_for_rank(work.estimate);
    bool is_other_open = false;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (metric_info(metric)->judged != JUDGED_TOGETHER || metric == work.metric)
            continue;
        Effect other = cost_of(task, metric);
        if (is_open(&other)) {
            is_other_open = true;
            widest = fmax(widest, interval_margin(other.ratio));
        }
    }
    bool is_known = work.estimate.pairs >= PAIRS_FOR_A_SPREAD &&
                    task_turns(task, turn_for(&work))->is_at_look && widest <= MARGIN_OF_A_COST &&
                    !may_hide_slow_path(&work);
    bool is_flat = work.verdict == VERDICT_UNCHANGED && !is_other_open;
    bool is_pressing = is_open(&work) || is_other_open || is_wide(&work);
    Urgency urgency = is_known      ? URGENCY_NONE
                      : is_flat     ? URGENCY_LAST
                      : is_pressing ? URGENCY_OPEN
                                    : URGENCY_SPARE;
    /* Pairs taken alone would never get so narrow, and need_for_costs() asks for as many as are of use. */
    if (task->apart == APART_SUITE || work.doubt == DOUBT_ALONE)
        urgency = URGENCY_NONE;
    return (Need){urgency, widest / task_seconds(task), .turn = turn_for(&work)};
}

static Need need_for_costs(const Task *task, const Sampling *sampling)
{
    Need narrowing = need_to_narrow(task), need = {0}, alone = {.rank = narrowing.rank, .turn = TURN_ALONE};
    bool has_spread = task->alone.pairs >= PAIRS_FOR_A_SPREAD;
    FOR_EACH_METRIC (metric, metric_is_cost) {
        Effect cost = cost_of(task, metric);
        if (!task_threshold(task, metric).is_muted &&
            (suspects_disagreement(task, &cost) || (cost.doubt == DOUBT_ALONE && !has_spread)))
            alone.urgency = URGENCY_OPEN;
    }
    SCOPED(vec_release) MetricList own = {0};
    measurement_list_paired_own(&own, &task->measurement);
    for (size_t i = 0; i < own.count && alone.urgency != URGENCY_OPEN; i++) {
        Effect cost = cost_of(task, own.items[i]);
        if (cost.is_exact || task_threshold(task, cost.metric).is_muted)
            continue;
        bool is_at_look = has_spread && task->alone.is_at_look;
        if (cost.verdict == VERDICT_INCONCLUSIVE || (verdict_has_moved(cost.verdict) && !is_at_look)) {
            alone.urgency = URGENCY_OPEN;
            /* However well its work is known, such a step has a metric with no interval yet. */
            alone.rank = has_spread ? alone.rank : INFINITY;
        } else if (!is_at_look || (cost.is_certain && interval_margin(cost.ratio) >
                                                          QUICK_MARGIN * fmax(size_of(cost.ratio) / 2, 1))) {
            alone.urgency = URGENCY_SPARE;
        }
    }
    keep_more_pressing(&need, alone, task, sampling);
    keep_more_pressing(&need, narrowing, task, sampling);
    return need;
}

static Urgency spare_within(const Turns *turns, double seconds)
{
    return seconds_after_another(turns) <= seconds ? URGENCY_SPARE : URGENCY_NONE;
}

/* For another question of a step whose verdict is known. */
static Urgency spare_beside_a_regression(const Turns *turns)
{
    return spare_within(turns, turns->pairs < PAIRS_FOR_A_SPREAD ? SECONDS_FOR_A_SIZE : QUICK_SECONDS);
}

static double seconds_to_search(const Sampling *sampling)
{
    return fmin(fmax(sampling->share_s, LEAST_SECONDS_TO_SEARCH), MOST_SECONDS_TO_SEARCH);
}

static Urgency urgency_of_size(const Effect *effect, const Turns *turns, Aim aim)
{
    double margin = interval_margin(estimate_ratio(effect->estimate, TAIL_OF_95));
    double share = SHARE_OF_A_CHANGE * (1 - 1 / size_of(effect->ratio));
    if (aim == AIM_FINE_SIZES && margin > fmax(share, MARGIN_OF_A_COST))
        return URGENCY_SPARE;
    bool wants_size = aim == AIM_SIZES && size_of(effect->ratio) < GROSS_CHANGE;
    if (margin > fmax(share, LEAST_MARGIN) && (wants_size || turns->pairs < PAIRS_FOR_A_SPREAD))
        return spare_within(turns, SECONDS_FOR_A_SIZE);
    bool is_rough = turns->pairs < PAIRS_FOR_A_SPREAD || (aim != AIM_VERDICTS && margin > QUICK_MARGIN);
    return is_rough ? spare_within(turns, QUICK_SECONDS) : URGENCY_NONE;
}

/* Wall time is noisy, so it is followed up only once it is past its threshold, or while that is cheap. */
static Urgency urgency_of_waiting(const Effect *effect, const Turns *turns, const Sampling *sampling,
                                  bool has_regressed)
{
    double distance = log(effect->ratio.centre) / log1p(effect->least_effect);
    if (effect->verdict == VERDICT_UNCHANGED)
        return URGENCY_NONE;
    /* Load can double a wall time twice in a row, so a smaller rise is made sure of for longer. */
    bool is_doubtful = effect->verdict == VERDICT_REGRESSED && effect->ratio.low < GROSS_WAITING;
    if (verdict_has_moved(effect->verdict))
        return turns->pairs < PAIRS_FOR_A_SPREAD
                   ? spare_within(turns, is_doubtful ? SECONDS_FOR_A_SIZE : QUICK_SECONDS)
                   : URGENCY_NONE;
    if (has_regressed)
        return distance > 1 ? spare_beside_a_regression(turns) : URGENCY_NONE;
    if (distance > 1)
        return URGENCY_OPEN;
    if (fabs(distance) > 0.5)
        return spare_within(turns, fabs(distance) > 1 ? SECONDS_FOR_A_SIZE : seconds_to_search(sampling));
    return turns->pairs < PAIRS_FOR_A_SPREAD ? spare_within(turns, seconds_to_search(sampling) / 2)
                                             : URGENCY_NONE;
}

static bool looks_harmless(const Effect *effect)
{
    return !(effect_worsening(effect).centre > 1 + effect->least_effect / 2);
}

/* An erratic figure, such as a peak that garbage collection decides, could take the whole budget. */
static bool has_tried_enough(const Effect *effect, const Turns *turns, const Sampling *sampling)
{
    Effect plain = *effect;
    plain.ratio = estimate_ratio(effect->estimate, TAIL_OF_95);
    if (!(sampling->patience_s > 0) || turns->pairs < PAIRS_FOR_A_SPREAD || effect->doubt != DOUBT_NONE ||
        !looks_harmless(effect) || worsening_is_alarming(effect_worsening(&plain).high, effect->least_effect))
        return false;
    double seconds = fmax(sampling->patience_s, seconds_to_search(sampling));
    Estimate in_the_end = effect->estimate;
    in_the_end.pairs =
        (size_t)fmin((double)turns->pairs * seconds / turns->seconds, (double)sampling->max_pairs);
    return seconds_after_another(turns) > seconds ||
           interval_margin(estimate_ratio(in_the_end, TAIL_OF_95)) > effect->least_effect;
}

/* `has_regressed`: the step's verdict is known, so its questions that look harmless are not pressed. */
static Urgency urgency_of_question(const Effect *effect, const Turns *turns, const Sampling *sampling,
                                   bool has_regressed)
{
    const MetricInfo *info = metric_info(effect->metric);
    bool is_inconclusive = effect->verdict == VERDICT_INCONCLUSIVE;
    bool has_spread = turns->pairs >= PAIRS_FOR_A_SPREAD;
    if (effect->is_exact || (info->is_footprint && (!is_inconclusive || effect->estimate.pairs == 0)))
        return URGENCY_NONE;
    if (info->is_footprint)
        return effect->ratio.centre > 1 ? URGENCY_OPEN : spare_within(turns, seconds_to_search(sampling));
    /* A change counts only at a look, since the chance of a false alarm is shared among those. */
    if (verdict_has_moved(effect->verdict) && !turns->is_at_look)
        return URGENCY_OPEN;
    if (info->judged == JUDGED_ALONE)
        return urgency_of_waiting(effect, turns, sampling, has_regressed);
    /* What only a shared core shows is never called unchanged, so more samples would not settle it. */
    if (effect->doubt == DOUBT_ALONE && turns->is_at_look &&
        verdict_of(estimate_ratio(effect->estimate, TAIL_OF_95), effect->least_effect) == VERDICT_UNCHANGED)
        return URGENCY_NONE;
    if (is_inconclusive && has_regressed && looks_harmless(effect))
        return spare_beside_a_regression(turns);
    if (is_inconclusive)
        return has_tried_enough(effect, turns, sampling) ? URGENCY_NONE : URGENCY_OPEN;
    if (verdict_has_moved(effect->verdict))
        return urgency_of_size(effect, turns, sampling->aim);
    if (effect->is_certain && sampling->aim == AIM_FINE_SIZES &&
        urgency_of_size(effect, turns, sampling->aim) != URGENCY_NONE)
        return URGENCY_SPARE;
    return !has_regressed && (!has_spread || may_hide_slow_path(effect))
               ? spare_within(turns, seconds_to_search(sampling))
               : URGENCY_NONE;
}

static bool suspects_failures(const Task *task)
{
    const Calls *first = &task->calls[0], *second = &task->calls[1];
    bool is_blamed = task_second_fails_more(task) && task->alone.is_at_look;
    return second->alone.failures + second->together.failures >
               first->alone.failures + first->together.failures &&
           second->alone.calls < CALLS_FOR_FAILURES && !is_blamed;
}

static Need need_for_verdicts(const Task *task, const Sampling *sampling)
{
    SCOPED(vec_release) MetricList metrics = {0};
    FOR_EACH_METRIC (metric, metric_is_asked)
        VEC_PUSH(&metrics, metric);
    measurement_list_paired_own(&metrics, &task->measurement);
    SCOPED(vec_release) VEC(Effect) effects = {0};
    bool has_regressed = false;
    for (size_t i = 0; i < metrics.count; i++) {
        if (task_threshold(task, metrics.items[i]).is_muted)
            continue;
        Effect effect = gate_of(task, metrics.items[i]);
        has_regressed |= effect.verdict == VERDICT_REGRESSED && sampling->aim != AIM_FINE_SIZES;
        VEC_PUSH(&effects, effect);
    }

    Need need = {0}, alone = {URGENCY_OPEN, .turn = TURN_ALONE};
    if (suspects_failures(task))
        keep_more_pressing(&need, alone, task, sampling);
    for (const Effect *effect = effects.items; effect < effects.items + effects.count; effect++) {
        const Turns *turns = task_turns(task, turn_for(effect));
        Need own = {urgency_of_question(effect, turns, sampling, has_regressed), .turn = turn_for(effect)};
        bool is_short_of_pairs = turn_for(effect) == TURN_UNTIMED
                                     ? effect->estimate.pairs < readings_for_a_move(&task->measurement)
                                     : turns->pairs < PAIRS_FOR_AN_ALARM;
        own.is_due = !has_regressed && effect_is_alarming(effect) && is_short_of_pairs;
        keep_more_pressing(&need, own, task, sampling);
        if (suspects_disagreement(task, effect))
            keep_more_pressing(&need, alone, task, sampling);
    }
    return need;
}

size_t task_least_pairs(const Task *task, const Sampling *sampling)
{
    return sampling->min_pairs - (task->is_long && sampling->aim != AIM_COSTS && sampling->min_pairs > 2);
}

/* Where pairs share a core, `run` takes samples alone for its absolute times, within a share of the time. */
static Need need_for_least(const Task *task, const Sampling *sampling)
{
    const Turns *alone = &task->alone;
    bool shares_core = task_has_pairs(task) && task->apart == APART_NOT;
    bool may_spare = sampling->aim == AIM_COSTS && seconds_after_another(alone) <= sampling->share_s;
    if (alone->pairs == 0 || (alone->pairs < sampling->min_pairs && (!shares_core || may_spare)))
        return (Need){URGENCY_OPEN, .turn = TURN_ALONE, .is_due = true};
    if (shares_core && task->together.pairs < task_least_pairs(task, sampling))
        return (Need){URGENCY_OPEN, .turn = TURN_TOGETHER, .is_due = true};
    return (Need){0};
}

Need task_need(const Task *task, const Sampling *sampling)
{
    /* Once head has failed, no time of base can change a comparison's answer. */
    bool times_a_lone_base = sampling->aim == AIM_COSTS || task->measurement.result_count == 1;
    if (task->is_given_up || !(task_has_side(task, 1) || (times_a_lone_base && task_has_side(task, 0))))
        return (Need){0};
    Need need = need_for_least(task, sampling);
    bool is_free = !need.is_due && task_has_pairs(task);
    if (is_free && sampling->footprint) {
        if (effect_of_readings(&task->measurement, *sampling->footprint, 0).estimate.pairs <
            sampling->min_pairs)
            keep_more_pressing(&need, (Need){URGENCY_OPEN, .turn = TURN_UNTIMED, .is_due = true}, task,
                               sampling);
    } else if (is_free && sampling->has_enough && !sampling->has_enough(task, sampling->goal)) {
        Effect work = cost_of(task, metric_of_work());
        keep_more_pressing(&need, (Need){URGENCY_OPEN, .turn = turn_for(&work)}, task, sampling);
    } else if (is_free && !sampling->has_enough) {
        need =
            sampling->aim == AIM_COSTS ? need_for_costs(task, sampling) : need_for_verdicts(task, sampling);
    }
    /* The cheap questions come first, and open ones share the time evenly. */
    if (sampling->aim != AIM_COSTS)
        need.rank = -(task_seconds(task) + task_turns(task, need.turn)->last_seconds);
    return need;
}
