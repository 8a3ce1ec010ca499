/* The parts of a night, each of which can be run again: its plan, its shards, and their join. */
#ifndef PLYBENCH_JOB_NIGHT_NIGHT_H
#define PLYBENCH_JOB_NIGHT_NIGHT_H

#include "job/merge.h"
#include "job/night/shard.h"

/* Resumes a night with the same plan that was never joined. Any other goes into the history first. */
int night_begin(NightPlan *out, const NightRequest *request, const NightPlaces *places, Error *error);
/* See shard_run(). */
int night_run_shard(int *out, const char *name, const NightPlan *plan, const NightPlaces *places,
                    const char *machine, CommandCaller call, Error *error);
/* Whatever the shards brought goes into the history, and what is absent is named. Release `out` either way.
 */
int night_join(Merge *out, const NightPlan *plan, const NightPlaces *places, const Machine *machine,
               const char *junit_file, Error *error);

#endif
