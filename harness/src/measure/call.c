#include "measure/call.h"

#include "base/file.h"
#include "measure/environment/variables.h"
#include "measure/hyperfine.h"
#include "measure/output/judge.h"
#include "measure/output/own_values.h"
#include "measure/tree_memory.h"
#include "measure/watched/trace_files.h"
#include "process/environment.h"
#include "process/parallel.h"
#include "process/scratch.h"
#include "process/shim_protocol.h"
#include "text/progress.h"
#include "text/secrets.h"
#include "text/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What watching cost is only an estimate, so a call is never taken to be quicker than this share of it. */
#define LEAST_UNWATCHED_SHARE 0.05
/* CPU time that the watch must see, beyond what the kernel reports, to show a child that nobody waited for.
 */
#define LEAST_UNWAITED_S 0.001

/* The shim's command line; see process/shim_protocol.h. */
enum {
    WORD_REPORT_FILE = 2,
    WORD_INPUT_FILE
};

/* ext4 sends a file that was overwritten to the disk at once, where a new one can come and go in memory. */
static int write_anew(const char *path, const char *text, Error *error)
{
    return file_remove(path, error) < 0 ? -1 : file_write(path, text, strlen(text), error);
}

static int prepare_shim(StringList *words, const char *mode, const Workspace *workspace,
                        const SampleRequest *request, Error *error)
{
    const char *shim = scratch_shim(error), *input = request->workload ? request->workload->input : NULL;
    if (!shim)
        return -1;
    strings_add(words, shim);
    strings_add(words, mode);
    strings_take(words, path_join(workspace_root(workspace), "usage"));
    strings_take(words, input ? path_join(workspace_root(workspace), "input")
                              : mem_strdup(workspace_input_file(workspace)));
    strings_add(words, request->command);
    if (write_anew(words->items[WORD_REPORT_FILE], "", error) < 0)
        return -1;
    return input ? write_anew(words->items[WORD_INPUT_FILE], input, error) : 0;
}

/* Puts the command's own end in place of that of hyperfine or the shim, and adds what its orphans used. */
static int read_usage(Sample *out, Capture *capture, const char *file, const Workspace *workspace,
                      const SampleRequest *request, Error *error)
{
    SCOPED(str_free) Str bytes = {0};
    ShimReport usage = {0};
    if (file_exists(file) && file_read(&bytes, file, sizeof usage, error) < 0)
        return -1;
    bool has_usage = bytes.length == sizeof usage;
    bool was_stopped = capture->timed_out || capture->overflowed;
    if (has_usage && !was_stopped) {
        memcpy(&usage, bytes.data, sizeof usage);
        process_decode_status(&capture->end, (int)usage.wait_status);
    }
    if (!has_usage && !was_stopped)
        return judge_broken_off(out, capture, workspace, request, error);
    *out = judge_measured(capture, workspace, request);
    if (judge_keep_evidence(out, capture, request, error) < 0)
        return -1;
    out->values[METRIC_CPU] = (double)usage.cpu_microseconds / 1e6 + capture->end.orphan_cpu_s;
    out->values[METRIC_MAX_RSS] = fmax((double)usage.max_rss_bytes, capture->end.orphan_max_rss_bytes);
    out->values[METRIC_INSTRUCTIONS] = (double)usage.instructions;
    out->cpu_s = out->values[METRIC_CPU];
    out->seconds = capture->seconds;
    if (out->status == STATUS_OK)
        memcpy(out->daemon, capture->end.killed_orphan_name, sizeof out->daemon);
    return 0;
}

/*
 * If a parent ignores SIGCHLD, the kernel reaps its children and charges nobody. The watch's first
 * `outsiders` are hyperfine and the shim. It leaves out what a process takes to exit, so its sum is otherwise
 * the smaller.
 */
