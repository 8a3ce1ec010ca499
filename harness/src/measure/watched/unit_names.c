#include "measure/watched/unit_names.h"

#include "base/file.h"
#include "text/pattern.h"
#include "text/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

enum {
    /* A file that lies further from the top is named by its whole path. */
    MOST_STEPS_UP = 4,
    /* A tool with more files of one kind works on none of them in particular. */
    MOST_FILES_OF_A_KIND = 2,
    LONGEST_EXTENSION = 10
};

struct UnitNamer {
    json_t *rules;
    VEC(Pattern *) rewrites;
    const char *top, *temporary_folder;
};

/* A process's arguments, less any interpreter. */
typedef struct {
    char *const *words;
    size_t count;
    const char *folder;
} Invocation;

json_t *unit_rules_load(void)
{
    return json_from_asset("harness/data/units.json");
}

bool unit_rules_match(const json_t *object, const char *key, const char *text)
{
    const json_t *patterns = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        const char *pattern = json_string_value(json_array_get(patterns, i));
        if ((*pattern == *text || *pattern == '*') && fnmatch(pattern, text, 0) == 0)
            return true;
    }
    return false;
}

UnitNamer *unit_namer_create(const Watch *watch)
{
    UnitNamer *namer = mem_alloc(1, sizeof *namer);
    const char *top = watch->processes.count > 0 ? watch->processes.items[0].folder : NULL;
    *namer =
        (UnitNamer){unit_rules_load(), .top = top ? top : "/", .temporary_folder = watch->temporary_folder};
    const json_t *rewrites = json_object_get(namer->rules, "rewrites");
    for (size_t i = 0; i < json_array_size(rewrites); i++) {
        Pattern *pattern;
        Error error;
        if (pattern_compile(&pattern, json_get_text(json_array_get(rewrites, i), "pattern", ""), &error) < 0)
            abort(); /* They are built in. */
        VEC_PUSH(&namer->rewrites, pattern);
    }
    return namer;
}

void unit_namer_free(UnitNamer *namer)
{
    for (size_t i = 0; i < namer->rewrites.count; i++)
        pattern_free(namer->rewrites.items[i]);
    json_decref(namer->rules);
    FREE_ALL(namer->rewrites.items, namer);
}

