/* CSV as RFC 4180 has it, in which a spreadsheet finds no formula and a terminal no escape sequence. */
#ifndef PLYBENCH_DOCUMENT_CSV_H
#define PLYBENCH_DOCUMENT_CSV_H

#include "text/json.h"

/* Each appends one line. */
void csv_put_header(Str *out, const StringList *columns);
void csv_put_row(Str *out, const StringList *columns, const json_t *row);

#endif
