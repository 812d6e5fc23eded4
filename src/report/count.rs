//! The report of `count`: how many completions a board has.

use std::num::NonZero;

use serde::Serialize;

use super::{Document, Exit, Report};
use crate::{Count, Deadline, Puzzle, TimedOut, count_with};

/// Where counting stops, unless the user says otherwise.
pub const USUAL_LIMIT: NonZero<usize> = NonZero::new(1000).unwrap();

pub struct Counted<'a> {
    puzzle: Puzzle<'a>,
    pub count: Count,
}

#[derive(Serialize)]
struct Fields {
    count: usize,
    more: bool,
    board: String,
}

impl<'a> Counted<'a> {
    pub fn of(puzzle: Puzzle<'a>, limit: usize, deadline: Deadline) -> Result<Self, TimedOut> {
        Ok(Counted { puzzle, count: count_with(puzzle, limit, deadline)? })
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
