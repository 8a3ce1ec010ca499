#include "text/json_skim.h"

#include "text/json.h"

#include <float.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_space(const char *at)
{
    while (*at && (unsigned char)*at <= ' ')
        at++;
    return at;
}

static const char *skip_string(const char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += at[0] == '\\' && at[1];
    return at + (*at != '\0');
}

static const char *skip_value(const char *at)
{
    if (*at == '"')
        return skip_string(at);
    for (size_t depth = 0; *at;) {
        bool closes = *at == '}' || *at == ']';
        if (depth == 0 && (closes || *at == ','))
            break;
        depth += *at == '{' || *at == '[';
        depth -= closes;
        at = *at == '"' ? skip_string(at) : at + 1;
    }
    return at;
}

static bool is_key(const char *quoted, size_t length, const char *key)
{
    return quoted[1] == key[0] && length == strlen(key) + 2 && memcmp(quoted + 1, key, length - 2) == 0;
}

/* Returns where the member's value is. `*length` is the key's, with its quotes. */
static const char *skip_key(size_t *length, const char *key)
{
    const char *end = skip_string(key), *colon = skip_space(end);
    *length = (size_t)(end - key);
    return skip_space(colon + (*colon == ':'));
}

/* From the "{" or the value before it. */
static const char *next_member(const char *at)
{
    at = skip_space(at);
    return *at == '{' || *at == ',' ? skip_space(at + 1) : at;
}

void json_skim_object(JsonSpan *out, const char **cursor, const char *const *keys, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (JsonSpan){"", 0};
    const char *at = skip_space(*cursor);
    if (*at != '{') {
        *cursor = skip_value(at);
        return;
    }
    for (size_t length; *(at = next_member(at)) == '"';) {
        const char *value = skip_key(&length, at), *end = skip_value(value);
        size_t index = 0;
        while (index < count && !is_key(at, length, keys[index]))
            index++;
        if (index < count)
            out[index] = (JsonSpan){value, (size_t)(end - value)};
        at = end;
    }
    *cursor = at + (*at == '}');
}

const char *json_skim_to_key(const char *text, const char *key)
{
    for (size_t length; *(text = next_member(text)) == '"';) {
        const char *value = skip_key(&length, text);
        if (is_key(text, length, key))
            return value;
        text = skip_value(value);
    }
    return "";
}

bool json_skim_to_element(const char **cursor)
{
    const char *at = skip_space(*cursor);
    if (*at != '[' && *at != ',')
        return false;
    *cursor = skip_space(at + 1);
    return **cursor && **cursor != ']';
}

const char *json_span_text(Str *out, JsonSpan span)
{
    str_truncate(out, 0);
    if (span.length < 2 || *span.start != '"')
        return "";
    if (!memchr(span.start, '\\', span.length)) {
        str_append(out, span.start + 1, span.length - 2);
        return str_text(out);
    }
    json_t *string = json_loadb(span.start, span.length, JSON_DECODE_ANY, NULL);
    str_puts(out, string ? json_string_value(string) : "");
    json_decref(string);
    return str_text(out);
}

/* Up to 15 digits and their power of ten are both exact, so one division rounds as strtod() does. */
double json_skim_number(const char *text, const char **end)
{
    uint64_t whole = 0, divisor = 1;
    size_t digits = 0;
    const char *at = text;
    for (; *at >= '0' && *at <= '9'; at++, digits++)
        whole = whole * 10 + (uint64_t)(*at - '0');
    for (at += *at == '.'; *at >= '0' && *at <= '9'; at++, digits++, divisor *= 10)
        whole = whole * 10 + (uint64_t)(*at - '0');
    *end = at;
    if (digits > 0 && digits <= DBL_DIG + (size_t)(*text == '0') && *at != 'e' && *at != 'E')
        return (double)whole / (double)divisor;
    char *rest;
    double number = strtod(text, &rest);
    *end = rest;
    return number;
}

double json_span_figure(JsonSpan span, double fallback)
{
    const char *end;
    double figure = json_skim_number(span.start, &end);
    return end == span.start ? fallback : figure;
}
