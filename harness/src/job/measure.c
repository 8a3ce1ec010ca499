#include "job/measure.h"

#include "base/file.h"
#include "job/metric_names.h"
#include "job/task_units.h"
#include "loc/variant_lines.h"
#include "measure/environment/variables.h"
#include "measure/hyperfine.h"
#include "measure/schedule/heats.h"
#include "process/limits.h"
#include "process/parallel.h"
#include "text/progress.h"
#include "text/units.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Raise it when a change to plybench changes what a figure means, so that old results are not reused. */
#define METHOD_VERSION "1"
#define METHOD_OF_LONG_STEPS ", with watched warm-ups as the samples alone"
/* More workspaces are built at once if that is this quick, and else as sampling outlasts them and time
 * allows. */
#define QUICK_BUILD_S 0.5
/* On one core a pair takes the CPU time of both sides, and longer under load. */
#define TIMEOUT_PER_CPU_SECOND 4

const Step *task_step(const Task *task)
{
    return task->runners[task->measurement.result_count - 1].step;
}

/* Takes over both. The two sides of a comparison may differ in more than their sources. */
static char *join_if_different(char *first, char *second, const char *before, const char *between,
                               const char *after)
{
    char *joined = str_equal(first, second) ? mem_strdup(second)
                                            : mem_format("%s%s%s%s%s", before, first, between, second, after);
    free(first);
    free(second);
    return joined;
}

/* How the pairs are taken is no part of the setup, since trends are of samples taken alone. */
static Digest make_key(const Task *task, const Job *job, bool is_timed)
{
    const Measurement *measurement = &task->measurement;
    bool shares_core = is_timed && measurement->result_count == 2 && task->apart == APART_NOT;
    OWNED char *text =
        mem_format("%s\n%s\n%s %s\n%s\n%s\n%s\n%s\n%zu %zu%s%s", measurement->port, measurement->step,
                   measurement->results[0].tree.text, measurement->results[1].tree.text,
                   measurement->definition, measurement->toolchain, measurement->method, job->machine->name,
                   is_timed ? job->scenario->min_pairs : 0, is_timed ? job->scenario->max_pairs : 0,
                   shares_core ? " together" : "", measurement->feature);
    Digest key = digest_text(text);
    if (!is_timed)
        return key;
    /* A result from before a metric was added lacks it. */
    SCOPED(str_free) Str timed = {0};
    str_printf(&timed, "%s %s", key.text, variables_id().text);
    FOR_EACH_METRIC (metric, metric_is_sampled)
        str_printf(&timed, " %s", metric_name(metric));
    return digest_text(str_text(&timed));
}

/* A time stands only while the reference's answer does. That is no part of the setup either. */
static void add_oracles_to_key(Task *task)
{
    Measurement *measurement = &task->measurement;
    for (size_t side = 0; side < measurement->result_count; side++) {
        const WorkloadOracle *oracle = task->runners[side].step->workload.oracle;
        if (!oracle)
            continue;
        OWNED char *text = mem_format("%s %s", measurement->key.text, oracle->id.text);
        measurement->key = digest_text(text);
    }
}

static void add_side(Task *task, Builder *builder, const Step *step)
{
    size_t side = task->measurement.result_count++;
    Result *result = &task->measurement.results[side];
    task->runners[side] = (Runner){.builder = builder, .step = step};
    snprintf(result->variant, sizeof result->variant, "%s", builder->variant.name);
    result->tree = builder->variant.id;
    result->exit_code = NO_EXIT_CODE;
    if (step->tool.is_exclusive)
        task->apart = APART_EXCLUSIVE;
    if (step->tool.results.format != NULL)
        task->apart = APART_SUITE;
}

