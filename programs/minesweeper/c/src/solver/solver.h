/* The constraint solver: what each zone proves, and each cell's exact odds. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "decision.h"

extern const ConstraintSolver CONSTRAINT_SOLVER;

#endif
