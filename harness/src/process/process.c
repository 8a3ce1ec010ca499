#include "process/process.h"

#include "base/clock.h"
#include "base/file.h"
#include "process/limits.h"
#include "process/reaper.h"
#include "process/scratch.h"
#include "process/shell.h"
#include "process/shim_protocol.h"
#include "text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A channel's index is the descriptor that the shim has it on. */
enum {
    CHANNEL_COUNT = SHIM_LIFELINE + 1
};

typedef struct {
    int ours;
    int theirs;
} StreamEnds;

typedef struct {
    char **argv;
    const ProcessSpec *spec;
    const StreamEnds *channels;
} Launch;

static void close_descriptor(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static int open_channel(StreamEnds *out, int number)
{
    int ends[2];
    if (number == SHIM_LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) < 0
                                : pipe2(ends, O_CLOEXEC) < 0)
        return -1;
    *out = number == STDIN_FILENO ? (StreamEnds){ends[1], ends[0]} : (StreamEnds){ends[0], ends[1]};
    return number == SHIM_LIFELINE ? 0 : fcntl(out->ours, F_SETFL, O_NONBLOCK);
}

static void build_argv(StringList *out, const char *shim, const ProcessSpec *spec)
{
    strings_add(out, shim);
    if (spec->watch.events_file) {
        strings_add(out, "watch");
        strings_add(out, spec->watch.events_file);
        strings_add(out, spec->watch.folder ? spec->watch.folder : "");
    }
    strings_add(out, spec->waits_for_orphans ? "linger" : "keep");
    strings_take(out, spec->core ? mem_format("%d", *spec->core) : mem_strdup("any"));
    const char *const through_shell[] = {spec->command ? shell_for(spec->command) : NULL, "-c", spec->command,
                                         NULL};
    for (const char *const *word = spec->command ? through_shell : spec->argv; *word; word++)
        strings_add(out, *word);
}

/* In a session of its own, the tree neither reads the terminal nor gets its Ctrl-C. Returns an errno value.
 */
static int spawn(pid_t *out, const void *context)
{
    const Launch *launch = context;
    const ProcessSpec *spec = launch->spec;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    if (posix_spawn_file_actions_init(&actions) != 0 || posix_spawnattr_init(&attributes) != 0)
        mem_exhausted();
    sigset_t every_signal;
    sigfillset(&every_signal);
    int cause = posix_spawnattr_setsigdefault(&attributes, &every_signal);
    if (!cause)
        cause = posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    for (int number = 0; !cause && number < CHANNEL_COUNT; number++) {
        int source = number == STDERR_FILENO && spec->merges_errors ? STDOUT_FILENO : number;
        cause = posix_spawn_file_actions_adddup2(&actions, launch->channels[source].theirs, number);
    }
    if (!cause && spec->folder)
        cause = posix_spawn_file_actions_addchdir_np(&actions, spec->folder);
    if (!cause)
        cause = posix_spawn(out, launch->argv[0], &actions, &attributes, launch->argv,
                            spec->environment ? spec->environment->items : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

int process_start(Process *out, const ProcessSpec *spec, Error *error)
{
    if (spec->core && !limits_allow_core(*spec->core))
        return error_set(error, "cannot run on core %d: it is not in plybench's affinity mask", *spec->core);
    const char *shim = scratch_shim(error);
    if (!shim)
        return -1;
    StreamEnds channels[CHANNEL_COUNT] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    SCOPED(strings_free) StringList argv = {0};
    build_argv(&argv, shim, spec);
    int cause = 0;
    for (int number = 0; !cause && number < CHANNEL_COUNT; number++) {
        if (!(number == STDERR_FILENO && spec->merges_errors) && open_channel(&channels[number], number) < 0)
            cause = errno;
    }
    pid_t id = -1;
    if (!cause)
        cause = reaper_start(&id, spawn, &(Launch){argv.items, spec, channels});
    for (int number = 0; number < CHANNEL_COUNT; number++) {
        close_descriptor(&channels[number].theirs);
        if (cause)
            close_descriptor(&channels[number].ours);
    }
    if (cause)
        return error_set(error, "cannot start %s in %s: %s",
                         text_excerpt(spec->command ? spec->command : spec->argv[0]).text,
                         spec->folder ? spec->folder : ".", strerror(cause));
    *out = (Process){id, channels[STDIN_FILENO].ours, channels[STDOUT_FILENO].ours,
                     channels[STDERR_FILENO].ours, channels[SHIM_LIFELINE].ours};
    return 0;
}

void process_close_input(Process *process)
{
    close_descriptor(&process->input);
}

static bool ends_within(const Process *process, double seconds)
{
    double deadline = clock_seconds() + seconds;
    struct pollfd watched = {process->lifeline, POLLIN, 0};
    for (;;) {
        /* poll() counts a pause as time, so only the clock can say that the time is up. */
        int milliseconds = clock_milliseconds_until(deadline), ready = poll(&watched, 1, milliseconds);
        if (ready > 0)
            return true;
        if (ready < 0 ? errno != EINTR : milliseconds == 0)
            return false;
    }
}

static void decode_report(ProcessEnd *end, const ShimReport *report)
{
    process_decode_status(end, (int)report->wait_status);
    end->orphan_cpu_s = (double)report->cpu_microseconds / 1e6;
    end->orphan_max_rss_bytes = (double)report->max_rss_bytes;
    end->killed_orphans = (size_t)report->killed_orphans;
    /* A process names itself, and the kernel may cut the name in the middle of a character. */
    const char *name = report->idle_orphan_name;
    for (size_t i = 0; i + 1 < sizeof end->killed_orphan_name && name[i]; i++)
        end->killed_orphan_name[i] = (char)(name[i] >= ' ' && name[i] <= '~' ? name[i] : '?');
}

void process_finish(ProcessEnd *out, Process *process, double grace_s)
{
    process_close_input(process);
    kill(process->shim, SIGCONT); /* If it stays stopped, reaper_wait() kills it. */
    ProcessEnd end = {.was_stopped = !ends_within(process, grace_s)};
    if (shutdown(process->lifeline, SHUT_WR) < 0)
        kill(process->shim, SIGTERM);
    int shim_status = reaper_wait(process->shim);
    ShimReport report;
    if (recv(process->lifeline, &report, sizeof report, MSG_DONTWAIT) != sizeof report) {
        report = (ShimReport){.wait_status = shim_status};
        reaper_kill_orphans();
    }
    decode_report(&end, &report);
    close_descriptor(&process->output);
    close_descriptor(&process->errors);
    close_descriptor(&process->lifeline);
    if (out)
        *out = end;
}

void process_decode_status(ProcessEnd *end, int wait_status)
{
    end->signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0;
    end->exit_code = end->signal ? 128 + end->signal : WEXITSTATUS(wait_status);
}

char *process_describe_end(const ProcessEnd *end)
{
    if (end->signal)
        return mem_format("killed by signal %d (%s)", end->signal, strsignal(end->signal));
    return mem_format("exit code %d", end->exit_code);
}
