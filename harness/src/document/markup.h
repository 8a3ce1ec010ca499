/* What the HTML and SVG writers share. */
#ifndef PLYBENCH_DOCUMENT_MARKUP_H
#define PLYBENCH_DOCUMENT_MARKUP_H

#include "document/blocks.h"

/* Appends text that is safe between tags and inside a quoted attribute. */
void markup_put_text(Str *out, const char *text);
/* Appends `<TAG class="CLASSES">TEXT</TAG>`. */
void markup_put_element(Str *out, const char *tag, const char *classes, const char *text);
/* The class in the style sheet; "" for a plain tone. */
const char *markup_tone(Tone tone);

void html_put_table(Str *out, const Table *table);

#endif
