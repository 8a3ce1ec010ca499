/* A dataset's parts: one for each program, and one for each feature of a program. */
#ifndef PLYBENCH_REPORT_PARTS_H
#define PLYBENCH_REPORT_PARTS_H

#include "report/dataset.h"

/* Call it last: each part starts as a copy of the whole. */
void dataset_divide(Dataset *whole);
void dataset_free_parts(Dataset *whole);

#endif