static void count_unwaited_children(Sample *sample, const Watch *watch, size_t outsiders)
{
    double cpu_s = 0, max_rss_bytes = 0;
    for (size_t i = outsiders; i < watch->processes.count; i++) {
        cpu_s += watch->processes.items[i].cpu_s;
        max_rss_bytes = fmax(max_rss_bytes, watch->processes.items[i].max_rss_bytes);
    }
    sample->has_unwaited_children = cpu_s > sample->values[METRIC_CPU] + LEAST_UNWAITED_S;
    if (!sample->has_unwaited_children)
        return;
    sample->values[METRIC_CPU] = sample->cpu_s = cpu_s;
    sample->values[METRIC_MAX_RSS] = fmax(sample->values[METRIC_MAX_RSS], max_rss_bytes);
}

static bool has_folder(Sample *refusal, const Workspace *workspace)
{
    bool is_there =
        folder_exists(workspace_folder(workspace)) && access(workspace_folder(workspace), X_OK) == 0;
    *refusal = is_there
                   ? (Sample){0}
                   : sample_refused(
                         STATUS_FAILED,
                         mem_strdup("an earlier command removed the folder that it runs in, or barred it"));
    return is_there;
}

/* Leaves `refusal` ok if the call can be made. */
static int make_ready(Sample *refusal, const Workspace *workspace, const SampleRequest *request, Error *error)
{
    const Tool *tool = request->tool;
    if (!has_folder(refusal, workspace) || !tool)
        return 0;
    SampleRequest reset = {.command = tool->reset, .timeout_s = request->timeout_s};
    if (tool->reset && sample_unmeasured(refusal, workspace, &reset, "reset", error) < 0)
        return -1;
    const char *undone =
        tool->reset && refusal->status == STATUS_OK ? workspace_find_undone(workspace) : NULL;
    if (undone)
        return error_set(error,
                         "reset: `%s` put %s back as it was committed, which is not what is being measured; "
                         "have it restore only the files that the workload changes",
                         text_excerpt(tool->reset).text, undone);
    Error fault;
    if (refusal->status == STATUS_OK && has_folder(refusal, workspace) &&
        own_values_clear(tool, workspace_folder(workspace), &fault) < 0)
        *refusal = sample_refused(STATUS_FAILED, mem_strdup(fault.message));
    return 0;
}

/* Where watching is forbidden, that holds for every command, so it is said once and is no remark on a step.
 */
static void warn_of_refusal(const Watch *watch)
{
    if (watch->process_error)
        progress_warn_once(
            "this system does not let plybench watch commands (ptrace: %s), so it cannot notice "
            "a failure inside a pipe, or a file that is read from your checkout",
            strerror(watch->process_error));
    else if (watch->file_error)
        progress_warn_once("this system does not show which files a command opens (%s), so plybench cannot "
                           "notice one that is read from your checkout",
                           strerror(watch->file_error));
}

/* A secret that is in no variable is known only by the word before it. */
static void learn_secrets(const Watch *watch)
{
    for (size_t i = 0; i < watch->processes.count; i++) {
        const StringList *argv = &watch->processes.items[i].argv;
        for (size_t j = 1; j < argv->count; j++)
            secrets_learn_argument(argv->items[j - 1], argv->items[j]);
    }
}

/* `spec` says what to run. `watch` and `watcher` may be NULL, and an `output_limit` of 0 merges the outputs.
 */
