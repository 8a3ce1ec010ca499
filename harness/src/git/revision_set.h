/* The commits that several names stand for, as `run --rev` takes them. */
#ifndef PLYBENCH_GIT_REVISION_SET_H
#define PLYBENCH_GIT_REVISION_SET_H

#include "git/revision.h"

/* Whether `name` is a range or a pattern of tags, rather than one commit. */
bool revision_is_series(const char *name);

/*
 * Fills `out` with the commits of each name in turn, each commit once: a revision, REV^!, a range, or a
 * pattern of tags. A series comes oldest first, thinned to each `every`th commit and its last. An empty one
 * is an error.
 */
int revisions_select(CommitList *out, const Repo *repo, const StringList *names, size_t every, Error *error);

#endif
