/* Finds the first commit at which a port regressed, or improved. */
#ifndef PLYBENCH_JOB_COMPARE_BISECTION_H
#define PLYBENCH_JOB_COMPARE_BISECTION_H

#include "job/compare/comparison.h"

typedef struct {
    const Repo *repo;
    const StringList *manifest_files;
    const Commit *good, *bad;
    ComparisonRequest ends; /* of those two; its budget holds for each later comparison too */
    bool seeks_improvement;
} BisectionRequest;

/* Release `out` with bisection_free(), whatever the result. */
int bisection_run(Bisection *out, Job *job, const BisectionRequest *request, Error *error);

#endif
