#include "result/comparing/change.h"

#include <math.h>
#include <stdlib.h>

static const char *const remedy_names[] = {[REMEDY_BUDGET] = "budget", [REMEDY_MAX_PAIRS] = "max_pairs"};

Change change_unmeasured(ChangeKind kind, const char *port, const char *step, Verdict verdict, char *cause)
{
    Effect effect = effect_unmeasured(METRIC_COUNT);
    effect.verdict = verdict;
    return (Change){.kind = kind,
                    .port = mem_strdup(port),
                    .step = mem_strdup(step),
                    .step_kind = STEP_KIND_COUNT,
                    .gates = true,
                    .effect = effect,
                    .cause = cause,
                    .least_difference = NAN,
                    .at_most = NAN,
                    .at_least = NAN,
                    .statuses = {STATUS_COUNT, STATUS_COUNT}};
}

void change_take_samples(Change *change, const Measurement *measurement)
{
    const Effect *effect = &change->effect;
    if (change->kind != CHANGE_MEASURED || measurement->result_count != 2 ||
        !str_equal(change->port, measurement->port) || !str_equal(change->step, measurement->step))
        return;
    Metric series = effect->is_together ? metric_info(effect->metric)->together : effect->metric;
    for (size_t side = 0; side < 2; side++) {
        const DoubleList *samples = result_samples(&measurement->results[side], series);
        change->samples[side].count = 0;
        for (size_t i = 0; i < samples->count; i++)
            VEC_PUSH(&change->samples[side], samples->items[i]);
    }
}

bool change_breaks_limit(const Change *change)
{
    return !isnan(change->at_most) || !isnan(change->at_least);
}

const Effect *change_gating_effect(const Change *change)
{
    return change->waiting.estimate.pairs > 0 && !change_breaks_limit(change) ? &change->waiting
                                                                              : &change->effect;
}

bool worsening_is_alarming(double ratio, double least_effect)
{
    return ratio > 1 + 2 * least_effect;
}

bool effect_is_alarming(const Effect *effect)
{
    /* A rise from zero has no finite ratio, and so none once it has been through JSON. */
    bool is_worse_from_zero = effect->estimate.first == 0 &&
                              metric_info(effect->metric)->better != BETTER_HIGHER &&
                              effect->estimate.second > 0 && isfinite(effect->least_effect);
    return effect->verdict == VERDICT_INCONCLUSIVE &&
           (is_worse_from_zero ||
            worsening_is_alarming(effect_worsening(effect).centre, effect->least_effect));
}

bool change_is_alarming(const Change *change)
{
    const Effect *effect = change_gating_effect(change);
    return change->kind == CHANGE_MEASURED && !change->is_muted &&
           (change->gates || effect == &change->waiting) && effect_is_alarming(effect);
}

const char *change_metric_name(const Change *change)
{
    return metric_name(change->effect.metric);
}

/* A step that broke has no ratio, and matters more than any that has. */
static double size_of(const Effect *effect)
{
    return effect->verdict == VERDICT_UNCHANGED ? 0 : fmin(fabs(log(effect->ratio.centre)), INFINITY);
}

static bool matters_more(const Change *change, const Change *other)
{
    if (change->gates != other->gates)
        return change->gates;
    if (change->effect.verdict != other->effect.verdict)
        return change->effect.verdict < other->effect.verdict;
    return size_of(&change->effect) > size_of(&other->effect);
}

/* Equals stay in the order of their ports and steps. */
static int compare_changes(const void *first, const void *second)
{
    const Change *left = *(const Change *const *)first, *right = *(const Change *const *)second;
    int order = matters_more(right, left) - matters_more(left, right);
    return order ? order : (left > right) - (left < right);
}

void changes_sort(ChangeList *changes)
{
    OWNED const Change **order = mem_alloc(changes->count + 1, sizeof(Change *));
    for (size_t i = 0; i < changes->count; i++)
        order[i] = &changes->items[i];
    qsort(order, changes->count, sizeof(Change *), compare_changes);
    ChangeList sorted = {0};
    for (size_t i = 0; i < changes->count; i++)
        VEC_PUSH(&sorted, *order[i]);
    free(changes->items);
    *changes = sorted;
}

static bool is_open(const void *owner)
{
    const Effect *effect = owner;
    return effect->verdict == VERDICT_INCONCLUSIVE && effect->estimate.pairs > 0;
}

static json_t *write_verdict(const void *effect)
{
    return json_text(effect_verdict_name(effect));
}

