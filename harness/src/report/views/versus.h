/* What `versus` found. */
#ifndef PLYBENCH_REPORT_VIEWS_VERSUS_H
#define PLYBENCH_REPORT_VIEWS_VERSUS_H

#include "document/document.h"
#include "result/comparing/versus.h"

void report_add_versus(Document *document, const Versus *versus);

#endif
