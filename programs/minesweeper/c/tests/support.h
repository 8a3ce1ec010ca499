#ifndef SUPPORT_H
#define SUPPORT_H

#include "decision.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The replies to a script, until the next call. */
const char *replies_to(const char *script, const ConstraintSolver *solver);
void assert_ends_with(const char *text, const char *ending);

#endif
