/*
 * Picks a few values out of much JSON that plybench wrote, without building it as jansson and SQLite do. It
 * checks nothing: text that is not JSON gives wrong or no values, and is never read past its end.
 */
#ifndef PLYBENCH_TEXT_JSON_SKIM_H
#define PLYBENCH_TEXT_JSON_SKIM_H

#include "base/str.h"

/* A value as it is written. Empty for one that is missing. */
typedef struct {
    const char *start;
    size_t length;
} JsonSpan;

/*
 * Reads the value at `*cursor`, and moves past it. If it is an object, `out[i]` is what it has under
 * `keys[i]`.
 */
void json_skim_object(JsonSpan *out, const char **cursor, const char *const *keys, size_t count);
/* Where the value under `key` begins in the object at `text`; "" if there is none. */
const char *json_skim_to_key(const char *text, const char *key) NEVER_NULL;
/* With `*cursor` at an array or after one of its elements, moves to the next. False if there is none. */
bool json_skim_to_element(const char **cursor);

/* Replaces what `out` holds, and returns its text: "" unless the span is a string. */
const char *json_span_text(Str *out, JsonSpan span);
/* As strtod(), and several times as fast for plain decimals. */
double json_skim_number(const char *text, const char **end);
double json_span_figure(JsonSpan span, double fallback);

#endif
