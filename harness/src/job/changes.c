#include "job/changes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

json_t *changes_add_unmeasured(json_t *changes, const char *port, const char *step, const char *metric,
                               Verdict verdict, const char *cause)
{
    static const char *const figures[] = {"base", "head", "ratio", "low", "high"};
    json_t *change = mem_require(json_object());
    json_push(changes, change);
    json_put_text(change, "port", port);
    json_put_text(change, "step", step);
    json_put_text(change, "metric", metric);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        json_put(change, figures[i], json_null());
    json_put_text(change, "verdict", verdict_name(verdict));
    json_put_flag(change, "gates", true);
    json_put_figure(change, "pairs", 0);
    json_put_text(change, "cause", cause);
    return change;
}

/* A step that stops working is a regression, muted or not; one that never worked says nothing about the
 * change. */
static void add_breakage(json_t *changes, const Task *task)
{
    const Measurement *measurement = &task->trial.measurement;
    const Result *base = &measurement->results[0], *head = &measurement->results[1];
    const Result *broken = head->status != STATUS_OK ? head : base;
    Verdict verdict = trial_second_fails_more(&task->trial) ? VERDICT_REGRESSED : VERDICT_INCONCLUSIVE;
    const char *where = base->status == head->status ? "both sides" : broken->variant;
    char *cause = mem_format("%s on %s: %s", status_name(broken->status), where, broken->cause);
    json_t *change =
        changes_add_unmeasured(changes, measurement->port, measurement->step, "status", verdict, cause);
    json_put_text(change, "base_status", status_name(base->status));
    json_put_text(change, "head_status", status_name(head->status));
    json_put_text(change, "output", broken->output);
    json_put_flag(change, "reached", task->benches[1].was_reached && head->status != STATUS_UNAVAILABLE);
    json_put_flag(change, "gates", task_step(task)->kind != STEP_LOC);
    free(cause);
}

/* Both sides work, but head clearly less often. */
static void add_flakiness(json_t *changes, const Trial *trial)
{
    char *head = trial_describe_failures(trial, 1);
    FailureCount base = trial->calls[0].alone;
    char *cause = mem_format("%s; base failed %zu of %zu alone", head, base.failures, base.calls);
    json_t *change = changes_add_unmeasured(changes, trial->measurement.port, trial->measurement.step,
                                            "status", VERDICT_REGRESSED, cause);
    json_put_text(change, "base_status", status_name(STATUS_OK));
    json_put_text(change, "head_status", status_name(STATUS_OK));
    json_put_flag(change, "reached", true);
    free(cause);
    free(head);
}

static void put_ratio(json_t *entry, Interval ratio)
{
    json_put_figure(entry, "ratio", ratio.centre);
    json_put_figure(entry, "low", ratio.low);
    json_put_figure(entry, "high", ratio.high);
}

static json_t *add_figures(json_t *changes, const Trial *trial, Metric metric, const Change *change)
{
    const Measurement *measurement = &trial->measurement;
    json_t *entry = changes_add_unmeasured(changes, measurement->port, measurement->step, metric_name(metric),
                                           change->verdict, NULL);
    json_put_figure(entry, "base", change->estimate.first);
    json_put_figure(entry, "head", change->estimate.second);
    put_ratio(entry, change->ratio);
    json_put_figure(entry, "pairs", (double)change->estimate.pairs);
    json_put_figure(entry, "least_effect", trial->thresholds[metric].least_effect);
    json_put_flag(entry, "gates", false);
    json_put_flag(entry, "muted", trial->thresholds[metric].is_muted);
    return entry;
}

static void put_remedy(json_t *entry, const Change *change, double least_effect, size_t max_pairs)
{
    static const char *const names[] = {[REMEDY_BUDGET] = "budget", [REMEDY_MAX_PAIRS] = "max_pairs"};
    if (change->verdict == VERDICT_INCONCLUSIVE)
        json_put_text(entry, "remedy", names[change_remedy(change, least_effect, max_pairs)]);
}

/* Wall time gates only by the part of its change that CPU time does not explain, and never while that is
 * open. */
static void put_waiting(json_t *entry, const Trial *trial, size_t max_pairs)
{
    const Threshold *threshold = &trial->thresholds[METRIC_WALL];
    Change change = change_in_waiting(&trial->measurement, threshold->least_effect);
    json_t *waiting = mem_require(json_object());
    json_put(entry, "waiting", waiting);
    put_ratio(waiting, change.ratio);
    json_put_text(waiting, "verdict", verdict_name(change.verdict));
    put_remedy(waiting, &change, threshold->least_effect, max_pairs);
    json_put_flag(entry, "gates", verdict_has_moved(change.verdict) && !threshold->is_muted);
}

