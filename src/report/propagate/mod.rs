//! The report of `propagate`: what inference alone makes of a board.

mod frames;
mod text;

use serde::Serialize;

use super::{
    Document, Encoded, Exit, Report, Steps, candidates::symbols_by_cell, page, wording::counted,
};
use crate::{
    Deadline, TimedOut,
    explain::{Deduction, Ending, Inference, Propagation, propagate},
};

pub struct Propagated<'a> {
    encoded: Encoded<'a>,
    found: Propagation,
}

impl<'a> Propagated<'a> {
    pub fn of(
        encoded: Encoded<'a>,
        inference: Inference,
        deadline: Deadline,
    ) -> Result<Propagated<'a>, TimedOut> {
        let found = propagate(encoded.puzzle, encoded.recipe, inference, deadline)?;
        Ok(Propagated { encoded, found })
    }
}

impl Report for Propagated<'_> {
    fn fields(&self) -> impl Serialize {
        fields(self.encoded, &self.found)
    }

    fn document(&self) -> Document {
        text::document(self.encoded, &self.found)
    }

    fn exit(&self) -> Exit {
        Exit::success_if(!matches!(self.found.ending, Ending::Contradiction(_)))
    }
}

impl Steps for Propagated<'_> {
    fn page(&self, source: &str) -> String {
        let frames = frames::of(self.encoded, &self.found);
        page::steps("Unit propagation, digit by digit", source, self.encoded, frames)
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    status: &'static str,
    board: String,
    steps: Vec<StepFields<'a>>,
    #[serde(flatten)]
    ending: EndingFields<'a>,
}

#[derive(Serialize)]
struct StepFields<'a> {
    cell: Option<String>,
    digit: Option<u8>,
    literal: isize,
    name: &'static str,
    rule: Option<&'a str>,
    clause: Option<Vec<isize>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum EndingFields<'a> {
    Solution(String),
    Candidates(Vec<String>),
    Contradiction { rule: &'a str, clause: Vec<isize> },
}

fn fields<'a>(encoded: Encoded, found: &'a Propagation) -> Fields<'a> {
    let (names, alphabet) = (encoded.names(), encoded.puzzle.rules().alphabet());
    let step = |Deduction { literal, condition, cause, .. }: &'a Deduction| StepFields {
        cell: condition.map(|own| own.placement.cell.to_string()),
        digit: condition.map(|own| own.placement.digit.value()),
        literal: names.numbers.to_dimacs(*literal),
        name: cause.name(),
        rule: cause.clause().map(|clause| &*clause.rule),
        clause: cause.clause().map(|clause| names.numbers(&clause.literals)),
    };
    let (status, ending) = match &found.ending {
        Ending::Solved(grid) => {
            ("solved", EndingFields::Solution(alphabet.packed(grid.as_board())))
        }
        Ending::Stuck(open) => {
            ("stuck", EndingFields::Candidates(symbols_by_cell(names.rules, open)))
        }
        Ending::Contradiction(clause) => (
            "contradiction",
            EndingFields::Contradiction {
                rule: &clause.rule,
                clause: names.numbers(&clause.literals),
            },
        ),
    };
    let (board, steps) =
        (alphabet.packed(encoded.puzzle.board()), found.deductions.iter().map(step).collect());
    Fields { status, board, steps, ending }
}

/// How many digits were placed, in words.
fn placed(found: &Propagation) -> String {
    counted(found.deductions.iter().filter_map(Deduction::placement).count(), "digit")
}
