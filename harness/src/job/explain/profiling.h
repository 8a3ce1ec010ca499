/* Profiles a step on base and on head. */
#ifndef PLYBENCH_JOB_EXPLAIN_PROFILING_H
#define PLYBENCH_JOB_EXPLAIN_PROFILING_H

#include "job/explain/partial_trees.h"

/*
 * Fills in the explanation's profile: from the workload's `profile` command, or else from callgrind, if that
 * takes at most `spare_s`. A profiler that fails leaves a remark, and is no error.
 */
int profiling_run(const PartialTrees *trees, double spare_s, Error *error);

#endif
