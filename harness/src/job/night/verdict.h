/* Whether a night passed, as test suites. */
#ifndef PLYBENCH_JOB_NIGHT_VERDICT_H
#define PLYBENCH_JOB_NIGHT_VERDICT_H

#include "document/junit.h"
#include "result/night.h"

typedef struct {
    char *suite, *name, *cause;
} NightFailure;

/* The night passed if there is no failure. Release it with night_verdict_free(). */
typedef struct {
    TestSuiteList suites;
    VEC(NightFailure) failures;
} NightVerdict;

NightVerdict night_judge(const NightRecord *record, const NightResults *results);
void night_verdict_free(NightVerdict *verdict);

#endif
