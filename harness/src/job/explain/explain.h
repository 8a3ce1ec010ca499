/* Finds what inside a change made a step slower. See docs/explain.md. */
#ifndef PLYBENCH_JOB_EXPLAIN_EXPLAIN_H
#define PLYBENCH_JOB_EXPLAIN_EXPLAIN_H

#include "job/compare/comparison.h"
#include "result/explain/explanation.h"

/* The request's budget is for all of it. Release `out` with explanation_free(), whatever the result. */
int explain_run(Explanation *out, Job *job, const ComparisonRequest *request, Error *error);

#endif
