//! A proof of "no completion" that a checker can verify without trusting this crate.

use crate::{
    cnf::{Formula, Recipe},
    rules::Puzzle,
    solve::{Deadline, TimedOut, sat::drat_refutation},
};

/// An unsatisfiable formula and the proof that it is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Refutation<'a> {
    /// The rules in the default encoding, and a unit clause for each given. It has no implied
    /// sums, because a checker would have to take those on trust.
    pub formula: Formula<'a>,
    /// The proof as DRAT text, in the [dense](crate::cnf::Numbering::Dense) numbering: clauses that
    /// each follow from those before, down to the empty clause.
    pub drat: Vec<u8>,
}

/// Proves that a puzzle has no completion. `None` if it has one.
///
/// # Errors
///
/// [`TimedOut`] if varisat is still searching at the deadline.
pub fn refute<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    deadline: Deadline,
) -> Result<Option<Refutation<'a>>, TimedOut> {
    let formula = Recipe { implied: false, ..Recipe::default() }.encode(puzzle, &[]);
    Ok(drat_refutation(&formula.to_cnf(), deadline)?.map(|drat| Refutation { formula, drat }))
}
