/* A checker's fixed workload, by which figures from different machines can be set side by side. */
#ifndef PLYBENCH_JOB_CALIBRATION_H
#define PLYBENCH_JOB_CALIBRATION_H

#include "job/job.h"

/*
 * Stores it as a step of the port "", unless the machine lacks the reference. Beside new timings it is taken
 * anew, once a job, so that the history can tell a slower machine from a slower commit.
 */
int calibration_measure(Job *job, const Checker *checker, bool has_new_timings, Error *error);

#endif