static int run_in(Capture *out, Watch *watch, const Workspace *workspace, ProcessSpec spec,
                  const SampleRequest *request, size_t output_limit, const CaptureWatcher *watcher,
                  Error *error)
{
    const StringList *environment = workspace_environment(workspace);
    SCOPED(strings_free) StringList watched_environment = {0};
    OWNED char *events_file = watch ? path_join(workspace_root(workspace), "events") : NULL;
    for (size_t i = 0; watch && i < environment->count; i++)
        strings_add(&watched_environment, environment->items[i]);
    if (watch)
        variables_allow_watching(&watched_environment);
    spec.folder = workspace_folder(workspace);
    spec.environment = watch ? &watched_environment : environment;
    /* To stop at each file that is opened would cost a compiler several percent. */
    bool sees_files = !request->is_traced && !request->has_unwaited_children;
    spec.watch = (WatchSpec){events_file, sees_files ? workspace_checkout(workspace) : NULL};
    TreeMemory memory = {.shim_program = spec.argv ? spec.argv[0] : ""};
    CaptureWatcher logger = {tree_memory_log, &memory};
    if (watch && request->is_traced)
        watcher = &logger;
    int result = output_limit > 0
                     ? capture_run_apart(out, &spec, request->timeout_s, watcher, output_limit, error)
                     : capture_run(out, &spec, request->timeout_s, watcher, error);
    if (!watch)
        return result;
    if (result == 0)
        result = watch_read(watch, events_file, error);
    watch->memory = memory.log;
    if (result < 0)
        return -1;
    learn_secrets(watch);
    const char *temporary = environment_get(environment, "TMPDIR");
    watch->temporary_folder = temporary ? realpath(temporary, NULL) : NULL;
    if (request->trace_file)
        trace_files_read(watch, spec.folder, request->trace_file);
    if (sees_files)
        warn_of_refusal(watch);
    return file_remove(events_file, error) < 0
               ? -1
               : workspace_check_reads(workspace, &watch->files, request->command, error);
}

static ProcessSpec measured(const StringList *argv, const int *core)
{
    return (ProcessSpec){.argv = (const char *const *)argv->items, .core = core, .waits_for_orphans = true};
}

int sample_time(Sample *out, const Workspace *workspace, const SampleRequest *request, Error *error)
{
    if (make_ready(out, workspace, request, error) < 0)
        return -1;
    if (out->status != STATUS_OK)
        return 0;
    SCOPED(strings_free) StringList shim = {0};
    SCOPED(strings_free) StringList hyperfine = {0};
    SCOPED(capture_free) Capture capture = {0};
    SCOPED(watch_free) Watch watch = {0};
    OWNED char *export_file = path_join(workspace_root(workspace), "hyperfine.json");
    if (prepare_shim(&shim, "time", workspace, request, error) < 0 || file_remove(export_file, error) < 0 ||
        hyperfine_command(&hyperfine, &shim, export_file, error) < 0 ||
        run_in(&capture, request->has_unwaited_children ? &watch : NULL, workspace,
               measured(&hyperfine, NULL), request, judge_output_limit(workspace, request), NULL,
               error) < 0 ||
        read_usage(out, &capture, shim.items[WORD_REPORT_FILE], workspace, request, error) < 0)
        return -1;
    count_unwaited_children(out, &watch, 2);
    out->taken = TAKEN_ALONE;
    return out->status == STATUS_OK ? hyperfine_read_time(&out->values[METRIC_WALL], export_file, error) : 0;
}

/* `watch` may be NULL. */
static int warm_up(Sample *out, Watch *watch, const Workspace *workspace, const SampleRequest *request,
                   Error *error)
{
    if (make_ready(out, workspace, request, error) < 0)
        return -1;
    if (out->status != STATUS_OK)
        return 0;
    SCOPED(strings_free) StringList shim = {0};
    SCOPED(capture_free) Capture capture = {0};
    if (prepare_shim(&shim, "count", workspace, request, error) < 0)
        return -1;
    TreeMemory memory = {.shim_program = shim.items[0]};
    if (run_in(&capture, watch, workspace, measured(&shim, NULL), request,
               judge_output_limit(workspace, request), &(CaptureWatcher){tree_memory_look, &memory},
               error) < 0 ||
        read_usage(out, &capture, shim.items[WORD_REPORT_FILE], workspace, request, error) < 0)
        return -1;
    if (watch)
        count_unwaited_children(out, watch, 1);
    /* Looks can miss a spike or a short life, but the tree held at least what its largest process did. */
    out->values[METRIC_TREE_BYTES] = fmax(memory.peak_bytes, out->values[METRIC_MAX_RSS]);
    if (watch && out->status == STATUS_OK) {
        out->output = capture_tail(&capture);
        out->cpu_s = fmax(out->cpu_s - watch->cpu_cost_s, LEAST_UNWATCHED_SHARE * out->cpu_s);
        out->seconds = fmax(out->seconds - watch->delay_s, LEAST_UNWATCHED_SHARE * out->seconds);
    }
    return 0;
}

