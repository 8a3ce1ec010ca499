/* What `run`, `compare`, `bisect` and `doctor` carry through their work. */
#ifndef PLYBENCH_JOB_JOB_H
#define PLYBENCH_JOB_JOB_H

#include "config/scenario.h"
#include "measure/sweeper.h"
#include "measure/timing_lock.h"
#include "store/store.h"
#include "validate/validate.h"

typedef struct {
    Store *store;
    const Scenario *scenario;
    const Machine *machine;
    const StringList *steps; /* patterns */
    Reuse reuse;
    uint64_t seed;   /* of every validation */
    Plan *plan;      /* of every validation; made when the first port with an engine is opened */
    char *hyperfine; /* its version; NULL if it is not installed */
    double deadline; /* by which progress counts down; 0 for no progress at each pair */
    TimingLock lock;
    Sweeper sweeper;
    Digest run; /* the stored run that results go to */
} Job;

/* Fill in all but `store` and `run`, which the caller sets. No `steps` means the scenario's. Follow with
 * job_free(). */
int job_init(Job *out, const Scenario *scenario, const Machine *machine, const StringList *steps,
             Error *error);
/* Call it before work that is timed, or that would disturb another plybench's timing. */
int job_take_lock(Job *job, Error *error);
void job_free(Job *job);

#endif
