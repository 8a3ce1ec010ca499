/* Removing old runs. Those that share a label, the shards of one night, stay or go together as a batch. */
#ifndef PLYBENCH_STORE_UPKEEP_PRUNE_H
#define PLYBENCH_STORE_UPKEEP_PRUNE_H

#include "store/upkeep/merge.h"

/* A batch goes if it breaks any of these. INFINITY is no limit. */
typedef struct {
    double batches; /* counting those that hold a `run` or a night's verdict */
    double days;
    double bytes;
} PruneLimits;

typedef struct {
    char *started_at, *kinds;
    char *label, *commit; /* each may be NULL */
    double runs;
} Batch;

/* Release it with pruning_free(), also after a failure. */
typedef struct {
    VEC(Batch) removed;
    TableChangeList tables;
    double kept; /* batches */
    double bytes_before, bytes_after, max_bytes;
} Pruning;

/* Removes the oldest batches, and what only they refer to, in one transaction, and then shrinks the file. */
int store_prune(Pruning *out, Store *store, const PruneLimits *limits, Error *error);
bool pruning_fits(const Pruning *pruning);
json_t *pruning_to_json(const Pruning *pruning, const char *database, bool is_dry_run) NEVER_NULL;
void pruning_free(Pruning *pruning);

/* Removes every run without this label, and what only those refer to. */
int store_keep_label(Store *store, const char *label, Error *error);

#endif
