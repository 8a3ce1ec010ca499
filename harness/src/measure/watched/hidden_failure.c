#include "measure/watched/hidden_failure.h"

#include "base/file.h"
#include "text/text.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    SHELL_CANNOT_RUN = 126,
    SHELL_NOT_FOUND = 127,
    SHELL_SIGNAL_BASE = 128,
    /* The command's shell is the child of the shim that measures it, which is the first process. */
    INDEX_OF_THE_SHIM = 0
};

typedef enum {
    ENDING_GOOD,
    ENDING_ERROR,
    ENDING_CRASH /* or it could not be started */
} Ending;

/* A shell passes on its last command's signal as an exit code. */
static bool has_crashed(const WatchedProcess *process)
{
    int signal = process->exit_code - SHELL_SIGNAL_BASE;
    return signal == SIGSEGV || signal == SIGABRT || signal == SIGBUS || signal == SIGILL || signal == SIGFPE;
}

static Ending ending_of(const WatchedProcess *process)
{
    int signal = process->exit_code - SHELL_SIGNAL_BASE;
    bool was_told_to_end = signal == SIGPIPE || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
    if (!process->has_ended || process->exit_code == 0 || was_told_to_end)
        return ENDING_GOOD;
    return has_crashed(process) || process->exit_code == SHELL_CANNOT_RUN ||
                   process->exit_code == SHELL_NOT_FOUND
               ? ENDING_CRASH
               : ENDING_ERROR;
}

static bool writes_to(const WatchedProcess *process, uint64_t pipe)
{
    return pipe && (process->pipes[STDOUT_FILENO] == pipe || process->pipes[STDERR_FILENO] == pipe);
}

/* Whether it feeds the next stage of a pipeline, which went on reading. */
static bool is_stage(const Watch *watch, const WatchedProcess *process)
{
    const WatchedProcess *all = watch->processes.items;
    if (memcmp(process->pipes, all[process->parent].pipes, sizeof process->pipes) == 0)
        return false;
    uint64_t pipe = 0;
    for (size_t i = 0; !pipe && i < watch->processes.count; i++) {
        if (all[i].parent == process->parent && writes_to(process, all[i].pipes[STDIN_FILENO]))
            pipe = all[i].pipes[STDIN_FILENO];
    }
    for (size_t i = 0; pipe && i < watch->processes.count; i++) {
        if (all[i].lost_reader && writes_to(&all[i], pipe))
            return false;
    }
    return pipe != 0;
}

static const char *program_of(const WatchedProcess *process)
{
    return process->argv.count > 0 ? path_name(process->argv.items[0]) : "";
}

static bool have_one_command(const WatchedProcess *left, const WatchedProcess *right)
{
    bool is_same = left->argv.count == right->argv.count;
    for (size_t i = 0; is_same && i < left->argv.count; i++)
        is_same = str_equal(left->argv.items[i], right->argv.items[i]);
    return is_same;
}

/* POSIX gives these an exit code of 1 for "none found" or "they differ". */
static bool only_answered_no(const WatchedProcess *process)
{
    static const char *const programs[] = {"grep", "egrep", "fgrep", "diff", "cmp", "expr", "test"};
    for (size_t i = 0; process->exit_code == 1 && i < COUNT_OF(programs); i++) {
        if (str_equal(program_of(process), programs[i]))
            return true;
    }
    return false;
}

/* How the other side fares, by the same command. Without one, as with temporary names, by the same program.
 */
typedef enum {
    OTHER_FAILS_TOO,
    OTHER_WORKS,
    OTHER_LACKS_IT
} Counterpart;

static Counterpart look_up(const WatchedProcess *process, const Watch *other)
{
    bool has_same_command = false, program_fails_too = false;
    for (size_t i = 0; i < other->processes.count; i++) {
        const WatchedProcess *counterpart = &other->processes.items[i];
        bool is_same = have_one_command(process, counterpart);
        bool is_no_better = ending_of(counterpart) >= ending_of(process) ||
                            (counterpart->lost_reader && ending_of(process) == ENDING_ERROR);
        if (is_same && is_no_better)
            return OTHER_FAILS_TOO;
        has_same_command |= is_same;
        program_fails_too |= is_no_better && str_equal(program_of(process), program_of(counterpart));
    }
    return has_same_command ? OTHER_WORKS : program_fails_too ? OTHER_FAILS_TOO : OTHER_LACKS_IT;
}

