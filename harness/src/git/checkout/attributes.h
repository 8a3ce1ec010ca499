/* The conversions that a commit's .gitattributes files ask of every clone: eol=crlf and ident. */
#ifndef PLYBENCH_GIT_CHECKOUT_ATTRIBUTES_H
#define PLYBENCH_GIT_CHECKOUT_ATTRIBUTES_H

#include "git/snapshot_internal.h"

/*
 * Changes the content and size of `files`, whose sizes are known, and not their blobs. `committed` lists the
 * whole commit. A large file stays as it is stored.
 */
int attributes_apply(Snapshot *files, git_index *committed, Error *error);

#endif
