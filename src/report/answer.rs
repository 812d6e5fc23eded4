//! The report of `solve`: a completion, or the reason for there being none to show.

use serde::Serialize;

use super::{Document, Exit, Finding, Picture, Report, StatusWord};
use crate::{Grid, Outcome, Puzzle, Status, TimedOut};

pub struct Answer<'a> {
    pub puzzle: Puzzle<'a>,
    pub completion: Result<Grid, Finding>,
}

#[derive(Serialize)]
pub(super) struct Fields<'a> {
    status: StatusWord,
    pub board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbering: Option<String>,
}

impl<'a> Answer<'a> {
    /// What a search of this puzzle came to.
    pub fn of(puzzle: Puzzle<'a>, outcome: Result<Outcome, TimedOut>) -> Answer<'a> {
        let completion = match outcome {
            Ok(Outcome::Solved(grid)) => Ok(grid),
            Ok(Outcome::Conflict(conflict)) => Err(Finding::of(Status::Conflict(conflict))),
            Ok(Outcome::Unsolvable) => Err(Finding::of(Status::Unsolvable)),
            Err(TimedOut) => Err(Finding::timed_out(puzzle.rules())),
        };
        Answer { puzzle, completion }
    }

    pub fn status(&self) -> StatusWord {
        self.completion.as_ref().map_or_else(|finding| finding.status, |_| StatusWord::Solved)
    }

    pub(super) fn own_fields(&self) -> Fields<'_> {
        let alphabet = self.puzzle.rules().alphabet();
        Fields {
            status: self.status(),
            board: Some(alphabet.packed(self.puzzle.board())),
            solution: self.completion.as_ref().ok().map(|grid| alphabet.packed(grid.as_board())),
            reason: self.completion.as_ref().err().map(|finding| &*finding.reason),
            numbering: None,
        }
    }
}

impl Report for Answer<'_> {
    fn fields(&self) -> impl Serialize {
        self.own_fields()
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        match &self.completion {
            Ok(grid) => document.draw(Picture::completion(self.puzzle, grid)),
            Err(finding) => {
                if !finding.marks.is_empty() {
                    let givens = self.puzzle.board().givens();
                    document.draw(Picture::marked(self.puzzle.rules(), givens, &finding.marks));
                }
                document.paragraph(finding.sentence(), 0);
            }
        }
        document
    }

    fn exit(&self) -> Exit {
        self.status().exit()
    }
}
