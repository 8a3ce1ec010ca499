/* Which workloads a fault bears on. */
#ifndef PLYBENCH_CHESS_VALIDATE_BEARING_H
#define PLYBENCH_CHESS_VALIDATE_BEARING_H

#include "result/validation.h"

/* The `field` of a property that failed on a perft count. */
#define FIELD_OF_A_COUNT "perft"

/* See Checker. */
bool fault_could_falsify(const Fault *fault, const char *step);

#endif
