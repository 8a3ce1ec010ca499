/* Measurements as `--json` prints them. */
#ifndef PLYBENCH_JOB_RESULT_JSON_H
#define PLYBENCH_JOB_RESULT_JSON_H

#include "store/records.h"

/* One side: status, cause and output, and each metric's median and samples. */
json_t *result_to_json(const Measurement *measurement, size_t side) NEVER_NULL;
/* Appends {port, step, kind, text} for each of its remarks. */
void remarks_to_json(json_t *remarks, const Measurement *measurement);

#endif
