#include "job/trace.h"

#include "base/file.h"
#include "measure/building/runner.h"
#include "measure/call.h"
#include "measure/watched/tracing.h"
#include "process/limits.h"
#include "text/progress.h"
#include "text/secrets.h"
#include "text/text.h"

#include <math.h>
#include <string.h>

enum {
    MOST_VOID_PAIRS = 10
};

static void remove_workspace(Workspace **workspace)
{
    workspace_remove(*workspace);
}

/* Before anything long is run for nothing. */
static int check_watching(Error *error)
{
    SCOPED(remove_workspace) Workspace *workspace = NULL;
    SCOPED(sample_release) Sample sample = {0};
    SCOPED(watch_free) Watch watch = {0};
    SampleRequest request = {.command = "exit 0", .timeout_s = INFINITY, .is_traced = true};
    if (workspace_borrow(&workspace, NULL, error) < 0 ||
        sample_watch(&sample, &watch, workspace, &request, error) < 0)
        return -1;
    if (watch.process_error || watch.processes.count < 2)
        return error_set(error,
                         "this system does not let plybench watch processes (ptrace: %s). Run it outside any "
                         "debugger or tracer; in a container, add the capability SYS_PTRACE; on a host, set "
                         "kernel.yama.ptrace_scope to 0 or 1",
                         watch.process_error ? strerror(watch.process_error) : "no process was seen");
    return 0;
}

static void take_trace(Traced *out, Watch *watch, const Sample *sample, const char *command, size_t cores)
{
    tracing_take(&out->trace, watch, cores);
    out->trace.command = text_printable(command);
    out->trace.cpu_s = sample->values[METRIC_CPU];
}

static void warn_of_no_spans(const Watch *watch, const char *trace_file)
{
    if (trace_file && watch->spans.count == 0)
        progress_warn_once("the command wrote no trace events to %s, so no process is divided", trace_file);
}

int trace_command_run(Traced *out, const StringList *words, const char *trace_file, Error *error)
{
    *out = (Traced){0};
    /* One word is for the shell to read, as a manifest's command is. */
    SCOPED(str_free) Str command = {0};
    for (size_t i = 0; i < words->count; i++) {
        secrets_learn_argument(i > 0 ? words->items[i - 1] : "", words->items[i]);
        str_puts(&command, i > 0 ? " " : "");
        if (words->count == 1 && !file_exists(words->items[0]))
            str_puts(&command, words->items[0]);
        else
            str_put_shell_word(&command, words->items[i]);
    }
    SCOPED(remove_workspace) Workspace *workspace = NULL;
    SCOPED(watch_free) Watch watch = {0};
    SampleRequest request = {str_text(&command), INFINITY, .trace_file = trace_file, .is_traced = true};
    if (check_watching(error) < 0 || workspace_borrow(&workspace, NULL, error) < 0)
        return -1;
    progress_status("watching %s", text_excerpt(str_text(&command)).text);
    if (sample_watch(&out->failure, &watch, workspace, &request, error) < 0)
        return -1;
    if (out->failure.status == STATUS_UNAVAILABLE)
        return error_set(error, "%s", out->failure.cause);
    warn_of_no_spans(&watch, trace_file);
    take_trace(out, &watch, &out->failure, str_text(&command), limits_cores());
    return 0;
}

/* A failure that is the step's own goes to `out`. */
static int call_alone(Sample *sample, Traced *out, Runner *runner, Error *error)
{
    const char *side = runner->builder->variant.name;
    sample_release(sample);
    if (runner_sample(sample, runner, true, error) < 0)
        return -1;
    if (sample->status == STATUS_UNAVAILABLE)
        return error_set(error, "%s: %s", runner->step->name, sample->cause);
    if (runner->fails_when_watched)
        return error_set(error,
                         "%s works, but not while it is watched: a debugger, a leak checker or a set-uid "
                         "program cannot run under ptrace",
                         runner->step->name);
    if (sample->status != STATUS_OK) {
        out->failure = sample_refused(sample->status,
                                      mem_format("%s, on %s: %s", runner->step->name, side, sample->cause));
        out->failure.output = TAKE(sample->output);
    }
    return 0;
}

static int take_apart(SamplePair samples, Traced *out, Runner runners[2], Error *error)
{
    for (size_t side = 0; side < 2 && out->failure.status == STATUS_OK; side++) {
        if (call_alone(&samples[side], out, &runners[side], error) < 0)
            return -1;
    }
    return 0;
}

