#include "measure/output/go_results.h"

#include "text/quantity.h"
#include "text/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLANKS " \t"

/* These point into the text. */
typedef struct {
    const char *package;
    char *name;
    char *figures; /* values and units, in turn */
} GoResult;

typedef VEC(GoResult) GoResultList;

/* With -json each line is an event with a piece of the output, and those of several packages may be mixed. */
static char *unwrap_events(char *text)
{
    json_auto_t *packages = mem_require(json_object());
    Str output = {0};
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        json_auto_t *event = *line == '{' ? json_loads(line, 0, NULL) : NULL;
        if (!json_get_text(event, "Action", NULL)) {
            str_printf(&output, "%s\n", line);
            continue;
        }
        const char *package = json_get_text(event, "Package", "");
        if (!json_object_get(packages, package))
            json_put(packages, package, json_array());
        json_push(json_object_get(packages, package), json_text(json_get_text(event, "Output", "")));
    }
    for (void *at = json_object_iter(packages); at; at = json_object_iter_next(packages, at)) {
        const json_t *pieces = json_object_iter_value(at);
        for (size_t i = 0; i < json_array_size(pieces); i++) {
            const json_t *piece = json_array_get(pieces, i);
            text_put_plain(&output, json_string_value(piece), json_string_length(piece));
        }
    }
    return str_detach(&output);
}

/* The text past its blanks, if a number and a word begin it; else NULL. */
static char *as_figures(char *text)
{
    char *figures = text + strspn(text, BLANKS), *end;
    (void)strtod(figures, &end);
    return end > figures && strspn(end, BLANKS) > 0 && end[strspn(end, BLANKS)] ? figures : NULL;
}

static bool are_pairs(const char *text)
{
    for (char *end; *text; text += strspn(text, BLANKS)) {
        (void)strtod(text, &end);
        const char *unit = end + strspn(end, BLANKS);
        if (end == text || unit == end || !*unit)
            return false;
        text = unit + strcspn(unit, BLANKS);
    }
    return true;
}

/* What follows the count of iterations, if that count begins the text and figures are the rest. */
static char *figures_after_count(char *text)
{
    text += strspn(text, BLANKS);
    char *end = text + strspn(text, DIGITS);
    char *figures = end > text && strspn(end, BLANKS) > 0 ? as_figures(end) : NULL;
    return figures && (strstr(figures, "ns/op") || are_pairs(figures)) ? figures : NULL;
}

/* Whether the figures are laid out as `go test` does: one to a column, with a space before the unit. */
static bool are_columns(const char *text)
{
    for (char *end; *text; text = end + 1 + strcspn(end + 1, BLANKS)) {
        (void)strtod(text, &end);
        if (*text != '\t' || end == text || *end != ' ')
            return false;
    }
    return true;
}

/* The same where the program's own output comes before the count. */
static char *figures_in(char *text)
{
    for (char *tab = strchr(text, '\t'); tab; tab = strchr(tab + 1, '\t')) {
        if (tab > text && isdigit((unsigned char)tab[-1]) && as_figures(tab) &&
            (strstr(tab, " ns/op") || are_columns(tab)))
            return as_figures(tab);
    }
    return NULL;
}

/* `go test` ends a name with a tab, wherever the program's output has left off. Other tools begin a line. */
static char *find_name(char *line)
{
    for (char *name = strstr(line, "Benchmark"), *end; name; name = strstr(end, "Benchmark")) {
        end = name + strcspn(name, BLANKS);
        if (end[strspn(end, " ")] == '\t' || (name == line && figures_after_count(end)))
            return name;
    }
    return NULL;
}

/* "Unit hit-ratio better=higher" */
static void read_unit_line(json_t *directions, char *line)
{
    char *rest = NULL;
    const char *unit = strtok_r(line + strlen("Unit"), BLANKS, &rest);
    for (const char *word; unit && (word = strtok_r(NULL, BLANKS, &rest));) {
        if (str_starts_with(word, "better="))
            json_put_text(directions, unit, word + strlen("better="));
    }
}

/*
 * A benchmark that prints has its name on one line, and its figures on a later one. So figures that are not
 * laid out as Go's own stand only if none follow before the next name.
 */
