//! The report of `count`: how many completions a board has.

use std::num::NonZero;

use serde::Serialize;

use super::{Document, Exit, Finding, Report, StatusWord};
use crate::{Count, Deadline, PartialCount, Puzzle, count_until};

/// Where counting stops, unless the user says otherwise.
pub const USUAL_LIMIT: NonZero<usize> = NonZero::new(1000).unwrap();

pub struct Counted<'a> {
    puzzle: Puzzle<'a>,
    count: Count,
}

#[derive(Serialize)]
struct Fields {
    count: usize,
    more: bool,
    board: String,
}

impl<'a> Counted<'a> {
    pub fn of(puzzle: Puzzle<'a>, limit: usize, deadline: Deadline) -> Result<Self, PartialCount> {
        Ok(Counted { puzzle, count: count_until(puzzle, limit, deadline)? })
    }
}

impl Report for Counted<'_> {
    fn fields(&self) -> impl Serialize {
        let (count, more) = match self.count {
            Count::Exactly(count) => (count, false),
            Count::MoreThan(count) => (count, true),
        };
        Fields { count, more, board: self.puzzle.rules().alphabet().packed(self.puzzle.board()) }
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.lines(format!("{}\n", self.count));
        document
    }

    fn exit(&self) -> Exit {
        Exit::success_if(self.count != Count::Exactly(0))
    }
}

#[derive(Serialize)]
struct PartialFields {
    #[serde(flatten)]
    finding: Finding,
    found: usize,
}

impl Report for PartialCount {
    fn fields(&self) -> impl Serialize {
        let finding = Finding::new(StatusWord::Timeout, self.to_string());
        PartialFields { finding, found: self.found }
    }

    fn document(&self) -> Document {
        Document::saying(format!("timeout after finding {}", self.found))
    }

    fn exit(&self) -> Exit {
        Exit::TimedOut
    }
}
