//! The report of `verify`: what someone's answer to a board is worth.

use serde::Serialize;

use super::{Document, Exit, Finding, Report, StatusWord, reading, wording::counted};
use crate::{
    Board, Deadline, Puzzle, TimedOut,
    lab::{Answer, AnswersError, Mark, verify},
};

pub struct Verified<'a> {
    pub puzzle: Puzzle<'a>,
    pub finding: Finding,
    /// The line on which the answer starts.
    pub answer_line: usize,
}

#[derive(Serialize)]
struct Fields<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    board: String,
    answer_line: usize,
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
        Verified { puzzle, finding, answer_line: 1 }
    }

    /// Marks an answer that has been read from this source.
    pub fn of_answer(
        puzzle: Puzzle<'a>,
        answer: &Answer,
        source: &str,
        deadline: Deadline,
    ) -> Verified<'a> {
        match answer {
            Answer::Grid(grid) => Verified::of(puzzle, Some(grid), deadline),
            Answer::NoCompletion => Verified::of(puzzle, None, deadline),
            Answer::Unreadable(error) => {
                Verified::unreadable(puzzle, reading::describe(source, error))
            }
        }
    }

    /// The mark of an answer that is no grid, for this reason.
    pub fn unreadable(puzzle: Puzzle<'a>, reason: String) -> Verified<'a> {
        Verified { puzzle, finding: Finding::new(StatusWord::Invalid, reason), answer_line: 1 }
    }
}

/// Why the answers in one source cannot be paired with this many boards in another.
pub fn unpaired(error: &AnswersError, boards: &str, count: usize, answers: &str) -> String {
    match error {
        AnswersError::Count(found) => format!(
            "{boards} has {} and {answers} has {}; give one line for each board, with [] for no completion",
            counted(count, "board"),
            counted(*found, "answer"),
        ),
        AnswersError::TwoFields(..) => format!("{answers}: {error}; name one with --answer-field"),
        AnswersError::MissingField(_) => format!("{answers}: {error}"),
    }
}

impl Report for Verified<'_> {
    fn fields(&self) -> impl Serialize {
        let board = self.puzzle.rules().alphabet().packed(self.puzzle.board());
        Fields { finding: &self.finding, board, answer_line: self.answer_line }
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
