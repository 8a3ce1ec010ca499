#include "chess/engine/uci_option.h"

#include "base/str.h"
#include "text/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Release it with declaration_free(). */
typedef struct {
    char *name, *type; /* NULL if the line declares no option */
    long long least, most;
    StringList choices;
} UciOption;

static void declaration_free(UciOption *declaration)
{
    FREE_ALL(declaration->name, declaration->type);
    strings_free(&declaration->choices);
}

/* With one space between its words, and none around them. The caller frees it. */
static char *tidy(const char *text)
{
    Str out = {0};
    for (size_t length; *(text += strspn(text, " \t")); text += length) {
        length = strcspn(text, " \t");
        str_printf(&out, "%s%.*s", out.length > 0 ? " " : "", (int)length, text);
    }
    return str_detach(&out);
}

static long long bound_after(const char *text, const char *keyword, long long fallback)
{
    const char *found = strstr(text, keyword);
    return found ? strtoll(found + strlen(keyword), NULL, 10) : fallback;
}

/* A choice may have spaces, so it runs to the next keyword. */
static void read_choices(StringList *out, const char *text)
{
    static const char var[] = " var ";
    for (const char *next = strstr(text, var); next;) {
        const char *start = next + strlen(var), *preset = strstr(start, " default ");
        next = strstr(start, var);
        const char *end = preset && (!next || preset < next) ? preset : next;
        strings_take(out, end ? mem_strndup(start, (size_t)(end - start)) : mem_strdup(start));
    }
}

static UciOption read_declaration(const char *line)
{
    static const char opening[] = "option name ", keyword[] = " type ";
    UciOption declaration = {0};
    OWNED char *text = tidy(line);
    const char *type = str_starts_with(text, opening) ? strstr(text + strlen(opening), keyword) : NULL;
    if (type) {
        declaration.name = mem_strndup(text + strlen(opening), (size_t)(type - text) - strlen(opening));
        type += strlen(keyword);
        declaration.type = mem_strndup(type, strcspn(type, " "));
        declaration.least = bound_after(type, " min ", LLONG_MIN);
        declaration.most = bound_after(type, " max ", LLONG_MAX);
        read_choices(&declaration.choices, type);
    }
    return declaration;
}

static int take_number(StringList *out, const UciOption *option, const char *value, Error *error)
{
    char *end;
    errno = 0;
    long long number = strtoll(value, &end, 10);
    if (end == value || *end || errno != 0 || number < option->least || number > option->most)
        return error_set(error, "the engine takes a whole number from %lld to %lld", option->least,
                         option->most);
    strings_take(out, mem_format("%lld", number));
    return 0;
}

static int take_choice(StringList *out, const StringList *choices, const char *value, Error *error)
{
    for (size_t i = 0; i < choices->count; i++) {
        if (strcasecmp(choices->items[i], value) == 0) {
            strings_add(out, choices->items[i]);
            return 0;
        }
    }
    OWNED char *listed = strings_join(choices, ", ");
    error_write(error, "the engine takes one of: %s", listed);
    return -1;
}

static int take_value(StringList *out, const UciOption *option, const char *given, Error *error)
{
    const StringList truths = {(char *[]){"true", "false", NULL}, 2, 3};
    OWNED char *value = tidy(given);
    int result = 0;
    if (str_equal(option->type, "spin"))
        result = take_number(out, option, value, error);
    else if (str_equal(option->type, "check"))
        result = take_choice(out, &truths, value, error);
    else if (str_equal(option->type, "combo") && option->choices.count > 0)
        result = take_choice(out, &option->choices, value, error);
    else if (str_equal(option->type, "button") && *value && strcasecmp(value, "true") != 0)
        result = error_set(error, "it is a button, which takes no value; end it at the =");
    else
        strings_add(out, given);
    return result;
}

int uci_option_check(StringList *out, const StringList *greeting, const char *flag, const char *name,
                     const char *value, Error *error)
{
    SCOPED(str_free) Str others = {0};
    OWNED char *sought = tidy(name);
    bool is_found = false;
    int result = 0;
    for (size_t i = 0; !is_found && i < greeting->count; i++) {
        SCOPED(declaration_free) UciOption option = read_declaration(greeting->items[i]);
        is_found = option.name && strcasecmp(option.name, sought) == 0;
        if (is_found) {
            strings_add(out, option.name);
            result = take_value(out, &option, value, error);
        } else if (option.name) {
            str_printf(&others, "%s%s", others.length > 0 ? ", " : "only ", option.name);
        }
    }
    if (!is_found)
        result = error_set(error, "the engine has no such option; it declares %s",
                           others.length > 0 ? str_text(&others) : "none");
    return result < 0 ? error_prefix(error, "%s %.200s=%s", flag, name, text_excerpt(value).text) : 0;
}

bool uci_option_clamp(long long *number, const StringList *greeting, const char *name)
{
    for (size_t i = 0; i < greeting->count; i++) {
        SCOPED(declaration_free) UciOption option = read_declaration(greeting->items[i]);
        if (option.name && strcasecmp(option.name, name) == 0 && str_equal(option.type, "spin")) {
            *number = *number < option.least ? option.least : *number > option.most ? option.most : *number;
            return true;
        }
    }
    return false;
}
