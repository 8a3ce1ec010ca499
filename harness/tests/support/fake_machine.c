#include "support/fake_machine.h"

#include "measure/schedule/heats.h"
#include "result/readings.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>

/* Student's t with two degrees of freedom, which has no variance, and a burst of load one time in ten. */
static double heavy_noise(Random *random, double spread)
{
    double unit = random_unit(random), burst = random_below(random, 10) == 0 ? 8 * random_unit(random) : 0;
    return exp(fmax(fmin(spread * ((2 * unit - 1) / sqrt(2 * unit * (1 - unit)) + burst), 3), -3));
}

static double normal_noise(Random *random, double spread)
{
    return exp(spread * sqrt(-2 * log(1 - random_unit(random))) * cos(2 * M_PI * random_unit(random)));
}

#define SPREAD_OF_THE_SPEED 0.13

/* Pairs were seen to spread by 0.1% at 45 s, by 0.3 to 0.8% at 3 s, and by several percent at 5 ms. */
static double real_noise(Random *random, double seconds, bool is_alone)
{
    double luck = random_below(random, 10) == 0 ? 0.06 * random_unit(random) / fmax(sqrt(seconds), 1) : 0;
    return exp(luck) * normal_noise(random, hypot(0.001, 0.003 / sqrt(seconds))) *
           (is_alone ? normal_noise(random, SPREAD_OF_THE_SPEED / sqrt(2) / fmax(pow(seconds, 0.15), 1)) : 1);
}

static double speed_noise(FakeMachine *machine)
{
    return normal_noise(&machine->noise,
                        machine->spread_of_speed > 0 ? machine->spread_of_speed : SPREAD_OF_THE_SPEED);
}

static size_t index_of(const FakeMachine *machine, const Task *task)
{
    return (size_t)(task - machine->tasks);
}

static bool fails(Sample *out, FakeMachine *machine, size_t index, size_t side)
{
    const FakeStep *step = &machine->steps[index];
    bool is_planted = ++machine->calls[index][side] == step->fails_at_call && side == 1;
    if (is_planted || random_unit(&machine->noise) < step->failures[side])
        *out = sample_refused(STATUS_FAILED, mem_strdup("planted"));
    return out->status != STATUS_OK;
}

static double cpu_seconds(FakeMachine *machine, const FakeStep *step, size_t side, bool is_alone)
{
    double ratio = is_alone && step->ratio_alone > 0 ? step->ratio_alone : step->ratio;
    double slowness = random_unit(&machine->noise) < step->slow_calls ? 20 : 1;
    double seconds = (step->seconds > 0 ? step->seconds : 1) * (side ? ratio * slowness : 1);
    if (step->is_one_hot_loop && random_below(&machine->noise, 6) == 0)
        seconds *= 1.05 + 0.15 * random_unit(&machine->noise);
    return seconds * (1 + machine->clock / 10000) *
           (machine->has_real_noise ? real_noise(&machine->noise, seconds, is_alone)
                                    : heavy_noise(&machine->noise, step->spread * (is_alone ? 10 : 1)));
}

static double bytes(FakeMachine *machine, const FakeStep *step, size_t side)
{
    double ratio = step->memory_ratio > 0 ? step->memory_ratio : step->ratio;
    double erratic = step->memory_spread > 0 ? normal_noise(&machine->noise, step->memory_spread) : 1;
    return 100 * (side ? ratio : 1) * erratic *
           heavy_noise(&machine->noise, machine->has_real_noise ? 0.001 : step->spread / 4);
}

static int sample_alone(Sample *out, void *context, Task *task, size_t side, bool is_warm_up, Error *error)
{
    (void)error;
    FakeMachine *machine = context;
    const FakeStep *step = &machine->steps[index_of(machine, task)];
    if (task == machine->tasks)
        str_putc(&machine->order, (is_warm_up ? "ab" : "AB")[side]);
    double cpu = cpu_seconds(machine, step, side, true);
    machine->clock += cpu + step->waits[side];
    if (fails(out, machine, index_of(machine, task), side))
        return 0;
    out->values[METRIC_TREE_BYTES] = out->values[METRIC_MAX_RSS] = bytes(machine, step, side);
    out->taken = is_warm_up ? TAKEN_UNTIMED : TAKEN_ALONE;
    out->values[METRIC_CPU] = out->cpu_s = cpu;
    out->seconds = cpu + step->waits[side];
    if (!is_warm_up)
        out->values[METRIC_WALL] = cpu * heavy_noise(&machine->noise, step->spread) + step->waits[side];
    return 0;
}

