#include "job/before_after.h"

#include "job/analyzer_check.h"
#include "job/builders.h"
#include "job/calibration.h"
#include "job/measure.h"
#include "job/validation.h"
#include "result/effect.h"
#include "text/progress.h"
#include "text/units.h"

#include <math.h>
#include <stdlib.h>

/* Of the budget. Only open questions get its end, and no more than this is charged for what came before. */
#define SHARE_IN_RESERVE 0.1

typedef struct {
    const Port *port;
    Builder before, after;
    bool has_before;
    bool awaits_validation;
    Validation validations[2]; /* of `before` and `after` */
} PortWork;

struct BeforeAfter {
    Job *job;
    PortWork *ports;
    size_t port_count;
    size_t pending, done; /* timed tasks that the database lacks */
    TaskList tasks;       /* one for each step of each port's `after` */
};

RunResults run_results_create(void)
{
    static const char *const keys[] = {"results", "changes", "remarks", "validations"};
    RunResults found = {.document = mem_require(json_object())};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_put(found.document, keys[i], json_array());
    return found;
}

void run_results_free(RunResults *found)
{
    json_decref(found->document);
    VEC_FREE(&found->analyzer_checks, analyzer_check_free);
}

/* Takes over `entry`, and returns it. */
static json_t *add_entry(const RunResults *found, const char *key, json_t *entry)
{
    json_put_text(entry, "commit", commit_is_working_tree(found->commit) ? NULL : found->commit->id.text);
    json_push(json_object_get(found->document, key), entry);
    return entry;
}

/* For a feature that is given by revisions. */
static int check_revisions(PortWork *work, Error *error)
{
    const Variant *before = &work->before.variant, *after = &work->after.variant;
    work->before.variant.later = &after->tree;
    if (str_equal(before->id.text, after->id.text))
        progress_warn("%s: the port is the same before and after %s, so that costs nothing",
                      after->manifest->origin, before->lacks->name);
    /* A `prepare` command may fetch a submodule that the repository lacks. */
    return after->manifest->prepare || !builder_runs_commands(&work->after)
               ? 0
               : port_inputs_check_pins(before->inputs, after->inputs, error);
}

int before_after_plan(BeforeAfter **out, Job *job, const PortList *ports, const StringList *steps,
                      Error *error)
{
    BeforeAfter *plan = *out = mem_alloc(1, sizeof *plan);
    *plan = (BeforeAfter){
        .job = job, .ports = mem_alloc(ports->count, sizeof(PortWork)), .port_count = ports->count};
    for (size_t i = 0; i < ports->count; i++) {
        PortWork *work = &plan->ports[i];
        const Port *port = work->port = &ports->items[i];
        work->has_before = port_has_feature(port, job->scenario->feature);
        const char *feature = port_feature_name(port, job->scenario->feature);
        const Feature *declared = manifest_feature(port->manifest, feature);
        if (!work->has_before && declared)
            progress_warn(declared->paths.count > 0
                              ? "%s: none of the paths of %s is there, so there is no \"before\""
                              : "%s: this revision is older than %s, so there is no \"before\"",
                          port->manifest->origin, feature);
        if (job_check_tree(port, error) < 0 ||
            job_open_builder(&work->after, job, port, VARIANT_AFTER, steps, error) < 0 ||
            (work->has_before &&
             job_open_builder(&work->before, job, port, VARIANT_BEFORE, steps, error) < 0))
            return -1;
        if (work->has_before && declared && declared->paths.count == 0 && check_revisions(work, error) < 0)
            return -1;
        work->awaits_validation = job_needs_validation(&work->after, steps);
    }
    return 0;
}

bool before_after_is_empty(const BeforeAfter *plan)
{
    for (size_t i = 0; i < plan->port_count; i++) {
        if (plan->ports[i].after.steps.count > 0 || plan->ports[i].awaits_validation)
            return false;
    }
    return true;
}

static void release_work(BeforeAfter *plan)
{
    tasks_free(&plan->tasks);
    for (PortWork *work = plan->ports; work < plan->ports + plan->port_count; work++) {
        validation_free(&work->validations[0]);
        validation_free(&work->validations[1]);
        builder_free(&work->before);
        builder_free(&work->after);
    }
    plan->port_count = 0;
}

void before_after_free(BeforeAfter *plan)
{
    if (!plan)
        return;
    release_work(plan);
    free(plan->ports);
    free(plan);
}

