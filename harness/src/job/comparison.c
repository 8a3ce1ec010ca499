#include "job/comparison.h"

#include "job/changes.h"
#include "job/result_json.h"
#include "job/sites.h"
#include "job/task.h"
#include "job/validation.h"

#include <stdlib.h>

typedef struct {
    const Port *base_port, *head_port; /* `base_port` is NULL for an added port */
    Site base, head;
    bool has_wrong_engine; /* on either side */
} PortPair;

typedef struct {
    Job *job;
    const ComparisonRequest *request;
    VEC(PortPair *) pairs;
    VEC(Task *) tasks;
    json_t *ports, *changes, *remarks, *validations;
} Comparison;

static bool ports_are_same(const Port *left, const Port *right)
{
    Subject first, second;
    subject_after(&first, left, NULL);
    subject_after(&second, right, NULL);
    bool is_same =
        str_equal(first.id.text, second.id.text) && json_equal(left->manifest->json, right->manifest->json);
    subject_free(&first);
    subject_free(&second);
    return is_same;
}

static json_t *list_port(Comparison *comparison, const Port *port, const char *status)
{
    json_t *entry = mem_require(json_object());
    json_push(comparison->ports, entry);
    json_put_text(entry, "name", port->manifest->name);
    json_put_text(entry, "status", status);
    return entry;
}

static void add_unchanged(Comparison *comparison, const Port *port, const Site *site)
{
    list_port(comparison, port, "unchanged");
    for (const Step *step = site->steps.items; step < site->steps.items + site->steps.count; step++) {
        for (Metric metric = 0; step->kind != STEP_LOC && metric < METRIC_COUNT; metric++) {
            if (metric_gates(metric))
                changes_add_unmeasured(comparison->changes, port->manifest->name, step->name,
                                       metric_name(metric), VERDICT_UNCHANGED,
                                       "the same tree and manifest on both sides");
        }
    }
}

static json_t *steps_only_in(const Site *site, const Site *other)
{
    json_t *names = mem_require(json_array());
    for (size_t i = 0; i < site->steps.count; i++) {
        if (!steps_find(&other->steps, site->steps.items[i].name))
            json_push(names, json_text(site->steps.items[i].name));
    }
    return names;
}

static int pair_up(Comparison *comparison, const Port *head, Error *error)
{
    const Port *base = ports_find(comparison->request->base, head->manifest->name);
    PortPair *pair = mem_alloc(1, sizeof *pair);
    *pair = (PortPair){.base_port = base, .head_port = head};
    int result = job_open_site(&pair->head, comparison->job, head, "head", error);
    if (result == 0 && base && ports_are_same(base, head)) {
        add_unchanged(comparison, head, &pair->head);
        site_free(&pair->head);
        free(pair);
        return 0;
    }
    VEC_PUSH(&comparison->pairs, pair);
    json_t *entry = list_port(comparison, head, base ? "compared" : "added");
    if (result < 0 || job_check_tree(head, error) < 0)
        return -1;
    if (!base)
        return 0;
    if (job_open_site(&pair->base, comparison->job, base, "base", error) < 0 ||
        job_check_tree(base, error) < 0)
        return -1;
    json_put(entry, "added_steps", steps_only_in(&pair->head, &pair->base));
    json_put(entry, "removed_steps", steps_only_in(&pair->base, &pair->head));
    return 0;
}

static int match_ports(Comparison *comparison, Error *error)
{
    const PortList *base = comparison->request->base, *head = comparison->request->head;
    for (size_t i = 0; i < head->count; i++) {
        if (pair_up(comparison, &head->items[i], error) < 0)
            return -1;
    }
    for (size_t i = 0; i < base->count; i++) {
        if (!ports_find(head, base->items[i].manifest->name))
            list_port(comparison, &base->items[i], "removed");
    }
    return 0;
}

static int probe_tools(const Comparison *comparison, Error *error)
{
    VEC(Site *) sites = {0};
    for (size_t i = 0; i < comparison->pairs.count; i++) {
        VEC_PUSH(&sites, &comparison->pairs.items[i]->head);
        if (comparison->pairs.items[i]->base_port)
            VEC_PUSH(&sites, &comparison->pairs.items[i]->base);
    }
    int result = sites_probe(sites.items, sites.count, error);
    free(sites.items);
    return result;
}

