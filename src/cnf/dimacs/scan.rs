//! What formulas and answers have in common: lines, comments and literals.

use std::{io::Read, num::IntErrorKind};

use varisat::Lit;

use super::{DimacsError, DimacsFault, SIZE_LIMIT, VARIABLE_LIMIT};
use crate::text::{self, excerpt};

/// Visits each line that is not empty, trimmed. Returns the last line's number.
pub(super) fn lines(
    source: impl Read,
    mut visit: impl FnMut(&str, usize) -> Result<(), DimacsFault>,
) -> Result<usize, DimacsError> {
    text::each_line(
        source,
        SIZE_LIMIT,
        |line| DimacsFault::TooLarge.at(line),
        |line, text| {
            let text =
                text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
            if text.is_empty() { Ok(()) } else { visit(text, line).map_err(|fault| fault.at(line)) }
        },
    )
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['c', 'C'])
}

/// The literal that a word spells, or `None` for `0`.
pub(super) fn literal(word: &str) -> Result<Option<Lit>, DimacsFault> {
    let too_large = || DimacsFault::VariableTooLarge(excerpt(word.trim_start_matches('-')));
    match word.parse::<isize>() {
        Ok(0) if word.starts_with('-') => Err(DimacsFault::NegativeZero),
        Ok(0) => Ok(None),
        Ok(number) if number.unsigned_abs() > VARIABLE_LIMIT => Err(too_large()),
        Ok(number) => Ok(Some(Lit::from_dimacs(number))),
        Err(error)
            if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) =>
        {
            Err(too_large())
        }
        Err(_) => Err(DimacsFault::NotALiteral(excerpt(word))),
    }
}
