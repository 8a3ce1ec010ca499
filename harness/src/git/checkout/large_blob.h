/* Unpacks a blob piece by piece. libgit2 can only read a packed one whole, and maps all of a loose one. */
#ifndef PLYBENCH_GIT_CHECKOUT_LARGE_BLOB_H
#define PLYBENCH_GIT_CHECKOUT_LARGE_BLOB_H

#include "git/internal.h"

/*
 * Writes it to `descriptor`, which is open on the empty file `path`; a delta's base goes beside that for a
 * while. `*is_found` is false, and nothing is written, if the blob is not stored in a way that is known here.
 */
int large_blob_write(bool *is_found, int descriptor, const char *path, const Repo *repo, const Digest *blob,
                     Error *error);

#endif
