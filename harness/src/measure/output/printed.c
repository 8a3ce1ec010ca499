#include "measure/output/printed.h"

#include "text/pattern.h"
#include "text/quantity.h"
#include "text/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct {
    char *name, *place, *unit;
    PatternSpan value, whole;
} Match;

typedef VEC(Match) MatchList;

/* The patterns that have found a decimal comma, on either side of a comparison. */
static StringList with_decimal_comma;

static void free_match(Match *match)
{
    FREE_ALL(match->name, match->place, match->unit);
}

static void free_matches(MatchList *matches)
{
    VEC_FREE(matches, free_match);
}

static char *group_text(const Pattern *pattern, const char *text, size_t group)
{
    PatternSpan span = group > 0 ? pattern_group_span(pattern, group) : (PatternSpan){0};
    while (span.start < span.end && isspace((unsigned char)text[span.start]))
        span.start++;
    while (span.start < span.end && isspace((unsigned char)text[span.end - 1]))
        span.end--;
    return mem_strndup(text + span.start, span.end - span.start);
}

static Quantity quantity_at(const char *text, PatternSpan span, char decimal_mark)
{
    OWNED char *value = mem_strndup(text + span.start, span.end - span.start);
    return quantity_parse(value, decimal_mark);
}

static int list_matches(MatchList *out, const MetricSource *source, const char *text, Error *fault)
{
    Pattern *pattern;
    FigureGroups groups;
    if (figure_pattern_compile(&pattern, &groups, source->pattern, fault) < 0)
        return -1;
    OWNED char *place = mem_strdup("");
    size_t length = strlen(text), offset = 0;
    int found;
    while ((found = pattern_search(pattern, text, length, &offset, fault)) > 0) {
        PatternSpan value = pattern_group_span(pattern, groups.value);
        if (groups.place > 0 && value.end == 0) {
            free(place);
            place = group_text(pattern, text, groups.place);
            continue;
        }
        if (quantity_at(text, value, 0).has_decimal_comma &&
            !strings_contain(&with_decimal_comma, source->pattern))
            strings_add(&with_decimal_comma, source->pattern);
        if (!source->has_names && out->count > 0)
            free_match(&out->items[--out->count]);
        VEC_PUSH(out, (Match){group_text(pattern, text, groups.name), mem_strdup(place),
                              group_text(pattern, text, groups.unit), value, pattern_span(pattern)});
    }
    pattern_free(pattern);
    return found;
}

static char *word_at(const char *text)
{
    text += *text == ' ';
    return mem_strndup(text, strcspn(text, " \t\n.,;:)]"));
}

/* Whether the digits, points and commas round this comma make one number, and are not fields of a longer
 * list. */
static bool lies_in_a_number(const char *text, const char *comma)
{
    const char *start = comma, *end = comma + strspn(comma, DIGITS ".,");
    while (start > text && strchr(DIGITS ".,", start[-1]))
        start--;
    if (*start == ',' || (end[-1] == ',' && isalpha((unsigned char)*end)))
        return false;
    while (*start == '.')
        start++;
    while (!isdigit((unsigned char)end[-1]))
        end--;
    return isfinite(quantity_at(start, (PatternSpan){0, (size_t)(end - start)}, 0).value);
}

/* As ([0-9.]+) does of "0,25". A pattern that spells out the comma means two fields. */
static bool takes_a_part(const MetricSource *source, const char *text, const Match *match)
{
    const char *start = text + match->value.start, *end = text + match->value.end;
    bool has_comma = strchr(source->pattern, ',') != NULL;
    bool lacks_start = match->value.start >= 2 && start[-1] == ',' && isdigit((unsigned char)start[-2]) &&
                       isdigit((unsigned char)*start) &&
                       !(has_comma && match->whole.start < match->value.start);
    bool lacks_end = *end == ',' && isdigit((unsigned char)end[1]) && isdigit((unsigned char)end[-1]) &&
                     !(has_comma && match->whole.end > match->value.end);
    return (lacks_start && lies_in_a_number(text, start - 1)) || (lacks_end && lies_in_a_number(text, end));
}

/* Counts and sizes are often parted into thousands, and so are nanoseconds. Other times as often have three
 * decimals. */
static bool is_in_doubt(const Quantity *quantity, const char *unit, const MetricSource *source)
{
    if (quantity->doubtful_mark && strings_contain(&with_decimal_comma, source->pattern))
        return true;
    CommonUnit common = common_unit(unit);
    return quantity->doubtful_mark == ',' && common.kind == QUANTITY_TIME && common.over < 1e9;
}

static int add_figure(PrintedList *out, Match *match, const MetricSource *source, const char *text,
                      Error *fault)
{
    OWNED char *taken = mem_strndup(text + match->value.start, match->value.end - match->value.start);
    Quantity quantity = quantity_parse(taken, source->decimal_mark);
    if (!isfinite(quantity.value))
        return error_set(fault, "its pattern found \"%s\", which is not a finite number",
                         text_excerpt(taken).text);
    if (takes_a_part(source, text, match))
        return error_set(
            fault,
            "its pattern found \"%s\", which is only a part of a number with a comma; let "
            "it take commas too, as ([0-9.,]+) does, or write the comma into it if that parts two fields",
            text_excerpt(taken).text);
    const char *printed = *quantity.unit ? quantity.unit : match->unit;
    const char *unit = source->unit ? source->unit : printed;
    OWNED char *next_word = word_at(text + match->value.end);
    if (is_in_doubt(&quantity, *printed ? printed : *unit ? unit : next_word, source))
        return error_set(fault,
                         "in \"%s\" the \"%c\" could part thousands or be the decimal mark; give the "
                         "metric a \"decimal_mark\" of \".\" or \",\"",
                         text_excerpt(taken).text, quantity.doubtful_mark);
    double value = *printed ? quantity_convert(quantity.value, printed, unit) : quantity.value;
    if (!isfinite(value))
        return error_set(fault, "it is printed in %s, which cannot be converted to its \"unit\", %s",
                         text_excerpt(printed).text, unit);
    VEC_PUSH(out, (PrintedFigure){TAKE(match->name), TAKE(match->place), mem_strdup(unit), value});
    return 0;
}

int printed_find(PrintedList *out, const MetricSource *source, const char *text, Error *fault)
{
    SCOPED(free_matches) MatchList matches = {0};
    if (list_matches(&matches, source, text, fault) < 0)
        return -1;
    for (size_t i = 0; i < matches.count; i++) {
        if (add_figure(out, &matches.items[i], source, text, fault) < 0)
            return -1;
    }
    return 0;
}

static void free_figure(PrintedFigure *figure)
{
    FREE_ALL(figure->name, figure->place, figure->unit);
}

void printed_free(PrintedList *list)
{
    VEC_FREE(list, free_figure);
}
