//! The loop: decide, plan, act.

use crate::board::{Board, State};
use crate::decision::{Decision, Phase, Settings};
use crate::planner::{plan, Action};

/// One turn of the loop.
pub struct Iteration {
    /// What it found.
    pub decision: Decision,
    /// The cells that it opened.
    pub delta_revealed: usize,
    /// The change in the count of active numbers.
    pub delta_active: isize,
}

/// Runs one iteration of a game that is not over.
pub fn iterate(board: &mut Board, settings: &Settings) -> Iteration {
    let (revealed, active) = (board.view.revealed, board.view.active().count());
    board.player_flags.clear();
    let decision = if board.is_laid() {
        Decision::make(&mut board.view, settings)
    } else {
        Decision { safe: [0].into(), ..Decision::new(Phase::Start) }
    };
    for action in plan(&board.view, &decision, settings.enable_cleanup) {
        match action {
            Action::Flag(at) => board.view.flag(at),
            Action::Click(at) => board.click(at),
        }
    }
    Iteration {
        decision,
        delta_revealed: board.view.revealed - revealed,
        delta_active: board.view.active().count() as isize - active as isize,
    }
}

/// Totals over games.
#[derive(Default)]
pub struct Tally {
    /// Games won.
    pub won: usize,
    /// Games lost.
    pub lost: usize,
    /// Games that needed a guess that was not allowed.
    pub stuck: usize,
    /// Games lost on a cell that was no guess.
    pub blunders: usize,
    /// Turns of the loop.
    pub iterations: usize,
    /// Zones solved.
    pub zones: usize,
    /// Guesses made.
    pub guesses: usize,
}

impl Tally {
    /// Iterates until the game is over or stuck, and counts it.
    pub fn play(&mut self, board: &mut Board, settings: &Settings) {
        loop {
            let Decision { phase, zones, .. } = iterate(board, settings).decision;
            let has_guessed = matches!(phase, Phase::Guess(_));
            self.iterations += 1;
            self.zones += zones;
            self.guesses += usize::from(has_guessed);
            match board.state {
                State::Playing if phase != Phase::Stuck => continue,
                State::Playing => self.stuck += 1,
                State::Won => self.won += 1,
                State::Lost => {
                    self.lost += 1;
                    self.blunders += usize::from(!has_guessed);
                }
            }
            return;
        }
    }
}
