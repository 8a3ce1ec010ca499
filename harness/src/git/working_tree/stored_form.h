/* A file of the working tree, as git would store it. */
#ifndef PLYBENCH_GIT_WORKING_TREE_STORED_FORM_H
#define PLYBENCH_GIT_WORKING_TREE_STORED_FORM_H

#include "git/snapshot_internal.h"

#include <sys/stat.h>

/*
 * Fills in the blob of the plain file or link at `path`, from the top of the working tree, with line ends and
 * $Id$ converted. The content is kept if it is converted or `keeps` it; else the file's place on disk is.
 */
int stored_form_read(SnapshotFile *file, const Repo *repo, const char *path, const struct stat *status,
                     bool keeps, Error *error);

#endif
