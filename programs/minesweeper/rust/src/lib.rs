//! Minesweeper and a solver for it, behind a line protocol.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod board;
pub mod commands;
pub mod decision;
pub mod features;
pub mod game;
pub mod planner;
pub mod replies;
pub mod view;
