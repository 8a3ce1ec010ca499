/* What a manifest says a file is. */
#ifndef PLYBENCH_LOC_ROLE_H
#define PLYBENCH_LOC_ROLE_H

#include "config/manifest.h"

typedef enum {
    ROLE_SOURCE,
    ROLE_TEST,
    ROLE_SIGNATURE,
    ROLE_NONE
} Role;

/*
 * `path` is relative to the port. A file that several lists match is a test first, then a signature. With no
 * `sources`, every other file is a source. plybench's own files have no role.
 */
Role role_of(const Manifest *manifest, const char *path);

#endif
