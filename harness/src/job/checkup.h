/* What `doctor` finds out about the tools and the machine. */
#ifndef PLYBENCH_JOB_CHECKUP_H
#define PLYBENCH_JOB_CHECKUP_H

#include "config/ports.h"
#include "job/job.h"
#include "result/analyzer_check.h"

typedef struct {
    char *port; /* NULL for one of plybench's own */
    char *name;
    char *version; /* NULL if it has none to give */
    char *cause;   /* why it is unavailable; else NULL */
} ToolState;

/* Each figure is a share: 0.01 is 1%. */
typedef struct {
    Metric metric;
    bool is_together;
    size_t pairs;
    double spread, resolution, least_regression;
} Noise;

/* Release it with checkup_free(), whatever the result. */
typedef struct {
    const char *machine;
    VEC(ToolState) tools;
    VEC(Noise) noise; /* none without hyperfine */
    AnalyzerCheckList checks;
} Checkup;

int checkup_run(Checkup *out, Job *job, const PortList *ports, Error *error);
/* `is_strict` counts an unavailable tool too. */
bool checkup_is_at_fault(const Checkup *checkup, bool is_strict);
json_t *checkup_to_json(const Checkup *checkup) NEVER_NULL;
void checkup_free(Checkup *checkup);

#endif
