/* Units: their names, how trace files divide them, and which changes in them are named. */
#include "support/test.h"

#include "base/file.h"
#include "base/random.h"
#include "job/explain/ranks.h"
#include "measure/watched/trace_files.h"
#include "measure/watched/tracing.h"
#include "result/trace/unit_changes.h"
#include "text/secrets.h"

#include <math.h>
#include <string.h>
#include <time.h>

#define TOP "/tmp/plybench-1/00000001/tree"

enum {
    FILES = 356,
    TRIES = 60
};

/* Words are separated by spaces. The first call adds the shim too. */
static WatchedProcess *add(Watch *watch, size_t parent, const char *command, double cpu_s)
{
    if (watch->processes.count == 0) {
        VEC_PUSH(&watch->processes, (WatchedProcess){.parent = NO_PARENT, .folder = TOP});
        watch->temporary_folder = mem_strdup("/tmp/plybench-1/00000001/tmp");
    }
    enum {
        MOST_WORDS = 32
    };
    char **words = mem_alloc(1, MOST_WORDS * sizeof *words + strlen(command) + 1);
    char *rest = memcpy(words + MOST_WORDS, command, strlen(command));
    size_t count = 0;
    while (rest)
        words[count++] = strsep(&rest, " ");
    VEC_PUSH(&watch->processes,
             (WatchedProcess){
                 parent, {words, count, count}, TOP, .end_s = 1, .cpu_s = cpu_s, .max_rss_bytes = 1e6});
    return &watch->processes.items[watch->processes.count - 1];
}

static void assert_units(const Watch *watch, const char *expected)
{
    SCOPED(unit_list_free) UnitList units = tracing_list_units(watch);
    SCOPED(str_free) Str text = {0};
    for (size_t i = 0; i < units.count; i++)
        str_printf(&text, "%s%s=%.3g", i ? "; " : "", units.items[i].name,
                   round(1000 * units.items[i].cpu_s) / 1000);
    assert_string_equal(str_text(&text), expected);
}

static void commands_get_the_names_that_people_use(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"x86_64-linux-gnu-gcc-12 -MT b.c -o out.c -c ./src/../src/a.c", "src/a.c"},
        {"clang-14 -cc1 -main-file-name a.cpp -o a.o -x c++ " TOP "/src/a.cpp", "src/a.cpp"},
        {"ccache g++ -c ../lib/a.cc", "../lib/a.cc"},
        {"g++ -x c++-header -c all.h", "all.h"},
        {"cc -c /opt/far/a.c", "/opt/far/a.c"},
        {"cc -c /tmp/plybench-1/00000001/tmp/ccX1b2.c", "(temporary)/*.c"},
        {"cc -c /tmp/tmp.Ab12Cd34Ef/made.c", "(temporary)/made.c"},
        {"cc a.o b.o -o bin/tool", "link bin/tool"},
        {"cc --version", "cc"},
        {"ar rcs libz.a a.o b.o c.o", "archive libz.a"},
        {"cc -c b/CMakeFiles/CMakeScratch/TryCompile-x1Yz9q/src.c", "CMake's checks"},
        {"rustc --crate-name serde src/lib.rs --crate-type lib", "crate serde"},
        {"rustc --crate-name tool src/main.rs --crate-type bin", "crate tool (binary)"},
        {"rustc --crate-name build_script_build --crate-type bin --out-dir t/ring-0123456789abcdef",
         "build script of ring"},
        {"/t/ring-fedcba9876543210/build-script-build", "build script of ring"},
        {"cc x.o -o target/deps/tool-0123456789abcdef", "link target/deps/tool"},
        {"/go/compile -o /tmp/go-build1/b002/_pkg_.a -p net/http ./a.go", "package net/http"},
        {"/go/compile -p main ./cmd/tool/main.go", "package main in cmd/tool"},
        {"/go/link -o /tmp/go-build1/b001/x.test -importcfg /tmp/go-build1/b001/importcfg", "link x.test"},
        {"node /usr/bin/tsc -p tsconfig.json", "tsc"},
        {"python3 -W ignore -m pytest tests", "pytest"},
        {"python3 tools/gen.py -o out.c spec/a.idl", "gen.py spec/a.idl"},
        {"sh -ec ./a.sh", "sh"},
        {"/bin/sh -e ./a.sh", "a.sh"},
        {"bash -euxo pipefail a.sh", "a.sh"},
        {"sh -euxc ./a.sh", "sh"},
        {"bash -Eec ./a.sh", "bash"},
        {"ruby -ve exit", "ruby"},
        {"ruby -rdate gen.rb", "gen.rb"},
        {"php8.2 -c /etc/php.ini -d memory_limit=-1 vendor/bin/phpstan worker", "phpstan"},
        {"node -r ./hook.js build.js", "build.js"},
        {"perl -lane s/a/b/", "perl"},
        {"cc -c tmpfile64.c", "tmpfile64.c"},
        {"cc -c tmpx8_k2a1q.c", "tmp*.c"},
        {"javac A.java B.java C.java", "javac"},
        {"sleep 0.5", "sleep"},
        {"", "(unknown)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SCOPED(watch_free) Watch watch = {0};
        add(&watch, 0, cases[i][0], 1);
        OWNED char *expected = mem_format("%s=1", cases[i][1]);
        assert_units(&watch, expected);
    }
}