Task *tasks_add(TaskList *tasks, const Job *job, Builder *first, Builder *second, const Step *step)
{
    Task *task = mem_alloc(1, sizeof *task);
    VEC_PUSH(tasks, task);
    const Step *counterpart = first ? steps_find(&first->steps, step->name) : NULL;
    if (counterpart)
        add_side(task, first, counterpart);
    add_side(task, second, step);

    Measurement *measurement = &task->measurement;
    const Runner *other = &task->runners[0];
    bool is_timed = step->kind != STEP_LINES;
    const Variant *variant = &second->variant;
    bool has_feature = variant->feature && str_equal(variant->name, VARIANT_AFTER);
    measurement->program = mem_strdup(port_program_name(variant->manifest));
    measurement->feature = mem_strdup(has_feature ? variant->feature->name : "");
    measurement->kind = step->kind;
    measurement->parameters = sweep_point_copy(&step->tool.parameters);
    measurement->port = mem_strdup(second->variant.manifest->name);
    measurement->step = mem_strdup(step->name);
    /* What `before` is asked follows from what `after` is, and a trend is of `after`. */
    bool has_before = str_equal(other->builder->variant.name, VARIANT_BEFORE);
    char *definition = step_definition(step, variant->manifest);
    measurement->definition =
        has_before ? definition
                   : join_if_different(step_definition(other->step, other->builder->variant.manifest),
                                       definition, "[", ",", "]");
    measurement->toolchain = join_if_different(builder_toolchain(other->builder, other->step),
                                               builder_toolchain(second, step), "", "\nthen\n", "");
    measurement->method = is_timed && job->hyperfine
                              ? mem_format("method " METHOD_VERSION ", %s", job->hyperfine)
                              : mem_strdup("method " METHOD_VERSION);
    measurement->key = make_key(task, job, is_timed);
    add_oracles_to_key(task);
    /* A suite repeats each benchmark for a set time, so how long it takes says nothing of their speed. */
    bool is_suite = step->tool.results.format != NULL && other->step->tool.results.format != NULL;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        task->thresholds[metric] = scenario_threshold(job->scenario, measurement->port, step->name, metric);
        task->thresholds[metric].is_muted |= is_suite && metric_info(metric)->unit == UNIT_SECONDS;
    }
    task->scenario = job->scenario;
    return task;
}

void task_refuse(Task *task, size_t side, Status status, char *cause)
{
    SCOPED(sample_release) Sample refusal = sample_refused(status, cause);
    sample_record(&task->measurement.results[side], &refusal);
}

/* The executor's context. */
typedef struct {
    Job *job;
    const MeasureRequest *request;
    bool is_counting_down;
} Measuring;

/* The database keeps only the end of the output, so all of it goes into logs/ beside it. */
static void write_log(const Measuring *measuring, Task *task, size_t side, const Str *log)
{
    const Job *job = measuring->job;
    if (log->length == 0 || !job->store || measuring->request->keep == KEEP_NOTHING)
        return;
    const Measurement *measurement = &task->measurement;
    OWNED char *name = mem_format("%.100s-%.100s-%s.log", measurement->port, measurement->step,
                                  measurement->results[side].variant);
    for (char *odd = strpbrk(name, "/: "); odd; odd = strpbrk(odd, "/: "))
        *odd = '-';
    OWNED char *parent = path_parent(store_path(job->store));
    OWNED char *folder = path_join(parent, "logs");
    OWNED char *path = path_join(folder, name);
    Error error;
    if (folder_make_ignored(folder, &error) < 0 || file_replace(path, str_text(log), log->length, &error) < 0)
        progress_warn("%s", error.message);
    else if (!task->has_log[side])
        progress_note("%s %s (%s) did not succeed; its output is in %s", measurement->port, measurement->step,
                      measurement->results[side].variant, path);
    task->has_log[side] = true;
}

static double seconds_left(const Measuring *measuring)
{
    return measuring->is_counting_down ? measuring->request->sampling.deadline - clock_seconds() : INFINITY;
}

static void show_turn(const Measuring *measuring, const Task *task)
{
    const Measurement *measurement = &task->measurement;
    double left = seconds_left(measuring);
    if (isfinite(left))
        progress_tick("%s %s, pair %zu, %s%s%s", measurement->port, measurement->step,
                      task->alone.pairs + task->together.pairs + 1,
                      left > 0 ? "at most " : "past the budget, for the least pairs",
                      left > 0 ? units_wait(left).text : "", left > 0 ? " left" : "");
}

