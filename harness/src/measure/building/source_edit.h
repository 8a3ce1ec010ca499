/* Changes that a manifest declares, made to a workspace's copy of a file. */
#ifndef PLYBENCH_MEASURE_BUILDING_SOURCE_EDIT_H
#define PLYBENCH_MEASURE_BUILDING_SOURCE_EDIT_H

#include "measure/sample.h"

/*
 * Makes edit number `serial`, from 0; each differs from the one before. If the tree does not allow it,
 * `failure` says why. These fail only when plybench cannot write.
 */
int source_edit_apply(Sample *failure, const Workspace *workspace, const Variant *variant, size_t serial,
                      Error *error);
int source_plant_error(Sample *failure, const Workspace *workspace, const Variant *variant,
                       const PlantedError *planted, Error *error);

#endif
