//! The program: minesweeper on standard input and output.

use std::io::{stdin, stdout};
use std::process::ExitCode;

use minesweeper::commands::Session;
use minesweeper::features::SOLVER;

fn main() -> ExitCode {
    match Session::new(SOLVER).serve(stdin().lock(), stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("minesweeper: {error}");
            ExitCode::FAILURE
        }
    }
}
