/* Reads a project's own metrics from what one call printed and wrote. */
#ifndef PLYBENCH_MEASURE_OUTPUT_OWN_VALUES_H
#define PLYBENCH_MEASURE_OUTPUT_OWN_VALUES_H

#include "config/tool.h"
#include "result/own_samples.h"

enum {
    /* pytest-benchmark writes every round of every test. */
    RESULTS_SIZE_LIMIT = 256 << 20
};

/* Before a call: removes the results of the last one, so that they cannot pass for new ones. */
int own_values_clear(const Tool *tool, const char *folder, Error *fault);
/*
 * `folder` is where it ran, and `output` is all that it printed. `standard_output` is needed only for results
 * that have no file, and is decoded in place. Fails, with the command's fault, unless every metric has a
 * finite value.
 */
int own_values_read(OwnValueList *out, const Tool *tool, const char *folder, const Str *output,
                    Str *standard_output, Error *fault);

#endif
