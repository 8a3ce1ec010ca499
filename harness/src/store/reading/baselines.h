/* What each night's comparison with the baseline found. */
#ifndef PLYBENCH_STORE_READING_BASELINES_H
#define PLYBENCH_STORE_READING_BASELINES_H

#include "stats/paired.h"
#include "store/reading/reading.h"

/* Of CPU time, memory or one of the project's own metrics. What it points to lasts for the visit. */
typedef struct {
    size_t night;     /* among those asked for */
    const char *base; /* the baseline's commit */
    const char *port, *step;
    Metric metric; /* METRIC_COUNT if the step failed that night, which leaves no ratio */
    bool is_muted;
    bool was_run; /* else the port was the same as in the baseline */
    Interval ratio;
    Verdict verdict;
} BaselineChange;

typedef void (*BaselineVisitor)(const BaselineChange *change, void *context);

/* Visits, in no order, the comparisons that have the label and the commit of one of the runs. */
int store_visit_baseline_changes(Store *store, const StoredRun *const *nights, size_t count,
                                 BaselineVisitor visit, void *context, Error *error);

#endif
