//! A propagation for programs.

use serde::Serialize;

use super::Propagated;
use crate::{
    explain::{Deduction, Ending, Failure, Inference, Quote, Removals},
    report::{
        candidates::symbols_by_cell,
        wording::{self, Names},
    },
};

#[derive(Serialize)]
pub struct Fields<'a> {
    status: &'static str,
    board: String,
    failed_literals: bool,
    removals: Vec<RemovalFields<'a>>,
    steps: Vec<StepFields<'a>>,
    #[serde(flatten)]
    ending: EndingFields<'a>,
}

#[derive(Serialize)]
struct StepFields<'a> {
    cell: Option<String>,
    digit: Option<u8>,
    literal: isize,
    meaning: String,
    name: &'static str,
    rule: Option<&'a str>,
    clause: Option<Vec<isize>>,
    meanings: Option<Vec<String>>,
    failure: Option<FailureFields<'a>>,
    removals: Vec<RemovalFields<'a>>,
}

#[derive(Serialize)]
struct RemovalFields<'a> {
    rule: &'a str,
    removed: Vec<String>,
}

#[derive(Serialize)]
struct FailureFields<'a> {
    removals: Vec<RemovalFields<'a>>,
    steps: Vec<StepFields<'a>>,
    contradiction: ClauseFields<'a>,
}

#[derive(Serialize)]
struct ClauseFields<'a> {
    rule: &'a str,
    clause: Vec<isize>,
    meanings: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum EndingFields<'a> {
    Solution(String),
    Candidates(Vec<String>),
    Contradiction(ClauseFields<'a>),
}

pub fn of<'a>(Propagated { encoded, inference, found }: &'a Propagated) -> Fields<'a> {
    let (names, alphabet) = (encoded.names(), encoded.puzzle.rules().alphabet());
    let (status, ending) = match &found.ending {
        Ending::Solved(grid) => {
            ("solved", EndingFields::Solution(alphabet.packed(grid.as_board())))
        }
        Ending::Stuck(open) => {
            ("stuck", EndingFields::Candidates(symbols_by_cell(names.rules, open)))
        }
        Ending::Contradiction(own) => {
            ("contradiction", EndingFields::Contradiction(clause(names, own)))
        }
    };
    Fields {
        status,
        board: alphabet.packed(encoded.puzzle.board()),
        failed_literals: *inference == Inference::FailedLiterals,
        removals: removals(names, &found.removals),
        steps: found.deductions.iter().map(|one| step(names, one)).collect(),
        ending,
    }
}

fn step<'a>(names: Names, deduction: &'a Deduction) -> StepFields<'a> {
    let Deduction { literal, condition, cause, .. } = deduction;
    StepFields {
        cell: condition.map(|own| own.placement.cell.to_string()),
        digit: condition.map(|own| own.placement.digit.value()),
        literal: names.numbers.to_dimacs(*literal),
        meaning: names.literal(*literal),
        name: cause.name(),
        rule: cause.clause().map(|own| &*own.rule),
        clause: cause.clause().map(|own| names.numbers(&own.literals)),
        meanings: cause.clause().map(|own| meanings(names, own)),
        failure: cause.failure().map(|own| failure(names, own)),
        removals: removals(names, &deduction.removals),
    }
}

fn failure<'a>(names: Names, failure: &'a Failure) -> FailureFields<'a> {
    FailureFields {
        removals: removals(names, &failure.removals),
        steps: failure.deductions.iter().map(|one| step(names, one)).collect(),
        contradiction: clause(names, &failure.conflict),
    }
}

fn removals<'a>(names: Names, removals: &'a Removals) -> Vec<RemovalFields<'a>> {
    let mut all = Vec::new();
    for turn in &removals.by_rule {
        let removed = wording::placements(names.rules, turn.removed.iter().copied());
        all.push(RemovalFields { rule: &turn.rule, removed });
    }
    all
}

fn clause<'a>(names: Names, quote: &'a Quote) -> ClauseFields<'a> {
    let clause = names.numbers(&quote.literals);
    ClauseFields { rule: &quote.rule, clause, meanings: meanings(names, quote) }
}

/// In the order of the clause's numbers.
fn meanings(names: Names, quote: &Quote) -> Vec<String> {
    quote.literals.iter().map(|&literal| names.literal(literal)).collect()
}
