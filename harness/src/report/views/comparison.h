/* What `compare` and `bisect` found, in words. */
#ifndef PLYBENCH_REPORT_VIEWS_COMPARISON_H
#define PLYBENCH_REPORT_VIEWS_COMPARISON_H

#include "document/document.h"
#include "result/comparing/comparison.h"

Tone comparison_tone(const Comparison *comparison);
void report_add_comparison(Document *document, const Comparison *comparison);
void report_add_bisection(Document *document, const Bisection *bisection);

#endif
