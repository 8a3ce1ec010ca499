/* The readers of results, on files that the real tools wrote; see cli/make_results.py. */
#include "support/test.h"

#include "base/file.h"
#include "measure/output/results.h"
#include "stats/exponent.h"
#include "stats/paired.h"
#include "stats/summary.h"

#include <math.h>

static int parse_text(BenchmarkList *out, ResultsFormat format, const char *bytes, Error *error)
{
    Str text = {0};
    str_puts(&text, bytes);
    int result = results_parse(out, &text, &(ResultsSource){.format = format}, error);
    str_free(&text);
    return result;
}

static Str read_sample(const char *name)
{
    Error error;
    Str text = {0};
    char *path = path_join("harness/tests/data/results", name);
    assert_ok(file_read(&text, path, 1 << 20, &error), error);
    free(path);
    return text;
}

/* Each line is a benchmark's name, its number of repetitions, and their median. */
static void assert_reads(ResultsFormat format, const char *text, const char *expected)
{
    Error error;
    BenchmarkList found;
    Str lines = {0};
    assert_ok(parse_text(&found, format, text, &error), error);
    for (const Benchmark *one = found.items; one < found.items + found.count; one++)
        str_printf(&lines, "%s: %zu, %s%s\n", one->full_name, one->values.count,
                   units_in(one->unit, stats_median(one->values.items, one->values.count)).text,
                   one->better == BETTER_HIGHER ? " up" : "");
    assert_string_equal(str_text(&lines), expected);
    str_free(&lines);
    benchmarks_free(&found);
}

static void assert_file_reads(ResultsFormat format, const char *name, const char *expected)
{
    Str text = read_sample(name);
    assert_reads(format, str_text(&text), expected);
    str_free(&text);
}

static void assert_refuses(ResultsFormat format, const char *text, const char *cause)
{
    Error error;
    BenchmarkList found;
    assert_int_equal(parse_text(&found, format, text, &error), -1);
    assert_contains(error.message, cause);
    benchmarks_free(&found);
}

static void assert_file_refused(ResultsFormat format, const char *name, const char *cause)
{
    Str text = read_sample(name);
    assert_refuses(format, str_text(&text), cause);
    str_free(&text);
}

static void google_benchmark_gives_repetitions_or_else_their_median(void **state)
{
    (void)state;
    assert_file_reads(RESULTS_GOOGLE_BENCHMARK, "google-repetitions.json",
                      "parse/size:10: 3, 10.2 ns\n"
                      "parse/size:1000: 3, 4.77 µs\n"
                      "sort: 3, 79.3 µs\n");
    assert_file_reads(RESULTS_GOOGLE_BENCHMARK, "google-aggregates.json",
                      "parse/size:10: 1, 20.8 ns\n"
                      "parse/size:1000: 1, 2.79 µs\n"
                      "sort: 1, 226 µs\n");
    assert_file_reads(RESULTS_GOOGLE_BENCHMARK, "google-skipped.json", "sort: 1, 40.6 µs\n");
    assert_file_refused(RESULTS_GOOGLE_BENCHMARK, "google-failed.json",
                        "the benchmark broken failed: no input");
}

static void pytest_benchmark_gives_each_median(void **state)
{
    (void)state;
    assert_file_reads(RESULTS_PYTEST_BENCHMARK, "pytest.json",
                      "test_other.py::test_join: 1, 311 ns\n"
                      "test_suite.py::test_sum[10]: 1, 531 ns\n"
                      "test_suite.py::test_sum[1000]: 1, 15.5 µs\n"
                      "test_suite.py::test_join: 1, 1.62 µs\n");
}

static void go_gives_each_figure_of_each_line(void **state)
{
    (void)state;
    assert_file_reads(RESULTS_GO, "go.txt",
                      "suite.BenchmarkParse/size=10: 3, 48.8 ns\n"
                      "suite.BenchmarkParse/size=10 B/op: 3, 16 B/op\n"
                      "suite.BenchmarkParse/size=10 allocs/op: 3, 1 allocs/op\n"
                      "suite.BenchmarkParse/size=1000: 3, 3.99 µs\n"
                      "suite.BenchmarkParse/size=1000 B/op: 3, 1,024 B/op\n"
                      "suite.BenchmarkParse/size=1000 allocs/op: 3, 1 allocs/op\n"
                      "suite.BenchmarkTalks: 3, 184 ns\n"
                      "suite.BenchmarkTalks hits/op: 3, 7 hits/op\n"
                      "suite.BenchmarkTalks B/op: 3, 0 B/op\n"
                      "suite.BenchmarkTalks allocs/op: 3, 0 allocs/op\n");
    assert_file_reads(RESULTS_GO, "go-packages.txt",
                      "suite.BenchmarkParse/size=10: 1, 69.6 ns\n"
                      "suite.BenchmarkParse/size=10-2: 1, 44.4 ns\n"
                      "suite/other.BenchmarkParse/size=10: 1, 69.3 ns\n"
                      "suite/other.BenchmarkParse/size=10-2: 1, 53.9 ns\n");
    assert_file_refused(RESULTS_GO, "go-failed.txt", "--- FAIL: BenchmarkBroken");
    assert_refuses(RESULTS_GO, "BenchmarkA-2 \t 10\t NaN ns/op\n", "BenchmarkA has no finite value");
    assert_refuses(RESULTS_GO, "PASS\nok  \tsuite\t0.002s\n", "no benchmark that ran");
}

