#include "support/test.h"

#include "base/clock.h"
#include "chess/engine/channel.h"
#include "process/capture.h"
#include "process/limits.h"
#include "process/parallel.h"
#include "process/scratch.h"

#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Starts a process in a session of its own, and prints its id once it is there. */
#define START_DETACHED(work) "echo $(setsid sh -c 'echo $$; exec >&-; " work "' &); "
/* Stops this test program for longer than SHORT_TIMEOUT_S, and is still at work when it wakes. */
#define PAUSE_THE_TEST "sleep 0.2; kill -STOP $TEST_ID; sleep 3.5; kill -CONT $TEST_ID; sleep 0.2; "

enum {
    SHORT_TIMEOUT_S = 3,
    LONG_TIMEOUT_S = 120,
    TASKS = 24
};

static pid_t inherited_child;

static Capture run(const ProcessSpec *spec, double timeout_s)
{
    Capture capture;
    Error error;
    assert_ok(capture_run(&capture, spec, timeout_s, NULL, &error), error);
    return capture;
}

static void assert_gone(const char *id_text)
{
    pid_t id = (pid_t)strtol(id_text, NULL, 10);
    assert_true(id > 1);
    assert_int_equal(kill(id, 0), -1);
}

static void open_channel(Channel *out, const char *command, double timeout_s)
{
    Error error;
    *out = (Channel){0};
    assert_ok(channel_open(out, &(ProcessSpec){.command = command}, &error), error);
    channel_begin(out, timeout_s);
}

static char *read_line(Channel *channel)
{
    char *line = NULL;
    assert_int_equal(channel_read_line(&line, channel), CHANNEL_LINE);
    return line;
}

static void check_pinning(size_t index, size_t worker, void *results)
{
    (void)worker;
    int core = limits_core_id(index);
    ProcessSpec spec = {.command = "setsid -w grep Cpus_allowed_list /proc/self/status; true", .core = &core};
    char *expected = mem_format("Cpus_allowed_list:\t%d\n", core);
    Capture capture;
    Error error;
    ((bool *)results)[index] = capture_run(&capture, &spec, LONG_TIMEOUT_S, NULL, &error) == 0 &&
                               str_equal(str_text(&capture.output), expected);
    capture_free(&capture);
    free(expected);
}

static void a_tree_runs_on_its_core_and_the_caller_stays_free(void **state)
{
    (void)state;
    cpu_set_t before, after;
    bool is_right[TASKS];
    assert_int_equal(sched_getaffinity(0, sizeof before, &before), 0);
    parallel_for(TASKS, 4, check_pinning, is_right);
    for (size_t i = 0; i < TASKS; i++)
        assert_true(is_right[i]);
    assert_int_equal(sched_getaffinity(0, sizeof after, &after), 0);
    assert_true(CPU_EQUAL(&before, &after));
}

static void a_core_outside_the_mask_is_refused(void **state)
{
    (void)state;
    Process process;
    Error error;
    assert_int_equal(
        process_start(&process, &(ProcessSpec){.command = "true", .core = &(int){99999}}, &error), -1);
    assert_contains(error.message, "core 99999");
}

static void a_missing_program_exits_127(void **state)
{
    (void)state;
    Capture capture =
        run(&(ProcessSpec){.argv = (const char *const[]){"no-such-program", NULL}}, LONG_TIMEOUT_S);
    assert_int_equal(capture.end.exit_code, 127);
    assert_contains(str_text(&capture.output), "no-such-program: No such file");
    capture_free(&capture);
}

static void a_pause_is_no_timeout_for_a_command(void **state)
{
    (void)state;
    size_t pauses = clock_pauses();
    Capture capture = run(&(ProcessSpec){.command = PAUSE_THE_TEST}, SHORT_TIMEOUT_S);
    assert_true(capture_succeeded(&capture));
    assert_true(clock_pauses() > pauses);
    capture_free(&capture);
}

static void a_pause_is_no_timeout_for_a_reply_or_a_grace(void **state)
{
    (void)state;
    Channel channel;
    open_channel(&channel, PAUSE_THE_TEST "echo ready; read -r line; " PAUSE_THE_TEST "exit 7",
                 SHORT_TIMEOUT_S);
    char *line = read_line(&channel);
    assert_string_equal(line, "ready");
    ProcessEnd end;
    channel_close(&end, &channel, SHORT_TIMEOUT_S);
    assert_false(end.was_stopped);
    assert_int_equal(end.exit_code, 7);
    channel_free(&channel);
    free(line);
}

static void a_short_stop_is_counted(void **state)
{
    (void)state;
    size_t pauses = clock_pauses();
    assert_int_equal(raise(SIGCONT), 0);
    assert_true(clock_pauses() > pauses);
}

static void a_quiet_wait_still_times_out(void **state)
{
    (void)state;
    Capture capture = run(&(ProcessSpec){.command = "sleep 600"}, 1.5);
    assert_true(capture.timed_out);
    capture_free(&capture);
}

static void a_killed_shim_leaves_nothing_behind(void **state)
{
    (void)state;
    static const char *const commands[] = {
        START_DETACHED("exec sleep 600") "kill -KILL $PPID; sleep 600",
        START_DETACHED("kill -STOP $$") "kill -KILL $PPID",
        "sh -c 'echo $$; kill -KILL '$PPID'; exec yes'; true",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Channel channel;
        open_channel(&channel, commands[i], LONG_TIMEOUT_S);
        char *id = read_line(&channel);
        ProcessEnd end;
        channel_close(&end, &channel, LONG_TIMEOUT_S);
        assert_int_equal(end.signal, SIGKILL);
        assert_gone(id);
        channel_free(&channel);
        free(id);
    }
}