static int probe_tools(BeforeAfter *plan, Error *error)
{
    OWNED Builder **builders = mem_alloc(plan->port_count, sizeof(Builder *));
    for (size_t i = 0; i < plan->port_count; i++)
        builders[i] = &plan->ports[i].after;
    if (builders_probe(builders, plan->port_count, error) < 0)
        return -1;
    for (size_t i = 0; i < plan->port_count; i++)
        toolchain_copy(&plan->ports[i].before.toolchain, &builders[i]->toolchain);
    return 0;
}

static int make_tasks(BeforeAfter *plan, Error *error)
{
    Job *job = plan->job;
    for (PortWork *work = plan->ports; work < plan->ports + plan->port_count; work++) {
        for (size_t i = 0; i < work->after.steps.count; i++) {
            Task *task = tasks_add(&plan->tasks, job, work->has_before ? &work->before : NULL, &work->after,
                                   &work->after.steps.items[i]);
            if (store_has_measurement(&task->is_cached, job->store, &task->measurement.key, &job->reuse,
                                      error) < 0)
                return -1;
            plan->pending += !task->is_cached && task_step(task)->kind != STEP_LINES;
        }
    }
    return 0;
}

static int validate_port(const BeforeAfter *plan, PortWork *work, Error *error)
{
    Builder *builders[] = {&work->before, &work->after};
    size_t first = !work->has_before;
    if (!work->awaits_validation)
        return 0;
    if (job_validate_variants(&work->validations[first], plan->job, &builders[first],
                              COUNT_OF(builders) - first, work->port->folder, error) < 0)
        return -1;
    work->awaits_validation = false;
    return 0;
}

/* A workload that a fault could falsify gets no time. Returns whether that holds for any side. */
static bool refuse_invalid_engines(Task *task, const PortWork *work)
{
    size_t count = task->measurement.result_count;
    for (size_t side = 0; step_needs_validation(task_step(task)) && side < count; side++) {
        const Validation *validation = &work->validations[side + 2 - count];
        OWNED char *cause = checker_explain_bar(work->port->manifest, validation, task_step(task)->name);
        if (cause)
            task_refuse(task, side, STATUS_FAILED,
                        mem_format("not timed, since the engine failed validation: %s", cause));
    }
    return !measurement_is_ok(&task->measurement);
}

/* Validates the task's port if the step needs that, and reuses a stored measurement if there is one. */
static int before_task(void *context, Task *task, Error *error)
{
    BeforeAfter *plan = context;
    Job *job = plan->job;
    Measurement *measurement = &task->measurement, stored = {0};
    PortWork *work = plan->ports;
    while (&work->after != task->runners[measurement->result_count - 1].builder)
        work++;
    if (step_needs_validation(task_step(task)) && validate_port(plan, work, error) < 0)
        return -1;
    /* The lock comes first: the plybench that held it may have measured this very step. */
    if (!task->is_cached && measurement->kind != STEP_LINES && job_take_lock(job, error) < 0)
        return -1;
    if (!refuse_invalid_engines(task, work) &&
        store_reuse_measurement(&stored, job->store, &job->run, &measurement->key, &job->reuse, error) < 0)
        return -1;
    task->is_cached = stored.result_count > 0;
    if (task->is_cached) {
        measurement_free(measurement);
        *measurement = stored;
    } else if (measurement->kind != STEP_LINES) {
        plan->pending += plan->pending == plan->done;
        progress_status("[%zu/%zu] %s %s", ++plan->done, plan->pending, measurement->port, measurement->step);
    }
    return 0;
}

/* Those that no step has needed validated. */
static int validate_other_ports(void *context, Error *error)
{
    const BeforeAfter *plan = context;
    for (size_t i = 0; i < plan->port_count; i++) {
        if (validate_port(plan, &plan->ports[i], error) < 0)
            return -1;
    }
    return 0;
}

static void note_validations(RunResults *found, const PortWork *work)
{
    for (const Validation *validation = work->validations; validation < work->validations + 2; validation++) {
        if (!validation->name)
            continue;
        add_entry(found, "validations", validation_to_json(validation));
        found->faults += validation->status == CHECK_FAIL;
        found->lapses += validation->status == CHECK_UNAVAILABLE;
    }
}

static void note_costs(const RunResults *found, const Task *task)
{
    const Measurement *measurement = &task->measurement;
    MetricList metrics = {0};
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (metric_is_cost(metric))
            VEC_PUSH(&metrics, metric);
    }
    measurement_list_paired_own(&metrics, measurement);
    for (size_t i = 0; i < metrics.count; i++) {
        Threshold threshold = task_threshold(task, metrics.items[i]);
        Effect cost = effect_as_cost(measurement, metrics.items[i], threshold.least_effect);
        json_put_flag(add_entry(found, "changes", cost_to_json(measurement, &cost)), "cached",
                      task->is_cached);
    }
    free(metrics.items);
}

