/* Two revisions, both measured now. See docs/method.md. */
#ifndef PLYBENCH_JOB_COMPARE_COMPARISON_H
#define PLYBENCH_JOB_COMPARE_COMPARISON_H

#include "config/ports.h"
#include "job/job.h"
#include "measure/schedule/need.h"
#include "result/comparing/comparison.h"

typedef struct {
    const PortList *base, *head;
    const StringList *absent; /* ports that were asked for and that neither side has; may be NULL */
    const StringList *steps;  /* patterns; none: the scenario's */
    double budget_s;
    double patience_s; /* as in Sampling */
    Aim aim;
    bool validates;            /* where `run` would */
    bool seeks_cause;          /* so a limit that base breaks too does not count */
    const Metric *only_metric; /* only those of its name gate; NULL for all, and METRIC_COUNT to seek a change
                                  of status */
} ComparisonRequest;

/* Leaves the commits to the caller. Release `out` with comparison_free(), whatever the result. */
int comparison_run(Comparison *out, Job *job, const ComparisonRequest *request, Error *error);

#endif