static int check_warm_up(Sample *failure, void *context, Task *task, size_t side, Error *error)
{
    (void)context, (void)task, (void)side, (void)error;
    *failure = (Sample){0};
    return 0;
}

/* What one side has left when the other ends, it does at another speed. */
static void finish_alone(double cpu[2], FakeMachine *machine, const Task *task)
{
    double pace[2], left[2];
    for (size_t side = 0; side < 2; side++)
        pace[side] = pow(1.25, -task_niceness(task, side));
    for (size_t side = 0; side < 2; side++)
        left[side] = fmax(cpu[side] - cpu[1 - side] * pace[side] / pace[1 - side], 0);
    for (size_t side = 0; side < 2; side++)
        cpu[side] += left[side] * (speed_noise(machine) - 1);
}

/* Returns the seconds that it took. */
static double sample_pair(SamplePair out, FakeMachine *machine, size_t index)
{
    const FakeStep *step = &machine->steps[index];
    double cpu[2];
    for (size_t side = 0; side < 2; side++)
        cpu[side] = cpu_seconds(machine, step, side, false);
    if (machine->has_real_noise)
        finish_alone(cpu, machine, &machine->tasks[index]);
    for (size_t side = 0; side < 2; side++) {
        if (fails(&out[side], machine, index, side))
            continue;
        out[side].taken = TAKEN_TOGETHER;
        out[side].values[METRIC_CPU] = cpu[side];
        out[side].values[METRIC_MAX_RSS] = bytes(machine, step, side);
        if (side == 1 && step->end_in_company != STATUS_OK)
            out[side] = sample_refused(step->end_in_company, mem_strdup("the port is taken"));
    }
    return fmax(cpu[0] + cpu[1], fmax(cpu[0] + step->waits[0], cpu[1] + step->waits[1]));
}

/* NOLINTNEXTLINE(readability-non-const-parameter): a real machine may lower the count. */
static int sample_together(SamplePair *out, size_t *count, void *context, Task *task, Error *error)
{
    (void)error;
    FakeMachine *machine = context;
    double longest = 0;
    for (size_t i = 0; i < *count; i++) {
        longest = fmax(longest, sample_pair(out[i], machine, index_of(machine, task)));
        if (task == machine->tasks)
            str_putc(&machine->order, '+');
    }
    machine->clock += longest;
    machine->most_at_once = *count > machine->most_at_once ? *count : machine->most_at_once;
    return 0;
}

/* All of a heat see one speed, but for what each has left when the first of them ends. */
static int sample_heats(Sample *out, Heats *heats, void *context, Error *error)
{
    (void)error;
    FakeMachine *machine = context;
    double longest = 0;
    for (Sample *heat = out; heat < out + heats->count * heats->width; heat += heats->width) {
        double speed = speed_noise(machine), total = 0, first_end = INFINITY;
        double later_speed = speed_noise(machine), cpu[MOST_IN_A_HEAT];
        for (size_t i = 0; i < heats->width; i++) {
            const FakeStep *step = &machine->steps[index_of(machine, heats->tasks[i])];
            cpu[i] = (heats->is_startup ? step->startup_s : cpu_seconds(machine, step, 1, false)) *
                     normal_noise(&machine->noise, machine->spread_of_heats);
            first_end = fmin(first_end, cpu[i] * pow(1.25, heat_niceness(heats, i)));
        }
        for (size_t i = 0; i < heats->width; i++) {
            const FakeStep *step = &machine->steps[index_of(machine, heats->tasks[i])];
            double shared = fmin(first_end * pow(1.25, -heat_niceness(heats, i)), cpu[i]);
            total += heat[i].values[METRIC_CPU] = speed * (shared + (cpu[i] - shared) * later_speed);
            heat[i].taken = TAKEN_TOGETHER;
            if (step->fails_in_heats)
                heat[i] = sample_refused(STATUS_FAILED, mem_strdup("the port is taken"));
        }
        longest = fmax(longest, total);
    }
    machine->clock += longest;
    machine->widest_heat = heats->width > machine->widest_heat ? heats->width : machine->widest_heat;
    return 0;
}

