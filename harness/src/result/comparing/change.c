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

const Effect *change_gating_effect(const Change *change)
{
    return change->waiting.estimate.pairs > 0 ? &change->waiting : &change->effect;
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

/* By insertion, which leaves equals in the order of their ports and steps. */
void changes_sort(ChangeList *changes)
{
    for (size_t i = 1; i < changes->count; i++) {
        Change change = changes->items[i];
        size_t place = i;
        for (; place > 0 && matters_more(&change, &changes->items[place - 1]); place--)
            changes->items[place] = changes->items[place - 1];
        changes->items[place] = change;
    }
}

static void put_judgement(json_t *entry, const Effect *effect)
{
    json_put_ratio(entry, effect->ratio);
    json_put_text(entry, "verdict", verdict_name(effect->verdict));
    if (effect->verdict == VERDICT_INCONCLUSIVE && effect->estimate.pairs > 0)
        json_put_text(entry, "remedy", remedy_names[effect->remedy]);
}

static void put_measured(json_t *entry, const Change *change)
{
    const Effect *effect = &change->effect;
    json_put_figure(entry, "least_effect", effect->least_effect);
    json_put_flag(entry, "muted", change->is_muted);
    if (metric_is_sampled(effect->metric)) {
        json_put_figure(entry, "confidence", 1 - 2 * effect->tail);
        json_put_flag(entry, "together", effect->is_together);
        json_put_flag(entry, "certain", effect->is_certain);
    }
    json_put_own_metric(entry, effect->metric);
    if (metric_is_own(effect->metric))
        json_put_flag(entry, "exact", effect->is_exact);
    json_put_sweep_point(entry, &change->parameters);
    if (change->waiting.estimate.pairs > 0) {
        json_put(entry, "waiting", json_object());
        put_judgement(json_object_get(entry, "waiting"), &change->waiting);
    }
}

json_t *change_to_json(const Change *change)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "port", change->port);
    json_put_text(entry, "step", change->step);
    json_put_text(entry, "metric", change_metric_name(change));
    json_put_figure(entry, "base", change->effect.estimate.first);
    json_put_figure(entry, "head", change->effect.estimate.second);
    put_judgement(entry, &change->effect);
    json_put_flag(entry, "gates", change->gates);
    json_put_figure(entry, "pairs", (double)change->effect.estimate.pairs);
    json_put_text(entry, "cause", change->cause);
    if (change->kind == CHANGE_MEASURED)
        put_measured(entry, change);
    if (change->kind == CHANGE_OF_STATUS)
        json_put_flag(entry, "reached", change->was_reached);
    if (change->statuses[0] != STATUS_COUNT && change->statuses[1] != STATUS_COUNT) {
        json_put_text(entry, "base_status", status_name(change->statuses[0]));
        json_put_text(entry, "head_status", status_name(change->statuses[1]));
        json_put_text(entry, "output", change->output);
    }
    return entry;
}

static void read_judgement(Effect *out, const json_t *entry)
{
    out->ratio = (Interval){json_get_figure(entry, "ratio", NAN), json_get_figure(entry, "low", 0),
                            json_get_figure(entry, "high", INFINITY)};
    out->verdict = verdict_named(json_get_text(entry, "verdict", ""));
    /* Before there were remedies, every open verdict was put down to the budget. */
    Remedy unnamed = json_object_get(entry, "remedy") ? REMEDY_NONE : REMEDY_BUDGET;
    out->remedy = (Remedy)json_get_choice(entry, "remedy", remedy_names, COUNT_OF(remedy_names), unnamed);
}

Change change_from_json(const json_t *entry)
{
    Metric metric = metric_from_json(entry);
    size_t pairs = metric == METRIC_COUNT ? 0 : (size_t)fmax(json_get_figure(entry, "pairs", 0), 0);
    ChangeKind kind = metric == METRIC_COUNT ? CHANGE_OF_STATUS
                      : pairs > 0            ? CHANGE_MEASURED
                                             : CHANGE_NOT_RUN;
    Change change =
        change_unmeasured(kind, json_get_text(entry, "port", ""), json_get_text(entry, "step", ""),
                          VERDICT_INCONCLUSIVE, json_copy_text(entry, "cause", ""));
    Effect *effect = &change.effect;
    effect->metric = metric;
    effect->estimate =
        (Estimate){pairs, json_get_figure(entry, "base", NAN), json_get_figure(entry, "head", NAN), NAN, NAN};
    effect->least_effect = json_get_figure(entry, "least_effect", NAN);
    effect->is_together = json_get_flag(entry, "together", false);
    effect->is_certain = json_get_flag(entry, "certain", false);
    effect->is_exact = json_get_flag(entry, "exact", false);
    read_judgement(effect, entry);
    change.parameters = sweep_point_from_json(json_object_get(entry, "parameters"));
    if (json_object_get(entry, "waiting")) {
        change.waiting = *effect;
        read_judgement(&change.waiting, json_object_get(entry, "waiting"));
    }
    change.gates = json_get_flag(entry, "gates", false);
    change.is_muted = json_get_flag(entry, "muted", false);
    change.output = json_copy_text(entry, "output", NULL);
    change.was_reached = json_get_flag(entry, "reached", false);
    if (json_object_get(entry, "base_status")) {
        change.statuses[0] = status_named(json_get_text(entry, "base_status", ""));
        change.statuses[1] = status_named(json_get_text(entry, "head_status", ""));
    }
    return change;
}

void change_free(Change *change)
{
    sweep_point_free(&change->parameters);
    FREE_ALL(change->port, change->step, change->cause, change->output, change->samples[0].items,
             change->samples[1].items);
}
