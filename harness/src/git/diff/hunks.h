/* The difference between two snapshots, in the smallest parts that can be applied by themselves. */
#ifndef PLYBENCH_GIT_DIFF_HUNKS_H
#define PLYBENCH_GIT_DIFF_HUNKS_H

#include "git/snapshot.h"

/* Lines count from 1. As in a unified diff, a range of no lines lies after the line `first`. */
typedef struct {
    size_t first, count;
} LineRange;

/* Owns its strings. */
typedef struct {
    char *path;
    LineRange old_lines, new_lines;
    char *text; /* as a unified diff shows it with no context, or a few words on what changed */
} Hunk;

/* By path, and then by line. Release it with hunks_free(), also after a failure. */
typedef VEC(Hunk) HunkList;

/*
 * A file that is added, removed, binary, very large or a link is one hunk, and so is the file `undivided`,
 * which may be NULL. A change of mode goes with a file's first hunk.
 */
int hunks_between(HunkList *out, const Snapshot *base, const Snapshot *head, const char *undivided,
                  Error *error);
/*
 * Turns `tree`, a copy of that base, into one that has each hunk for which `chosen` is true. `*is_possible`
 * is false if a path would be both a file and a folder.
 */
int hunks_apply(Snapshot *tree, bool *is_possible, const Snapshot *head, const HunkList *hunks,
                const bool *chosen, Error *error);
void hunks_free(HunkList *hunks);

#endif
