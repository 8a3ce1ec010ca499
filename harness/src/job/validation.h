/* Validating a port as part of a job. */
#ifndef PLYBENCH_JOB_VALIDATION_H
#define PLYBENCH_JOB_VALIDATION_H

#include "job/job.h"
#include "measure/building/kept_build.h"

/* Stores the result, or reuses one with the same key. The port must have a checker. */
int job_validate(Validation *out, Job *job, Builder *builder, const char *port_folder, Error *error);
/* The same for variants of one port, at once where its checker allows. After a failure, `out` holds nothing.
 */
int job_validate_variants(Validation *out, Job *job, Builder *const *builders, size_t count,
                          const char *port_folder, Error *error);

/* What `validate` does: it reuses no result, and keeps its builds from one call to the next. */
typedef struct {
    const Scenario *scenario;
    const char *builds_folder; /* which exists */
    bool is_before;
    Store *store; /* NULL if nothing is stored */
    Digest run;
} ValidationJob;

/* Release `out` with kept_build_close(), also after a failure. */
int validation_job_build(KeptBuild *out, const ValidationJob *job, const Port *port, Error *error);
/* Validates and stores each port that the checker claims, and appends the results. */
int validation_job_run(ValidationList *out, const ValidationJob *job, const PortList *ports,
                       const Checker *checker, const void *plan, Error *error);

#endif