static int save(void *context, Task *task, Error *error)
{
    (void)error;
    FakeMachine *machine = context;
    machine->saves[index_of(machine, task)]++;
    machine->finishes[index_of(machine, task)] += task->is_done;
    machine->done_at[index_of(machine, task)] = machine->clock;
    return 0;
}

static double now(void *machine)
{
    return ((FakeMachine *)machine)->clock;
}

static double free_memory(void *context)
{
    const FakeMachine *machine = context;
    return machine->memory > 0 ? machine->memory : INFINITY;
}

static void set_up(Task *task, const FakeStep *step, double least_effect)
{
    task->measurement.result_count = 2;
    task->measurement.kind = step->is_engine     ? STEP_ENGINE
                             : step->is_workload ? STEP_WORKLOAD
                             : step->is_analyzer ? STEP_ANALYSIS
                                                 : STEP_BUILD;
    for (size_t side = 0; side < 2; side++)
        snprintf(task->measurement.results[side].variant, sizeof "base", "%s", side ? "head" : "base");
    FOR_EACH_METRIC (metric, metric_is_asked)
        task->thresholds[metric].least_effect = fmax(metric_info(metric)->least_effect_floor, 0.05);
    if (least_effect > 0)
        task->thresholds[METRIC_CPU].least_effect = least_effect;
    static const Step engine = {.workload = {.startup_input = "", .nodes = 1000}};
    task->runners[1].step = step->startup_s > 0 ? &engine : NULL;
    task->measurement.program = mem_strdup("");
    task->measurement.port = mem_format("%p", (void *)task);
    task->measurement.step = mem_strdup(step->ranking ? step->ranking : "");
    task->apart = step->is_exclusive ? APART_EXCLUSIVE : APART_NOT;
}

void fake_run(FakeMachine *machine, Aim aim, size_t min_pairs, size_t max_pairs, double budget)
{
    Task *each[FAKE_MOST_STEPS];
    TaskList tasks = {.items = each, .count = machine->step_count};
    for (size_t i = 0; i < tasks.count; i++) {
        each[i] = &machine->tasks[i];
        set_up(each[i], &machine->steps[i], machine->least_effect);
    }
    Sampling sampling = {aim,
                         min_pairs,
                         max_pairs,
                         budget,
                         sampling_share(budget, tasks.count),
                         .has_enough = machine->has_enough,
                         .reserve_s = machine->reserve_s,
                         .patience_s = machine->patience_s};
    Executor executor = {sample_alone, check_warm_up, sample_together, sample_heats,
                         save,         now,           free_memory,     machine->cores ? machine->cores : 2,
                         machine};
    Schedule schedule = schedule_create(&sampling, executor, &tasks, random_next(&machine->noise));
    Error error;
    for (size_t i = 0; i < tasks.count; i++) {
        assert_ok(schedule_begin(&schedule, each[i], &error), error);
        assert_int_equal(machine->saves[i], 1);
    }
    assert_ok((machine->ranks ? schedule_finish_with_heats : schedule_finish)(&schedule, &tasks, &error),
              error);
    for (size_t i = 0; i < tasks.count; i++)
        assert_int_equal(machine->finishes[i], 1);
}

Effect fake_effect(const FakeMachine *machine, size_t step, Metric metric)
{
    const Task *task = &machine->tasks[step];
    double least_effect = task->thresholds[metric].least_effect;
    if (metric_info(metric)->is_footprint)
        return effect_of_readings(&task->measurement, metric, least_effect);
    return metric == METRIC_WALL ? effect_in_waiting(&task->measurement, least_effect)
                                 : effect_as_gate(&task->measurement, metric, least_effect);
}

void fake_release(FakeMachine *machine)
{
    for (size_t i = 0; i < machine->step_count; i++)
        task_free(&machine->tasks[i]);
    str_free(&machine->order);
}
