//! Turning a model back into a grid.

use std::collections::BTreeSet;

use crate::{
    board::Grid,
    cnf::Numbers,
    rules::{Conflict, Puzzle},
};

/// The completion that a model describes. Auxiliary variables are ignored.
///
/// # Errors
///
/// A rule that the model breaks, or a given that it does not keep.
pub fn decode<'a>(
    true_variables: &BTreeSet<usize>,
    numbers: &Numbers,
    puzzle: impl Into<Puzzle<'a>>,
) -> Result<Grid, Conflict> {
    puzzle.into().completion(|placement| true_variables.contains(&numbers.number(placement)))
}