static void a_file_takes_its_assembler_and_the_link_takes_the_rest(void **state)
{
    (void)state;
    SCOPED(watch_free) Watch watch = {0};
    add(&watch, 0, "gcc a.c b.c -o tool", 1);
    add(&watch, 1, "cc1 a.c -dumpbase a.c -o /tmp/cc1.s", 20);
    add(&watch, 1, "as -o /tmp/cc2.o /tmp/cc1.s", 2);
    add(&watch, 1, "cc1 b.c -o /tmp/cc1.s", 40);
    add(&watch, 1, "as -o /tmp/cc3.o /tmp/cc1.s", 4);
    add(&watch, 7, "ld -o tool /tmp/cc2.o", 5); /* heard of before its parent */
    add(&watch, 1, "collect2 -o tool", 1);
    add(&watch, 0, "cc -c a.c", 3)->folder = TOP "/other";
    assert_units(&watch, "b.c=44; a.c=22; link tool=7; other/a.c=3");
}

static void idle_cores_are_put_down_to_what_ran_or_slept_then(void **state)
{
    (void)state;
    SCOPED(watch_free) Watch watch = {0};
    add(&watch, 0, "make", 0)->end_s = 6;
    add(&watch, 1, "cc -c a.c", 1);
    add(&watch, 1, "cc -c b.c", 0.2)->queued_s = 0.8; /* Its core was not idle, but taken. */
    WatchedProcess *later = add(&watch, 1, "cc a.o -o tool", 3);
    later->start_s = 1;
    later->end_s = 4;
    later = add(&watch, 1, "sleep 2", 0);
    later->start_s = 4;
    later->end_s = 6;
    SCOPED(trace_free) Trace trace = {0};
    tracing_take(&trace, &watch, 2);
    assert_float_equal(trace.idle_s, 5, 1e-3);
    static const double idle_s[] = {3, 0, 0, 0, 2}; /* the link, a.c, b.c, make and sleep */
    for (size_t i = 0; i < COUNT_OF(idle_s); i++)
        assert_float_equal(trace.units.items[i].idle_s, idle_s[i], 1e-3);
    assert_float_equal(trace.busy_cores.items[10].value, 1.2, 1e-3);
    assert_float_equal(trace.busy_cores.items[499].value, 0, 1e-3);
}

static void the_curve_of_memory_reaches_a_peak_that_no_look_saw(void **state)
{
    (void)state;
    /* With a look in the life of the largest process, and with none. */
    for (size_t has_look = 0; has_look < 2; has_look++) {
        SCOPED(watch_free) Watch watch = {0};
        add(&watch, 0, "make", 0)->end_s = 4;
        WatchedProcess *largest = add(&watch, 1, "cc -c a.c", 1);
        largest->start_s = 1;
        largest->end_s = 2;
        largest->max_rss_bytes = 8e7;
        VEC_PUSH(&watch.memory, (WatchedMemory){has_look ? 1.5 : 0.5, 4e7});
        VEC_PUSH(&watch.memory, (WatchedMemory){3, 1e6});
        SCOPED(trace_free) Trace trace = {0};
        tracing_take(&trace, &watch, 2);
        assert_int_equal(trace.memory.count, 4 - has_look);
        const TracePoint *peak = &trace.memory.items[1 - has_look];
        assert_float_equal(trace.peak_s, has_look ? 1.5 : 1.9, 1e-6);
        assert_true(peak->at_s == trace.peak_s && peak->value == 8e7 && trace.tree_bytes == 8e7);
        assert_true(peak[1].at_s == 2 && peak[1].value == 4e7);
    }
}

