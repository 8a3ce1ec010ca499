/* Two revisions, both measured now. See docs/method.md. */
#ifndef PLYBENCH_JOB_COMPARISON_H
#define PLYBENCH_JOB_COMPARISON_H

#include "config/ports.h"
#include "job/job.h"
#include "measure/need.h"

typedef struct {
    const PortList *base, *head;
    double budget_s;
    Aim aim;
    bool validates;
    const char *only_metric; /* the one that gates; NULL for all */
} ComparisonRequest;

/* Gives `status`, `summary`, `ports`, `changes`, `remarks` and `validations` of `compare --json`; release it
 * with json_decref(). */
int comparison_run(json_t **out, Job *job, const ComparisonRequest *request, Error *error);

#endif
