#include "manual.h"

#include <stdio.h>

/* Escapes what roff would take for a request, or would typeset so that it cannot be pasted into a shell. */
static void print_text(const char *text)
{
    static const char *const escapes[128] = {
        ['\\'] = "\\e", ['-'] = "\\-", ['\''] = "\\(aq", ['`'] = "\\(ga", ['~'] = "\\(ti", ['^'] = "\\(ha",
    };
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '.' && (at == text || at[-1] == '\n'))
            fputs("\\&", stdout);
        if (byte < COUNT_OF(escapes) && escapes[byte])
            fputs(escapes[byte], stdout);
        else
            putchar(byte);
    }
}

void roff_print(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    print_text(text ? text : "");
    fputs(after, stdout);
}
