#include "measure/output/results.h"

#include "measure/output/formats.h"
#include "measure/output/json_documents.h"
#include "measure/output/printed.h"
#include "text/pattern.h"
#include "text/text.h"

#include <string.h>
#include <strings.h>

typedef struct {
    BenchmarkList *out;
    const ResultsFormat *format;
    Better better;      /* the manifest's, where the format has units of any kind */
    bool is_recognised; /* a document had the list that the format's path begins with */
} Suite;

/* One value on the way down a format's path. */
typedef struct Scope {
    json_t *value;
    const char *key; /* if a * led to it */
    const struct Scope *outer;
} Scope;

/* NULL if none of the paths leads to a value. */
static json_t *follow(json_t *entry, const char *paths)
{
    OWNED char *copy = mem_strdup(paths);
    for (char *rest = copy, *path; (path = strsep(&rest, "|"));) {
        json_t *value = entry;
        for (const char *key; (key = strsep(&path, "."));)
            value = json_object_get(value, key);
        if (value && !json_is_null(value))
            return value;
    }
    return NULL;
}

/* Returns how many keys lead to the scope, and puts the one that is `wanted`. */
static long put_key(Str *out, const Scope *scope, long wanted)
{
    long count = scope ? put_key(out, scope->outer, wanted) + (scope->key != NULL) : 0;
    if (scope && scope->key && count == wanted)
        str_puts(out, scope->key);
    return count;
}

static void put_value(Str *out, json_t *value)
{
    if (json_is_string(value))
        str_puts(out, json_string_value(value));
    if (json_is_number(value))
        str_printf(out, "%.15g", json_number_value(value));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        str_printf(out, "/%s=", json_object_iter_key(at));
        put_value(out, json_object_iter_value(at));
    }
}

static char *fill(const char *template, const Scope *entry)
{
    Str text = {0};
    for (const char *at = template; *at; at++) {
        if (*at != '{') {
            str_putc(&text, *at);
            continue;
        }
        OWNED char *path = mem_strndup(at + 1, strcspn(at + 1, "}"));
        at += strlen(path) + 1;
        json_t *value = NULL;
        for (const Scope *scope = entry; scope && !value; scope = scope->outer)
            value = follow(scope->value, path);
        put_value(&text, value);
        put_key(&text, entry, strtol(path, NULL, 10));
    }
    return str_detach(&text);
}

static int add_entry(const Suite *suite, const Scope *entry, Error *fault)
{
    const ResultsFormat *format = suite->format;
    OWNED char *name = fill(format->short_name, entry);
    OWNED char *full_name = fill(format->full_name ? format->full_name : format->short_name, entry);
    OWNED char *word = fill(format->unit, entry);
    Repetition figure = {name, full_name, word, suite->better,
                         .value = json_as_number(follow(entry->value, format->value))};
    for (size_t i = 0; format->unit_names && format->unit_names[i][0]; i++) {
        if (strcasecmp(word, format->unit_names[i][0]) == 0)
            figure.unit = format->unit_names[i][1];
    }
    if (benchmarks_add(suite->out, figure, fault) < 0)
        return -1;
    const json_t *bytes = format->allocated ? follow(entry->value, format->allocated) : NULL;
    if (!bytes)
        return 0;
    OWNED char *bytes_name = mem_format("%s B/op", name);
    OWNED char *bytes_full_name = mem_format("%s B/op", full_name);
    return benchmarks_add(
        suite->out, (Repetition){bytes_name, bytes_full_name, "B/op", .value = json_as_number(bytes)}, fault);
}

static int walk(Suite *suite, const Scope *scope, const char *path, Error *fault)
{
    json_t *value = scope->value;
    if (!*path && suite->format->read_list) {
        suite->is_recognised |= json_is_array(value);
        return suite->format->read_list(suite->out, value, suite->better, fault);
    }
    if (!*path)
        return json_is_object(value) ? add_entry(suite, scope, fault) : 0;
    OWNED char *part = mem_strndup(path, strcspn(path, "."));
    const char *rest = path + strlen(part) + (path[strlen(part)] == '.');
    int result = 0;
    if (str_equal(part, "[]")) {
        suite->is_recognised |= json_is_array(value);
        for (size_t i = 0; result == 0 && i < json_array_size(value); i++)
            result = walk(suite, &(Scope){json_array_get(value, i), NULL, scope}, rest, fault);
    } else if (str_equal(part, "*")) {
        suite->is_recognised |= json_is_object(value);
        for (void *at = json_object_iter(value); result == 0 && at; at = json_object_iter_next(value, at))
            result = walk(suite, &(Scope){json_object_iter_value(at), json_object_iter_key(at), scope}, rest,
                          fault);
    } else {
        result = walk(suite, &(Scope){json_object_get(value, part), NULL, scope}, rest, fault);
    }
    return result;
}