static void note_results(RunResults *found, const Task *task)
{
    const Measurement *measurement = &task->measurement;
    for (size_t side = 0; side < measurement->result_count; side++) {
        Status status = measurement->results[side].status;
        json_put_flag(add_entry(found, "results", result_to_json(measurement, side)), "cached",
                      task->is_cached);
        found->faults += status == STATUS_FAILED || status == STATUS_TIMEOUT;
        found->lapses += status == STATUS_UNAVAILABLE;
    }
    found->lapses += measurement_has_remark(measurement, REMARK_FLAKY);
    if (task_has_pairs(task) && measurement->kind != STEP_LINES)
        note_costs(found, task);
    StepRemarkList remarks = {0};
    measurement_list_remarks(&remarks, measurement);
    for (size_t i = 0; i < remarks.count; i++)
        add_entry(found, "remarks", fields_to_json(step_remark_fields, &remarks.items[i]));
    VEC_FREE(&remarks, step_remark_free);
}

static int calibrate(const BeforeAfter *plan, Error *error)
{
    for (const PortWork *work = plan->ports; work < plan->ports + plan->port_count; work++) {
        if (steps_time_engine(&work->after.steps))
            return calibration_measure(plan->job, checker_of_port(work->port->manifest), plan->pending > 0,
                                       error);
    }
    return 0;
}

static int check_analyzers(RunResults *found, const BeforeAfter *plan, Error *error)
{
    Job *job = plan->job;
    AnalyzerCheckList *checks = &found->analyzer_checks;
    size_t first = checks->count; /* those before it are of earlier commits */
    if (job_take_lock(job, error) < 0)
        return -1;
    for (size_t i = 0; i < plan->port_count; i++) {
        if (analyzers_check(checks, &plan->ports[i].after, error) < 0)
            return -1;
    }
    if (checks->count == first)
        return 0;
    AnalyzerCheckList added = {.items = checks->items + first, .count = checks->count - first};
    for (size_t i = 0; i < added.count; i++)
        found->faults += analyzer_check_is_at_fault(&added.items[i]);
    json_auto_t *outcome = mem_require(json_object());
    json_put(outcome, "checks", FIELDS_TO_ARRAY(analyzer_check_fields, &added));
    return store_add_outcome(job->store, &job->run, "analyzer_check", "", outcome, error);
}

int before_after_run(RunResults *found, BeforeAfter *plan, bool ranks, double spent_s, Error *error)
{
    Job *job = plan->job;
    const Scenario *scenario = job->scenario;
    if (probe_tools(plan, error) < 0 || make_tasks(plan, error) < 0)
        return -1;
    /* The budget starts once the lock is taken, so that waiting for another plybench does not count. */
    if (plan->pending > 0 && job_take_lock(job, error) < 0)
        return -1;
    double reserve_s = SHARE_IN_RESERVE * scenario->budget_s;
    MeasureRequest request = {
        .sampling = {AIM_COSTS, scenario->min_pairs, scenario->max_pairs,
                     .deadline = clock_seconds() + scenario->budget_s - fmin(spent_s, reserve_s),
                     .reserve_s = reserve_s, .share_s = sampling_share(scenario->budget_s, plan->pending)},
        .ranks = ranks,
        .counts_down = true,
        .has_own_first_progress = true,
        .before_task = before_task,
        .after_all_began = validate_other_ports,
        .context = plan};
    if (plan->pending > 1 && scenario->budget_s > 0)
        progress_note("measuring %zu steps, with a budget of %s", plan->pending,
                      units_wait(scenario->budget_s).text);
    if (calibrate(plan, error) < 0 || job_measure(job, &request, &plan->tasks, error) < 0)
        return -1;
    for (size_t i = 0; i < plan->port_count; i++)
        note_validations(found, &plan->ports[i]);
    size_t reused = 0;
    for (size_t i = 0; i < plan->tasks.count; i++) {
        note_results(found, plan->tasks.items[i]);
        reused += plan->tasks.items[i]->is_cached && task_step(plan->tasks.items[i])->kind != STEP_LINES;
    }
    if (reused > 0)
        progress_note(
            "reused the stored result%s of %zu step%s, since the files, tools and environment are the "
            "same%s",
            str_plural(reused), reused, str_plural(reused),
            job->reuse.takes_older ? "; --force measures again" : "");
    if (scenario->checks_analyzers && check_analyzers(found, plan, error) < 0)
        return -1;
    release_work(plan);
    timing_lock_release(&job->lock);
    return 0;
}
