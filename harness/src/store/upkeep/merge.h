/* The union of databases. */
#ifndef PLYBENCH_STORE_UPKEEP_MERGE_H
#define PLYBENCH_STORE_UPKEEP_MERGE_H

#include "store/store.h"

/* In rows. */
typedef struct {
    char *table;
    double added, updated, removed;
} TableChange;

/* Release it with table_changes_free(). */
typedef VEC(TableChange) TableChangeList;

void table_changes_free(TableChangeList *changes);

/* Adds what `source` has and `target` lacks, in one transaction. `changes` may be NULL. */
int store_merge(TableChangeList *changes, Store *target, Store *source, Error *error);

#endif
