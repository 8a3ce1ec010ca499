/* Whether a call succeeded, from how it ended and what it printed. */
#ifndef PLYBENCH_MEASURE_OUTPUT_JUDGE_H
#define PLYBENCH_MEASURE_OUTPUT_JUDGE_H

#include "measure/sample.h"
#include "process/capture.h"

/* How much of the standard output to keep apart from standard error; 0 if the end of the two will do. */
size_t judge_output_limit(const Workspace *workspace, const SampleRequest *request);

/* By its exit status and the workload's check. */
Sample judge_end(const Capture *capture, const Workspace *workspace, const SampleRequest *request);
/* By those and its exact output. An ok sample gets the project's own metrics. */
Sample judge_measured(Capture *capture, const Workspace *workspace, const SampleRequest *request);
/* The shim left no report. That is the command's fault if it signalled the shim or removed its files. */
int judge_broken_off(Sample *out, const Capture *capture, const Workspace *workspace,
                     const SampleRequest *request, Error *error);

/* Moves the output into a sample that is not ok. Fails if the disk is full. */
int judge_keep_evidence(Sample *out, Capture *capture, const SampleRequest *request, Error *error);

#endif