static void add_validation_change(Comparison *comparison, const json_t *base, const json_t *head)
{
    bool is_mended = validation_has_status(head, "pass"), is_new = validation_has_status(base, "pass");
    char *cause = is_mended ? mem_format("head passes; the engine was not timed, since base does not: %s",
                                         json_get_text(base, "summary", ""))
                            : mem_format("%s%s", json_get_text(head, "summary", ""),
                                         !is_new && base ? " (nor does base pass)" : "");
    Verdict verdict = is_mended ? VERDICT_IMPROVED : is_new ? VERDICT_REGRESSED : VERDICT_INCONCLUSIVE;
    json_t *change = changes_add_unmeasured(comparison->changes, json_get_text(head, "name", ""),
                                            STEP_VALIDATE, "status", verdict, cause);
    json_put_flag(change, "reached", json_get_flag(head, "built", true));
    free(cause);
}

/* Base is validated only to learn whether a failure of head is new, or before its engine is timed. */
static int validate_pair(Comparison *comparison, PortPair *pair, Error *error)
{
    json_t *head, *base = NULL;
    if (!comparison->request->validates || !pair->head_port->manifest->engine.run)
        return 0;
    if (job_validate(&head, comparison->job, &pair->head, pair->head_port->folder, error) < 0)
        return -1;
    json_push(comparison->validations, head);
    bool passes = validation_has_status(head, "pass");
    if (pair->base_port && pair->base_port->manifest->engine.run &&
        (!passes || steps_time_engine(&pair->base.steps)) &&
        job_validate(&base, comparison->job, &pair->base, pair->base_port->folder, error) < 0)
        return -1;
    pair->has_wrong_engine = validation_found_fault(head) || validation_found_fault(base);
    if (!passes || pair->has_wrong_engine)
        add_validation_change(comparison, base, head);
    json_decref(base);
    return 0;
}

static void add_tasks(Comparison *comparison, PortPair *pair)
{
    const char *only_metric = comparison->request->only_metric;
    for (size_t i = 0; pair->base_port && i < pair->head.steps.count; i++) {
        const Step *step = &pair->head.steps.items[i];
        /* A wrong engine gets no time, and its validation has given the verdict. */
        if (!steps_find(&pair->base.steps, step->name) ||
            (step->kind == STEP_ENGINE && pair->has_wrong_engine))
            continue;
        Task *task = mem_alloc(1, sizeof *task);
        task_init(task, comparison->job, &pair->base, &pair->head, step);
        for (Metric metric = 0; only_metric && metric < METRIC_COUNT; metric++)
            task->trial.thresholds[metric].is_muted |=
                metric_is_paired(metric) && !str_equal(metric_name(metric), only_metric);
        /* A key of its own keeps `run` from taking this for a before and after pair. */
        task->trial.measurement.key = digest_text(task->trial.measurement.key.text);
        VEC_PUSH(&comparison->tasks, task);
    }
}

static int measure(Comparison *comparison, double deadline, Error *error)
{
    const Scenario *scenario = comparison->job->scenario;
    size_t most = scenario->compare_max_pairs,
           least = scenario->min_pairs < most ? scenario->min_pairs : most;
    size_t verdicts = 0;
    for (size_t i = 0; i < comparison->tasks.count; i++)
        verdicts += task_comparisons(comparison->tasks.items[i]);
    Schedule schedule = job_schedule(comparison->job, comparison->request->aim, least, most);
    comparison->job->deadline = schedule.deadline = deadline;
    schedule.seconds_alone = schedule_share_alone(comparison->request->budget_s, comparison->tasks.count);
    for (size_t i = 0; i < comparison->tasks.count; i++) {
        Task *task = comparison->tasks.items[i];
        if (task_step(task)->kind != STEP_LOC)
            task->trial.measurement.tail = looks_tail(verdicts, least, most);
        if (task_begin(task, &schedule, error) < 0)
            return -1;
    }
    if (tasks_finish(comparison->tasks.items, comparison->tasks.count, &schedule, error) < 0)
        return -1;
    for (size_t i = 0; i < comparison->tasks.count; i++) {
        changes_add_task(comparison->changes, comparison->tasks.items[i], most);
        remarks_to_json(comparison->remarks, &comparison->tasks.items[i]->trial.measurement);
    }
    return 0;
}

