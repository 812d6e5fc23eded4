//! How a DIMACS file numbers "row r, column c holds d".

mod expression;
mod linear;
mod map;
mod numbers;
pub(crate) mod recognise;

use std::{fmt, str::FromStr};

pub(crate) use linear::Linear;
pub use numbers::Numbers;

use super::dimacs::VARIABLE_LIMIT;
use crate::board::{Placement, Size};

/// A way to number the placements. It parses from `dense`, `rcd` or an expression.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// N²(r−1) + N(c−1) + d, from 1 to N³.
    #[default]
    Dense,
    /// B²r + Bc + d, where B is 10, or N + 1 if that is larger. At 9x9, 357 is r3c5=7.
    Rcd,
    /// Whole-number arithmetic in `r`, `c` and `d`, which count from 1.
    Expression(String),
    /// Each placement's number, as [`Numbering::read_map`] finds them.
    Map(Vec<(usize, Placement)>),
}

/// Why a numbering cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NumberingError {
    /// The text is no expression, or cannot be worked out.
    #[error("{0}; a numbering is dense, rcd, or an expression such as '81*(d-1) + 9*(r-1) + c'")]
    Expression(&'static str),
    /// This line of a map is at fault, for this reason.
    #[error("line {0}: {1}")]
    MapLine(usize, String),
    /// A map's source failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A map lacks this placement.
    #[error("the map has no number for {0}, which a {1} board has")]
    Unlisted(Placement, Size),
    /// A map has this placement, which the board has not.
    #[error("the map lists {0}, which does not fit a {1} board")]
    OffBoard(Placement, Size),
    /// This placement gets this number.
    #[error("the numbering gives {0} the number {1}, and variables are from 1 to {VARIABLE_LIMIT}")]
    OutOfRange(Placement, i64),
    /// These placements share this number.
    #[error("the numbering gives both {0} and {1} the number {2}")]
    Shared(Placement, Placement, usize),
}

impl Numbering {
    /// The number of each placement at a size.
    ///
    /// # Errors
    ///
    /// If some placement has no number, one out of range, or the same as another.
    pub fn numbers(&self, size: Size) -> Result<Numbers, NumberingError> {
        let numbers = self.numbers_as_given(size)?;
        if let Some((placement, number)) = numbers.below_one() {
            Err(NumberingError::OutOfRange(placement, number))
        } else if let Some((one, other, number)) = numbers.shared() {
            Err(NumberingError::Shared(one, other, number))
        } else {
            Ok(numbers)
        }
    }

    /// [`Numbering::numbers`], even if some are below 1 or shared, as a student's may be.
    pub(crate) fn numbers_as_given(&self, size: Size) -> Result<Numbers, NumberingError> {
        let all = match self {
            Numbering::Dense => Linear::dense(size).numbers(size),
            Numbering::Rcd => Linear::rcd(size).numbers(size),
            Numbering::Expression(text) => size
                .placements()
                .map(|one| expression::evaluate(text, one))
                .collect::<Result<_, _>>()?,
            Numbering::Map(entries) => map::numbers(entries, size)?,
        };
        match size.placements().zip(&all).find(|&(_, &number)| number > VARIABLE_LIMIT as i64) {
            Some((placement, &number)) => Err(NumberingError::OutOfRange(placement, number)),
            None => Ok(Numbers::new(self.clone(), size, all)),
        }
    }
}

impl FromStr for Numbering {
    type Err = NumberingError;

    fn from_str(text: &str) -> Result<Numbering, NumberingError> {
        Ok(match &*text.trim().to_lowercase() {
            "dense" => Numbering::Dense,
            "rcd" => Numbering::Rcd,
            text => {
                expression::evaluate(text, Size::CLASSIC.placement(0))?;
                Numbering::Expression(text.replace(char::is_whitespace, " "))
            }
        })
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Numbering::Dense => "dense",
            Numbering::Rcd => "rcd",
            Numbering::Expression(text) => text,
            Numbering::Map(_) => "map",
        })
    }
}
