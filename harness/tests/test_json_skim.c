#include "support/test.h"

#include "base/random.h"
#include "text/json_skim.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const keys[] = {"name", "list", "size"};
static const char DOCUMENT[] = "{\"inner\": {\"name\": \"no\", \"odd\": \"}]\\\"\\\\\"}, \"names\": 1,\n"
                               " \"list\": [{\"size\":-1.5e3}, 7, [\"size\"], {\"size\":null}, {}],"
                               " \"name\": \"a\\\"b\\u00e9\"}";

/* Adds up the sizes in the list, with 1 for each that is missing. */
static double read_document(Str *name, const char *text)
{
    JsonSpan parts[COUNT_OF(keys)], entry[COUNT_OF(keys)];
    const char *cursor = json_skim_to_key(text, "list");
    json_skim_object(parts, &text, keys, COUNT_OF(keys));
    json_span_text(name, parts[0]);
    double sum = 0;
    while (json_skim_to_element(&cursor)) {
        json_skim_object(entry, &cursor, keys, COUNT_OF(keys));
        sum += json_span_figure(entry[2], 1);
    }
    return sum;
}

static void only_an_objects_own_keys_are_read(void **state)
{
    (void)state;
    Str name = {0};
    assert_true(read_document(&name, DOCUMENT) == -1496);
    assert_string_equal(str_text(&name), "a\"bé");
    assert_true(read_document(&name, "{\"name\":3,\"list\":[]}") == 0);
    assert_string_equal(str_text(&name), "");
    str_free(&name);
}

/* The sanitizer sees any read past the end. */
static void a_document_that_is_cut_short_is_read_up_to_its_end(void **state)
{
    (void)state;
    Str name = {0};
    size_t list_end = (size_t)(strstr(DOCUMENT, "{}]") - DOCUMENT) + 2;
    for (size_t length = 0; length < strlen(DOCUMENT); length++) {
        char *text = mem_strndup(DOCUMENT, length);
        double sum = read_document(&name, text);
        assert_true(length < list_end || sum == -1496);
        free(text);
    }
    str_free(&name);
}

static void a_number_is_read_to_the_last_bit_as_strtod_reads_it(void **state)
{
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        char text[64], *expected_end;
        const char *end;
        double size = pow(10, (double)random_below(&random, 30) - 10);
        snprintf(text, sizeof text, "%.*g,", 1 + trial % 17, (random_unit(&random) - 0.1) * size);
        assert_true(json_skim_number(text, &end) == strtod(text, &expected_end));
        assert_ptr_equal(end, expected_end);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_objects_own_keys_are_read),
        cmocka_unit_test(a_document_that_is_cut_short_is_read_up_to_its_end),
        cmocka_unit_test(a_number_is_read_to_the_last_bit_as_strtod_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
