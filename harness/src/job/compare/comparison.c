#include "job/compare/comparison.h"

#include "base/interrupt.h"
#include "config/program/program.h"
#include "config/renames.h"
#include "job/builders.h"
#include "job/compare/changes.h"
#include "job/compare/first_calls.h"
#include "job/compare/headline.h"
#include "job/compare/leftovers.h"
#include "job/compare/port_pair.h"
#include "job/measure.h"
#include "job/task_units.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Job *job;
    const ComparisonRequest *request;
    VEC(PortPair *) pairs;
    TaskList tasks;
    Comparison *found;
} ComparisonWork;

static bool ports_are_same(const Port *left, const Port *right)
{
    SCOPED(variant_free) Variant first = {0};
    SCOPED(variant_free) Variant second = {0};
    variant_after(&first, left, NULL);
    variant_after(&second, right, NULL);
    return str_equal(first.id.text, second.id.text) && manifests_are_equal(left->manifest, right->manifest);
}

static ComparedPort *list_port(const ComparisonWork *work, const Port *port, PortStatus status)
{
    VEC_PUSH(&work->found->ports, (ComparedPort){.name = mem_strdup(port->manifest->name), .status = status});
    return &work->found->ports.items[work->found->ports.count - 1];
}

static void add_unchanged(const ComparisonWork *work, const Port *port, const Step *step)
{
    for (Metric metric = 0; step->kind != STEP_LINES && metric < METRIC_COUNT; metric++) {
        if (!metric_gates(metric))
            continue;
        char *cause = mem_format("the same tree and manifest on both sides%s",
                                 port->manifest->ignore.count > 0 ? ", but for what it ignores" : "");
        Change change =
            change_unmeasured(CHANGE_NOT_RUN, port->manifest->name, step->name, VERDICT_UNCHANGED, cause);
        change.effect.metric = metric;
        VEC_PUSH(&work->found->changes, change);
    }
}

static void list_steps_only_in(StringList *out, const Builder *builder, const Builder *other)
{
    for (size_t i = 0; i < builder->steps.count; i++) {
        if (!steps_find(&other->steps, builder->steps.items[i].name))
            strings_add(out, builder->steps.items[i].name);
    }
}

/* Takes over `metrics`. */
static void list_loss(const ComparisonWork *work, const char *port, const char *step, StringList metrics)
{
    VEC_PUSH(&work->found->losses, (Loss){mem_strdup(port), mem_strdup(step), metrics});
}

static int pair_up(ComparisonWork *work, const Port *head, Error *error)
{
    const Port *base = ports_find(work->request->base, head->manifest->name);
    PortPair *pair = mem_alloc(1, sizeof *pair);
    *pair = (PortPair){.base_port = base, .head_port = head};
    SCOPED(strings_free) StringList steps = {0};
    renames_extend_patterns(
        &steps, work->request->steps->count > 0 ? work->request->steps : &work->job->scenario->steps,
        base ? base->manifest : NULL);
    int result = job_open_builder(&pair->head, work->job, head, "head", &steps, error);
    bool is_same = result == 0 && base && ports_are_same(base, head);
    /* A port that has not changed is still checked if its reference or its scripts have. */
    if (is_same &&
        (ports_share_program(base, head) || !job_needs_validation(&pair->head, work->request->steps))) {
        for (size_t i = 0; i < pair->head.steps.count; i++)
            add_unchanged(work, head, &pair->head.steps.items[i]);
        list_port(work, head, PORT_UNCHANGED);
        builder_free(&pair->head);
        free(pair);
        return 0;
    }
    pair->is_same = is_same;
    pair->awaits_validation =
        result == 0 && work->request->validates && job_needs_validation(&pair->head, work->request->steps);
    VEC_PUSH(&work->pairs, pair);
    ComparedPort *entry = list_port(work, head, base ? PORT_COMPARED : PORT_ADDED);
    if (result < 0 || job_check_tree(head, error) < 0)
        return -1;
    if (!base)
        return 0;
    entry->former_name = mem_strdup_or_null(base->manifest->former_name);
    entry->renamed_steps = json_incref(base->manifest->renamed_steps);
    if (job_open_builder(&pair->base, work->job, base, "base", &steps, error) < 0 ||
        job_check_tree(base, error) < 0)
        return -1;
    pair->base.variant.later = &head->tree;
    /* A `prepare` command may fetch a submodule that the repository lacks. */
    if (!head->manifest->prepare && builder_runs_commands(&pair->head) &&
        port_inputs_check_pins(&base->inputs, &head->inputs, error) < 0)
        return -1;
    list_steps_only_in(&entry->added_steps, &pair->head, &pair->base);
    list_steps_only_in(&entry->removed_steps, &pair->base, &pair->head);
    for (size_t i = 0; i < entry->removed_steps.count; i++)
        list_loss(work, entry->name, entry->removed_steps.items[i], (StringList){0});
    return 0;
}

