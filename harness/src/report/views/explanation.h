/* What `explain` found. */
#ifndef PLYBENCH_REPORT_VIEWS_EXPLANATION_H
#define PLYBENCH_REPORT_VIEWS_EXPLANATION_H

#include "document/document.h"
#include "result/explain/explanation.h"

/* A page gets the flame graph too, and more of long hunks. */
void report_add_explanation(Document *document, const Explanation *explanation, bool is_page);

#endif
