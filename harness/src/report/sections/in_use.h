/* What a feature costs a program that has it turned on, and what each of a checker's workloads asks. */
#ifndef PLYBENCH_REPORT_SECTIONS_IN_USE_H
#define PLYBENCH_REPORT_SECTIONS_IN_USE_H

#include "report/figures.h"

/* Whether it is of its checker's `feature_step`. */
bool reading_uses_feature(const Reading *reading);

/* These take a feature's part of the dataset, and add nothing unless that step has both sides. */
void in_use_add_summary(Document *document, const Dataset *dataset);
void in_use_add_costs(Document *document, const Dataset *dataset);

/* An item that says what the step of `example` asks, if its checker or its manifest tells. */
void in_use_add_input(Document *document, const Dataset *dataset, const Measurement *example);
/* The same for every step. */
void in_use_add_inputs(Document *document, const Dataset *dataset);

#endif
