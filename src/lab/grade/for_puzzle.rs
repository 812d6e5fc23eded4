//! Holding a formula against one puzzle, and not against the rules, as marking an encoder does.

use itertools::izip;

use super::{
    Family, Ungraded,
    families::{self, Units},
    findings::{Findings, examine},
    givens::with_puzzle,
    prover::Prover,
};
pub(crate) use super::{reading::Reading, slips::in_numbering as slip_in_numbering};
use crate::{
    cnf::{Cnf, Encoding, Numbers, Recipe, recognise::units_of},
    rules::Puzzle,
    solve::{Deadline, TimedOut},
};

/// Compares a formula's models with a puzzle's completions.
pub(crate) fn compare(
    file: &Cnf,
    numbers: &Numbers,
    puzzle: Puzzle,
    deadline: Deadline,
) -> Result<Findings, Ungraded> {
    examine(&with_puzzle(file, numbers, puzzle), puzzle, deadline)
}

/// Whether any formula has a model.
pub(crate) fn has_model(file: &Cnf, deadline: Deadline) -> Result<bool, TimedOut> {
    Ok(Prover::new(file, deadline).settle(&[])?.is_some())
}

/// How the families that a formula states differ from those of an encoding, if they do. The puzzle
/// should have few givens. Only cells and units are looked at, and not the variant rules.
pub(crate) fn departure(
    file: &Cnf,
    numbers: &Numbers,
    puzzle: Puzzle,
    encoding: Encoding,
    deadline: Deadline,
) -> Result<Option<String>, TimedOut> {
    let (submission, rules) = (with_puzzle(file, numbers, puzzle), &units_of(puzzle.rules));
    let tally =
        |units| families::tally(rules, &families::stated(&submission, rules, units, deadline));
    // A clause that a given satisfies may be left out, but a given must not stand in for a family.
    let (with_givens, without_givens) = (tally(Units::Propagated), tally(Units::Ignored));
    deadline.check()?;
    let statements = Recipe { encoding, ..Recipe::default() }.statements(rules);
    let wanted = families::tally(rules, &statements.into_iter().collect());
    for (wanted, with_givens, without_givens) in izip!(wanted, with_givens, without_givens) {
        let Family { name, total, .. } = &wanted;
        if wanted.stated > 0 && with_givens.stated < *total {
            let stated = with_givens.stated;
            return Ok(Some(format!("it states only {stated} of the {total} rules that {name}")));
        } else if wanted.stated == 0 && 4 * without_givens.stated >= 3 * total {
            return Ok(Some(format!("it also states that {name}")));
        }
    }
    Ok(None)
}
