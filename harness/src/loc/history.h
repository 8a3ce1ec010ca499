/* The lines of each commit in a series. Only the files that changed are looked at. */
#ifndef PLYBENCH_LOC_HISTORY_H
#define PLYBENCH_LOC_HISTORY_H

#include "loc/blob_counter.h"
#include "loc/selection.h"

/* One a commit. Release it with free(items), also after a failure. */
typedef VEC(Tally) TallyList;

/* Along first parents, oldest first. With no `base`, a commit that is missing draws a warning and ends the
 * list. */
int history_list(CommitList *out, const Repo *repo, const Commit *base, const Commit *head, Error *error);
/* A commit whose tree cannot be read is dropped from `commits` with a warning, unless it is the last. */
int history_count(TallyList *out, BlobCounter *blobs, CommitList *commits, const Selection *selection,
                  Error *error);

#endif
