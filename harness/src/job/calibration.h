/* A checker's fixed workload, by which figures from different machines can be set side by side. */
#ifndef PLYBENCH_JOB_CALIBRATION_H
#define PLYBENCH_JOB_CALIBRATION_H

#include "job/job.h"

/* Stores it as a step of the port "", unless this machine has one or lacks the reference. */
int calibration_measure(Job *job, const Checker *checker, Error *error);

#endif
