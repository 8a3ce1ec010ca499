//! The line protocol.

use std::fmt;
use std::io::{self, BufRead, Write};
use std::ops::RangeInclusive;

use crate::board::{Board, Deal, State};
use crate::decision::{ConstraintSolver, Settings};
use crate::game::{iterate, Tally};
use crate::replies;
use crate::view::{Cover, MAX_HEIGHT, MAX_WIDTH};

const MAX_DIGITS: usize = 9;
const MAX_SEED: usize = 999_999_999;
const MAX_GAMES: usize = 100_000;
const USAGES: [&str; 13] = [
    "new WIDTH HEIGHT MINES SEED",
    "position ROWS",
    "click X Y",
    "flag X Y",
    "step",
    "play",
    "batch WIDTH HEIGHT MINES SEED GAMES",
    "status",
    "board",
    "odds",
    "set NAME VALUE",
    "help",
    "quit",
];

/// Why a command changed nothing.
enum Refusal {
    UnknownCommand,
    Usage(&'static str),
    BadArgument,
    GameOver,
    Flagged,
    Known,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownCommand => f.write_str("unknown command; help lists them"),
            Self::Usage(usage) => write!(f, "usage: {usage}"),
            Self::BadArgument => f.write_str("bad argument"),
            Self::GameOver => f.write_str("the game is over"),
            Self::Flagged => f.write_str("the cell is flagged"),
            Self::Known => f.write_str("the cell is known"),
        }
    }
}

/// The game in progress and the settings.
pub struct Session {
    board: Board,
    settings: Settings,
}

impl Session {
    /// Starts with a beginner's game.
    pub fn new(solver: Option<&'static dyn ConstraintSolver>) -> Self {
        let board = Board::deal(Deal { width: 9, height: 9, mines: 10, seed: 0 });
        Self { board, settings: Settings::new(solver) }
    }

    /// Answers lines until `quit` or the end of input.
    pub fn serve(&mut self, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        for line in input.split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let words: Vec<&str> =
                line.split([' ', '\t', '\r']).filter(|w| !w.is_empty()).collect();
            match words[..] {
                [] => continue,
                ["quit"] => break,
                [name, ..] if name.starts_with('#') => continue,
                [name, ref arguments @ ..] => match self.run(name, arguments) {
                    Ok(reply) => writeln!(output, "{reply}")?,
                    Err(refusal) => writeln!(output, "error: {refusal}")?,
                },
            }
            output.flush()?;
        }
        Ok(())
    }

    fn run(&mut self, name: &str, arguments: &[&str]) -> Result<String, Refusal> {
        match (name, arguments) {
            ("new", &[width, height, mines, seed]) => {
                self.board = Board::deal(parse_deal(width, height, mines, seed)?);
                Ok(replies::status(&self.board))
            }
            ("position", &[rows]) => {
                self.board = Board::from_position(rows).ok_or(Refusal::BadArgument)?;
                Ok(replies::status(&self.board))
            }
            ("click", &[x, y]) => self.click(self.cell_in_play(x, y)?),
            ("flag", &[x, y]) => self.flag(self.cell_in_play(x, y)?),
            ("step", []) => self.step(),
            ("play", []) => self.play(),
            ("batch", &[width, height, mines, seed, games]) => {
                let deal = parse_deal(width, height, mines, seed)?;
                Ok(self.batch(deal, parse_number(games, 1..=MAX_GAMES)?))
            }
            ("status", []) => Ok(replies::status(&self.board)),
            ("board", []) => Ok(replies::board(&self.board)),
            ("odds", []) => {
                self.check_in_play()?;
                Ok(replies::odds(&self.board.view, &self.settings.odds(&self.board.view)))
            }
            ("set", &[setting, value]) => self.set(setting, value),
            ("help", []) => Ok(USAGES.join("\n")),
            _ => Err(USAGES
                .into_iter()
                .find(|usage| usage.split(' ').next() == Some(name))
                .map_or(Refusal::UnknownCommand, Refusal::Usage)),
        }
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        (self.board.state == State::Playing).then_some(()).ok_or(Refusal::GameOver)
    }

    fn cell_in_play(&self, x: &str, y: &str) -> Result<usize, Refusal> {
        let width = self.board.view.width;
        let height = self.board.view.cells.len() / width;
        let at = parse_number(x, 0..=width - 1)? + width * parse_number(y, 0..=height - 1)?;
        self.check_in_play().map(|()| at)
    }

    fn click(&mut self, at: usize) -> Result<String, Refusal> {
        let board = &mut self.board;
        if board.view.cells[at].cover == Cover::Flagged || board.player_flags.contains(&at) {
            return Err(Refusal::Flagged);
        }
        board.click(at);
        Ok(replies::status(board))
    }

    fn flag(&mut self, at: usize) -> Result<String, Refusal> {
        if !self.board.view.is_unknown(at) {
            return Err(Refusal::Known);
        }
        if !self.board.player_flags.remove(&at) {
            self.board.player_flags.insert(at);
        }
        Ok("ok".into())
    }

    fn step(&mut self) -> Result<String, Refusal> {
        self.check_in_play()?;
        let iteration = iterate(&mut self.board, &self.settings);
        let report = replies::iteration(&iteration, self.board.view.width);
        Ok(format!("{report}\n{}", replies::status(&self.board)))
    }

    fn play(&mut self) -> Result<String, Refusal> {
        self.check_in_play()?;
        let mut tally = Tally::default();
        tally.play(&mut self.board, &self.settings);
        Ok(format!("{}\n{}", replies::tally(&tally), replies::status(&self.board)))
    }

    fn batch(&self, first: Deal, games: usize) -> String {
        let mut tally = Tally::default();
        for seed in (first.seed..).take(games) {
            tally.play(&mut Board::deal(Deal { seed, ..first }), &self.settings);
        }
        replies::tally(&tally)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<String, Refusal> {
        let settings = &mut self.settings;
        match (name, value) {
            ("threshold", _) => {
                settings.bypass_threshold = parse_number(value, 1..=MAX_WIDTH * MAX_HEIGHT)?;
            }
            ("allow_guess", "on" | "off") => settings.allow_guess = value == "on",
            ("enable_cleanup", "on" | "off") => settings.enable_cleanup = value == "on",
            _ => return Err(Refusal::BadArgument),
        }
        Ok("ok".into())
    }
}

fn parse_number(word: &str, range: RangeInclusive<usize>) -> Result<usize, Refusal> {
    let is_digits = word.len() <= MAX_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse()
        .ok()
        .filter(|number| is_digits && range.contains(number))
        .ok_or(Refusal::BadArgument)
}

fn parse_deal(width: &str, height: &str, mines: &str, seed: &str) -> Result<Deal, Refusal> {
    let (width, height) =
        (parse_number(width, 1..=MAX_WIDTH)?, parse_number(height, 1..=MAX_HEIGHT)?);
    let mines = parse_number(mines, 0..=width * height - 1)?;
    Ok(Deal { width, height, mines, seed: parse_number(seed, 0..=MAX_SEED)? as u64 })
}
