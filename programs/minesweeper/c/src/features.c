#include "solver/solver.h"

const ConstraintSolver *const BUILT_IN_SOLVER = &CONSTRAINT_SOLVER;
