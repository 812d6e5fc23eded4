//! The report of `why`: the evidence that a board has no completion, one, or several.

use itertools::Itertools;
use serde::Serialize;

use super::{
    Document, Exit, Finding, Picture, Report,
    blame::{self, BlameFields},
    record::strings,
    wording::{self, counted, counted_together},
};
use crate::{
    Deadline, Grid, Puzzle, TimedOut,
    board::Placement,
    explain::{Diagnosis, redundant_givens, redundant_rules, why_with},
};

pub struct Explained<'a> {
    puzzle: Puzzle<'a>,
    finding: Finding,
    diagnosis: Diagnosis,
    redundant: Redundant,
}

/// What a proper puzzle could do without.
#[derive(Default, Serialize)]
struct Redundant {
    #[serde(rename = "redundant")]
    givens: Vec<String>,
    #[serde(rename = "redundant_rules")]
    rules: Vec<String>,
}

#[derive(Serialize)]
struct Fields<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    board: String,
    givens: Vec<String>,
    #[serde(flatten)]
    evidence: Evidence<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Evidence<'a> {
    NoCompletion(BlameFields),
    Unique {
        solution: String,
        #[serde(flatten)]
        redundant: &'a Redundant,
        rules: [String; 0],
    },
    Multiple {
        solutions: [String; 2],
        differ: Vec<String>,
        rules: [String; 0],
    },
}

impl<'a> Explained<'a> {
    pub fn of(puzzle: Puzzle<'a>, deadline: Deadline) -> Result<Explained<'a>, TimedOut> {
        let diagnosis = why_with(puzzle, deadline)?;
        let redundant = match &diagnosis {
            Diagnosis::Unique(grid) => Redundant {
                givens: wording::placements(
                    puzzle.rules(),
                    redundant_givens(puzzle, grid, deadline)?,
                ),
                rules: strings(redundant_rules(puzzle, grid, deadline)?),
            },
            Diagnosis::NoCompletion(_) | Diagnosis::Multiple(_) => Redundant::default(),
        };
        Ok(Explained { puzzle, finding: Finding::of(diagnosis.status()), diagnosis, redundant })
    }
}

impl Report for Explained<'_> {
    fn fields(&self) -> impl Serialize {
        let rules = self.puzzle.rules();
        let packed = |grid: &Grid| rules.alphabet().packed(grid.as_board());
        let mut givens = Vec::new();
        let evidence = match &self.diagnosis {
            Diagnosis::NoCompletion(found) => {
                givens = wording::placements(rules, found.givens.clone());
                Evidence::NoCompletion(BlameFields::of(rules, found))
            }
            Diagnosis::Unique(grid) => {
                Evidence::Unique { solution: packed(grid), redundant: &self.redundant, rules: [] }
            }
            Diagnosis::Multiple(grids) => {
                let differ = strings(differences(grids).iter().map(|placement| placement.cell));
                Evidence::Multiple { solutions: grids.each_ref().map(packed), differ, rules: [] }
            }
        };
        let board = rules.alphabet().packed(self.puzzle.board());
        Fields { finding: &self.finding, board, givens, evidence }
    }

    fn document(&self) -> Document {
        let (rules, reason) = (self.puzzle.rules(), &self.finding.reason);
        let mut document = Document::default();
        match &self.diagnosis {
            Diagnosis::Unique(_) => {
                document.lines(format!("A proper puzzle: {reason}.\n"));
                self.redundant.append(self.puzzle, &mut document);
            }
            Diagnosis::Multiple(grids) => {
                let marks = differences(grids);
                let count = counted(marks.len(), "cell");
                let cells = marks.iter().map(|mark| mark.cell).join(" ");
                document.lines(format!("Not a proper puzzle: {reason}. The two smallest:\n"));
                document
                    .draw_pair(grids.map(|one| Picture::marked(rules, one.placements(), &marks)));
                document.paragraph(format!("They differ in {count}: {cells}"), 2);
            }
            Diagnosis::NoCompletion(found) => {
                document.paragraph(self.finding.sentence(), 0);
                blame::append(self.puzzle, found, &mut document);
            }
        }
        document
    }

    fn exit(&self) -> Exit {
        self.finding.exit()
    }
}

impl Redundant {
    fn append(&self, puzzle: Puzzle, document: &mut Document) {
        let parts = [(self.givens.len(), "redundant given"), (self.rules.len(), "redundant rule")];
        let counts = counted_together(parts);
        if counts.is_empty() {
            let or_rule = if puzzle.rules().has_only_units() { "" } else { " or rule" };
            document.lines(format!("No given{or_rule} is redundant.\n"));
            return;
        }
        document.paragraph(
            format!("It has {counts}. Any one could go, and the completion stay unique:"),
            0,
        );
        blame::list(&self.givens, &self.rules, document);
    }
}

/// The placements of the first grid that the second lacks.
fn differences([first, second]: &[Grid; 2]) -> Vec<Placement> {
    first.placements().filter(|&placement| !second.holds(placement)).collect()
}