static void a_secret_in_an_argument_changes_no_identity(void **state)
{
    (void)state;
    char shown[] = "make TOKEN_KIND=release", identity[] = "make TOKEN_KIND=release";
    secrets_learn_argument("make", "TOKEN_KIND=release");
    secrets_mask(shown, strlen(shown));
    secrets_mask_identity(identity, strlen(identity));
    assert_string_equal(shown, "make TOKEN_KIND=*******");
    assert_string_equal(identity, "make TOKEN_KIND=release");
}

/* The file is written as the last process ends, a second into the call. */
static void assert_divided(const char *command, const char *events, const char *expected)
{
    SCOPED(watch_free) Watch watch = {0};
    add(&watch, 0, "sh -c x", 0);
    add(&watch, 1, command, 10);
    OWNED char *folder = path_parent(test_write("out/deep/trace.json", events));
    struct timespec now;
    assert_int_equal(clock_gettime(CLOCK_REALTIME, &now), 0);
    watch.began_at = (double)now.tv_sec + (double)now.tv_nsec / 1e9 - 1;
    trace_files_read(&watch, folder, "**/*.json");
    assert_units(&watch, expected);
}

static void trace_files_divide_a_process(void **state)
{
    (void)state;
#define EVENT(phase, name, at, rest)                                                                         \
    "{\"ph\":\"" phase "\",\"name\":\"" name "\",\"pid\":1,\"ts\":" #at "e5" rest "}"
    // clang-format off
    assert_divided("node tsc",
                   "[" EVENT("B", "check", 0, ",\"args\":{\"path\":\"" TOP "/src/a.ts\"}") ","
                   EVENT("X", "relate", 1, ",\"dur\":1e5") ","
                   EVENT("X", "check", 2, ",\"dur\":1e5,\"args\":{\"path\":\"/x/node_modules/b/i.d.ts\"}") ","
                   EVENT("E", "check", 6, "") ","
                   EVENT("B", "emit", 6, "") "," EVENT("X", "write", 7, ",\"dur\":1e5") ",\n",
                   "src/a.ts=5; tsc=2; tsc: emit=2; node_modules/b/i.d.ts=1; sh=0");
    assert_divided("clang -c a.c",
                   "{\"first\":{\"traceEvents\":1},\"traceEvents\":["
                   EVENT("X", "Source", 0, ",\"dur\":4e5,\"args\":{\"detail\":\"./big.h\"}") ","
                   EVENT("b", "Source", 4, ",\"args\":{\"detail\":\"big.h\"}") "," EVENT("e", "Source", 5, "") ","
                   EVENT("X", "Frontend", 0, ",\"dur\":6e5") ","
                   EVENT("X", "RunPass", 6, ",\"dur\":1e5,\"args\":{\"detail\":\"inline\"}") ","
                   EVENT("X", "Backend", 6, ",\"dur\":2.5e5") ","
                   EVENT("X", "ExecuteCompiler", 0, ",\"dur\":9e5") ","
                   EVENT("X", "Total Frontend", 0, ",\"dur\":6e5,\"tid\":2") "],\"beginningOfTime\":1}",
                   "big.h=5; a.c: Backend=2.5; a.c=1.5; a.c: Frontend=1; sh=0");
    /* Events that last longer than the process did keep their shares. */
    assert_divided("tool", "[" EVENT("X", "read", 0, ",\"dur\":30e5") "," EVENT("X", "plan", 30, ",\"dur\":10e5") "]",
                   "tool: read=7.5; tool: plan=2.5; sh=0; tool=0");
    assert_divided("tool", "[" EVENT("X", "read", 0, ",\"dur\":1e5") ",{\"ph\":", "tool=10; sh=0");
    // clang-format on
    assert_divided("tool", "[{\"id\":1},{\"id\":2}]", "tool=10; sh=0");
    assert_divided("tool",
                   "[" EVENT("X", "a", 0, ",\"dur\":1e5") "," EVENT("X", "b", 1, ",\"dur\":\"5\"") "]",
                   "tool=10; sh=0");
    assert_divided("tool", "", "tool=10; sh=0");
}

