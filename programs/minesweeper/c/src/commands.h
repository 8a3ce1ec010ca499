/* The line protocol. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "decision.h"

#include <stdio.h>

/* Answers lines until `quit` or the end of input. False if a stream fails. */
bool commands_serve(FILE *in, FILE *out, const ConstraintSolver *solver);

#endif