static int read_json(Suite *suite, const Str *text, Error *fault)
{
    const ResultsFormat *format = suite->format;
    json_auto_t *documents = mem_require(json_array());
    if (json_documents_find(documents, text, fault) < 0)
        return -1;
    for (size_t i = 0; i < json_array_size(documents); i++) {
        if (walk(suite, &(Scope){.value = json_array_get(documents, i)}, format->entries, fault) < 0)
            return -1;
    }
    return suite->is_recognised ? 0
                                : error_set(fault, "it is not in the format %s, which comes from %s",
                                            format->name, format->writer);
}

static void unescape_xml(char *text)
{
    static const char *const entities[] = {"<&lt;", ">&gt;", "&&amp;", "\"&quot;", "'&apos;"};
    char *out = text;
    while (*text) {
        size_t i = 0;
        while (i < COUNT_OF(entities) && !str_starts_with(text, entities[i] + 1))
            i++;
        *out++ = *(i < COUNT_OF(entities) ? entities[i] : text);
        text += i < COUNT_OF(entities) ? strlen(entities[i] + 1) : 1;
    }
    *out = '\0';
}

static int refuse_failure(const char *failure, const Str *text, Error *fault)
{
    Pattern *pattern;
    if (pattern_compile_for_lines(&pattern, failure, fault) < 0)
        return -1;
    int found = pattern_search(pattern, str_text(text), text->length, &(size_t){0}, fault);
    OWNED char *line = found > 0 ? pattern_group(pattern, str_text(text), 0) : NULL;
    pattern_free(pattern);
    return line ? error_set(fault, "it reports a failure: %s", text_excerpt(line).text) : found;
}

static int read_text(const Suite *suite, const Str *text, Error *fault)
{
    const ResultsFormat *format = suite->format;
    SCOPED(str_free) Str plain = {0};
    text_put_plain(&plain, str_text(text), text->length);
    MetricSource source = {
        .pattern = format->pattern, .unit = format->unit, .decimal_mark = '.', .has_names = true};
    SCOPED(printed_free) PrintedList figures = {0};
    if ((format->failure && refuse_failure(format->failure, &plain, fault) < 0) ||
        printed_find(&figures, &source, str_text(&plain), fault) < 0)
        return -1;
    for (size_t i = 0; i < figures.count; i++) {
        PrintedFigure *figure = &figures.items[i];
        if (format->is_xml) {
            unescape_xml(figure->name);
            unescape_xml(figure->place);
        }
        OWNED char *full_name = mem_format("%s%s%s", figure->place, *figure->place ? "/" : "", figure->name);
        Repetition repetition = {figure->name, full_name, figure->unit, suite->better,
                                 .value = figure->value};
        if (benchmarks_add(suite->out, repetition, fault) < 0)
            return -1;
    }
    return 0;
}

int results_parse(BenchmarkList *out, Str *text, const ResultsSource *source, Error *fault)
{
    const ResultsFormat *format = results_formats;
    while (format->name && !str_equal(format->name, source->format))
        format++;
    if (!format->name)
        return error_set(fault, "there is no format %s", source->format);
    text_decode(text);
    if (text->length == 0)
        return error_set(fault, "it is empty");
    bool has_one_unit = format->unit && !strchr(format->unit, '{');
    Suite suite = {out, format, .better = has_one_unit ? BETTER_UNSTATED : source->better};
    size_t earlier = out->count;
    if ((format->read_text ? format->read_text(out, text, suite.better, fault)
         : format->pattern ? read_text(&suite, text, fault)
                           : read_json(&suite, text, fault)) < 0)
        return -1;
    return out->count > earlier
               ? 0
               : error_set(fault, "it holds no benchmark that ran; the format %s comes from %s", format->name,
                           format->writer);
}
