/* The .git folder of a clone. It has its own refs, index and settings, and borrows the repository's objects.
 */
#ifndef PLYBENCH_GIT_CHECKOUT_GIT_FOLDER_H
#define PLYBENCH_GIT_CHECKOUT_GIT_FOLDER_H

#include "git/checkout/clone.h"

/*
 * Adds it to `files`, a snapshot from the top of a repository that has a commit, and converts the files as
 * the commit's attributes ask. With `request->tree` NULL, the clone is to hold the whole repository; else
 * the unstaged files are noted in `clone`.
 */
int git_folder_add(Snapshot *files, Clone *clone, const CloneRequest *request, Error *error);

#endif
