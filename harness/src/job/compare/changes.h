/* What the samples of a comparison's step say. */
#ifndef PLYBENCH_JOB_COMPARE_CHANGES_H
#define PLYBENCH_JOB_COMPARE_CHANGES_H

#include "job/measure.h"
#include "result/comparing/change.h"

/* One for each metric of a two-sided task; a single one, with no figures, if a side did not succeed. */
void changes_add_task(ChangeList *changes, const Task *task, size_t max_pairs);
/* Of a task that has only head: a change if it fails or breaks a limit, and else none. */
void changes_add_new_step(ChangeList *changes, const Task *task, bool is_of_new_port);
/* Makes a regression of each figure of head that breaks its limit. The task's changes start at `first`.
 * `only_if_new` leaves out a limit that base breaks too. */
void changes_hold_to_limits(ChangeList *changes, size_t first, const Task *task, bool only_if_new);
/* Appends those of the step's own that head gave less often than base, or never. */
void changes_list_lost_metrics(StringList *out, const Measurement *measurement);
/* With room to spare, in a round figure. NAN unless more time is all that the alarming changes lack. */
double changes_budget_to_settle(const ChangeList *changes, double spent_s);

#endif