static double uniform(Random *random)
{
    return (double)random_below(random, 1000000) / 1e6;
}

/* Head's file i takes `ratio` times as long, and `extra_s` more if i < `dearer`. */
typedef struct {
    double ratio, extra_s;
    size_t dearer;
} Planted;

/* As in a real build on a shared core: the sides differ by 2 to 3%, and one time in fifty by up to 30%. */
static UnitChanges simulate(Random *random, Planted planted)
{
    UnitList calls[2][2] = {0};
    for (size_t i = 0; i < FILES; i++) {
        double seconds = 0.03 * exp(2.5 * uniform(random));
        for (size_t call = 0; call < 4; call++) {
            double own =
                call % 2 ? seconds * planted.ratio + (i < planted.dearer ? planted.extra_s : 0) : seconds;
            own *= 1 + 0.036 * (uniform(random) + uniform(random) + uniform(random) - 1.5);
            own *= random_below(random, 100) == 0 ? 1 + 0.3 * uniform(random) : 1;
            VEC_PUSH(&calls[call / 2][call % 2],
                     (UnitCost){mem_format("%zu.c", i), own, .max_rss_bytes = 3e7});
        }
    }
    UnitChanges changes = unit_changes_find(&(UnitEvidence){
        {{&calls[0][0], &calls[0][1]}, {&calls[1][0], &calls[1][1]}}, 2, .is_together = true});
    for (size_t call = 0; call < 4; call++)
        unit_list_free(&calls[call / 2][call % 2]);
    return changes;
}

static void one_dearer_file_is_named_and_noise_is_not(void **state)
{
    (void)state;
    Random random = {1};
    size_t found = 0, alarms = 0;
    for (int i = 0; i < TRIES; i++) {
        SCOPED(unit_changes_free) UnitChanges same = simulate(&random, (Planted){.ratio = 1});
        SCOPED(unit_changes_free) UnitChanges dearer = simulate(&random, (Planted){1, 0.1, 1});
        alarms += same.units.count > 0 || same.spread_units > 0;
        found += dearer.units.count == 1 && str_equal(dearer.units.items[0].name, "0.c") &&
                 dearer.units.items[0].share == 1 && dearer.spread_units == 0;
    }
    assert_in_range(alarms, 0, TRIES / 20);
    assert_in_range(found, TRIES * 9 / 10, TRIES);
}

static void a_flag_or_a_header_is_said_to_be_spread(void **state)
{
    (void)state;
    Random random = {2};
    SCOPED(unit_changes_free) UnitChanges flag = simulate(&random, (Planted){.ratio = 1.1});
    SCOPED(unit_changes_free) UnitChanges header = simulate(&random, (Planted){1, 0.05, FILES});
    SCOPED(unit_changes_free) UnitChanges some = simulate(&random, (Planted){1, 0.1, FILES / 4});
    SCOPED(unit_changes_free) UnitChanges both = simulate(&random, (Planted){1.1, 2, 1});
    assert_in_range(flag.spread_units, FILES * 9 / 10, FILES);
    assert_in_range(header.spread_units, FILES * 9 / 10, FILES);
    assert_int_equal(flag.units.count + header.units.count, 0);
    assert_in_range(some.spread_units, FILES / 5, FILES / 4);
    assert_true(both.spread_units > 0 && both.units.count == 1);
    assert_float_equal(both.units.items[0].share, 2 / (both.cpu_s - both.base_cpu_s), 0.02);
}

#define UNITS(...) (&(UnitList){(UnitCost[]){__VA_ARGS__}, COUNT_OF(((UnitCost[]){__VA_ARGS__})), 0})
#define UNIT(label, seconds, bytes)                                                                          \
    {                                                                                                        \
        .name = (label), .cpu_s = (seconds), .max_rss_bytes = (bytes)                                        \
    }

