"""The optional features of this build."""

from decision import ConstraintSolver

SOLVER: ConstraintSolver | None = None
