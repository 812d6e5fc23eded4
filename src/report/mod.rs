//! What each command has to say, apart from how it was asked.
//!
//! The command line, the Python package and `mark` each read their arguments, build one of these
//! reports, and show it. Nothing here reads a file or prints.

pub mod answer;
mod blame;
pub mod candidates;
pub mod check;
pub mod compare;
pub mod count;
pub mod decode;
mod document;
pub mod encode;
mod exit;
mod finding;
pub mod generate;
pub mod grade;
mod limit;
pub mod mark;
pub mod page;
mod picture;
pub mod propagate;
pub mod reading;
pub mod record;
pub mod setting;
mod table;
pub mod trace;
pub mod verify;
pub mod why;
pub mod wording;

pub use document::{Colour, Document};
pub use exit::Exit;
pub use finding::{Finding, StatusWord};
pub use limit::{Limit, threads};
pub use picture::Picture;
use serde::Serialize;

use crate::{
    Puzzle,
    cnf::{Numbers, Recipe},
};

/// The result of one command on one board or file.
pub trait Report {
    /// For programs: the keys of the command's JSON, and of a result in Python.
    fn fields(&self) -> impl Serialize;

    /// For people.
    fn document(&self) -> Document;

    /// The exit code that it earns.
    fn exit(&self) -> Exit;
}

/// A report that can also be stepped through in a browser.
pub trait Steps: Report {
    /// A self-contained page. `source` says where the board came from.
    fn page(&self, source: &str) -> String;
}

/// A puzzle, and the formula in which to watch it being solved.
#[derive(Clone, Copy)]
pub struct Encoded<'a> {
    pub puzzle: Puzzle<'a>,
    pub recipe: Recipe,
    pub numbers: &'a Numbers,
}

impl<'a> Encoded<'a> {
    fn names(self) -> wording::Names<'a> {
        wording::Names { rules: self.puzzle.rules(), numbers: self.numbers, recipe: self.recipe }
    }
}
