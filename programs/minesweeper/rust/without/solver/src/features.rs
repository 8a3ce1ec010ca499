//! The optional features of this build.

use crate::decision::ConstraintSolver;

/// The constraint solver, if this build has one.
pub const SOLVER: Option<&dyn ConstraintSolver> = None;
