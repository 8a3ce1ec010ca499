/* Adding other databases to one, and judging the night that they bring. */
#ifndef PLYBENCH_JOB_MERGE_H
#define PLYBENCH_JOB_MERGE_H

#include "job/night/verdict.h"
#include "store/upkeep/merge.h"

typedef struct {
    const char *database;
    bool ignores_folder; /* a folder that is made for the database is kept out of git */
    bool is_dry_run;
    const StringList *inputs;
    const char *only_label; /* may be NULL */
    const char *night;      /* its label; if NULL, the rest is not read */
    const StringList *expected_ports, *problems;
    const Machine *machine;
    const char *junit_file; /* may be NULL */
} MergeRequest;

/* Release it with merge_free(), also after a failure. */
typedef struct {
    char *database;
    bool is_dry_run, has_night;
    TableChangeList tables;
    NightRecord night;
    NightVerdict verdict;
} Merge;

/* Checks every input, and then adds all that is new in one transaction. */
int merge_run(Merge *out, const MergeRequest *request, Error *error);
/* The same for one input and no night. `only_label` may be NULL. */
int merge_file(const char *database, const char *input, const char *only_label, Error *error);
/* Fails, with the reason, if a merge would refuse this input. */
int merge_check_input(const char *input, Error *error);

bool merge_has_failed(const Merge *merge);
json_t *merge_to_json(const Merge *merge) NEVER_NULL;
void merge_free(Merge *merge);

#endif
