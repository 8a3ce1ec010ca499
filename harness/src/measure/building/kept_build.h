/* A build that stays after plybench ends, so that it is made again only when something changes. */
#ifndef PLYBENCH_MEASURE_BUILDING_KEPT_BUILD_H
#define PLYBENCH_MEASURE_BUILDING_KEPT_BUILD_H

#include "measure/building/builder.h"

/* Start from {0}, and fill in the builder's variant. Release it with kept_build_close(), also after a
 * failure. */
typedef struct {
    Builder builder;
    char *root;
    int lock;
} KeptBuild;

/*
 * Calls builder_build() under the folder `parent`, which exists, unless what is there is up to date. Waits
 * for any other plybench that is using the same build.
 */
int kept_build_open(KeptBuild *build, const char *parent, Error *error);
/* Fails with the cause and the output, if it did not build. */
int kept_build_require(const KeptBuild *build, Error *error);
void kept_build_close(KeptBuild *build);

#endif
