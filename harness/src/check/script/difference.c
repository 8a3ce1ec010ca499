#include "check/script/difference.h"

#include "check/script/script.h"
#include "text/text.h"

#include <string.h>

enum {
    SHOWN_BYTES = 200,
    SHOWN_BEFORE_DIFFERENCE = 60
};

const char *difference_kind_name(DifferenceKind kind)
{
    static const char *const names[] = {"none",  "output",  "exit-status",
                                        "crash", "timeout", "endless-output"};
    return names[kind];
}

static const char *line_at(const StringList *lines, size_t index)
{
    return index < lines->count ? lines->items[index] : NULL;
}

Difference difference_of_lines(const StringList *expected, const StringList *got)
{
    for (size_t i = 0; i < expected->count || i < got->count; i++) {
        const char *right = line_at(expected, i), *given = line_at(got, i);
        if (!str_equal(right, given))
            return (Difference){.kind = DIFFERENCE_OUTPUT,
                                .line = i + 1,
                                .expected = mem_strdup_or_null(right),
                                .got = mem_strdup_or_null(given)};
    }
    return (Difference){0};
}

/* An uncaught exception ends with a plain exit status, but complains or leaves the output unfinished. */
static DifferenceKind kind_of_ending(const Answer *expected, const Answer *got)
{
    if (got->ending != ANSWER_ENDED)
        return got->ending == ANSWER_TIMED_OUT ? DIFFERENCE_TIMEOUT : DIFFERENCE_ENDLESS;
    if (got->end.exit_code == expected->end.exit_code)
        return DIFFERENCE_NONE;
    bool broke_off = (*got->errors && !*expected->errors) || got->lines.count < expected->lines.count;
    return answer_was_killed(got) || (got->end.exit_code != 0 && broke_off) ? DIFFERENCE_CRASH
                                                                            : DIFFERENCE_EXIT_STATUS;
}

static char *last_output(const Answer *answer)
{
    const char *line = line_at(&answer->lines, answer->lines.count - 1);
    return *answer->errors ? mem_strdup(answer->errors) : mem_format("%.*s", SHOWN_BYTES, line ? line : "");
}

Difference difference_of_answers(const Answer *expected, const Answer *got)
{
    DifferenceKind kind = kind_of_ending(expected, got);
    Difference difference = {0};
    if (kind == DIFFERENCE_NONE || kind == DIFFERENCE_EXIT_STATUS)
        difference = difference_of_lines(&expected->lines, &got->lines);
    if (kind == DIFFERENCE_NONE || difference.kind != DIFFERENCE_NONE)
        return difference;
    return (Difference){.kind = kind,
                        .expected = answer_describe_end(expected),
                        .got = answer_describe_end(got),
                        .last_output = kind == DIFFERENCE_EXIT_STATUS ? NULL : last_output(got)};
}

/* One letter is more often a cell of a drawing than a word. */
static bool begin_alike(const char *left, const char *right)
{
    if (!left || !right)
        return left == right;
    char *first = line_first_word(left), *second = line_first_word(right);
    bool are_alike = str_equal(first, second) || (strlen(first) < 2 && strlen(second) < 2);
    FREE_ALL(first, second);
    return are_alike;
}

bool differences_are_alike(const Difference *left, const Difference *right)
{
    if (left->kind != right->kind)
        return false;
    if (left->kind == DIFFERENCE_OUTPUT)
        return begin_alike(left->expected, right->expected) && begin_alike(left->got, right->got);
    return left->kind == DIFFERENCE_TIMEOUT || left->kind == DIFFERENCE_ENDLESS ||
           str_equal(left->got, right->got);
}

bool difference_could_recur(const Difference *difference, const Answer *expected)
{
    bool could = difference->kind != DIFFERENCE_OUTPUT || !difference->expected;
    for (size_t i = 0; !could && i < expected->lines.count; i++)
        could = begin_alike(difference->expected, expected->lines.items[i]);
    return could;
}

/* Shows what a terminal would hide, since that may be all the difference. */
static void put_quoted(Str *out, const char *line, size_t from)
{
    if (!line) {
        str_puts(out, "no such line");
        return;
    }
    size_t end = from + strnlen(line + from, SHOWN_BYTES);
    while ((line[end] & 0xC0) == 0x80 && end < from + SHOWN_BYTES + 3)
        end++;
    char *part = mem_strndup(line + from, end - from), *printable = text_printable(part);
    bool is_plain = str_equal(part, printable);
    str_puts(out, from > 0 ? "…\"" : "\"");
    for (const unsigned char *at = (const unsigned char *)part; *at; at++) {
        if (*at == '\t' || *at == '\r')
            str_puts(out, *at == '\t' ? "\\t" : "\\r");
        else if (*at < ' ' || (*at > '~' && !is_plain))
            str_printf(out, "\\x%02x", *at);
        else
            str_putc(out, (char)*at);
    }
    str_puts(out, line[end] ? "\"…" : "\"");
    FREE_ALL(part, printable);
}

/* Where to start showing two long lines, so that the place where they part is seen. */
static size_t first_shown(const char *left, const char *right)
{
    size_t common = 0;
    while (left && right && left[common] && left[common] == right[common])
        common++;
    size_t from = common > SHOWN_BYTES - SHOWN_BEFORE_DIFFERENCE ? common - SHOWN_BEFORE_DIFFERENCE : 0;
    while (from > 0 && (left[from] & 0xC0) == 0x80)
        from--;
    return from;
}

char *difference_describe(const Difference *difference, const char *other)
{
    if (difference->kind != DIFFERENCE_OUTPUT)
        return mem_format("%s, where %s ends with %s", difference->got, other, difference->expected);
    size_t from = first_shown(difference->expected, difference->got);
    Str text = {0};
    str_printf(&text, "at line %zu of the output it gives ", difference->line);
    put_quoted(&text, difference->got, from);
    str_printf(&text, ", and %s ", other);
    put_quoted(&text, difference->expected, from);
    return str_detach(&text);
}

void difference_free(Difference *difference)
{
    FREE_ALL(difference->expected, difference->got, difference->last_output);
    *difference = (Difference){0};
}
