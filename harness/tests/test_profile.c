/* Reading profiles, and drawing their difference. */
#include "support/test.h"

#include "report/views/flame_graph.h"

#include <string.h>

static void assert_entry(const Profile *profile, size_t index, const char *name, double base, double head)
{
    assert_in_range(index, 0, profile->count - 1);
    assert_string_equal(profile->items[index].name, name);
    assert_float_equal(profile->items[index].costs[0], base, 0);
    assert_float_equal(profile->items[index].costs[1], head, 0);
}

static void folded_stacks_add_up_by_their_last_function(void **state)
{
    (void)state;
    Profile stacks = {0};
    assert_int_equal(
        profile_read_folded(&stacks, 0, "main;f (a.py:1) 10\nmain.c 1\n\nmain;g 5\nmain;g;h\t7 \n"), 0);
    assert_int_equal(
        profile_read_folded(&stacks, 1,
                            "main;f (a.py:1) 4\nmain;g;f (a.py:1) 26\nmain;g 2\nmain;g 3\nmain.c 1\n"
                            "done\n12\nmain;g -1\nmain;g nan\nmain;g 1e999\nmain;g 3ms\n; 4"),
        7);
    profile_merge(&stacks);
    assert_int_equal(stacks.count, 5);
    assert_entry(&stacks, 1, "main;g", 5, 5);
    assert_entry(&stacks, 4, "main.c", 1, 1);
    Profile functions = profile_changed_functions(&stacks);
    assert_int_equal(functions.count, 2);
    assert_entry(&functions, 0, "f (a.py:1)", 10, 30);
    assert_entry(&functions, 1, "h", 7, 0);
    profile_free(&functions);
    profile_free(&stacks);
}

static void callgrind_counts_a_call_once_and_only_in_the_ports_own_process(void **state)
{
    (void)state;
    static const char text[] = "events: Ir\n"
                               "ob=(1) /work space/app\n"
                               "fn=(7) main'(below main)'0x0000000000001ab7\n"
                               "3 10\n"
                               "cfn=(9) 0x00000000000010c0'main'(below main)'0x0000000000001ab7\n"
                               "calls=2 20\n"
                               "* 400\n"
                               "+1 5\n"
                               "fn=(9)\n"
                               "20 390\n"
                               "-2 10\n"
                               "fn=(99999999999) lost\n"
                               "1 1000\n"
                               "totals: 415\n";
    Profile stacks = {0};
    assert_true(profile_read_callgrind(&stacks, 1, text, "/work"));
    assert_int_equal(stacks.count, 0);
    assert_true(profile_read_callgrind(&stacks, 1, text, "/work space"));
    assert_int_equal(stacks.count, 2);
    assert_entry(&stacks, 0, "main", 0, 15);
    assert_entry(&stacks, 1, "main;(no symbol)", 0, 400);
    for (size_t length = 0; length < sizeof text - sizeof "totals: 415\n"; length++) {
        char *start = mem_strndup(text, length);
        assert_false(profile_read_callgrind(&stacks, 0, start, "/work space"));
        free(start);
    }
    profile_free(&stacks);
}

static void a_flame_graph_is_as_wide_as_head_and_keeps_names_as_text(void **state)
{
    (void)state;
    Profile stacks = {0};
    profile_read_folded(&stacks, 0, "main;a 20\nmain;<b> 10\nmain;gone 5\nmain;ab 25\n");
    profile_read_folded(&stacks, 1, "main 5\nmain;a 20\nmain;<b> 50\nmain;ab 25\n");
    profile_merge(&stacks);
    Document *document = document_create();
    document_flame_graph(document, &stacks);
    Str page = {0};
    document_write_html(&page, document);
    assert_contains(page.data, "<title>main: 60 in base and 100 in head");
    assert_contains(page.data, "x=\"0.00%\" width=\"50.00%\" y=\"20\"");
    assert_contains(page.data, "x=\"70.00%\" width=\"25.00%\" y=\"20\"");
    assert_contains(page.data, "<title>&lt;b&gt;: 10 in base and 50 in head");
    assert_null(strstr(page.data, "<b>"));
    assert_null(strstr(page.data, "<title>gone"));
    str_free(&page);
    document_free(document);
    profile_free(&stacks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folded_stacks_add_up_by_their_last_function),
        cmocka_unit_test(callgrind_counts_a_call_once_and_only_in_the_ports_own_process),
        cmocka_unit_test(a_flame_graph_is_as_wide_as_head_and_keeps_names_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
