//! What is said about an input that cannot be read, with its name and its place.

use std::io::Read;

use anyhow::{Error, Result, anyhow};

use super::wording::cannot_read;
use crate::{
    ParseError,
    cnf::{Numbering, NumberingError, dimacs::DimacsError},
};

/// A malformed record as `file:line:column: cause`.
pub fn describe(source: &str, ParseError { position, fault }: &ParseError) -> String {
    format!("{source}:{}:{}: {fault}", position.line, position.column)
}

/// A fault in a formula or in a solver's answer.
pub fn in_dimacs(name: &str, error: DimacsError) -> Error {
    match error {
        DimacsError::Io(error) => anyhow!(error).context(cannot_read(name)),
        DimacsError::Text { line, fault } => anyhow!("{name}:{line}: {fault}"),
    }
}

/// Reads a list of variables.
pub fn map(name: &str, bytes: impl Read) -> Result<Numbering> {
    Numbering::read_map(bytes).map_err(|error| match error {
        NumberingError::MapLine(line, cause) => anyhow!("{name}:{line}: {cause}"),
        other => anyhow!(other).context(cannot_read(name)),
    })
}
