//! The report of `candidates`: every digit that each cell has in some completion.

use serde::Serialize;

use super::{Document, Exit, Finding, Picture, Report};
use crate::{
    Deadline, Puzzle, Rules, Status, TimedOut, TrueCandidates, board::Placement, candidates_with,
};

pub struct CandidatesFound<'a> {
    puzzle: Puzzle<'a>,
    finding: Finding,
    found: TrueCandidates,
}

#[derive(Serialize)]
struct Fields<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    board: String,
    candidates: Vec<String>,
}

impl<'a> CandidatesFound<'a> {
    pub fn of(puzzle: Puzzle<'a>, deadline: Deadline) -> Result<Self, TimedOut> {
        let found = candidates_with(puzzle, deadline)?;
        Ok(CandidatesFound { puzzle, finding: Finding::of(found.status()), found })
    }
}

impl Report for CandidatesFound<'_> {
    fn fields(&self) -> impl Serialize {
        let rules = self.puzzle.rules();
        Fields {
            finding: &self.finding,
            board: rules.alphabet().packed(self.puzzle.board()),
            candidates: symbols_by_cell(rules, self.found.placements()),
        }
    }

    fn document(&self) -> Document {
        let (rules, board) = (self.puzzle.rules(), self.puzzle.board());
        let sentence = match self.found.status() {
            Status::Conflict(_) | Status::Unsolvable => return self.finding.document(),
            Status::Unique => "One completion, so each cell has one candidate:".into(),
            Status::Multiple => {
                let givens = board.givens().count();
                let empty = rules.size().cell_count() - givens;
                let forced = self.found.backbone().count() - givens;
                format!("Several completions. They agree in {forced} of the {empty} empty cells:")
            }
        };
        let mut document = Document::saying(sentence);
        document.draw(Picture::marked(rules, self.found.placements().iter().copied(), &[]));
        document
    }

    fn exit(&self) -> Exit {
        self.finding.exit()
    }
}

/// For each cell in reading order, the symbols of the digits that these placements give it.
pub(super) fn symbols_by_cell(rules: &Rules, placements: &[Placement]) -> Vec<String> {
    let size = rules.size();
    let mut cells = vec![String::new(); size.cell_count()];
    for &Placement { cell, digit } in placements {
        cells[size.cell_index(cell)].push(rules.alphabet().symbol(Some(digit)));
    }
    cells
}