static void units_come_go_and_swell_but_one_pair_alone_names_none(void **state)
{
    (void)state;
    const UnitList *base = UNITS(UNIT("old.c", 0.2, 1e6), UNIT("fat.c", 1, 4e7), UNIT("luck.c", 1, 1e6));
    const UnitList *head = UNITS(UNIT("new.c", 0.6, 1e6), UNIT("fat.c", 1, 9e7), UNIT("luck.c", 1, 1e6));
    const UnitList *odd =
        UNITS(UNIT("new.c", 0.6, 1e6), UNIT("fat.c", 1, 9e7), UNIT("luck.c", 2, 9e7), UNIT("x1y2", 1, 9e7));
    SCOPED(unit_changes_free)
    UnitChanges changes =
        unit_changes_find(&(UnitEvidence){{{base, head}, {base, odd}}, 2, .is_together = true});
    const UnitChange *units = changes.units.items;
    assert_int_equal(changes.units.count, 3);
    assert_true(units[0].move == UNIT_CAME && units[1].move == UNIT_STEADY && units[2].move == UNIT_WENT);
    assert_true(units[1].has_moved_memory && str_equal(units[1].name, "fat.c"));
    assert_float_equal(units[0].share, 1.5, 1e-6);
}

static UnitChanges find_apart(const UnitList *base, const UnitList *head, double ratio, double margin)
{
    return unit_changes_find(
        &(UnitEvidence){{{base, head}},
                        1,
                        .base_cpu_s = unit_list_cpu_s(base),
                        .ratio = {.centre = ratio, .low = ratio - margin, .high = ratio + margin}});
}

static void calls_taken_apart_give_only_shares(void **state)
{
    (void)state;
    const UnitList *base = UNITS(UNIT("a.c", 1, 1e6), UNIT("b.c", 1, 1e6), UNIT("c.c", 2, 1e6));
    /* The machine ran head's call at half the speed, and b.c at less. */
    const UnitList *slow = UNITS(UNIT("a.c", 6, 1e6), UNIT("b.c", 3, 1e6), UNIT("c.c", 4, 1e6));
    SCOPED(unit_changes_free) UnitChanges changes = find_apart(base, slow, 1.5, 0.02);
    assert_int_equal(changes.units.count, 1);
    assert_string_equal(changes.units.items[0].name, "a.c");
    assert_float_equal(changes.cpu_s, 6, 1e-6);
    const UnitList *tool = UNITS(UNIT("tsc", 4, 1e6));
    SCOPED(unit_changes_free) UnitChanges certain = find_apart(tool, tool, 1.1, 0.02);
    SCOPED(unit_changes_free) UnitChanges open = find_apart(tool, tool, 1.1, 0.2);
    assert_true(certain.units.count == 1 && open.units.count == 0 && open.rest_cpu_s == 0);
}

static void explain_tries_the_files_of_the_dearest_units_first(void **state)
{
    (void)state;
    UnitChange grown[] = {{"src/a.c: Backend", .share = 0.5},
                          {"package example.org/m/lex", .share = 0.4},
                          {"b.c", .share = 0.1}};
    Hunk hunks[] = {{.path = "src/a.c"}, {.path = "lex/scan.go"}, {.path = "a.c"}, {.path = "b.c"}};
    for (size_t i = 0; i < COUNT_OF(hunks); i++)
        hunks[i].rank = RANK_SOURCE;
    hunks_rank_by_units(&(HunkList){hunks, COUNT_OF(hunks), 0},
                        &(UnitChanges){.units = {grown, COUNT_OF(grown), 0}});
    for (size_t i = 0; i < COUNT_OF(hunks); i++)
        assert_int_equal(hunks[i].rank, i < 2 ? RANK_GROWN_UNIT : RANK_SOURCE);
}

int main(void)
{
    json_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_get_the_names_that_people_use),
        cmocka_unit_test(a_file_takes_its_assembler_and_the_link_takes_the_rest),
        cmocka_unit_test(idle_cores_are_put_down_to_what_ran_or_slept_then),
        cmocka_unit_test(the_curve_of_memory_reaches_a_peak_that_no_look_saw),
        cmocka_unit_test(a_secret_in_an_argument_changes_no_identity),
        cmocka_unit_test(trace_files_divide_a_process),
        cmocka_unit_test(one_dearer_file_is_named_and_noise_is_not),
        cmocka_unit_test(a_flag_or_a_header_is_said_to_be_spread),
        cmocka_unit_test(units_come_go_and_swell_but_one_pair_alone_names_none),
        cmocka_unit_test(calls_taken_apart_give_only_shares),
        cmocka_unit_test(explain_tries_the_files_of_the_dearest_units_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
