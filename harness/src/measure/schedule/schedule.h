/* The order in which samples are taken, and when to stop. It starts no process and reads no clock of its own.
 */
#ifndef PLYBENCH_MEASURE_SCHEDULE_SCHEDULE_H
#define PLYBENCH_MEASURE_SCHEDULE_SCHEDULE_H

#include "base/random.h"
#include "measure/schedule/need.h"

/* The machine: a real one, or a test's. */
typedef struct {
    int (*sample_alone)(Sample *out, void *context, Trial *trial, size_t side, bool is_warm_up, Error *error);
    /* Up to `*count` pairs at once, each on a core of its own; it lowers the count to those that it took. */
    int (*sample_together)(SamplePair *out, size_t *count, void *context, Trial *trial, Error *error);
    /* Called when a trial has its least pairs, at each look after that, and when `is_done` is set. */
    int (*save)(void *context, Trial *trial, Error *error);
    double (*now)(void *context);
    double (*free_memory)(void *context);
    size_t cores;
    void *context;
} Executor;

typedef struct {
    Executor executor;
    Aim aim;
    size_t min_pairs; /* taken even past the deadline */
    size_t max_pairs;
    double deadline;      /* by the executor's clock */
    double seconds_alone; /* that one trial may spend on samples taken alone, beyond its first pair */
    Random order;
    /* A caller's own rule for when a trial has pairs enough, in the place of the aim's. May be NULL. */
    bool (*is_answered)(const Trial *trial, const void *question);
    const void *question;
} Schedule;

/* The `seconds_alone` of a job with this budget and so many steps. */
double schedule_share_alone(double budget_s, size_t trials);

/* Warms the trial up and takes its least pairs. It is done, unless it could use more. */
int schedule_begin(Schedule *schedule, Trial *trial, Error *error);
/* Spends the time that is left on those of the begun trials that need it most, until all are done. */
int schedule_finish(Schedule *schedule, Trial *const *trials, size_t count, Error *error);

#endif
