//! Turns what the solver decided into flags and clicks. It keeps no state.

use std::collections::BTreeSet;

use crate::decision::{Decision, Phase};
use crate::view::View;

/// One thing done to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The right button.
    Flag(usize),
    /// The left button.
    Click(usize),
}

/// Flags, a double click on each safe cell, the guess, then the clean-up.
pub fn plan(view: &View, decision: &Decision, with_cleanup: bool) -> Vec<Action> {
    let mut actions: Vec<Action> = decision.mines.iter().copied().map(Action::Flag).collect();
    actions.extend(decision.safe.iter().flat_map(|&at| [Action::Click(at); 2]));
    if let Phase::Guess(at) = decision.phase {
        actions.push(Action::Click(at));
    }
    if with_cleanup {
        let around = decision.mines.iter().flat_map(|&at| view.cells[at].neighbours());
        let numbers: BTreeSet<usize> = around.filter(|&at| view.cells[at].is_active()).collect();
        actions.extend(numbers.into_iter().map(Action::Click));
    }
    actions
}
