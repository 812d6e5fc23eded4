//! The report of `trace`: each trial of the completion loop.

mod frames;
mod text;

use serde::Serialize;

use super::{
    Document, Encoded, Exit, Finding, Report, StatusWord, Steps, blame::BlameFields, page, wording,
};
use crate::{
    Deadline, TimedOut,
    cnf::Lit,
    explain::{Step, Trace, trace},
};

pub struct Traced<'a> {
    encoded: Encoded<'a>,
    trace: Trace,
}

impl<'a> Traced<'a> {
    pub fn of(encoded: Encoded<'a>, deadline: Deadline) -> Result<Traced<'a>, TimedOut> {
        Ok(Traced { encoded, trace: trace(encoded.puzzle, encoded.recipe, deadline)? })
    }
}

impl Report for Traced<'_> {
    fn fields(&self) -> impl Serialize {
        fields(self.encoded, &self.trace)
    }

    fn document(&self) -> Document {
        text::document(self.encoded, &self.trace)
    }

    fn exit(&self) -> Exit {
        Exit::success_if(self.trace.blame.is_none())
    }
}

impl Steps for Traced<'_> {
    fn page(&self, source: &str) -> String {
        let frames = frames::of(self.encoded, &self.trace);
        let title = "The smallest completion, cell by cell";
        page::steps(title, source, self.encoded, page::Candidates::Hidden, frames)
    }
}

#[derive(Serialize)]
struct Fields {
    status: StatusWord,
    board: String,
    steps: Vec<StepFields>,
    calls: usize,
    solution: Option<String>,
    #[serde(flatten)]
    first_call: Learning,
    #[serde(flatten)]
    refusal: Option<Refusal>,
}

#[derive(Serialize)]
struct StepFields {
    cell: String,
    digit: u8,
    variable: usize,
    satisfiable: bool,
    decided_by: String,
    blamed: Vec<String>,
    #[serde(flatten)]
    learning: Learning,
}

#[derive(Serialize)]
struct Learning {
    learned: u64,
    shortest: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct Refusal {
    reason: String,
    blamed: Vec<String>,
    #[serde(flatten)]
    blame: BlameFields,
}

fn fields(encoded: Encoded, trace: &Trace) -> Fields {
    let (names, alphabet) = (encoded.names(), encoded.puzzle.rules().alphabet());
    let learning = |learned, shortest: &[Vec<Lit>]| Learning {
        learned,
        shortest: shortest.iter().map(|clause| names.literals(clause)).collect(),
    };
    let step = |step: &Step| StepFields {
        cell: step.placement.cell.to_string(),
        digit: step.placement.digit.value(),
        variable: names.numbers.number(step.placement),
        satisfiable: step.satisfiable,
        decided_by: step.decided_by.to_string(),
        blamed: wording::placements(names.rules, step.blamed.clone()),
        learning: learning(step.learned, &step.shortest),
    };
    let refused = trace.blame.as_ref().map(|blame| (Finding::of(blame.status()), blame));
    Fields {
        status: refused.as_ref().map_or(StatusWord::Solved, |(finding, _)| finding.status),
        board: alphabet.packed(encoded.puzzle.board()),
        steps: trace.steps.iter().map(step).collect(),
        calls: trace.calls(),
        solution: trace.outcome.completion().map(|grid| alphabet.packed(grid.as_board())),
        first_call: learning(trace.learned, &trace.shortest),
        refusal: refused.map(|(finding, blame)| Refusal {
            reason: finding.reason,
            blamed: wording::placements(names.rules, blame.givens.clone()),
            blame: BlameFields::of(names.rules, blame),
        }),
    }
}