static void an_orphan_that_floods_does_not_hold_up_a_capture(void **state)
{
    (void)state;
    Capture capture = run(&(ProcessSpec){.command = "yes & kill -KILL $PPID"}, LONG_TIMEOUT_S);
    assert_false(capture.timed_out);
    assert_int_equal(capture.end.signal, SIGKILL);
    capture_free(&capture);
}

static void a_killed_inner_shim_ends_even_busy_orphans(void **state)
{
    (void)state;
    Error error;
    const char *command = START_DETACHED("while :; do :; done") "kill -KILL $PPID; sleep 600";
    /* The shell stands for hyperfine, which outlives the inner shim and exits 0. */
    const char *const argv[] = {"sh",
                                "-c",
                                "\"$@\" 2>/dev/null; true",
                                "sh",
                                scratch_shim(&error),
                                "time",
                                test_write("report", ""),
                                "/dev/null",
                                command,
                                NULL};
    Capture capture = run(&(ProcessSpec){.argv = argv, .waits_for_orphans = true}, LONG_TIMEOUT_S);
    assert_false(capture.timed_out);
    assert_gone(str_text(&capture.output));
    capture_free(&capture);
}

static void kill_or_keep_shim(size_t index, size_t worker, void *exit_codes)
{
    (void)worker;
    ProcessSpec spec = {.command = index % 2 ? "sleep 600 & kill -KILL $PPID" : "sleep 0.05"};
    Capture capture;
    Error error;
    int result = capture_run(&capture, &spec, LONG_TIMEOUT_S, NULL, &error);
    ((int *)exit_codes)[index] = result < 0 ? -1 : capture.end.exit_code;
    capture_free(&capture);
}

static void a_killed_shim_takes_no_other_process_with_it(void **state)
{
    (void)state;
    int exit_codes[TASKS];
    parallel_for(TASKS, 4, kill_or_keep_shim, exit_codes);
    for (size_t i = 0; i < TASKS; i++)
        assert_int_equal(exit_codes[i], i % 2 ? 128 + SIGKILL : 0);
    assert_int_equal(waitpid(inherited_child, NULL, WNOHANG), 0);
}

static void a_stopped_shim_is_finished(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "kill -STOP $PPID; echo $$; exec sleep 600",
        "kill -STOP $PPID; echo $$; while kill -STOP $PPID; do :; done",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Channel channel;
        open_channel(&channel, commands[i], LONG_TIMEOUT_S);
        char *id = read_line(&channel);
        channel_free(&channel);
        assert_gone(id);
        free(id);
    }
}

static void an_idle_daemon_is_named(void **state)
{
    (void)state;
    static const struct {
        const char *command, *name;
        size_t killed;
    } cases[] = {
        {"sleep 600 &", "sleep", 1},
        {"true &", "", 0},
        {"rm \"$0\"; mkfifo \"$0\"; (printf 'a) \\033b' >/proc/self/comm; read -r line <\"$0\") &", "a) ?b",
         1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const argv[] = {"sh", "-c", cases[i].command, test_write("fifo", ""), NULL};
        Capture capture = run(&(ProcessSpec){.argv = argv, .waits_for_orphans = true}, LONG_TIMEOUT_S);
        assert_string_equal(capture.end.killed_orphan_name, cases[i].name);
        assert_int_equal(capture.end.killed_orphans, cases[i].killed);
        capture_free(&capture);
    }
}

/* The child stands for one that a shell left to plybench, so it starts before any shim. */
static int set_up(void **state)
{
    (void)state;
    char *id = mem_format("%ld", (long)getpid());
    int result = setenv("TEST_ID", id, 1);
    free(id);
    char *const argv[] = {"setsid", "sleep", "600", NULL};
    return result < 0 ? -1 : posix_spawnp(&inherited_child, argv[0], NULL, NULL, argv, environ);
}

static int tear_down(void **state)
{
    (void)state;
    return kill(inherited_child, SIGKILL) < 0 || waitpid(inherited_child, NULL, 0) < 0 ? -1 : 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_runs_on_its_core_and_the_caller_stays_free),
        cmocka_unit_test(a_core_outside_the_mask_is_refused),
        cmocka_unit_test(a_missing_program_exits_127),
        cmocka_unit_test(a_pause_is_no_timeout_for_a_command),
        cmocka_unit_test(a_pause_is_no_timeout_for_a_reply_or_a_grace),
        cmocka_unit_test(a_short_stop_is_counted),
        cmocka_unit_test(a_quiet_wait_still_times_out),
        cmocka_unit_test(a_killed_shim_leaves_nothing_behind),
        cmocka_unit_test(an_orphan_that_floods_does_not_hold_up_a_capture),
        cmocka_unit_test(a_killed_inner_shim_ends_even_busy_orphans),
        cmocka_unit_test(a_killed_shim_takes_no_other_process_with_it),
        cmocka_unit_test(a_stopped_shim_is_finished),
        cmocka_unit_test(an_idle_daemon_is_named),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
