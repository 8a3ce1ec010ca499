"""The optional features of this build."""

from decision import ConstraintSolver
from solver import DiagramSolver

SOLVER: ConstraintSolver | None = DiagramSolver()
