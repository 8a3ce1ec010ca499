/* What a comparison found, in a sentence or two. */
#ifndef PLYBENCH_JOB_COMPARE_HEADLINE_H
#define PLYBENCH_JOB_COMPARE_HEADLINE_H

#include "result/comparing/comparison.h"

/* `had_work`: a timed step or a validation was due. The caller frees the result. */
char *comparison_headline(const Comparison *comparison, bool had_work) NEVER_NULL;

#endif
