/* A validation as test results. */
#ifndef PLYBENCH_CHECK_JUNIT_H
#define PLYBENCH_CHECK_JUNIT_H

#include "document/junit.h"
#include "result/validation.h"

/* A case for each stage, and one named "engine" if it failed in none of them. */
TestSuite validation_as_suite(const Validation *validation);

#endif