/* By its text alone, since the file may be gone. The root is "". */
static char *resolve(const char *folder, const char *path)
{
    OWNED char *whole = path_join(folder, path);
    Str resolved = {0};
    for (char *rest, *part = strtok_r(whole, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        const char *last = strrchr(str_text(&resolved), '/');
        if (str_equal(part, ".."))
            str_truncate(&resolved, last ? (size_t)(last - resolved.data) : 0);
        else if (!str_equal(part, "."))
            str_printf(&resolved, "/%s", part);
    }
    return str_detach(&resolved);
}

/* With its dot; "" if there is none. */
static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

/* Takes over `path`, which is resolved. A project that itself lies in /tmp is not temporary. */
static char *shorten(const UnitNamer *namer, char *path)
{
    OWNED char *whole = path;
    OWNED char *shared = resolve("/", namer->top);
    size_t steps_up = 0;
    for (; *shared && !path_is_within(whole, shared); steps_up++)
        *strrchr(shared, '/') = '\0';
    const char *const temporary[] = {namer->temporary_folder, "/tmp"};
    for (size_t i = 0; steps_up > 0 && i < COUNT_OF(temporary); i++) {
        const char *below = temporary[i] ? path_below(whole, temporary[i]) : NULL;
        if (below && strlen(shared) <= strlen(temporary[i]))
            return strchr(below, '/') ? mem_format("(temporary)/%s", path_name(below))
                                      : mem_format("(temporary)/*%s", extension_of(below));
    }
    if (!*shared || steps_up > MOST_STEPS_UP)
        return TAKE(whole);
    Str name = {0};
    while (steps_up-- > 0)
        str_puts(&name, "../");
    str_puts(&name, path_below(whole, shared));
    str_puts(&name, name.length > 0 ? "" : ".");
    return str_detach(&name);
}

/* Takes over `name`. */
static char *finish_name(const UnitNamer *namer, char *name)
{
    OWNED char *text = name;
    for (size_t i = 0; i < namer->rewrites.count; i++) {
        if (!pattern_matches(namer->rewrites.items[i], text))
            continue;
        PatternSpan span = pattern_span(namer->rewrites.items[i]);
        const json_t *rewrite = json_array_get(json_object_get(namer->rules, "rewrites"), i);
        OWNED char *old = text;
        text = mem_format("%.*s%s%s", (int)span.start, old, json_get_text(rewrite, "to", ""), old + span.end);
    }
    for (char *blank = text; (blank = strpbrk(blank, "\n\t"));)
        *blank = ' ';
    return text_printable(text);
}

char *unit_name_of_file(const UnitNamer *namer, const WatchedProcess *process, const char *path)
{
    return finish_name(namer, shorten(namer, resolve(process->folder ? process->folder : namer->top, path)));
}

/* The script is the first word that is no option. */
static void drop_interpreter(Invocation *call, const json_t *interpreters)
{
    const json_t *interpreter = NULL;
    for (size_t i = 0; !interpreter && i < json_array_size(interpreters); i++) {
        if (unit_rules_match(json_array_get(interpreters, i), "programs", path_name(call->words[0])))
            interpreter = json_array_get(interpreters, i);
    }
    for (size_t i = 1; interpreter && i < call->count; i++) {
        if (unit_rules_match(interpreter, "inline_code", call->words[i])) {
            call->count = 1;
        } else if (*call->words[i] != '-') {
            call->words += i;
            call->count -= i;
            return;
        } else {
            i += unit_rules_match(interpreter, "options_with_values", call->words[i]);
        }
    }
}

static bool looks_like_file(const char *word)
{
    const char *extension = extension_of(word);
    size_t length = strlen(extension);
    return length > 1 && length <= LONGEST_EXTENSION && isalpha((unsigned char)extension[1]) &&
           !strpbrk(word, "=:*\n");
}

static const char *find_file(const json_t *rules, const Invocation *call, bool is_source)
{
    const char *first = NULL;
    size_t alike = 0;
    for (size_t i = 1; i < call->count; i++) {
        const char *word = call->words[i];
        if (*word == '-') {
            i += unit_rules_match(rules, "options_with_values", word);
        } else if (is_source) {
            if (unit_rules_match(rules, "sources", extension_of(word)))
                return word;
        } else if (looks_like_file(word)) {
            first = first ? first : word;
            alike += str_equal(extension_of(word), extension_of(first));
        }
    }
    return alike <= MOST_FILES_OF_A_KIND ? first : NULL;
}

/* NULL if the call has no such word. */
static const char *select_word(const json_t *rules, const Invocation *call, const char *selector)
{
    if (str_equal(selector, "program"))
        return path_name(call->words[0]);
    if (str_equal(selector, "invoked"))
        return call->words[0];
    if (*selector != '-')
        return find_file(rules, call, str_equal(selector, "source"));
    size_t length = strlen(selector);
    for (size_t i = 1; i < call->count; i++) {
        const char *word = call->words[i];
        if (str_equal(word, selector))
            return call->words[i + 1];
        if (str_starts_with(word, selector) && word[length] == '=')
            return word + length + 1;
    }
    return NULL;
}

static char *put_in_form(const UnitNamer *namer, const Invocation *call, const char *word, const char *form)
{
    if (!form)
        return mem_strdup(word);
    OWNED char *place = str_starts_with(form, "folder") ? path_parent(word) : mem_strdup(word);
    return str_ends_with(form, "name") ? mem_strdup(path_name(place))
                                       : shorten(namer, resolve(call->folder, place));
}

/* NULL if the call lacks a word that the name needs. */
static char *fill_in(const UnitNamer *namer, const Invocation *call, const char *template)
{
    SCOPED(str_free) Str name = {0};
    for (const char *open; (open = strchr(template, '{')); template = strchr(open, '}') + 1) {
        str_append(&name, template, (size_t)(open - template));
        OWNED char *placeholder = mem_strndup(open + 1, strcspn(open + 1, "}"));
        char *form = placeholder;
        const char *word = select_word(namer->rules, call, strsep(&form, "|"));
        if (!word)
            return NULL;
        OWNED char *shown = put_in_form(namer, call, word, form);
        str_puts(&name, shown);
    }
    str_puts(&name, template);
    return str_detach(&name);
}

static bool applies(const json_t *rules, const json_t *rule, const Invocation *call)
{
    const char *program = path_name(call->words[0]), *family = json_get_text(rule, "family", NULL);
    if (family ? !unit_rules_match(json_object_get(rules, "families"), family, program)
               : json_object_get(rule, "programs") && !unit_rules_match(rule, "programs", program))
        return false;
    bool has_word = !json_object_get(rule, "with");
    for (size_t i = 1; !has_word && i < call->count; i++)
        has_word = unit_rules_match(rule, "with", call->words[i]);
    return has_word;
}

UnitName unit_name_of_process(const UnitNamer *namer, const WatchedProcess *process)
{
    /* A process may keep its arguments from us, or have none. */
    static char *const unknown[] = {"(unknown)", NULL};
    bool is_known = process->argv.count > 0 && *process->argv.items[0];
    Invocation call = {is_known ? process->argv.items : unknown, is_known ? process->argv.count : 1,
                       process->folder ? process->folder : namer->top};
    drop_interpreter(&call, json_object_get(namer->rules, "interpreters"));
    const json_t *rules = json_object_get(namer->rules, "rules"), *rule = NULL;
    char *name = NULL;
    /* The last rule takes any process. */
    for (size_t i = 0; !name; i++) {
        rule = json_array_get(rules, i);
        if (applies(namer->rules, rule, &call))
            name = fill_in(namer, &call, json_get_text(rule, "name", ""));
    }
    return (UnitName){finish_name(namer, mem_strdup(path_name(call.words[0]))), finish_name(namer, name),
                      json_get_flag(rule, "holds_children", false),
                      json_get_flag(rule, "joins_sibling", false)};
}
