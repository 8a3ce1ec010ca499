/* Tries one commit of a bisection against GOOD. */
#ifndef PLYBENCH_JOB_COMPARE_TRIAL_H
#define PLYBENCH_JOB_COMPARE_TRIAL_H

#include "job/compare/comparison.h"
#include "result/comparing/bisection.h"

typedef struct {
    const Repo *repo;
    const StringList *manifest_files;
    const Commit *good, *bad;
    ComparisonRequest ends; /* of those two; its budget holds for each later comparison too */
    bool seeks_improvement;
} BisectionRequest;

/* Fill in the first four. The caller frees `watched`. */
typedef struct {
    Job *job;
    const BisectionRequest *request;
    const Change *sought; /* what regressed, or improved, at BAD */
    bool is_new;          /* GOOD lacks that step or its port, so a commit that lacks it too is good */
    bool needs_build;     /* an analyzer broke, and BAD builds, so a commit that does not is another matter */
    StringList watched;   /* the paths that bear on it, besides the port's folder */
} Trials;

/* Call these two first. The second may build BAD, and is needed only if a commit is to be tried. */
void trials_list_watched_paths(Trials *trials);
int trials_check_build_of_bad(Trials *trials, Error *error);
/* One id for all that bears on what is sought. */
int trials_read_tree(Digest *out, const Trials *trials, const Digest *commit_id, Error *error);
/* Fills in its finding and figures. A commit that cannot be read, or whose reference is broken, is skipped.
 */
int trials_try(Suspect *suspect, const Trials *trials, Aim aim, Error *error);
/* How far head lies from base: as a fraction of that, or by itself where base has 0. */
Interval change_rise(const Change *change);

#endif