static int match_ports(ComparisonWork *work, Error *error)
{
    const PortList *base = work->request->base, *head = work->request->head;
    for (size_t i = 0; i < head->count; i++) {
        if (pair_up(work, &head->items[i], error) < 0)
            return -1;
    }
    for (size_t i = 0; i < base->count; i++) {
        if (!ports_find(head, base->items[i].manifest->name))
            list_loss(work, list_port(work, &base->items[i], PORT_REMOVED)->name, "", (StringList){0});
    }
    const StringList *absent = work->request->absent;
    for (size_t i = 0; absent && i < absent->count; i++)
        VEC_PUSH(&work->found->ports,
                 (ComparedPort){.name = mem_strdup(absent->items[i]), .status = PORT_ABSENT});
    return 0;
}

/* Before anything runs, so that none can be lost on the way. */
static void list_questions(const ComparisonWork *work, const PortPair *pair)
{
    QuestionList *questions = &work->found->questions;
    const char *port = pair->head_port->manifest->name;
    if (pair->awaits_validation)
        questions_add_step(questions, port, STEP_VALIDATE, false);
    for (size_t i = 0; i < pair->head.steps.count; i++) {
        const Step *step = &pair->head.steps.items[i];
        if (step->kind != STEP_LINES && steps_find(&pair->base.steps, step->name))
            questions_add_step(questions, port, step->name, !pair->is_same);
    }
}

static int probe_tools(const ComparisonWork *work, Error *error)
{
    VEC(Builder *) builders = {0};
    for (size_t i = 0; i < work->pairs.count; i++) {
        VEC_PUSH(&builders, &work->pairs.items[i]->head);
        if (work->pairs.items[i]->base_port)
            VEC_PUSH(&builders, &work->pairs.items[i]->base);
    }
    int result = builders_probe(builders.items, builders.count, error);
    free(builders.items);
    return result;
}

static void add_tasks(ComparisonWork *work, PortPair *pair)
{
    const Metric *only_metric = work->request->only_metric;
    for (size_t i = 0; pair->base_port && i < pair->head.steps.count; i++) {
        const Step *step = &pair->head.steps.items[i];
        if (!steps_find(&pair->base.steps, step->name))
            continue;
        Task *task = tasks_add(&work->tasks, work->job, &pair->base, &pair->head, step);
        if (only_metric)
            task_mute_all_but(task, *only_metric);
        /* A key of its own keeps `run` from taking this for a before and after pair. */
        task->measurement.key = digest_text(task->measurement.key.text);
    }
}

/* A port is validated just before its first workload, so that it can use the builds that were timed. */
static int admit_task(void *context, Task *task, Error *error)
{
    const ComparisonWork *work = context;
    PortPair *const *pair = work->pairs.items;
    while (&(*pair)->head != task->runners[1].builder)
        pair++;
    const Step *step = task_step(task);
    bool is_workload = step_needs_validation(step) || step_start(step) == START_BUILT, can_compare;
    if ((is_workload && port_pair_validate(work->found, work->job, *pair, error) < 0) ||
        port_pair_admit(&can_compare, work->found, *pair, step, error) < 0)
        return -1;
    task->is_left_out = !can_compare;
    return 0;
}

static int validate_other_ports(void *context, Error *error)
{
    const ComparisonWork *work = context;
    for (size_t i = 0; i < work->pairs.count; i++) {
        if (port_pair_validate(work->found, work->job, work->pairs.items[i], error) < 0)
            return -1;
    }
    return 0;
}

