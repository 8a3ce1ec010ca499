/* A scenario's `properties`: what the rich evaluation is for, put as comparisons of positions. */
#ifndef PLYBENCH_CHESS_VALIDATE_STAGES_PROPERTIES_H
#define PLYBENCH_CHESS_VALIDATE_STAGES_PROPERTIES_H

#include "config/scenario.h"

/* Fails on a bad FEN or term, and on a property that the reference itself does not have. */
int properties_check(const Scenario *scenario, Error *error);

#endif
