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

/* A file that differs from the commit. */
typedef struct {
    char *path;
    Digest staged; /* the blob that git would put in its place */
} UnstagedFile;

typedef VEC(UnstagedFile) UnstagedFileList;

/* Must not outlive its repository. Release it with clone_free(), also after a failure. */
typedef struct {
    Snapshot files; /* from the top of the repository; a plain folder's have no .git */
    time_t time;    /* at which its index expects them to be modified */
    size_t bytes;
    SubmoduleList submodules;
    UnstagedFileList unstaged; /* outside submodules */
} Clone;

/* A submodule that was never cloned is left empty. One whose clone lacks the commit is an error. */
int clone_create(Clone *out, const CloneRequest *request, Error *error);
/* A file of the checkout in `top` whose uncommitted change has been undone; NULL if there is none. */
const char *clone_find_undone(const Clone *clone, const char *top);
void clone_free(Clone *clone);

#endif