static void read_verdict(void *effect, json_t *in)
{
    const char *name = json_is_string(in) ? json_string_value(in) : "";
    Verdict *verdict = &((Effect *)effect)->verdict;
    *verdict = str_equal(name, "changed") ? VERDICT_IMPROVED : VERDICT_INCONCLUSIVE;
    for (Verdict named = 0; named <= VERDICT_UNCHANGED; named++)
        *verdict = str_equal(name, verdict_name(named)) ? named : *verdict;
}

static const Field verdict_fields[] = {
    FIELD_INLINE(Effect, ratio, ratio_fields),
    FIELD_DERIVED("verdict", write_verdict, .read = read_verdict),
    FIELD_CHOICE(Effect, "remedy", remedy, remedy_names, .when = is_open),
    FIELDS_END,
};

static bool is_measured(const void *change)
{
    return ((const Change *)change)->kind == CHANGE_MEASURED;
}

static bool is_sampled(const void *change)
{
    return is_measured(change) && metric_is_sampled(((const Change *)change)->effect.metric);
}

static bool is_own(const void *change)
{
    return is_measured(change) && metric_is_own(((const Change *)change)->effect.metric);
}

static bool has_waiting(const void *change)
{
    return ((const Change *)change)->waiting.estimate.pairs > 0;
}

static bool is_of_status(const void *change)
{
    return ((const Change *)change)->kind == CHANGE_OF_STATUS;
}

static bool has_statuses(const void *change)
{
    return ((const Change *)change)->statuses[1] != STATUS_COUNT;
}

static json_t *write_confidence(const void *change)
{
    return json_figure(1 - 2 * ((const Change *)change)->effect.tail);
}

static void read_confidence(void *change, json_t *in)
{
    ((Change *)change)->effect.tail = json_is_number(in) ? (1 - json_number_value(in)) / 2 : 0;
}

/* It has the metric and the pairs of the effect that it is part of. */
static void read_waiting(void *owner, json_t *in)
{
    Change *change = owner;
    change->waiting = in ? change->effect : (Effect){0};
    if (in)
        fields_from_json(&change->waiting, verdict_fields, in);
}

/* What follows from the keys, or is not among them. */
static void read_kind(void *owner, json_t *in)
{
    (void)in;
    Change *change = owner;
    Estimate *estimate = &change->effect.estimate;
    change->kind = change->effect.metric == METRIC_COUNT ? CHANGE_OF_STATUS
                   : estimate->pairs > 0                 ? CHANGE_MEASURED
                                                         : CHANGE_NOT_RUN;
    change->step_kind = STEP_KIND_COUNT;
    estimate->spread = estimate->total_ratio = NAN;
}

const Field change_fields[] = {
    FIELD(Change, "port", port),
    FIELD(Change, "step", step),
    FIELD_INLINE(Change, effect.metric, metric_fields),
    FIELD(Change, "base", effect.estimate.first, .may_be_null = true),
    FIELD(Change, "head", effect.estimate.second, .may_be_null = true),
    FIELD_INLINE(Change, effect, verdict_fields),
    FIELD(Change, "gates", gates),
    FIELD(Change, "pairs", effect.estimate.pairs),
    FIELD_DERIVED(NULL, NULL, .read = read_kind),
    FIELD(Change, "cause", cause),
    FIELD(Change, "least_effect", effect.least_effect, .may_be_null = true, .when = is_measured),
    FIELD(Change, "least_difference", least_difference, .omit_null = true),
    FIELD(Change, "at_most", at_most, .omit_null = true),
    FIELD(Change, "at_least", at_least, .omit_null = true),
    FIELD(Change, "muted", is_muted, .when = is_measured),
    FIELD_DERIVED("confidence", write_confidence, .read = read_confidence, .when = is_sampled),
    FIELD(Change, "together", effect.is_together, .when = is_sampled),
    FIELD(Change, "certain", effect.is_certain, .when = is_sampled),
    FIELD(Change, "exact", effect.is_exact, .when = is_own),
    FIELD_INLINE(Change, parameters, sweep_point_fields, .when = is_measured),
    FIELD_OBJECT(Change, "waiting", waiting, verdict_fields, .read = read_waiting, .when = has_waiting),
    FIELD(Change, "reached", was_reached, .when = is_of_status),
    FIELD_CHOICE(Change, "base_status", statuses[0], status_names, .missing = STATUS_COUNT,
                 .when = has_statuses),
    FIELD_CHOICE(Change, "head_status", statuses[1], status_names, .missing = STATUS_COUNT,
                 .when = has_statuses),
    FIELD(Change, "output", output, .may_be_null = true, .when = has_statuses),
    FIELD(Change, NULL, samples[0]),
    FIELD(Change, NULL, samples[1]),
    FIELDS_END,
};

void change_free(Change *change)
{
    fields_free(change_fields, change);
}