static int examine(Comparison *comparison, Error *error)
{
    if (comparison->pairs.count == 0)
        return 0;
    if (job_take_lock(comparison->job, error) < 0)
        return -1;
    double deadline = clock_seconds() + comparison->request->budget_s;
    if (probe_tools(comparison, error) < 0)
        return -1;
    for (size_t i = 0; i < comparison->pairs.count; i++) {
        if (validate_pair(comparison, comparison->pairs.items[i], error) < 0)
            return -1;
        add_tasks(comparison, comparison->pairs.items[i]);
    }
    return measure(comparison, deadline, error);
}

static bool has_examined_any(const Comparison *comparison)
{
    for (size_t i = 0; i < comparison->tasks.count; i++) {
        if (task_step(comparison->tasks.items[i])->kind != STEP_LOC)
            return true;
    }
    return json_array_size(comparison->validations) > 0;
}

static void summarise(json_t *document, const Comparison *comparison)
{
    size_t regressed = changes_count(comparison->changes, VERDICT_REGRESSED);
    size_t open = changes_count(comparison->changes, VERDICT_INCONCLUSIVE);
    Str summary = {0};
    if (regressed > 0)
        str_printf(&summary, "%zu regression%s", regressed, str_plural(regressed));
    else
        str_puts(&summary, open > 0 ? "No regression was shown" : "No regression");
    const char *separator = "; ";
    for (Verdict verdict = VERDICT_IMPROVED; verdict <= VERDICT_UNCHANGED; verdict++) {
        size_t count = changes_count_measured(comparison->changes, verdict);
        if (count > 0) {
            str_printf(&summary, "%s%zu %s", separator, count, verdict_name(verdict));
            separator = ", ";
        }
    }
    size_t untimed = open - changes_count_measured(comparison->changes, VERDICT_INCONCLUSIVE);
    if (untimed > 0)
        str_printf(&summary, "; %zu step%s could not be compared", untimed, str_plural(untimed));
    str_puts(&summary, comparison->pairs.count == 0
                           ? ". No port of head is new or changed, so nothing was run."
                       : has_examined_any(comparison)
                           ? "."
                           : ". Nothing was timed: no changed port has a timed step on both sides.");
    json_put_text(document, "status", regressed > 0 ? "regressed" : open > 0 ? "inconclusive" : "ok");
    json_put_text(document, "summary", str_text(&summary));
    str_free(&summary);
}

static void release(Comparison *comparison)
{
    for (size_t i = 0; i < comparison->tasks.count; i++) {
        task_free(comparison->tasks.items[i]);
        free(comparison->tasks.items[i]);
    }
    for (size_t i = 0; i < comparison->pairs.count; i++) {
        site_free(&comparison->pairs.items[i]->base);
        site_free(&comparison->pairs.items[i]->head);
        free(comparison->pairs.items[i]);
    }
    free(comparison->tasks.items);
    free(comparison->pairs.items);
}

int comparison_run(json_t **out, Job *job, const ComparisonRequest *request, Error *error)
{
    Comparison comparison = {.job = job,
                             .request = request,
                             .ports = mem_require(json_array()),
                             .changes = mem_require(json_array()),
                             .remarks = mem_require(json_array()),
                             .validations = mem_require(json_array())};
    int result = match_ports(&comparison, error) < 0 ? -1 : examine(&comparison, error);
    changes_sort(comparison.changes);
    *out = mem_require(json_object());
    summarise(*out, &comparison);
    json_put_figure(*out, "budget_s", request->budget_s);
    json_put_figure(*out, "least_effect", json_get_figure(job->scenario->json, "least_effect", 0));
    json_put(*out, "ports", comparison.ports);
    json_put(*out, "changes", comparison.changes);
    json_put(*out, "remarks", comparison.remarks);
    json_put(*out, "validations", comparison.validations);
    release(&comparison);
    if (result < 0) {
        json_decref(*out);
        *out = NULL;
    }
    return result;
}
