//! The constraint solver.

use minesweeper::board::{Board, Deal, State};
use minesweeper::decision::{Phase, Settings};
use minesweeper::features::SOLVER;
use minesweeper::game::iterate;
use minesweeper::view::View;

/// The phase, mines, safe cells and zones of the next iteration.
fn step(board: &mut Board, settings: &Settings) -> (Phase, usize, usize, usize) {
    let decision = iterate(board, settings).decision;
    (decision.phase, decision.mines.len(), decision.safe.len(), decision.zones)
}

fn position(rows: &str) -> Board {
    Board::from_position(rows).unwrap()
}

#[test]
fn it_solves_what_no_single_number_shows() {
    assert_eq!(step(&mut position("*.*/ooo"), &Settings::new(SOLVER)), (Phase::Solve, 2, 1, 1));
}

#[test]
fn enough_local_actions_bypass_it() {
    let with = |bypass_threshold| Settings { bypass_threshold, ..Settings::new(SOLVER) };
    assert_eq!(step(&mut position("o*o."), &with(1)), (Phase::Reduce, 1, 0, 0));
    assert_eq!(step(&mut position("o*o."), &with(2)), (Phase::Solve, 1, 1, 1));
}

#[test]
fn a_zone_is_solved_again_only_after_a_change() {
    let mut board = position("*.*./oo..");
    let settings = Settings { allow_guess: false, ..Settings::new(SOLVER) };
    assert_eq!(step(&mut board, &settings), (Phase::Count, 0, 2, 1));
    assert_eq!(step(&mut board, &settings), (Phase::Stuck, 0, 0, 1));
    assert_eq!(step(&mut board, &settings), (Phase::Stuck, 0, 0, 0));
}

#[test]
fn a_zone_that_is_too_large_is_left_out() {
    let rows: Vec<String> = (0..25).map(|y| [".*", ".o"][y % 2].repeat(20)).collect();
    let mut board = position(&rows.join("/"));
    assert_eq!(step(&mut board, &Settings::new(SOLVER)), (Phase::Guess(0), 0, 0, 0));
}

/// Every layout that fits the view, as a mask of cells.
fn layouts(view: &View) -> Vec<u32> {
    let unknown: u32 = view.unknown().map(|at| 1 << at).sum();
    let fits = |layout: u32| {
        view.active().map(|at| view.cells[at]).all(|number| {
            number.need() == Some(number.neighbours().map(|at| (layout >> at & 1) as u8).sum())
        })
    };
    std::iter::successors(Some(unknown), |mask| mask.checked_sub(1).map(|less| less & unknown))
        .filter(|&layout| layout.count_ones() as usize == view.mines_left && fits(layout))
        .collect()
}

#[test]
fn its_odds_equal_a_brute_force_count() {
    let mut bits = 1_u32;
    let mut symbol = || {
        bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from(b".....ooo***F"[(bits >> 16) as usize % 12])
    };
    for _ in 0..100 {
        let rows: Vec<String> = (0..3).map(|_| (0..6).map(|_| symbol()).collect()).collect();
        let view = position(&rows.join("/")).view;
        let (odds, layouts) = (Settings::new(SOLVER).odds(&view), layouts(&view));
        for at in view.unknown() {
            let mined = layouts.iter().filter(|&layout| layout >> at & 1 == 1).count();
            assert_eq!(odds[at].chance(), mined as f64 / layouts.len() as f64, "{rows:?} at {at}");
        }
    }
}

#[test]
fn it_is_never_wrong_about_a_cell() {
    for seed in 0..10 {
        let mut board = Board::deal(Deal { width: 30, height: 16, mines: 99, seed });
        while board.state == State::Playing {
            let decision = iterate(&mut board, &Settings::new(SOLVER)).decision;
            assert!(decision.mines.iter().all(|&at| board.is_mine(at)));
            assert!(decision.safe.iter().all(|&at| !board.is_mine(at)));
            assert!(board.state != State::Lost || matches!(decision.phase, Phase::Guess(_)));
        }
    }
}
