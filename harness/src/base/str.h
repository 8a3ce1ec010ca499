/* A growing byte string, always NUL-terminated once written to. Start from {0}; release with str_free(). */
#ifndef PLYBENCH_BASE_STR_H
#define PLYBENCH_BASE_STR_H

#include "base/mem.h"

#include <stdbool.h>

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Str;

/* Makes room for `extra` more bytes and a NUL. */
void str_reserve(Str *str, size_t extra);
void str_append(Str *str, const char *bytes, size_t length);
void str_puts(Str *str, const char *text);
void str_putc(Str *str, char byte);
void str_printf(Str *str, const char *format, ...) PRINTF_LIKE(2, 3);
/* Appends `word` so that a POSIX shell reads it back as one word. */
void str_put_shell_word(Str *str, const char *word);
/* Appends " --name value" in the same way, with = before a value that looks like an option. */
void str_put_shell_option(Str *str, const char *name, const char *value);
void str_truncate(Str *str, size_t length);
void str_drop_front(Str *str, size_t length);
void str_trim_end(Str *str);
/* Valid until the next change. */
const char *str_text(const Str *str) NEVER_NULL;
/* Hands the text to the caller, who frees it, and leaves `str` empty. */
char *str_detach(Str *str) NEVER_NULL;
void str_free(Str *str);

bool str_equal(const char *left, const char *right);
bool str_starts_with(const char *text, const char *prefix);
bool str_ends_with(const char *text, const char *suffix);
/* "s" unless `count` is 1. */
const char *str_plural(size_t count);

#endif
