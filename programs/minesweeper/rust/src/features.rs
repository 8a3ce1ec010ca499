//! The optional features of this build.

// Declared here, so that no other file has to change when the feature is left out.
#[path = "solver/mod.rs"]
pub mod solver;

use crate::decision::ConstraintSolver;

/// The constraint solver, if this build has one.
pub const SOLVER: Option<&dyn ConstraintSolver> = Some(&solver::DiagramSolver);
