//! The smallest completion of a Sudoku, found by incremental SAT solving.
//!
//! ```
//! let board = [
//!     ".9.37....", "6......5.", "8.7..1...",
//!     ".6....7.2", ".4..3....", "....98.1.",
//!     "4..2.736.", "....831..", "........5",
//! ];
//! let rows = sudoku_sat::complete_sudoku(&board)?;
//! assert_eq!(rows[0], "594376821");
//! # Ok::<(), sudoku_sat::ParseError>(())
//! ```
//!
//! A simplifier first applies what follows from the givens with no guess. That finishes many
//! published puzzles; varisat does the rest, as on this one.
//!
//! The typed interface also tells the two reasons for having no completion apart:
//!
//! ```
//! use sudoku_sat::{Board, Outcome, solve};
//!
//! let board: Board = format!("{:.<81}", "3.........3").parse()?;
//! match solve(&board) {
//!     Outcome::Conflict(conflict) => {
//!         assert_eq!(conflict.to_string(), "box 1 has 3 twice, at r1c1 and r2c2");
//!     }
//!     Outcome::Solved(_) | Outcome::Unsolvable => unreachable!(),
//! }
//! # Ok::<(), sudoku_sat::ParseError>(())
//! ```
//!
//! A [`Board`] knows its size, and [`Rules`] add variant rules to make a [`Puzzle`] of it.
//!
//! | To | Use |
//! |---|---|
//! | complete, validate or count | [`solve`], [`check`], [`count`], [`completions`]; each has a `_with` form that takes a time limit |
//! | find every digit that a cell can have | [`candidates`] |
//! | read boards in any form | [`read`] |
//! | state variant rules | [`rules`] |
//! | build, write and read formulas | [`cnf`] |
//! | watch propagation and the search, or learn why there is no completion | [`explain`] |
//! | compare encodings, grade a formula, generate boards or mark answers | [`lab`] |
//!
//! The default feature `cli` builds the command-line tool. A program that only uses the library
//! should set `default-features = false`.

pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod cnf;
pub mod explain;
pub mod lab;
#[cfg(feature = "cli")]
mod mark;
#[cfg(feature = "python")]
mod python;
pub mod read;
#[cfg(feature = "cli")]
mod report;
pub mod rules;
#[cfg(feature = "cli")]
mod run;
mod solve;
mod text;

#[doc(no_inline)]
pub use board::{Board, Grid};
#[doc(no_inline)]
pub use read::ParseError;
#[doc(no_inline)]
pub use rules::{Puzzle, Rules};
pub use solve::{
    Count, Deadline, Method, Model, Outcome, PartialCount, Status, TimedOut, TrueCandidates,
    candidates, candidates_with, check, check_with, completions, completions_with, count,
    count_until, count_with, solve, solve_any, solve_with,
};

/// The completion whose 81 digits, read row by row, form the smallest string, as nine rows.
///
/// The list is empty if the givens repeat a digit in a row, column or box, or cannot be completed.
///
/// # Errors
///
/// If the board is not nine strings of nine characters, each `1` to `9` or `.`.
pub fn complete_sudoku<S: AsRef<str>>(board: &[S]) -> Result<Vec<String>, ParseError> {
    let completion = solve(&Board::from_rows(board)?).completion();
    Ok(completion.map(|grid| grid.rows()).unwrap_or_default())
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/course/6-assumptions.md")]
struct Lesson;