static char *describe(const WatchedProcess *process, const char *other_name)
{
    OWNED char *words = strings_join(&process->argv, " ");
    OWNED char *end =
        process_describe_end(&(ProcessEnd){.exit_code = process->exit_code, .signal = process->signal});
    return mem_format("`%s` failed %s (%s)%s%s", text_excerpt(words).text,
                      process->is_in_background ? "in the background" : "in a pipe", end,
                      other_name ? ", and does not on " : "", other_name ? other_name : "");
}

static bool has_failed_unseen(const Watch *watch, const WatchedProcess *process)
{
    return ending_of(process) != ENDING_GOOD && process->parent != NO_PARENT &&
           (process->is_in_background || is_stage(watch, process));
}

/* Rather than by a script or a build that the command runs. */
static bool is_in_the_command(const Watch *watch, const WatchedProcess *process)
{
    return watch->processes.items[process->parent].parent == INDEX_OF_THE_SHIM;
}

static bool has_errors_sent_away(const Watch *watch, const WatchedProcess *process)
{
    return process->parent != NO_PARENT && !process->pipes[STDERR_FILENO] &&
           watch->processes.items[process->parent].pipes[STDERR_FILENO];
}

/* A command that only names a script becomes the shell that runs it. */
static bool is_in_a_script(const Watch *watch, const WatchedProcess *process)
{
    const WatchedProcess *parent = &watch->processes.items[process->parent];
    return !is_in_the_command(watch, process) ||
           (str_ends_with(program_of(parent), "sh") && parent->argv.count > 1 &&
            !str_equal(parent->argv.items[1], "-c"));
}

/* As `git describe 2>/dev/null | cut -c2-` in a script, which expects that it may fail. */
static bool is_probe(const Watch *watch, const WatchedProcess *process)
{
    return is_in_a_script(watch, process) && has_errors_sent_away(watch, process) && !has_crashed(process) &&
           !process->is_in_background;
}

static bool is_probed_too(const WatchedProcess *process, const Watch *other)
{
    for (size_t i = 0; i < other->processes.count; i++) {
        const WatchedProcess *counterpart = &other->processes.items[i];
        if (has_errors_sent_away(other, counterpart) &&
            str_equal(program_of(process), program_of(counterpart)))
            return true;
    }
    return false;
}

char *hidden_failure_find(const Watch *own, const Watch *other, const char *other_name, bool is_later)
{
    for (size_t i = 0; i < own->processes.count; i++) {
        const WatchedProcess *process = &own->processes.items[i];
        if (!has_failed_unseen(own, process))
            continue;
        if (is_probe(own, process) && !is_probed_too(process, other))
            continue;
        /* A script may look for a tool by trying it, and dash does not show where it sent that complaint. */
        if (ending_of(process) == ENDING_CRASH && is_in_the_command(own, process) &&
            (has_crashed(process) || !is_in_a_script(own, process)))
            return describe(process, NULL);
        Counterpart counterpart = other->processes.count > 0 ? look_up(process, other) : OTHER_FAILS_TOO;
        bool counts = only_answered_no(process)
                          ? counterpart == OTHER_WORKS && is_later && is_in_the_command(own, process)
                          : counterpart == OTHER_WORKS || (counterpart == OTHER_LACKS_IT && is_later);
        if (counts)
            return describe(process, other_name);
    }
    return NULL;
}

char *hidden_failure_in_command(const Watch *watch)
{
    for (size_t i = 0; i < watch->processes.count; i++) {
        const WatchedProcess *process = &watch->processes.items[i];
        if (has_failed_unseen(watch, process) && is_in_the_command(watch, process) &&
            !only_answered_no(process) && !is_probe(watch, process))
            return describe(process, NULL);
    }
    return NULL;
}
