/* What differs between the two sides of a measurement, in one metric. See docs/method.md. */
#ifndef PLYBENCH_RESULT_CHANGE_H
#define PLYBENCH_RESULT_CHANGE_H

#include "config/scenario.h"
#include "stats/paired.h"
#include "store/records.h"

enum {
    /* So many calls miss a slow path that is taken one time in eight about once in a hundred. */
    PAIRS_FOR_A_SLOW_PATH = 32
};

/* Why pairs that seem to agree are not called unchanged. */
typedef enum {
    DOUBT_NONE,
    DOUBT_SLOW_PATH, /* a few calls are so slow that the totals differ */
    DOUBT_ALONE      /* the samples taken alone give another ratio */
} Doubt;

typedef struct {
    Estimate estimate;
    Interval ratio; /* the interval that the verdict rests on */
    double tail;    /* at each end of it */
    Verdict verdict;
    Doubt doubt;
    bool is_together; /* from sides that shared a core; else from samples taken alone */
    bool is_certain;  /* that there is a change, however small */
} Change;

/* A feature's cost: a 95% interval, and a verdict of a change as soon as that excludes 1. */
Change change_as_cost(const Measurement *measurement, Metric metric, double least_effect);
/* A comparison's: a change must pass the least effect, with the measurement's own `tail`. */
Change change_as_gate(const Measurement *measurement, Metric metric, double least_effect);
/* The same for the part of a change in wall time that the change in CPU time does not explain. */
Change change_in_waiting(const Measurement *measurement, double least_effect);

/* From the samples taken alone, even where there are others. */
Estimate estimate_alone(const Measurement *measurement, Metric metric);

/* What would settle an inconclusive comparison. */
typedef enum {
    REMEDY_NONE, /* it is too close to the least effect, or in doubt */
    REMEDY_BUDGET,
    REMEDY_MAX_PAIRS
} Remedy;

/* `max_pairs` is 0 if no more can be had. */
Remedy change_remedy(const Change *change, double least_effect, size_t max_pairs);

/* "slower", "smaller", "unchanged", "inconclusive" */
const char *cost_word(Verdict verdict, Metric metric);

#endif
