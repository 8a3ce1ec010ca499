#include "job/compare/changes.h"

#include "result/readings.h"
#include "text/progress.h"

#include <math.h>

/* Takes over `cause`. */
static Change change_of_status(const Task *task, Verdict verdict, char *cause)
{
    const Measurement *measurement = &task->measurement;
    Change change = change_unmeasured(CHANGE_OF_STATUS, measurement->port, measurement->step, verdict, cause);
    change.step_kind = measurement->kind;
    change.statuses[0] = measurement->results[0].status;
    change.statuses[1] = measurement->results[1].status;
    change.was_reached = task->runners[1].was_reached && change.statuses[1] != STATUS_UNAVAILABLE;
    return change;
}

/* A step that stops working is a regression, muted or not; one that never worked says nothing about the
 * change. */
static Change describe_breakage(const Task *task)
{
    const Result *base = &task->measurement.results[0], *head = base + 1;
    const Result *broken = head->status != STATUS_OK ? head : base;
    const char *where = base->status == head->status ? "both sides" : broken->variant;
    Change change =
        change_of_status(task, task_second_fails_more(task) ? VERDICT_REGRESSED : VERDICT_INCONCLUSIVE,
                         mem_format("%s on %s: %s", status_name(broken->status), where, broken->cause));
    change.output = mem_strdup_or_null(broken->output);
    change.gates = change.step_kind != STEP_LINES;
    return change;
}

/* Both sides work, but head clearly less often. */
static Change describe_flakiness(const Task *task)
{
    SCOPED(remark_free) Remark failures = task_remark_on_failures(task, 1);
    OWNED char *head = remark_words(&failures);
    FailureCount base = task->calls[0].alone;
    Change change =
        change_of_status(task, VERDICT_REGRESSED,
                         mem_format("%s; base failed %zu of %zu alone", head, base.failures, base.calls));
    change.was_reached = true;
    return change;
}

/* The time for as many more pairs as would settle it, if they had the centre and spread of those taken. */
static double seconds_to_settle(const Task *task, const Effect *effect, size_t max_pairs)
{
    const Turns *turns = effect->is_together ? &task->together : &task->alone;
    Estimate estimate = effect->estimate;
    estimate.second = estimate.first * effect->ratio.centre;
    size_t pairs = readings_for_a_move(&task->measurement);
    if (!metric_info(effect->metric)->is_footprint) {
        do
            pairs = estimate.pairs = looks_next(estimate.pairs, max_pairs);
        while (pairs < max_pairs && isfinite(estimate.spread) &&
               verdict_of(estimate_ratio(estimate, effect->tail), effect->least_effect) ==
                   VERDICT_INCONCLUSIVE);
    }
    return fmax((double)pairs - (double)effect->estimate.pairs, 1) * turns->seconds /
           fmax((double)turns->pairs, 1);
}

