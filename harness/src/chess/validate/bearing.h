/* Which workloads a fault bears on. */
#ifndef PLYBENCH_CHESS_VALIDATE_BEARING_H
#define PLYBENCH_CHESS_VALIDATE_BEARING_H

#include "result/validation.h"

/* See Checker. */
bool fault_could_falsify(const Fault *fault, const char *step);

#endif
