/* All the files of a sparse clone at one commit, its submodules and .git folders included, ready to write. */
#ifndef PLYBENCH_GIT_CHECKOUT_CLONE_H
#define PLYBENCH_GIT_CHECKOUT_CLONE_H

#include "git/checkout/submodule.h"

typedef struct {
    const Snapshot *tree;   /* where it differs from its commit, git will see uncommitted changes */
    const Snapshot *others; /* more files of the same revision; may be NULL */
    StringList hidden;      /* folders of `tree` that it lacks on purpose, which git will not miss */
    const char *spare_file; /* a path at which there is nothing, for use during the call */
} CloneRequest;

/* Must not outlive its repository. Release it with clone_free(), also after a failure. */
typedef struct {
    Snapshot files; /* from the top of the repository; a plain folder's have no .git */
    time_t time;    /* at which its index expects them to be modified */
    size_t bytes;
    SubmoduleList submodules;
} Clone;

/* A submodule that was never cloned is left empty. One whose clone lacks the commit is an error. */
int clone_create(Clone *out, const CloneRequest *request, Error *error);
void clone_free(Clone *clone);

#endif
