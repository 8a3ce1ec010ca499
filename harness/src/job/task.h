/* One step of one port, from its description to its row in the database. */
#ifndef PLYBENCH_JOB_TASK_H
#define PLYBENCH_JOB_TASK_H

#include "job/job.h"
#include "measure/building/runner.h"
#include "measure/schedule/schedule.h"

/* Release it with task_free(). */
typedef struct {
    Trial trial; /* first, so that the schedule's trial leads back to its task */
    Runner runners[2];
    bool is_cached;
    bool has_log[2];
} Task;

/* On both builders if `first` (which may be NULL) has the step too, and else on `second`. Both must be
 * probed.
 */
void task_init(Task *out, Job *job, Builder *first, Builder *second, const Step *step);
void task_free(Task *task);

const Step *task_step(const Task *task);
/* How many of its verdicts can raise an alarm. */
size_t task_comparisons(const Task *task);
/* Settles one side without running it. Takes over `cause`. */
void task_refuse(Task *task, size_t side, Status status, char *cause);

/* On this machine. Each task is stored, if the job has a store, as soon as it has a result. */
Schedule job_schedule(Job *job, Aim aim, size_t min_pairs, size_t max_pairs);
/* Counts lines, or takes the least pairs; see schedule_begin(). */
int task_begin(Task *task, Schedule *schedule, Error *error);
int tasks_finish(Task *const *tasks, size_t count, Schedule *schedule, Error *error);

#endif
