//! The text of each reply, without its last newline.

use crate::board::{Board, State};
use crate::decision::{Decision, Odds, Phase};
use crate::game::{Iteration, Tally};
use crate::view::{Cover, View};

/// The state and the counts of a game.
pub fn status(board: &Board) -> String {
    let view @ View { revealed, mines_left, .. } = &board.view;
    let state = match board.state {
        State::Playing => "playing",
        State::Won => "won",
        State::Lost => "lost",
    };
    let active = view.active().count();
    let to_reduce = view.active().filter(|&at| view.cells[at].to_reduce).count();
    format!(
        "{state} revealed={revealed} mines_left={mines_left} active={active} to_reduce={to_reduce}"
    )
}

/// What an iteration did on a board of this width.
pub fn iteration(iteration: &Iteration, width: usize) -> String {
    let Iteration { decision, delta_revealed, delta_active } = iteration;
    let Decision { phase, mines, safe, zones } = decision;
    let phase = match phase {
        Phase::Start => "start",
        Phase::Reduce => "reduce",
        Phase::Solve => "solve",
        Phase::Count => "count",
        Phase::Guess(at) => &format!("guess {} {}", at % width, at / width),
        Phase::Stuck => "stuck",
    };
    format!(
        "{phase} flags={} safe={} zones={zones} delta_revealed={delta_revealed} \
         delta_active={delta_active}",
        mines.len(),
        safe.len()
    )
}

/// The totals of one game or more.
pub fn tally(tally: &Tally) -> String {
    let Tally { won, lost, stuck, blunders, iterations, zones, guesses } = tally;
    format!(
        "won={won} lost={lost} stuck={stuck} blunders={blunders} iterations={iterations} \
         zones={zones} guesses_a_game={}",
        decimal(100 * guesses / (won + lost + stuck))
    )
}

/// The drawing of a board.
pub fn board(board: &Board) -> String {
    let mut text = String::from("  ");
    let width = board.view.width;
    text.extend((0..width).map(|x| format!(" {}", x % 10)));
    for (at, cell) in board.view.cells.iter().enumerate() {
        if at % width == 0 {
            text += &format!("\n{:2}", at / width);
        }
        text.push(' ');
        text.push(match cell.cover {
            Cover::Open(number) => char::from(b'0' + number),
            Cover::Flagged => 'F',
            Cover::Unknown if board.state != State::Playing && board.is_mine(at) => '*',
            Cover::Unknown if board.player_flags.contains(&at) => 'f',
            Cover::Unknown => '.',
        });
    }
    text
}

/// Each unknown cell's chance of being a mine, in percent.
pub fn odds(view: &View, odds: &[Odds]) -> String {
    // A little over a half, so that an exact half rounds up in every port.
    let percent = |at: usize| decimal((odds[at].chance() * 10_000.0 + 0.500_001) as usize);
    let columns: Vec<String> = (0..view.cells.len())
        .map(|at| format!("{:>7}", if view.is_unknown(at) { percent(at) } else { "-".into() }))
        .collect();
    columns.chunks(view.width).map(<[String]>::concat).collect::<Vec<_>>().join("\n")
}

fn decimal(hundredths: usize) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}
