#include "support/test.h"

#include "chess/positions/suite.h"

#include <stdlib.h>
#include <string.h>

#define KINGS "4k3/8/8/8/8/8/8/4K3 w - -"
#define BYTES(text)                                                                                          \
    {                                                                                                        \
        (text), sizeof(text) - 1                                                                             \
    }

static int parse(Suite *out, const char *bytes, size_t length, Error *error)
{
    Str text = {0};
    str_append(&text, bytes, length);
    *out = (Suite){0};
    int result = suite_parse(out, &text, "my.epd", error);
    str_free(&text);
    return result;
}

static void assert_reads_as_kings(const char *bytes, size_t length)
{
    Suite suite;
    Error error;
    char fen[CHESS_FEN_SIZE];
    assert_ok(parse(&suite, bytes, length, &error), error);
    assert_int_equal(suite.count, 1);
    assert_string_equal(chess_fen_format(fen, &suite.items[0].position), KINGS " 0 1");
    assert_int_equal(suite.items[0].depths, 1 << 2 | 1 << 3);
    assert_int_equal(suite.items[0].counts[2], 25);
    assert_int_equal(suite.items[0].counts[3], 170);
    free(suite.items);
}

static void every_saved_form_reads_the_same(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        size_t length;
    } forms[] = {
        BYTES(KINGS " ;D2 25 ;D3 170\n"),
        BYTES(KINGS " 0 1; D2 25; D3 170"),
        BYTES(KINGS " 0 1; D2 25; D3 170\0\n\0"),
        BYTES(KINGS ";D2 25;D3 170;\r\n\x1A"),
        BYTES("\xEF\xBB\xBF# a comment; D1 1\r\r; another\r// a third\r  " KINGS "\td2\t25\td3\t170 # why\r"),
        BYTES(KINGS " bm Kd2; id \"a; D9 b\"; D3 170; D2 25;\n"),
        BYTES(KINGS "\xC2\xA0;D2\xC2\xA0"
                    "25 ;D3 170\n"),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as_kings(forms[i].bytes, forms[i].length);
    Str wide = {0};
    str_puts(&wide, "\xFF\xFE");
    for (const char *at = KINGS " ;D2 25 ;D3 170\r\n"; *at; at++)
        str_append(&wide, (char[]){*at, '\0'}, 2);
    assert_reads_as_kings(wide.data, wide.length);
    str_free(&wide);
}

static void a_bad_line_is_named_by_number_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {KINGS "\n\n4k3/8/8/8/8/8/4K3 w - -\n", "my.epd: line 3: "},
        {KINGS " ;D1\n", "line 1: D1 needs a count"},
        {KINGS " ;D1 1,000\n", "but has \"1,000\""},
        {KINGS " ;D1 -5\n", "but has \"-5\""},
        {KINGS " ;D9 99999999999999999999\n", "D9 needs a count"},
        {KINGS " ;D21 5\n", "\"D21\" is not a depth"},
        {KINGS " ;D1 5 ;D1 6\n", "given twice"},
        {KINGS " 0 1;5;25\n", "found \"5\""},
        {KINGS " " KINGS "\n", "line 1: "},
        {"# nothing\n", "holds no position"},
        {"", "holds no position"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Suite suite;
        Error error;
        assert_int_equal(parse(&suite, cases[i][0], strlen(cases[i][0]), &error), -1);
        assert_contains(error.message, cases[i][1]);
        free(suite.items);
    }
}

static void counts_too_large_to_check_are_left_out(void **state)
{
    (void)state;
    const char *text = KINGS " ;D2 25 ;D19 1 ;D20 5000000000\n";
    Suite suite;
    Error error;
    size_t unchecked = 0;
    assert_ok(parse(&suite, text, strlen(text), &error), error);
    assert_int_equal(suite.items[0].counts[20], 5000000000);
    assert_ok(suite_verify(&suite, &unchecked, 1e4, "my.epd", &error), error);
    assert_int_equal(unchecked, 2);
    assert_int_equal(suite.items[0].depths, 1 << 2);
    free(suite.items);
}

static void epd_operations_give_the_counters(void **state)
{
    (void)state;
    static const char good[] = KINGS " bm Kd2; fmvn 70; c0 \"hmvc 1;\"; hmvc 96;", bad[] = KINGS " hmvc -1;";
    Suite suite;
    Error error;
    char fen[CHESS_FEN_SIZE];
    assert_ok(parse(&suite, good, strlen(good), &error), error);
    assert_string_equal(chess_fen_format(fen, &suite.items[0].position), KINGS " 96 70");
    free(suite.items);
    assert_int_equal(parse(&suite, bad, strlen(bad), &error), -1);
    assert_contains(error.message, "line 1: hmvc needs a number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_saved_form_reads_the_same),
        cmocka_unit_test(a_bad_line_is_named_by_number_and_cause),
        cmocka_unit_test(epd_operations_give_the_counters),
        cmocka_unit_test(counts_too_large_to_check_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