/* The same code is not timed against itself, but its answer may no longer be the reference's. */
static int check_workload(const ComparisonWork *work, PortPair *pair, const Step *step, Error *error)
{
    bool can_compare;
    if (port_pair_admit(&can_compare, work->found, pair, step, error) < 0)
        return -1;
    if (!can_compare)
        return 0;
    SCOPED(tasks_free) TaskList tasks = {0};
    const Task *task = tasks_add(&tasks, work->job, &pair->base, &pair->head, step);
    if (job_measure(work->job, &(MeasureRequest){sampling_of_pairs(1), .keep = KEEP_LOGS}, &tasks, error) < 0)
        return -1;
    if (measurement_is_ok(&task->measurement))
        add_unchanged(work, pair->head_port, step);
    else
        changes_add_task(&work->found->changes, task, 1);
    return 0;
}

static int check_workloads(const ComparisonWork *work, PortPair *pair, Error *error)
{
    if (port_pair_validate(work->found, work->job, pair, error) < 0)
        return -1;
    for (size_t i = 0; i < pair->head.steps.count; i++) {
        const Step *step = &pair->head.steps.items[i];
        if (!step->workload.oracle || strings_contain(&pair->barred, step->name))
            add_unchanged(work, pair->head_port, step);
        else if (check_workload(work, pair, step, error) < 0)
            return -1;
    }
    return 0;
}

static void take_findings(const ComparisonWork *work, const Task *task)
{
    if (task->is_left_out)
        return;
    ChangeList *changes = &work->found->changes;
    size_t first = changes->count;
    changes_add_task(changes, task, work->job->scenario->compare_max_pairs);
    changes_hold_to_limits(changes, first, task, work->request->seeks_cause);
    measurement_list_remarks(&work->found->remarks, &task->measurement);
    StringList lost = {0};
    changes_list_lost_metrics(&lost, &task->measurement);
    if (lost.count > 0)
        list_loss(work, task->measurement.port, task->measurement.step, lost);
}

/* Only `compare` spends calls on this; a search needs its budget for itself. */
static int list_units(const ComparisonWork *work, Task *task, double deadline, Error *error)
{
    Measurement *measurement = &task->measurement;
    bool in_work = false, in_memory = false;
    for (size_t i = 0; i < work->found->changes.count; i++) {
        const Change *change = &work->found->changes.items[i];
        if (change->kind != CHANGE_MEASURED || !change->gates ||
            change->effect.verdict != VERDICT_REGRESSED || !str_equal(change->port, measurement->port) ||
            !str_equal(change->step, measurement->step))
            continue;
        in_work |= change->effect.metric == metric_of_work();
        in_memory |=
            !metric_is_own(change->effect.metric) && metric_info(change->effect.metric)->unit == UNIT_BYTES;
    }
    if (measurement->units.pairs == 0 || !(in_work || in_memory))
        return 0;
    if (in_work && work->request->aim == AIM_SIZES && task_trace_units(task, deadline, error) < 0)
        return -1;
    UnitChanges units = measurement->units;
    measurement->units = (UnitChanges){0};
    FREE_ALL(units.port, units.step);
    units.port = mem_strdup(measurement->port);
    units.step = mem_strdup(measurement->step);
    VEC_PUSH(&work->found->units, units);
    return 0;
}

static int measure(ComparisonWork *work, const TaskList *tasks, double deadline, Error *error)
{
    const Scenario *scenario = work->job->scenario;
    MeasureRequest request = {.sampling = {work->request->aim, scenario->min_pairs,
                                           scenario->compare_max_pairs, deadline,
                                           .share_s = sampling_share(work->request->budget_s, tasks->count),
                                           .patience_s = work->request->patience_s},
                              .counts_down = true,
                              .before_task = admit_task,
                              .after_all_began = validate_other_ports,
                              .context = work};
    if (job_measure(work->job, &request, tasks, error) < 0)
        return -1;
    for (size_t i = 0; i < tasks->count; i++)
        take_findings(work, tasks->items[i]);
    work->found->needed_budget_s = changes_budget_to_settle(
        &work->found->changes, work->request->budget_s + fmax(clock_seconds() - deadline, 0));
    for (size_t i = 0; i < tasks->count; i++) {
        if (list_units(work, tasks->items[i], deadline, error) < 0)
            return -1;
    }
    return 0;
}