static Change describe_metric(const Task *task, Metric metric, size_t max_pairs)
{
    const Measurement *measurement = &task->measurement;
    Threshold threshold = task_threshold(task, metric);
    Judged judged = metric_info(metric)->judged;
    Change change =
        change_unmeasured(CHANGE_MEASURED, measurement->port, measurement->step, VERDICT_INCONCLUSIVE, NULL);
    change.step_kind = measurement->kind;
    change.parameters = sweep_point_copy(&measurement->parameters);
    change.is_muted = threshold.is_muted;
    bool is_footprint = metric_info(metric)->is_footprint;
    change.effect = judged == JUDGED_EXACTLY ? effect_exact(measurement, metric, threshold.least_effect)
                    : is_footprint           ? effect_of_readings(measurement, metric, threshold.least_effect)
                                             : effect_as_gate(measurement, metric, threshold.least_effect);
    if (threshold.least_effect >
        scenario_threshold(task->scenario, change.port, change.step, metric).least_effect)
        change.least_difference = threshold.least_difference;
    change_take_samples(&change, measurement);
    bool may_gate = metric_gates(metric);
    change.effect.remedy = may_gate ? effect_remedy(&change.effect, max_pairs) : REMEDY_NONE;
    change.gates = may_gate && !threshold.is_muted;
    if (is_footprint && change.effect.verdict == VERDICT_INCONCLUSIVE) {
        change.effect.remedy = change.effect.estimate.pairs < max_pairs ? REMEDY_BUDGET : REMEDY_NONE;
        change.gates = change.gates && change.effect.ratio.centre > 1;
    }
    /* Wall time gates only by the part that CPU time does not explain, and never while that is open. */
    if (judged == JUDGED_ALONE) {
        change.waiting = effect_in_waiting(measurement, threshold.least_effect);
        change.waiting.remedy = effect_remedy(&change.waiting, max_pairs);
        change.gates = verdict_has_moved(change.waiting.verdict) && !threshold.is_muted;
    }
    /* A doubt only keeps a step from being called unchanged; more pairs can still show that it is worse. */
    if (change_is_alarming(&change) && change_gating_effect(&change)->doubt != DOUBT_NONE) {
        Effect *open = judged == JUDGED_ALONE ? &change.waiting : &change.effect, undoubted = *open;
        undoubted.doubt = DOUBT_NONE;
        open->remedy = effect_remedy(&undoubted, max_pairs);
    }
    if (change_is_alarming(&change) && change_gating_effect(&change)->remedy == REMEDY_BUDGET)
        change.settling_s = seconds_to_settle(task, change_gating_effect(&change), max_pairs);
    return change;
}

void changes_add_task(ChangeList *changes, const Task *task, size_t max_pairs)
{
    if (!measurement_is_ok(&task->measurement)) {
        VEC_PUSH(changes, describe_breakage(task));
        return;
    }
    if (task_second_fails_more(task))
        VEC_PUSH(changes, describe_flakiness(task));
    const Result *results = task->measurement.results;
    MetricList own = {0};
    measurement_list_paired_own(&own, &task->measurement);
    if (own.count == 0 && tool_names_its_metrics(&task->runners[0].step->tool) &&
        tool_names_its_metrics(&task->runners[1].step->tool)) {
        VEC_PUSH(changes, change_of_status(task, VERDICT_INCONCLUSIVE,
                                           mem_strdup("no benchmark of base is in the results of head")));
        return;
    }
    for (size_t i = 0; i < own.count; i++)
        VEC_PUSH(changes, describe_metric(task, own.items[i], task->is_given_up ? 0 : max_pairs));
    free(own.items);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (metric_info(metric)->judged != JUDGED_NEVER && results[0].samples[metric].count > 0 &&
            results[1].samples[metric].count > 0)
            VEC_PUSH(changes, describe_metric(task, metric, task->is_given_up ? 0 : max_pairs));
    }
}

static Figure amount(Metric metric, double value)
{
    const MetricInfo *info = metric_info(metric);
    return metric_is_own(metric) ? units_in(info->own_unit, value) : units_of(info->unit, value);
}

/* The measured one among those from `first` on, or else a new one that has no figures. */
static Change *change_to_blame(ChangeList *changes, size_t first, const Measurement *measurement,
                               Metric metric)
{
    for (Change *change = changes->items + first; change < changes->items + changes->count; change++) {
        if (change->kind == CHANGE_MEASURED && str_equal(change_metric_name(change), metric_name(metric)))
            return change;
    }
    VEC_PUSH(changes, change_unmeasured(CHANGE_OF_STATUS, measurement->port, measurement->step,
                                        VERDICT_REGRESSED, NULL));
    return &changes->items[changes->count - 1];
}

/* A limit goes by a metric's name, whatever unit or direction that has on this side. */
static double median_by_name(const Result *result, Metric metric)
{
    for (size_t i = 0; i < result->own.count; i++) {
        if (str_equal(metric_name(result->own.items[i].metric), metric_name(metric)))
            return result_median(result, result->own.items[i].metric);
    }
    return result_median(result, metric);
}