static int sample_alone(Sample *out, void *context, Task *task, size_t side, bool is_warm_up, Error *error)
{
    const Measuring *measuring = context;
    show_turn(measuring, task);
    if (!measuring->job->hyperfine) {
        *out = sample_refused(STATUS_UNAVAILABLE,
                              mem_strdup("hyperfine is missing; to install it: " HYPERFINE_INSTALL));
        out->is_final = true;
        return 0;
    }
    int result = runner_sample(out, &task->runners[side], is_warm_up, error);
    write_log(measuring, task, side, &out->log);
    return result;
}

static int check_warm_up(Sample *failure, void *context, Task *task, size_t side, Error *error)
{
    (void)context;
    return runners_check_watch(failure, task->runners, side, error);
}

static int sample_together(SamplePair *out, size_t *count, void *context, Task *task, Error *error)
{
    const Measuring *measuring = context;
    show_turn(measuring, task);
    double left = seconds_left(measuring);
    int niceness[2];
    Round round = {.runners = (Runner *[]){&task->runners[0], &task->runners[1]},
                   .niceness = niceness,
                   .width = 2,
                   .count = *count,
                   .leader = random_fresh_seed() % 2,
                   .spare_seconds = fmax(fmin(task->together.seconds / 2, left / 4), QUICK_BUILD_S)};
    for (size_t side = 0; side < 2; side++) {
        round.extra_timeout_s += TIMEOUT_PER_CPU_SECOND * task_most_work(task, side);
        niceness[side] = task_niceness(task, side);
    }
    int result = runners_sample_together((Sample *)out, &round, error);
    *count = round.count;
    for (size_t i = 0; i < 2 * *count; i++)
        write_log(measuring, task, i % 2, &out[i / 2][i % 2].log);
    return result;
}

/* Says whether all are ready. One that is not gets its failure in `out`, and every other sample is void. */
static int make_heats_ready(bool *is_ready, Sample *out, const Heats *heats, Runner *const *runners,
                            Error *error)
{
    *is_ready = true;
    for (size_t i = 0; *is_ready && i < heats->width; i++) {
        SCOPED(sample_release) Sample failure = {0};
        if (step_ask_reference(runners[i]->step, error) < 0 ||
            runner_make_ready(&failure, runners[i], error) < 0)
            return -1;
        *is_ready = failure.status == STATUS_OK;
        for (size_t j = 0; !*is_ready && j < heats->count * heats->width; j++)
            out[j] = j % heats->width == i ? sample_copy(&failure) : (Sample){.is_void = true};
    }
    return 0;
}

static int sample_heats(Sample *out, Heats *heats, void *context, Error *error)
{
    const Measuring *measuring = context;
    Runner *runners[MOST_IN_A_HEAT];
    OWNED Runner *startups = mem_alloc(heats->width, sizeof *startups);
    OWNED Step *steps = mem_alloc(heats->width, sizeof *steps);
    int niceness[MOST_IN_A_HEAT];
    Round round = {runners,
                   niceness,
                   heats->width,
                   heats->count,
                   random_fresh_seed() % heats->width,
                   .spare_seconds = QUICK_BUILD_S};
    for (size_t i = 0; i < heats->width; i++) {
        Task *task = heats->tasks[i];
        runners[i] = &task->runners[task->measurement.result_count - 1];
        niceness[i] = heat_niceness(heats, i);
        round.extra_timeout_s +=
            TIMEOUT_PER_CPU_SECOND * task_most_work(task, task->measurement.result_count - 1);
    }
    progress_tick("ranking %s %s against its neighbours", heats->tasks[0]->measurement.port,
                  heats->tasks[0]->measurement.step);
    bool is_ready;
    if (job_take_lock(measuring->job, error) < 0 ||
        make_heats_ready(&is_ready, out, heats, runners, error) < 0)
        return -1;
    for (size_t i = 0; heats->is_startup && i < heats->width; i++) {
        steps[i] = *runners[i]->step;
        steps[i].workload = (Workload){.input = steps[i].workload.startup_input};
        startups[i] = (Runner){.builder = runners[i]->builder,
                               .step = &steps[i],
                               .has_unwaited_children = runners[i]->has_unwaited_children};
        runners[i] = &startups[i];
    }
    int result = is_ready ? runners_sample_together(out, &round, error) : 0;
    heats->count = round.count;
    for (size_t i = 0; i < heats->width; i++)
        runner_free(&startups[i]);
    for (size_t i = 0; result == 0 && i < heats->count * heats->width; i++) {
        const Measurement *measurement = &heats->tasks[i % heats->width]->measurement;
        if (out[i].status != STATUS_OK && !out[i].is_void)
            progress_warn_once(
                "%s %s failed %s, so its rank may stay open: %s", measurement->port, measurement->step,
                heats->is_startup ? "when given nothing to do" : "beside other ports", out[i].cause);
    }
    return result;
}

