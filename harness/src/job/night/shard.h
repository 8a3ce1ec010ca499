/* One shard: a port's `run` and `compare`, or the studies. It reads the history and never writes to it. */
#ifndef PLYBENCH_JOB_NIGHT_SHARD_H
#define PLYBENCH_JOB_NIGHT_SHARD_H

#include "job/night/plan.h"

/* Runs a command of plybench, given as its words. Returns 0, 1 for a fault that it found, or -1. */
typedef int (*CommandCaller)(const StringList *words, Error *error);

/* `out` gets the worst exit status of its commands. `machine` may be NULL. */
int shard_run(int *out, const Shard *shard, const NightPlan *plan, const NightPlaces *places,
              const char *machine, CommandCaller call, Error *error);

/* Whether it ran to its end in this night. If so, appends what went wrong in it. */
bool shard_read_receipt(StringList *problems, const Shard *shard, const NightPlan *plan,
                        const NightPlaces *places);
/* Whether it ran to its end with no problem, and left its results. */
bool shard_is_done(const Shard *shard, const NightPlan *plan, const NightPlaces *places);
/* Appends the paths of those that exist: one that was cut short has left what it finished in a work database.
 */
void shard_list_databases(StringList *out, const Shard *shard, const NightPlaces *places);
int shard_remove(const Shard *shard, const NightPlaces *places, Error *error);

#endif
