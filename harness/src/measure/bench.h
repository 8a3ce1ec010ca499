/* One step on one site: brings a workspace into the state that the step calls for, and samples it. */
#ifndef PLYBENCH_MEASURE_BENCH_H
#define PLYBENCH_MEASURE_BENCH_H

#include "measure/site.h"
#include "measure/sweeper.h"

/* Fill in the first three. Release it with bench_free(). */
typedef struct {
    Site *site;
    const Step *step;
    Sweeper *sweeper;                    /* one for all benches that take turns */
    Pool warm;                           /* a warm step's own workspaces */
    VEC(size_t) calls;                   /* of this step, in each workspace that is kept */
    size_t next;                         /* of those, for a sample in company */
    double first_seconds, later_seconds; /* of its warm-up, and of its last sample alone */
    bool was_reached; /* by the last sample: the tools were there, and `prepare` and any build succeeded */
} Bench;

/* With the machine to itself. One that a pause spoils is taken again. */
int bench_sample(Sample *out, Bench *bench, bool is_warm_up, Error *error);

typedef struct {
    size_t count;           /* of pairs, each on a core of its own */
    size_t leader;          /* the side that is started first on the first core */
    double spare_seconds;   /* that all the workspaces of one side may have taken to build */
    double extra_timeout_s; /* since a timeout is meant for a command that has the machine to itself */
    double rests[2];        /* by side: the share of the time for which it is stopped */
} Round;

/* Both sides at once. Each must have been sampled alone. Lowers the round's count to the pairs taken. */
int benches_sample_together(SamplePair *out, Round *round, Bench benches[2], Error *error);
void bench_free(Bench *bench);

#endif
