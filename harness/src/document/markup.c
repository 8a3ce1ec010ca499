#include "document/markup.h"

void markup_put_text(Str *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '&')
            str_puts(out, "&amp;");
        else if (*text == '<')
            str_puts(out, "&lt;");
        else if (*text == '>')
            str_puts(out, "&gt;");
        else if (*text == '"')
            str_puts(out, "&quot;");
        else
            str_putc(out, *text);
    }
}

void markup_put_element(Str *out, const char *tag, const char *classes, const char *text)
{
    if (*classes)
        str_printf(out, "<%s class=\"%s\">", tag, classes);
    else
        str_printf(out, "<%s>", tag);
    markup_put_text(out, text);
    str_printf(out, "</%s>", tag);
}

const char *markup_tone(Tone tone)
{
    static const char *const classes[] = {"", "muted", "good", "warning", "bad"};
    return classes[tone];
}
