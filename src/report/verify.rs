//! The report of `verify`: what someone's answer to a board is worth.

use serde::Serialize;

use super::{Document, Exit, Finding, Report, StatusWord};
use crate::{
    Board, Deadline, Puzzle, TimedOut,
    lab::{Mark, verify},
};

pub struct Verified<'a> {
    pub puzzle: Puzzle<'a>,
    pub finding: Finding,
}

#[derive(Serialize)]
struct Fields<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    board: String,
}

impl<'a> Verified<'a> {
    /// Marks an answer. `None` is the answer that there is no completion.
    pub fn of(puzzle: Puzzle<'a>, answer: Option<&Board>, deadline: Deadline) -> Verified<'a> {
        let finding = match verify(puzzle, answer, deadline) {
            Ok(Mark::Smallest) if answer.is_none() => {
                Finding::new(StatusWord::Smallest, "there is indeed no completion")
            }
            Ok(Mark::Smallest) => {
                Finding::new(StatusWord::Smallest, "it is the smallest completion")
            }
            Ok(Mark::Valid(smaller)) => {
                let smaller = puzzle.rules().alphabet().placement(smaller);
                let reason = format!("it is a completion, but a smaller one has {smaller}");
                Finding::new(StatusWord::Valid, reason)
            }
            Ok(Mark::Invalid(reason)) => Finding::new(StatusWord::Invalid, reason),
            Err(TimedOut) => Finding::timed_out(puzzle.rules()),
        };
        Verified { puzzle, finding }
    }

    /// The mark of an answer that is no grid, for this reason.
    pub fn unreadable(puzzle: Puzzle<'a>, reason: String) -> Verified<'a> {
        Verified { puzzle, finding: Finding::new(StatusWord::Invalid, reason) }
    }
}

impl Report for Verified<'_> {
    fn fields(&self) -> impl Serialize {
        let board = self.puzzle.rules().alphabet().packed(self.puzzle.board());
        Fields { finding: &self.finding, board }
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.lines(format!("{}: {}\n", self.finding.status, self.finding.reason));
        document
    }

    fn exit(&self) -> Exit {
        self.finding.exit()
    }
}
