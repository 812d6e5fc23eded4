//! The report of `check`: whether a board has no completion, one, or several.

use serde::Serialize;

use super::{Document, Exit, Finding, Picture, Report};
use crate::{Puzzle, Status, TimedOut};

pub struct Checked<'a> {
    pub puzzle: Puzzle<'a>,
    pub finding: Finding,
}

#[derive(Serialize)]
struct Fields<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    board: String,
}

impl<'a> Checked<'a> {
    /// What a check of this puzzle came to.
    pub fn of(puzzle: Puzzle<'a>, status: Result<Status, TimedOut>) -> Checked<'a> {
        let finding = status.map_or_else(|_| Finding::timed_out(puzzle.rules()), Finding::of);
        Checked { puzzle, finding }
    }

    /// The board, with any givens that break a rule marked.
    pub fn picture(&self) -> Picture {
        Picture::marked(self.puzzle.rules(), self.puzzle.board().givens(), &self.finding.marks)
    }

    pub fn line(&self) -> String {
        format!("{}: {}\n", self.finding.status, self.finding.reason)
    }
}

impl Report for Checked<'_> {
    fn fields(&self) -> impl Serialize {
        let board = self.puzzle.rules().alphabet().packed(self.puzzle.board());
        Fields { finding: &self.finding, board }
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.draw(self.picture());
        document.lines(self.line());
        document
    }

    fn exit(&self) -> Exit {
        self.finding.exit()
    }
}
