//! Decides what to flag and what to open, from the view alone.

use std::collections::BTreeSet;

use crate::view::View;

/// The constraint solver is bypassed when the local rules give this many actions.
pub const BYPASS_CSP_THRESHOLD: usize = 1;
/// Chances this close are equal, so that no port's rounding picks the cell.
const TIE_FACTOR: f64 = 1.0 + 1e-9;

/// How far an iteration had to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first click, which is safe.
    Start,
    /// The local rules.
    Reduce,
    /// The constraint solver.
    Solve,
    /// The count of the mines that remain.
    Count,
    /// A guess at this cell.
    Guess(usize),
    /// Only a guess is left, and none is allowed.
    Stuck,
}

/// What one iteration found.
pub struct Decision {
    /// How far it had to go.
    pub phase: Phase,
    /// The cells proved to be mines.
    pub mines: BTreeSet<usize>,
    /// The cells proved safe.
    pub safe: BTreeSet<usize>,
    /// How many zones were solved.
    pub zones: usize,
}

/// The weights of a cell's two cases. Both are kept, since a quotient can round to 1.
#[derive(Clone, Copy, Default)]
pub struct Odds {
    /// That it is a mine.
    pub mine: f64,
    /// That it is not.
    pub safe: f64,
}

impl Odds {
    /// The probability of a mine.
    pub fn chance(self) -> f64 {
        self.mine / (self.mine + self.safe)
    }

    fn of(mines: f64, cells: f64) -> Self {
        Self { mine: mines, safe: cells - mines }
    }
}

/// Reasons about several numbers at once.
pub trait ConstraintSolver {
    /// Adds what the zones marked `TO_PROCESS` prove, and marks them `PROCESSED`.
    fn solve_zones(&self, view: &mut View, decision: &mut Decision);
    /// The odds of every cell. Only those of unknown cells mean anything.
    fn count_odds(&self, view: &View) -> Vec<Odds>;
}

/// How the loop plays.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The constraint solver, if there is one.
    pub solver: Option<&'static dyn ConstraintSolver>,
    /// See [`BYPASS_CSP_THRESHOLD`].
    pub bypass_threshold: usize,
    /// Whether to guess when nothing is proved.
    pub allow_guess: bool,
    /// Whether to click the numbers next to new flags.
    pub enable_cleanup: bool,
}

impl Settings {
    /// The defaults.
    pub fn new(solver: Option<&'static dyn ConstraintSolver>) -> Self {
        let bypass_threshold = BYPASS_CSP_THRESHOLD;
        Self { solver, bypass_threshold, allow_guess: true, enable_cleanup: true }
    }

    /// The odds of every cell: counted by the solver, or else estimated.
    pub fn odds(&self, view: &View) -> Vec<Odds> {
        self.solver.map_or_else(|| estimate_odds(view), |solver| solver.count_odds(view))
    }
}

impl Decision {
    /// One that has found nothing yet.
    pub fn new(phase: Phase) -> Self {
        Self { phase, mines: BTreeSet::new(), safe: BTreeSet::new(), zones: 0 }
    }

    /// Goes through the phases until one gives an action.
    pub fn make(view: &mut View, settings: &Settings) -> Self {
        let mut decision = Self::new(Phase::Reduce);
        decision.reduce(view);
        let is_bypassed = decision.actions() >= settings.bypass_threshold;
        if let Some(solver) = settings.solver.filter(|_| !is_bypassed) {
            decision.phase = Phase::Solve;
            solver.solve_zones(view, &mut decision);
        }
        if decision.actions() == 0 {
            decision.phase = decision.decide_by_odds(view, settings);
        }
        decision
    }

    /// Records a proved cell.
    pub fn add(&mut self, at: usize, is_mine: bool) {
        if is_mine { &mut self.mines } else { &mut self.safe }.insert(at);
    }

    fn actions(&self) -> usize {
        self.mines.len() + self.safe.len()
    }

    fn reduce(&mut self, view: &mut View) {
        for at in 0..view.cells.len() {
            let cell = &mut view.cells[at];
            if !cell.to_reduce || !cell.is_active() {
                continue;
            }
            cell.to_reduce = false;
            let is_full = cell.need() == Some(cell.unknown);
            if is_full || cell.need() == Some(0) {
                for next in cell.neighbours().filter(|&next| view.is_unknown(next)) {
                    self.add(next, is_full);
                }
            }
        }
    }

    fn decide_by_odds(&mut self, view: &View, settings: &Settings) -> Phase {
        let odds = settings.odds(view);
        for at in view.unknown().filter(|&at| odds[at].mine == 0.0 || odds[at].safe == 0.0) {
            self.add(at, odds[at].safe == 0.0);
        }
        if self.actions() > 0 {
            return Phase::Count;
        }
        safest_cell(view, &odds).filter(|_| settings.allow_guess).map_or(Phase::Stuck, Phase::Guess)
    }
}

fn safest_cell(view: &View, odds: &[Odds]) -> Option<usize> {
    let least = view.unknown().map(|at| odds[at].chance()).fold(1.0, f64::min);
    view.unknown()
        .filter(|&at| odds[at].chance() <= least * TIE_FACTOR)
        .min_by_key(|&at| view.cells[at].unknown)
}

fn estimate_odds(view: &View) -> Vec<Odds> {
    let density = Odds::of(view.mines_left as f64, view.unknown().count() as f64);
    let local = |at: usize| {
        let number = &view.cells[at];
        number.need().map(|need| Odds::of(need.into(), number.unknown.into()))
    };
    view.cells
        .iter()
        .map(|cell| {
            let around = cell.neighbours().filter_map(local);
            around.max_by(|a, b| a.chance().total_cmp(&b.chance())).unwrap_or(density)
        })
        .collect()
}
