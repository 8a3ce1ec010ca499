/* The one way to measure: from a step on its builders to its row in the database. */
#ifndef PLYBENCH_JOB_MEASURE_H
#define PLYBENCH_JOB_MEASURE_H

#include "job/job.h"
#include "measure/schedule/schedule.h"

/*
 * Appends a task for the step: on both builders if `first` (which may be NULL) has the step too, and else on
 * `second`. Both must be probed.
 */
Task *tasks_add(TaskList *tasks, const Job *job, Builder *first, Builder *second, const Step *step)
    __attribute__((returns_nonnull));
const Step *task_step(const Task *task);
/* Settles one side without running it. Takes over `cause`. */
void task_refuse(Task *task, size_t side, Status status, char *cause);

/* What goes into the job's store, if it has one. */
typedef enum {
    KEEP_ALL,  /* each measurement, as soon as it has its least pairs and whenever it has grown */
    KEEP_LOGS, /* only the output of what fails */
    KEEP_NOTHING
} Keep;

typedef struct {
    Sampling sampling;
    Keep keep;
    bool ranks;                  /* close ports share a core too; it needs KEEP_ALL */
    bool counts_down;            /* progress shows each pair, and the time that is left */
    bool has_own_first_progress; /* `before_task` shows it until all tasks have begun */
    /*
     * Each may be NULL. The first is called before a task begins, and may refuse a side, or set `is_cached`
     * or `is_left_out`. The second is called once all have begun.
     */
    int (*before_task)(void *context, Task *task, Error *error);
    int (*after_all_began)(void *context, Error *error);
    void *context;
} MeasureRequest;

/* Every task gets its least pairs first. What time is left then goes to those that need it most. */
int job_measure(Job *job, const MeasureRequest *request, const TaskList *tasks, Error *error);

#endif