int sample_warm_up(Sample *out, const Workspace *workspace, const SampleRequest *request, Error *error)
{
    return warm_up(out, NULL, workspace, request, error);
}

int sample_watch(Sample *out, Watch *watch, const Workspace *workspace, const SampleRequest *request,
                 Error *error)
{
    *watch = (Watch){0};
    return warm_up(out, watch, workspace, request, error);
}

typedef struct {
    const SharedCall *call;
    StringList shim; /* empty if it is not run */
    Capture capture;
    Watch own_watch; /* unless the call brings one */
    int result;
    Error error;
} SharedRun;

static Watch *watch_of(SharedRun *run)
{
    const SharedCall *call = run->call;
    return call->watch || !call->request.has_unwaited_children ? call->watch : &run->own_watch;
}

static void run_shared(size_t index, size_t worker, void *runs)
{
    (void)worker;
    SharedRun *run = (SharedRun *)runs + index;
    const SharedCall *call = run->call;
    if (run->shim.count > 0)
        run->result =
            run_in(&run->capture, watch_of(run), call->workspace, measured(&run->shim, &call->core),
                   &call->request, judge_output_limit(call->workspace, &call->request), NULL, &run->error);
}

static int read_shared(SharedRun *run, Error *error)
{
    const SharedCall *call = run->call;
    if (run->result < 0)
        return error_set(error, "%s", run->error.message);
    if (read_usage(call->sample, &run->capture, run->shim.items[WORD_REPORT_FILE], call->workspace,
                   &call->request, error) < 0)
        return -1;
    if (watch_of(run))
        count_unwaited_children(call->sample, watch_of(run), 1);
    call->sample->taken = TAKEN_TOGETHER;
    return 0;
}

/* All the harness's own work comes before the first command starts, or after the last one ends. */
int samples_take_together(const SharedCall *calls, size_t count, Error *error)
{
    OWNED SharedRun *runs = mem_alloc(count, sizeof *runs);
    int result = 0;
    for (size_t i = 0; result == 0 && i < count; i++) {
        runs[i].call = &calls[i];
        if (calls[i].workspace)
            result = make_ready(calls[i].sample, calls[i].workspace, &calls[i].request, error);
        if (calls[i].workspace && result == 0 && calls[i].sample->status == STATUS_OK)
            result = prepare_shim(&runs[i].shim, "time", calls[i].workspace, &calls[i].request, error);
        if (runs[i].shim.count > 0)
            strings_take(&runs[i].shim, mem_format("%d", calls[i].niceness));
    }
    if (result == 0)
        parallel_for(count, count, run_shared, runs);
    for (size_t i = 0; i < count; i++) {
        if (result == 0 && runs[i].shim.count > 0)
            result = read_shared(&runs[i], error);
        capture_free(&runs[i].capture);
        watch_free(&runs[i].own_watch);
        strings_free(&runs[i].shim);
    }
    return result;
}

static int run_unmeasured(Sample *out, Watch *watch, const Workspace *workspace, const SampleRequest *request,
                          const char *what, Error *error)
{
    if (!has_folder(out, workspace))
        return 0;
    SCOPED(capture_free) Capture capture = {0};
    if (run_in(&capture, watch, workspace, (ProcessSpec){.command = request->command}, request, 0, NULL,
               error) < 0)
        return -1;
    *out = judge_end(&capture, workspace, request);
    if (out->status == STATUS_FAILED || out->status == STATUS_TIMEOUT) {
        OWNED char *cause = out->cause;
        out->cause = mem_format("%s failed: %s", what, cause);
    }
    return judge_keep_evidence(out, &capture, request, error);
}

int sample_unmeasured(Sample *out, const Workspace *workspace, const SampleRequest *request, const char *what,
                      Error *error)
{
    return run_unmeasured(out, NULL, workspace, request, what, error);
}

int sample_unmeasured_watched(Sample *out, const Workspace *workspace, const SampleRequest *request,
                              const char *what, Error *error)
{
    SCOPED(watch_free) Watch watch = {0};
    return run_unmeasured(out, &watch, workspace, request, what, error);
}