static void plain_json_keeps_its_units_and_a_rate_is_better_higher(void **state)
{
    (void)state;
    assert_reads(
        RESULTS_ACTION,
        "\xef\xbb\xbf[{\"name\": \"NaN \\\" inf\", \"unit\": \"ms\", \"value\": 12, \"range\": NaN},\r\n"
        " {\"name\": \"get\", \"unit\": \"ops/sec\", \"value\": \"1,500.5\"},"
        " {\"name\": \"get\", \"unit\": \"B\", \"value\": 100000000000000000000}]",
        "NaN \" inf ms: 1, 12 ms\nget ops/sec: 1, 1,500 ops/sec up\nget B: 1, 100000000000 GB\n");
}

static void what_is_no_figure_is_refused(void **state)
{
    (void)state;
    assert_refuses(RESULTS_ACTION, "[{\"name\": \"a\", \"value\": Infinity}]", "a has no finite value");
    assert_refuses(RESULTS_ACTION, "[{\"name\": \"a\"}]", "a has no finite value");
    assert_refuses(RESULTS_ACTION, "[{\"value\": 1}]", "has no name");
    assert_refuses(RESULTS_ACTION, "[]", "no benchmark that ran");
    assert_refuses(RESULTS_ACTION, "[{\"name\": \"a\",\n\"val", "not JSON: line 2");
    assert_refuses(RESULTS_PYTEST_BENCHMARK, "", "it is empty");
    assert_file_refused(RESULTS_ACTION, "pytest.json", "not in the format");
    assert_file_refused(RESULTS_GOOGLE_BENCHMARK, "pytest.json", "has no time_unit");
    assert_file_refused(RESULTS_PYTEST_BENCHMARK, "google-skipped.json", "no finite value");
}

static void a_number_is_read_whole_or_not_at_all(void **state)
{
    (void)state;
    assert_true(number_parse(" -1,234,567.5 ") == -1234567.5 && number_parse("2e3") == 2000);
    static const char *const others[] = {"",     ".",   "1,5", "0,123", "1234,567", "1.2.3",
                                         "0x10", "inf", "nan", "1e999", "3 ms"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_true(isnan(number_parse(others[i])));
}

#define LIST(...) (&(DoubleList){(double[]){__VA_ARGS__}, .count = COUNT_OF(((double[]){__VA_ARGS__}))})

static void the_exponent_is_that_of_the_large_end(void **state)
{
    (void)state;
    assert_true(fabs(exponent_fit(LIST(1, 10, 100), LIST(3, 300, 30000)) - 2) < 1e-9);
    assert_true(fabs(exponent_fit(LIST(0, 1, 2, 4, 8, 16), LIST(5, 5, 5, 8, 16, 32)) - 1) < 1e-9);
    assert_true(isnan(exponent_fit(LIST(0, 1), LIST(1, 2))));
    assert_true(isnan(exponent_fit(LIST(1, 2, 3), LIST(1, 0, 2))));
}

/* The differences are 1, 2 and 3, so their mean is 2 ± 4.303 / √3. */
static void values_that_are_not_positive_are_judged_by_their_differences(void **state)
{
    (void)state;
    Interval ratio;
    paired_difference(&ratio, LIST(-9, -10, -11), LIST(-8, -8, -8), TAIL_OF_95);
    assert_true(fabs(ratio.centre - 1.2) < 1e-9 && fabs(ratio.high - 1.4484) < 1e-4);
    paired_difference(&ratio, LIST(0, 0), LIST(1, 1), TAIL_OF_95);
    assert_int_equal(verdict_of(ratio, 0.05), VERDICT_INCONCLUSIVE);
    paired_difference(&ratio, LIST(0, 0, 0, 0), LIST(9, 10, 11, 10), TAIL_OF_95);
    assert_int_equal(verdict_of(ratio, 0.05), VERDICT_REGRESSED);
}

int main(void)
{
    json_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(google_benchmark_gives_repetitions_or_else_their_median),
        cmocka_unit_test(pytest_benchmark_gives_each_median),
        cmocka_unit_test(go_gives_each_figure_of_each_line),
        cmocka_unit_test(plain_json_keeps_its_units_and_a_rate_is_better_higher),
        cmocka_unit_test(what_is_no_figure_is_refused),
        cmocka_unit_test(a_number_is_read_whole_or_not_at_all),
        cmocka_unit_test(the_exponent_is_that_of_the_large_end),
        cmocka_unit_test(values_that_are_not_positive_are_judged_by_their_differences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