static void add_paired(json_t *changes, const Trial *trial, Metric metric, size_t max_pairs)
{
    const Threshold *threshold = &trial->thresholds[metric];
    Change change = change_as_gate(&trial->measurement, metric, threshold->least_effect);
    json_t *entry = add_figures(changes, trial, metric, &change);
    json_put_figure(entry, "confidence", 1 - 2 * change.tail);
    json_put_flag(entry, "together", change.is_together);
    json_put_flag(entry, "certain", change.is_certain);
    if (metric == METRIC_WALL) {
        put_waiting(entry, trial, max_pairs);
        return;
    }
    json_put_flag(entry, "gates", !threshold->is_muted);
    put_remedy(entry, &change, threshold->least_effect, trial->is_given_up ? 0 : max_pairs);
}

static void add_single_reading(json_t *changes, const Trial *trial, Metric metric)
{
    const DoubleList *base = &trial->measurement.results[0].samples[metric],
                     *head = &trial->measurement.results[1].samples[metric];
    if (base->count == 0 || head->count == 0)
        return;
    double ratio = base->items[0] == head->items[0] ? 1 : head->items[0] / base->items[0];
    bool is_exact = metric == METRIC_CODE_LINES;
    Change change = {.estimate = {.pairs = 1, .first = base->items[0], .second = head->items[0]},
                     .ratio = {ratio, is_exact ? ratio : 0, is_exact ? ratio : INFINITY}};
    change.verdict = verdict_of(change.ratio, trial->thresholds[metric].least_effect);
    add_figures(changes, trial, metric, &change);
}

void changes_add_task(json_t *changes, const Task *task, size_t max_pairs)
{
    static const Metric paired[] = {METRIC_CPU, METRIC_MAX_RSS, METRIC_WALL};
    static const Metric single[] = {METRIC_TREE_BYTES, METRIC_INSTRUCTIONS, METRIC_CODE_LINES};
    const Trial *trial = &task->trial;
    if (!measurement_is_ok(&trial->measurement)) {
        add_breakage(changes, task);
        return;
    }
    if (trial_second_fails_more(trial))
        add_flakiness(changes, trial);
    for (size_t i = 0; task_step(task)->kind != STEP_LOC && i < COUNT_OF(paired); i++)
        add_paired(changes, trial, paired[i], max_pairs);
    for (size_t i = 0; i < COUNT_OF(single); i++)
        add_single_reading(changes, trial, single[i]);
}

void changes_add_costs(json_t *changes, const Task *task)
{
    const Measurement *measurement = &task->trial.measurement;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (!metric_gates(metric) || !trial_has_pairs(&task->trial) || task_step(task)->kind == STEP_LOC)
            continue;
        Change cost = change_as_cost(measurement, metric, task->trial.thresholds[metric].least_effect);
        json_t *entry = mem_require(json_object());
        json_push(changes, entry);
        json_put_text(entry, "port", measurement->port);
        json_put_text(entry, "step", measurement->step);
        json_put_text(entry, "metric", metric_name(metric));
        json_put_figure(entry, "before", cost.estimate.first);
        json_put_figure(entry, "after", cost.estimate.second);
        put_ratio(entry, cost.ratio);
        json_put_figure(entry, "pairs", (double)cost.estimate.pairs);
        json_put_text(entry, "verdict", cost_word(cost.verdict, metric));
        json_put_flag(entry, "together", cost.is_together);
        json_put_flag(entry, "cached", task->is_cached);
    }
}

static bool has_verdict(const json_t *change, Verdict verdict)
{
    return str_equal(json_get_text(change, "verdict", NULL), verdict_name(verdict));
}

typedef struct {
    json_t *change;
    int rank;
    double size;
    size_t place;
} SortKey;

static int compare_keys(const void *left, const void *right)
{
    const SortKey *first = left, *second = right;
    if (first->rank != second->rank)
        return first->rank - second->rank;
    if (first->size != second->size)
        return first->size > second->size ? -1 : 1;
    return first->place < second->place ? -1 : 1;
}

void changes_sort(json_t *changes)
{
    size_t count = json_array_size(changes);
    SortKey *keys = mem_alloc(count, sizeof *keys);
    for (size_t i = 0; i < count; i++) {
        json_t *change = json_incref(json_array_get(changes, i));
        Verdict verdict = VERDICT_REGRESSED;
        while (verdict < VERDICT_UNCHANGED && !has_verdict(change, verdict))
            verdict++;
        int rank = (int)verdict + (json_get_flag(change, "gates", false) ? 0 : VERDICT_UNCHANGED + 1);
        double size =
            verdict == VERDICT_UNCHANGED ? 0 : fabs(log(json_get_figure(change, "ratio", INFINITY)));
        keys[i] = (SortKey){change, rank, size, i};
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++) {
        if (json_array_set_new(changes, i, keys[i].change) < 0)
            mem_exhausted();
    }
    free(keys);
}

static size_t count_gating(const json_t *changes, Verdict verdict, double least_pairs)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        count += json_get_flag(change, "gates", false) && has_verdict(change, verdict) &&
                 json_get_figure(change, "pairs", 0) >= least_pairs;
    }
    return count;
}

size_t changes_count(const json_t *changes, Verdict verdict)
{
    return count_gating(changes, verdict, 0);
}

size_t changes_count_measured(const json_t *changes, Verdict verdict)
{
    return count_gating(changes, verdict, 1);
}
