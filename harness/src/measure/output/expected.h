/* A workload's `expect_file`: all that its standard output must be. `file` is relative to `folder`. */
#ifndef PLYBENCH_MEASURE_OUTPUT_EXPECTED_H
#define PLYBENCH_MEASURE_OUTPUT_EXPECTED_H

#include "base/error.h"
#include "base/str.h"

/* Any output that is longer than this is wrong. */
size_t expected_output_limit(const char *folder, const char *file);
/* Fails with the first line that differs. A file that an editor saved with CRLF or in UTF-16 is decoded. */
int expected_check(const char *folder, const char *file, const Str *output, Error *fault);

#endif
