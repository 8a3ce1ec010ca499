/* The entries of `changes` in the `--json` of `compare` and `run`. */
#ifndef PLYBENCH_JOB_CHANGES_H
#define PLYBENCH_JOB_CHANGES_H

#include "job/task.h"
#include "result/change.h"

/* One entry for each metric of a two-sided task; a single one, with no figures, if a side did not succeed.
 */
void changes_add_task(json_t *changes, const Task *task, size_t max_pairs);
/* For `run`: the feature's cost in CPU time and in memory, if both sides were timed. */
void changes_add_costs(json_t *changes, const Task *task);
/* An entry with no figures. `metric` and `cause` may be NULL. Returns it; it belongs to `changes`.
 */
json_t *changes_add_unmeasured(json_t *changes, const char *port, const char *step, const char *metric,
                               Verdict verdict, const char *cause);
/* Puts what matters first: regressions, improvements, open verdicts, and within each the largest change. */
void changes_sort(json_t *changes);
/* How many entries that gate have this verdict. */
size_t changes_count(const json_t *changes, Verdict verdict);
/* The same, of those that have figures. */
size_t changes_count_measured(const json_t *changes, Verdict verdict);

#endif