/* A watched time is partly an estimate, so its trend must not continue one of timed calls. The key stays, so
 * the result is reused like any other. */
static void name_long_method(Measurement *measurement)
{
    if (str_ends_with(measurement->method, METHOD_OF_LONG_STEPS))
        return;
    OWNED char *usual = measurement->method;
    measurement->method = mem_format("%s" METHOD_OF_LONG_STEPS, usual);
}

static int save(void *context, Task *task, Error *error)
{
    const Measuring *measuring = context;
    Job *job = measuring->job;
    if (task->is_done)
        task_find_units(task);
    for (size_t side = 0; task->is_done && side < 2; side++)
        runner_free(&task->runners[side]);
    if (!job->store || measuring->request->keep != KEEP_ALL)
        return 0;
    if (task->is_long)
        name_long_method(&task->measurement);
    return store_add_measurement(job->store, &job->run, &task->measurement, error);
}

static double real_clock(void *context)
{
    (void)context;
    return clock_seconds();
}

static double free_memory(void *context)
{
    (void)context;
    return limits_free_memory();
}

/* Counts lines, or takes the first samples. */
static int begin_task(Schedule *schedule, Task *task, Error *error)
{
    Measurement *measurement = &task->measurement;
    for (size_t side = 0; side < measurement->result_count; side++) {
        if (task_has_side(task, side) && step_ask_reference(task->runners[side].step, error) < 0)
            return -1;
    }
    if (measurement->kind != STEP_LINES)
        return schedule_begin(schedule, task, error);
    for (size_t side = 0; side < measurement->result_count; side++) {
        if (loc_count_variant(&measurement->results[side], &task->runners[side].builder->variant, error) < 0)
            return -1;
    }
    task->is_done = true;
    return save(schedule->executor.context, task, error);
}

int job_measure(Job *job, const MeasureRequest *request, const TaskList *tasks, Error *error)
{
    Measuring measuring = {job, request, request->counts_down && !request->has_own_first_progress};
    Executor executor = {sample_alone, check_warm_up, sample_together,  sample_heats, save,
                         real_clock,   free_memory,   parallel_cores(), &measuring};
    Schedule schedule = schedule_create(&request->sampling, executor, tasks, random_fresh_seed());
    for (size_t i = 0; i < tasks->count; i++) {
        Task *task = tasks->items[i];
        if (request->before_task && request->before_task(request->context, task, error) < 0)
            return -1;
        task->is_done = task->is_cached || task->is_left_out;
        if (!task->is_done && begin_task(&schedule, task, error) < 0)
            return -1;
    }
    if (request->after_all_began && request->after_all_began(request->context, error) < 0)
        return -1;
    measuring.is_counting_down = request->counts_down;
    if ((request->ranks ? schedule_finish_with_heats : schedule_finish)(&schedule, tasks, error) < 0)
        return -1;
    for (size_t i = 0; i < tasks->count; i++) {
        if (tasks->items[i]->new_heats > 0 &&
            store_add_heats(job->store, &tasks->items[i]->measurement, error) < 0)
            return -1;
    }
    metric_names_warn_after(job->scenario, tasks);
    return 0;
}
