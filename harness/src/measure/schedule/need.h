/* What samples a step still lacks, and how badly. */
#ifndef PLYBENCH_MEASURE_SCHEDULE_NEED_H
#define PLYBENCH_MEASURE_SCHEDULE_NEED_H

#include "measure/schedule/task.h"

typedef enum {
    AIM_COSTS,     /* narrow intervals, for `run` */
    AIM_VERDICTS,  /* a verdict on each gating series */
    AIM_SIZES,     /* the same, and the size of each change */
    AIM_FINE_SIZES /* the same, however long the size takes, for `versus` */
} Aim;

/* How hard to try. */
typedef struct {
    Aim aim;
    size_t min_pairs; /* taken even past the deadline, but never more than the most */
    size_t max_pairs;
    double deadline; /* by the executor's clock */
    double share_s;  /* of the budget, for one task: see docs/method.md for what it may go to */
    /* A caller's own rule for when a task has pairs enough, in the place of the aim's. May be NULL. */
    bool (*has_enough)(const Task *task, const void *goal);
    const void *goal;
    double reserve_s;  /* the end of the time, which only open questions get */
    double patience_s; /* for an open question that looks harmless, if over 2 s; 0 for no limit */
    /* In the place of an aim or a rule: a peak such as total memory, which is read `min_pairs` times. May be
     * NULL. */
    const Metric *footprint;
} Sampling;

typedef enum {
    URGENCY_NONE,
    URGENCY_LAST,  /* worth time that nothing else wants */
    URGENCY_SPARE, /* worth time that no open question wants */
    URGENCY_OPEN
} Urgency;

typedef struct {
    Urgency urgency;
    double rank; /* among needs of one urgency, the highest is served first */
    Turn turn;
    bool is_due; /* it is served even past the deadline */
} Need;

/* How many pairs must share a core, where any can. */
size_t task_least_pairs(const Task *task, const Sampling *sampling);
/* The most pressing one. */
Need task_need(const Task *task, const Sampling *sampling);

#endif