void changes_hold_to_limits(ChangeList *changes, size_t first, const Task *task, bool only_if_new)
{
    const Measurement *measurement = &task->measurement;
    const Result *head = &measurement->results[measurement->result_count - 1];
    SCOPED(vec_release) MetricList metrics = {0};
    FOR_EACH_METRIC (metric, metric_is_asked)
        VEC_PUSH(&metrics, metric);
    for (size_t i = 0; i < head->own.count; i++)
        VEC_PUSH(&metrics, head->own.items[i].metric);
    for (size_t i = 0; i < metrics.count; i++) {
        Metric metric = metrics.items[i];
        Range limits = scenario_limits(task->scenario, measurement->port, measurement->step, metric);
        double figure = result_median(head, metric);
        bool is_over = figure > limits.most;
        if (!(is_over || figure < limits.least) || task_threshold(task, metric).is_muted)
            continue;
        double at_base = median_by_name(&measurement->results[0], metric);
        if (only_if_new && (is_over ? at_base > limits.most : at_base < limits.least)) {
            progress_warn_once(
                "%s %s breaks its limit on %s in base too, so that limit is left out of the search",
                measurement->port, measurement->step, metric_name(metric));
            continue;
        }
        Change *change = change_to_blame(changes, first, measurement, metric);
        change->gates = change->was_reached = true;
        change->effect.verdict = VERDICT_REGRESSED;
        change->limited = metric;
        change->at_most = is_over ? limits.most : NAN;
        change->at_least = is_over ? NAN : limits.least;
        free(change->cause);
        change->cause = mem_format("%s is %s on head, and the limit is at %s %s", metric_info(metric)->words,
                                   amount(metric, figure).text, is_over ? "most" : "least",
                                   amount(metric, is_over ? limits.most : limits.least).text);
    }
}

void changes_add_new_step(ChangeList *changes, const Task *task, bool is_of_new_port)
{
    const Measurement *measurement = &task->measurement;
    const Result *head = &measurement->results[0];
    if (head->status == STATUS_OK) {
        changes_hold_to_limits(changes, changes->count, task, false);
        return;
    }
    /* In a port that base has too, the steps that both have say who broke the build. */
    bool was_reached = task->runners[0].was_reached;
    bool is_to_blame = head->status != STATUS_UNAVAILABLE && (was_reached || is_of_new_port);
    Change change = change_unmeasured(CHANGE_OF_STATUS, measurement->port, measurement->step,
                                      is_to_blame ? VERDICT_REGRESSED : VERDICT_INCONCLUSIVE,
                                      mem_format("%s on head, where %s is new: %s", status_name(head->status),
                                                 is_of_new_port ? "the port" : "it", head->cause));
    change.step_kind = measurement->kind;
    change.was_reached = was_reached && head->status != STATUS_UNAVAILABLE;
    change.statuses[1] = head->status;
    change.output = mem_strdup_or_null(head->output);
    VEC_PUSH(changes, change);
}

void changes_list_lost_metrics(StringList *out, const Measurement *measurement)
{
    const Result *base = &measurement->results[0];
    for (size_t i = 0; measurement_is_ok(measurement) && i < base->own.count; i++) {
        const OwnSamples *own = &base->own.items[i];
        if (result_samples(base + 1, own->metric)->count < own->values.count)
            strings_add(out, metric_name(own->metric));
    }
}

double changes_budget_to_settle(const ChangeList *changes, double spent_s)
{
    double more_s = 0;
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        if (change_is_alarming(change))
            more_s += change_gating_effect(change)->remedy == REMEDY_BUDGET ? change->settling_s : NAN;
    }
    double seconds = fmax(spent_s + 2 * more_s, 1), unit = pow(10, floor(log10(seconds)));
    return more_s > 0 ? unit * ceil(seconds / unit) : NAN;
}
