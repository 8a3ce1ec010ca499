/* Test results as JUnit XML. */
#ifndef PLYBENCH_DOCUMENT_JUNIT_H
#define PLYBENCH_DOCUMENT_JUNIT_H

#include "base/error.h"
#include "base/vec.h"

/* Owns its strings, of which all but the name may be NULL. */
typedef struct {
    char *name;
    enum {
        CASE_PASSED,
        CASE_FAILED,
        CASE_SKIPPED
    } status;
    double seconds;
    char *kind;    /* of a failure */
    char *message; /* why it failed or was skipped */
    char *text;    /* more on a failure */
} TestCase;

/* Release it with test_suite_free(). */
typedef struct {
    char *name;
    VEC(TestCase) cases;
} TestSuite;

typedef VEC(TestSuite) TestSuiteList;

int junit_write(const char *path, const char *title, const TestSuiteList *suites, Error *error);
void test_suite_free(TestSuite *suite);

#endif