static int list_results(GoResultList *out, json_t *directions, char *text, Error *fault)
{
    const char *package = "";
    char *name = NULL, *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        for (size_t length = strlen(line); length > 0 && line[length - 1] == ' '; length--)
            line[length - 1] = '\0';
        const char *failure = strstr(line, "--- FAIL: ");
        if (failure || str_starts_with(line, "FAIL\t") || str_equal(line, "FAIL"))
            return error_set(fault, "it reports a failure: %s", text_excerpt(failure ? failure : line).text);
        if (str_starts_with(line, "pkg: "))
            package = line + strlen("pkg: ");
        if (str_starts_with(line, "Unit ") || str_starts_with(line, "Unit\t")) {
            read_unit_line(directions, line);
            continue;
        }
        char *found = find_name(line);
        if (found) {
            name = found;
            line = name + strcspn(name, BLANKS);
            *line++ = '\0';
        }
        char *figures = name ? figures_in(line) : NULL, *loose = found ? figures_after_count(line) : NULL;
        if (figures) {
            out->count -= out->count > 0 && out->items[out->count - 1].name == name;
            VEC_PUSH(out, (GoResult){package, name, figures});
            name = NULL;
        } else if (loose) {
            VEC_PUSH(out, (GoResult){package, name, loose});
        }
    }
    return 0;
}

/*
 * Go ends each name in the number of cores, which is no part of it unless -cpu made that differ. A line with
 * no time may be the program's own, and has no say.
 */
static void drop_core_count(const GoResultList *results)
{
    size_t timed = 0;
    for (size_t i = 0; i < results->count; i++)
        timed += strstr(results->items[i].figures, "ns/op") != NULL;
    OWNED char *suffix = NULL;
    for (size_t i = 0; i < results->count; i++) {
        const char *own = strrchr(results->items[i].name, '-');
        if (timed > 0 && !strstr(results->items[i].figures, "ns/op"))
            continue;
        if (!own || !own[1] || own[1 + strspn(own + 1, DIGITS)] || (suffix && !str_equal(own, suffix)))
            return;
        suffix = suffix ? suffix : mem_strdup(own);
    }
    for (size_t i = 0; suffix && i < results->count; i++) {
        char *name = results->items[i].name;
        if (str_ends_with(name, suffix))
            name[strlen(name) - strlen(suffix)] = '\0';
    }
}

static int add_figures(BenchmarkList *out, const GoResult *result, const json_t *directions, Better better,
                       Error *fault)
{
    bool has_time = strstr(result->figures, "ns/op") != NULL;
    char *rest = NULL;
    for (const char *value = strtok_r(result->figures, BLANKS, &rest); value;
         value = strtok_r(NULL, BLANKS, &rest)) {
        const char *unit = strtok_r(NULL, BLANKS, &rest);
        if (!unit)
            return error_set(fault, "the line of %s ends in a value with no unit",
                             text_excerpt(result->name).text);
        if (has_time && str_equal(unit, "MB/s")) /* the time again */
            continue;
        bool is_time = str_equal(unit, "ns/op");
        bool is_cost = is_time || str_equal(unit, "B/op") || str_equal(unit, "allocs/op");
        Better stated = better_named(json_get_text(directions, unit, ""));
        OWNED char *name = is_time ? mem_strdup(result->name) : mem_format("%s %s", result->name, unit);
        OWNED char *full_name = mem_format("%s%s%s", result->package, *result->package ? "." : "", name);
        Quantity number = quantity_parse(value, '.');
        Repetition repetition = {name,
                                 full_name,
                                 unit,
                                 stated != BETTER_UNSTATED ? stated
                                 : is_cost                 ? BETTER_LOWER
                                                           : better,
                                 *number.unit ? NAN : number.value,
                                 ""};
        if (benchmarks_add(out, repetition, fault) < 0)
            return -1;
    }
    return 0;
}

int go_results_parse(BenchmarkList *out, const Str *text, Better better, Error *fault)
{
    SCOPED(str_free) Str plain = {0};
    text_put_plain(&plain, str_text(text), text->length);
    OWNED char *events = str_detach(&plain);
    OWNED char *lines = unwrap_events(events);
    SCOPED(vec_release) GoResultList results = {0};
    json_auto_t *directions = mem_require(json_object());
    if (list_results(&results, directions, lines, fault) < 0)
        return -1;
    drop_core_count(&results);
    for (size_t i = 0; i < results.count; i++) {
        if (add_figures(out, &results.items[i], directions, better, fault) < 0)
            return -1;
    }
    return 0;
}
