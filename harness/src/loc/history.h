/* The lines of each commit in a series. Only the files that changed are looked at. */
#ifndef PLYBENCH_LOC_HISTORY_H
#define PLYBENCH_LOC_HISTORY_H

#include "loc/blob_counter.h"
#include "loc/selection.h"

/* One a commit. Release it with free(items), also after a failure. */
typedef VEC(Tally) TallyList;

int history_count(TallyList *out, BlobCounter *blobs, const CommitList *commits, const Selection *selection,
                  Error *error);

#endif
