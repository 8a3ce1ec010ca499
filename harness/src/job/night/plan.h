/* What a night sets out to do. Every shard works from one plan, so all measure the same two commits. */
#ifndef PLYBENCH_JOB_NIGHT_PLAN_H
#define PLYBENCH_JOB_NIGHT_PLAN_H

#include "config/ports.h"
#include "config/scenario.h"

#define BASELINE_FILE ".plybench-baseline"

/* Where a night keeps its files. */
typedef struct {
    const char *history; /* the database */
    const char *folder;
} NightPlaces;

typedef struct {
    char *name; /* safe as a folder, an artifact's name and a word in a shell */
    char *port; /* NULL for the shard that runs the checkers' studies */
} Shard;

/* Release it with night_plan_free(), also after a failure. */
typedef struct {
    char *label, *scenario, *commit;
    char *baseline; /* may be NULL */
    VEC(Shard) shards;
    StringList problems;
} NightPlan;

typedef struct {
    const Repo *repo;
    const Commit *commit;
    const PortList *ports; /* of that commit, as the scenario covers them */
    const Scenario *scenario;
    const char *scenario_name; /* as the user gave it */
    const char *label;         /* NULL for the time */
} NightRequest;

/* With no baseline the night will fail, but still measures. */
NightPlan night_plan_make(const NightRequest *request);
/* Whether they differ in nothing but their labels. */
bool night_plans_agree(const NightPlan *left, const NightPlan *right);
int night_plan_read(NightPlan *out, const NightPlaces *places, Error *error);
int night_plan_write(const NightPlan *plan, const NightPlaces *places, Error *error);
/* The caller frees the path. */
char *night_plan_file(const NightPlaces *places) NEVER_NULL;
void night_plan_free(NightPlan *plan);

int night_accept_baseline(const Repo *repo, const char *revision, Error *error);

#endif