/* One pair at a time: nothing has shown yet how many would fit in memory. */
static int take_together(SamplePair *samples, Runner runners[2], size_t leader, Error *error)
{
    Round round = {.runners = (Runner *[]){&runners[0], &runners[1]},
                   .width = 2,
                   .count = 1,
                   .leader = leader,
                   .extra_timeout_s = 2 * (double)limits_cores() * runners[1].step->tool.timeout_s};
    for (int take = 0; take < MOST_VOID_PAIRS; take++) {
        sample_release(&(*samples)[0]);
        sample_release(&(*samples)[1]);
        if (runners_sample_together(*samples, &round, error) < 0)
            return -1;
        if (!(*samples)[0].is_void && !(*samples)[1].is_void)
            return 0;
    }
    return error_set(error, "plybench was paused in each of %d tries; let it run without stopping",
                     MOST_VOID_PAIRS);
}

typedef struct {
    Runner runners[2];
    SamplePair samples;
    UnitList units[MOST_UNIT_PAIRS][2];
} Pairs;

static void free_pairs(Pairs *pairs)
{
    for (size_t side = 0; side < 2; side++) {
        runner_free(&pairs->runners[side]);
        sample_release(&pairs->samples[side]);
        for (size_t pair = 0; pair < MOST_UNIT_PAIRS; pair++)
            unit_list_free(&pairs->units[pair][side]);
    }
}

static int compare_sides(Traced *out, Pairs *pairs, Error *error)
{
    Runner *runners = pairs->runners;
    Sample *samples = pairs->samples;
    const Step *step = runners[1].step;
    UnitEvidence evidence = {.is_together = !step->tool.is_exclusive && !runners[0].step->tool.is_exclusive};
    /* A step that is not cold needs a workspace that it has run in. */
    bool are_ready = builder_has_tools(&samples[0], runners[0].builder, runners[0].step) &&
                     builder_has_tools(&samples[1], runners[1].builder, step) &&
                     step_start(step) == START_COLD;
    if (!are_ready && take_apart(samples, out, runners, error) < 0)
        return -1;
    while (evidence.pairs < MOST_UNIT_PAIRS && out->failure.status == STATUS_OK) {
        size_t pair = evidence.pairs;
        progress_status("%s %s: watching pair %zu of %d", runners[1].builder->variant.manifest->name,
                        step->name, pair + 1, MOST_UNIT_PAIRS);
        if (evidence.is_together && take_together(&pairs->samples, runners, pair % 2, error) < 0)
            return -1;
        /* By itself, a side shows its own failure, or that it only cannot run beside the other. */
        evidence.is_together &= samples[0].status == STATUS_OK && samples[1].status == STATUS_OK;
        if (!evidence.is_together && take_apart(samples, out, runners, error) < 0)
            return -1;
        for (size_t side = 0; side < 2; side++) {
            pairs->units[pair][side] = tracing_list_units(&runners[side].watch);
            evidence.calls[pair][side] = &pairs->units[pair][side];
        }
        evidence.pairs++;
    }
    if (out->failure.status != STATUS_OK)
        return 0;
    out->changes = unit_changes_find(&evidence);
    out->changes.port = mem_strdup(runners[1].builder->variant.manifest->name);
    out->changes.step = mem_strdup(step->name);
    return 0;
}

int trace_step_run(Traced *out, Builder *base, Builder *head, const char *step, Error *error)
{
    *out = (Traced){0};
    SCOPED(free_pairs) Pairs pairs = {0};
    Builder *const builders[] = {base, head};
    for (size_t side = base ? 0 : 1; side < 2; side++) {
        pairs.runners[side] =
            (Runner){builders[side], steps_find(&builders[side]->steps, step), .is_traced = true};
        if (step_ask_reference(pairs.runners[side].step, error) < 0)
            return -1;
    }
    Runner *runner = &pairs.runners[1];
    if (check_watching(error) < 0)
        return -1;
    if (!base)
        progress_status("%s %s: watching", head->variant.manifest->name, step);
    if ((base ? compare_sides(out, &pairs, error) : call_alone(&pairs.samples[1], out, runner, error)) < 0)
        return -1;
    if (out->failure.status != STATUS_OK)
        return 0;
    warn_of_no_spans(&runner->watch, runner->step->tool.trace_file);
    take_trace(out, &runner->watch, &pairs.samples[1], runner->step->tool.run,
               out->changes.is_together ? 1 : limits_cores());
    return 0;
}

void traced_free(Traced *traced)
{
    trace_free(&traced->trace);
    unit_changes_free(&traced->changes);
    sample_release(&traced->failure);
}
