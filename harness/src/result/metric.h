/* What is measured of a step. One table in metric.c describes them all. */
#ifndef PLYBENCH_RESULT_METRIC_H
#define PLYBENCH_RESULT_METRIC_H

#include "text/units.h"

#include <stdbool.h>

typedef enum {
    METRIC_WALL,
    METRIC_CPU,
    METRIC_MAX_RSS,
    METRIC_PAIRED_CPU,
    METRIC_PAIRED_MAX_RSS,
    METRIC_TREE_BYTES,
    METRIC_INSTRUCTIONS,
    METRIC_FILES,
    METRIC_CODE_LINES,
    METRIC_COMMENT_LINES,
    METRIC_BLANK_LINES,
    METRIC_TEST_FILES,
    METRIC_TEST_LINES,
    METRIC_SIGNATURE_FILES,
    METRIC_SIGNATURE_LINES,
    METRIC_UNCOUNTED_FILES,
    METRIC_COUNT
} Metric;

/* How a metric's two sides are compared. */
typedef enum {
    JUDGED_NEVER,
    JUDGED_TOGETHER, /* by pairs that share a core; it gates, and it is a cost in `run` */
    JUDGED_ALONE,    /* by pairs taken one side after the other */
    JUDGED_ONCE,     /* by one noisy reading, which settles nothing */
    JUDGED_EXACTLY
} Judged;

typedef struct {
    const char *name;  /* in JSON and in the database */
    const char *words; /* in a sentence */
    Unit unit;
    Judged judged;
    Metric together; /* for JUDGED_TOGETHER: where the samples from a shared core are kept */
} MetricInfo;

const MetricInfo *metric_info(Metric metric);
const char *metric_name(Metric metric);
/* METRIC_COUNT for an unknown name. */
Metric metric_named(const char *name);
/* Whether every timed call has a sample of it. */
bool metric_is_sampled(Metric metric);

typedef struct {
    double least_effect; /* 0.05 is 5% */
    bool is_muted;       /* shown, but never gates */
} Threshold;

#endif
