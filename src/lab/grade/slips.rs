//! The usual slips, which a verdict alone would not explain.

use super::{Report, Ungraded, prover::Prover};
use crate::{
    board::{Placement, UnitKind},
    cnf::{Cnf, Numbers, recognise::Evidence},
    rules::Rule,
    solve::{Deadline, sat::Reply},
};

/// A likely cause of a formula's faults. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Slip {
    /// The file has a variable 0.
    #[error(
        "the variables seem to be counted from 0, but in DIMACS they start at 1, and 0 ends a clause"
    )]
    CountedFromZero,
    /// The numbering gives this placement this number, which is below 0.
    #[error("the numbering gives {0} the number {1}, but variables start at 1")]
    NegativeVariable(Placement, i64),
    /// These two placements have this variable.
    #[error(
        "two placements share one variable: the numbering gives both {0} and {1} the number {2}"
    )]
    SharedVariable(Placement, Placement, usize),
    /// The file has a clause for each cell, but fewer variables in them than there are placements.
    #[error(
        "two placements may share one variable: the cells' clauses have {variables} variables \
         for {placements} placements"
    )]
    TooFewVariables {
        /// How many variables those clauses have.
        variables: usize,
        /// N³.
        placements: usize,
    },
    /// It states rows and columns, and nothing about boxes.
    #[error("it says nothing about boxes, like a Latin square")]
    NoBoxes,
    /// It has models, but says more than the rules do.
    #[error("it may state extra rules")]
    ExtraRules,
}

/// The error for a file that clearly has no numbering, with what can be seen without one.
pub(super) fn unrecognised(file: &Cnf, evidence: &Evidence) -> Ungraded {
    let mut slip = None;
    if has_variable_zero(file) {
        slip = Some(Slip::CountedFromZero);
    } else if let Some(side) = evidence.listed_side()
        && evidence.listed.len() < side.pow(3)
    {
        let (variables, placements) = (evidence.listed.len(), side.pow(3));
        slip = Some(Slip::TooFewVariables { variables, placements });
    }
    Ungraded::Unrecognised { side: evidence.certain_side(), slip }
}

/// The slips that would explain a report's witnesses.
pub(super) fn behind(
    report: &Report,
    file: &Cnf,
    numbers: &Numbers,
    deadline: Deadline,
) -> Vec<Slip> {
    let (is_weak, is_strong) = (report.accepts_illegal.is_some(), report.rejects_legal.is_some());
    if !is_weak && !is_strong {
        return Vec::new();
    }
    if let Some(slip) = in_numbering(file, numbers) {
        return vec![slip];
    }
    let mut slips = Vec::new();
    let states = |kind| report.families.iter().any(|own| own.unit == Some(kind) && own.stated > 0);
    let is_latin = report.rules.box_shape().is_some()
        && states(UnitKind::Row)
        && states(UnitKind::Column)
        && !states(UnitKind::Box);
    if is_weak && is_latin {
        slips.push(Slip::NoBoxes);
    }
    let is_variant = report.rules.variants().iter().any(|rule| *rule != Rule::NoBoxes);
    if is_strong
        && (!is_weak || is_latin)
        && !is_variant
        && report.evident_numbering.is_none()
        && seems_to_have_a_model(report, file, deadline)
    {
        slips.push(Slip::ExtraRules);
    }
    slips
}

/// A killer's model can be hard to find. A formula with no auxiliaries is likelier to be hard
/// because it has a digit too few, which makes it a pigeonhole problem.
fn seems_to_have_a_model(report: &Report, file: &Cnf, deadline: Deadline) -> bool {
    match Prover::new(file, deadline).glance() {
        Ok(Reply::Satisfiable(_)) => true,
        Ok(Reply::GaveUp) => report.auxiliaries > 0,
        Ok(Reply::Unsatisfiable) | Err(_) => false,
    }
}

/// The slip that is in the numbering itself, if there is one.
pub(crate) fn in_numbering(file: &Cnf, numbers: &Numbers) -> Option<Slip> {
    match (numbers.shared(), numbers.below_one()) {
        (Some((one, other, number)), _) => Some(Slip::SharedVariable(one, other, number)),
        (None, Some((_, 0))) => Some(Slip::CountedFromZero),
        (None, Some((placement, number))) => Some(Slip::NegativeVariable(placement, number)),
        (None, None) => has_variable_zero(file).then_some(Slip::CountedFromZero),
    }
}

/// A variable 0 is read as the end of a clause, which leaves an empty clause on another's line.
fn has_variable_zero(file: &Cnf) -> bool {
    (1..file.clause_count()).any(|clause| {
        file.line(clause - 1) == file.line(clause)
            && (file.clause(clause - 1).is_empty() || file.clause(clause).is_empty())
    })
}