/* A workload that keeps its results does its real work only in the first call after a build. */
static int measure_first_calls(ComparisonWork *work, double deadline, Error *error)
{
    SCOPED(tasks_free) TaskList tasks = {0};
    first_calls_add_tasks(&tasks, work->job, &work->tasks);
    for (size_t i = 0; i < tasks.count; i++) {
        Measurement *measurement = &tasks.items[i]->measurement;
        measurement->key = digest_text(measurement->key.text);
        questions_add_step(&work->found->questions, measurement->port, measurement->step, true);
    }
    return measure(work, &tasks, deadline, error);
}

/* A step that base lacks has nothing to be compared with, but it must work, and keep to its limits. */
static int try_new_steps(const ComparisonWork *work, PortPair *pair, Error *error)
{
    SCOPED(tasks_free) TaskList tasks = {0};
    for (size_t i = 0; i < pair->head.steps.count; i++) {
        const Step *step = &pair->head.steps.items[i];
        if (step->kind != STEP_LINES && !steps_find(&pair->base.steps, step->name) &&
            !strings_contain(&pair->barred, step->name))
            tasks_add(&tasks, work->job, NULL, &pair->head, step);
    }
    const Metric *only_metric = work->request->only_metric;
    for (size_t i = 0; only_metric && *only_metric != METRIC_COUNT && i < tasks.count; i++)
        task_mute_all_but(tasks.items[i], *only_metric);
    if (job_measure(work->job, &(MeasureRequest){sampling_of_pairs(1), .keep = KEEP_LOGS}, &tasks, error) < 0)
        return -1;
    for (size_t i = 0; i < tasks.count; i++)
        changes_add_new_step(&work->found->changes, tasks.items[i], !pair->base_port);
    return 0;
}

static int examine(ComparisonWork *work, Error *error)
{
    if (work->pairs.count == 0)
        return 0;
    for (size_t i = 0; i < work->pairs.count; i++)
        list_questions(work, work->pairs.items[i]);
    if (job_take_lock(work->job, error) < 0)
        return -1;
    double deadline = clock_seconds() + work->request->budget_s;
    for (size_t i = 0; i < work->pairs.count; i++) {
        PortPair *pair = work->pairs.items[i];
        if (pair->base_port && leftovers_remove(&pair->head, &pair->base, error) < 0)
            return -1;
    }
    if (probe_tools(work, error) < 0)
        return -1;
    for (size_t i = 0; i < work->pairs.count; i++) {
        PortPair *pair = work->pairs.items[i];
        if (pair->awaits_validation && job_check_reference(work->job, &pair->head, error) < 0)
            return -1;
        if (!pair->is_same)
            add_tasks(work, pair);
        else if (check_workloads(work, pair, error) < 0)
            return -1;
    }
    if (measure(work, &work->tasks, deadline, error) < 0)
        return -1;
    if (!work->request->only_metric && measure_first_calls(work, deadline, error) < 0)
        return -1;
    for (size_t i = 0; i < work->pairs.count; i++) {
        if (try_new_steps(work, work->pairs.items[i], error) < 0)
            return -1;
    }
    return 0;
}

static void free_work(ComparisonWork *work)
{
    tasks_free(&work->tasks);
    for (size_t i = 0; i < work->pairs.count; i++) {
        builder_free(&work->pairs.items[i]->base);
        builder_free(&work->pairs.items[i]->head);
        strings_free(&work->pairs.items[i]->barred);
        free(work->pairs.items[i]);
    }
    free(work->pairs.items);
}

int comparison_run(Comparison *out, Job *job, const ComparisonRequest *request, Error *error)
{
    *out = (Comparison){
        .budget_s = request->budget_s, .needed_budget_s = NAN, .least_effect = job->scenario->least_effect};
    SCOPED(free_work) ComparisonWork work = {.job = job, .request = request, .found = out};
    if (match_ports(&work, error) < 0 || examine(&work, error) < 0)
        return -1;
    changes_sort(&out->changes);
    comparison_settle(out);
    out->summary = comparison_headline(out);
    return 0;
}
