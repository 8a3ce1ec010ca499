/* The `loc` step. */
#ifndef PLYBENCH_LOC_VARIANT_LINES_H
#define PLYBENCH_LOC_VARIANT_LINES_H

#include "config/variant.h"
#include "result/measurement.h"

/*
 * Adds one sample of each line metric to `out`: files and code, comment and blank lines of the manifest's
 * `sources` (with none: every file in a known language that is no test or signature), files and code lines of
 * tests and signatures, and the files not counted, which `out->cause` names. Lines get no sample
 * where no file could be counted. Sets the status, which is
 * STATUS_FAILED, with a cause and no samples, if `sources` matches no file.
 */
int loc_count_variant(Result *out, const Variant *variant, Error *error);

/* Changes when the rules do. */
Digest loc_rules_id(void);

#endif
