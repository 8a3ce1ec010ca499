#include "support.h"

#include "protocol.h"

#include <string.h>

const char *replies_to(const char *first, const char *second)
{
    static char script[1 << 12], text[1 << 14];
    assert_in_range(snprintf(script, sizeof script, "%s\n%s", first, second), 1, sizeof script - 1);
    for (char *quote = script; (quote = strchr(quote, '\''));)
        *quote = '"';
    text[0] = '\0';
    FILE *in = fmemopen(script, strlen(script), "r"), *out = fmemopen(text, sizeof text, "w");
    assert_true(in && out && protocol_serve(in, out));
    assert_int_equal(fclose(in) | fclose(out), 0);
    return text;
}

void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no \"%s\" in:\n%s", part, text);
}
