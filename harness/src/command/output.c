#include "command/output.h"

#include "text/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    WIDEST_PARAGRAPH = 110
};

void output_json(const json_t *value)
{
    char *text = json_pretty(value);
    progress_clear();
    puts(text);
    free(text);
}

static size_t paragraph_width(void)
{
    struct winsize size;
    bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known && size.ws_col < WIDEST_PARAGRAPH ? size.ws_col : WIDEST_PARAGRAPH;
}

void output_document(const Document *document)
{
    Str text = {0};
    document_write_terminal(&text, document, paragraph_width(), output_has_colour());
    progress_clear();
    fputs(str_text(&text), stdout);
    str_free(&text);
}

bool output_has_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) && !str_equal(getenv("TERM"), "dumb");
}

void output_either(const Arguments *arguments, json_t *value, Document *document)
{
    if (arguments_given(arguments, "json"))
        output_json(value);
    else
        output_document(document);
    json_decref(value);
    document_free(document);
}
