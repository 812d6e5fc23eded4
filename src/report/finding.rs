//! What is said about a board, in the same words by every command.

use serde::Serialize;

use super::{Document, Exit, Report};
use crate::{Puzzle, Rules, Status, TimedOut, board::Placement};

/// The `status` of a report.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum StatusWord {
    // Of a board.
    Solved,
    Unique,
    Multiple,
    Conflict,
    Unsolvable,
    Timeout,
    Malformed,
    // Of another solver's answer.
    Unknown,
    // Of a student's answer.
    Smallest,
    Valid,
    Invalid,
    // Of a student's formula.
    Unrecognised,
    Ungraded,
}

impl StatusWord {
    pub fn exit(self) -> Exit {
        use StatusWord::*;
        match self {
            Solved | Unique | Multiple | Smallest | Valid => Exit::Success,
            Conflict | Unsolvable | Invalid => Exit::Negative,
            Timeout | Unknown => Exit::TimedOut,
            Malformed | Unrecognised | Ungraded => Exit::BadInput,
        }
    }
}

/// A status for programs, and a reason for people.
#[derive(Clone, Serialize)]
pub struct Finding {
    pub status: StatusWord,
    pub reason: String,
    /// The givens that break a rule.
    #[serde(skip)]
    pub marks: Vec<Placement>,
}

impl Finding {
    pub fn new(status: StatusWord, reason: impl Into<String>) -> Finding {
        Finding { status, reason: reason.into(), marks: Vec::new() }
    }

    pub fn of(status: Status) -> Finding {
        match status {
            Status::Conflict(conflict) => Finding {
                status: StatusWord::Conflict,
                reason: format!("the givens break a rule: {conflict}"),
                marks: conflict.givens().into(),
            },
            Status::Unsolvable => Finding::new(
                StatusWord::Unsolvable,
                "the givens break no rule, but cannot be completed",
            ),
            Status::Unique => Finding::new(StatusWord::Unique, "there is exactly one completion"),
            Status::Multiple => {
                Finding::new(StatusWord::Multiple, "there is more than one completion")
            }
        }
    }

    pub fn without_completion(puzzle: Puzzle) -> Finding {
        Finding::of(Status::without_completion(puzzle))
    }

    /// Outside classic Sudoku there is a limit that nobody asked for, so the reason has the ways out.
    pub fn timed_out(rules: &Rules) -> Finding {
        let advice = "; allow more with --timeout (solve --any is often much quicker)";
        let reason = format!("{TimedOut}{}", if rules.is_classic() { "" } else { advice });
        Finding::new(StatusWord::Timeout, reason)
    }

    pub fn malformed(message: String) -> Finding {
        Finding::new(StatusWord::Malformed, message)
    }

    /// What stands for it where there is room for one word.
    pub fn word(&self) -> &'static str {
        if self.exit() == Exit::BadInput { "error" } else { self.status.into() }
    }

    /// A sentence, for a board that has no grid to show.
    pub fn sentence(&self) -> String {
        let verdict = if self.exit() == Exit::Negative { "No completion" } else { "No answer" };
        format!("{verdict}: {}.", self.reason)
    }
}

/// A finding is the whole report when there is nothing more to show.
impl Report for Finding {
    fn fields(&self) -> impl Serialize {
        self
    }

    fn document(&self) -> Document {
        Document::saying(self.sentence())
    }

    fn exit(&self) -> Exit {
        self.status.exit()
    }
}
