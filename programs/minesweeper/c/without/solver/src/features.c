#include "decision.h"

const ConstraintSolver *const BUILT_IN_SOLVER = 0;
