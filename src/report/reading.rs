//! What is said about an input that cannot be read, with its name and its place.

use std::io::Read;

use anyhow::{Error, Result, anyhow};

use super::wording::cannot_read;
use crate::{
    board::{Alphabet, Size},
    cnf::{Numbering, NumberingError, dimacs::DimacsError},
    read::{Fault, Options, ParseError, Reader, START_BYTES},
};

/// The symbols that people use besides the usual ones.
const OTHER_SYMBOLS: [&str; 2] = ["0123456789ABCDEFGHIJKLMNO", "ABCDEFGHIJKLMNOPQRSTUVWXY"];

/// The cause of an error, with any advice that holds for every error of its kind.
fn explain(fault: &Fault) -> String {
    let advice = match fault {
        Fault::Formula => "; to check a formula, use sudoku-sat grade",
        Fault::Rule(_) => {
            "; take it out and pass it with --rule, or write the puzzle as a *.rules file"
        }
        Fault::TwoFields(..) => "; name the board's column or key with --field",
        Fault::EmptyRecord => "; a grid under a solution's name is read only with --field",
        Fault::RulesField(_) => {
            "; write it as a *.rules file, or name its board with --field to solve that as a classic one"
        }
        _ => "",
    };
    format!("{fault}{advice}")
}

/// An error as `file:line:column: cause`.
pub fn describe(source: &str, ParseError { position, fault }: &ParseError) -> String {
    format!("{source}:{}:{}: {}", position.line, position.column, explain(fault))
}

/// Advice that names the flags which read the start of a text. They are found by trying them.
pub fn hint(start: &str, options: &Options) -> Option<String> {
    let own = options.alphabet;
    // A size without boxes needs a rule, which only a run at such a size is sure to have.
    let is_possible = |size: &Size| size.box_shape().is_some() || own.size().box_shape().is_none();
    let sizes = Size::all().filter(is_possible);
    let mut alphabets: Vec<Alphabet> = sizes.clone().map(Alphabet::from).collect();
    for symbols in OTHER_SYMBOLS {
        alphabets
            .extend(sizes.clone().flat_map(|size| Alphabet::new(size, &symbols[..size.side()])));
    }
    alphabets.retain(|&alphabet| alphabet != own);
    let found = alphabets.into_iter().find(|&alphabet| reads_as(start, alphabet, options))?;

    let size = found.size();
    let mut flags = Vec::new();
    if size != own.size() {
        flags.push(format!("--size {}", size.side()));
    }
    if !found.is_usual() || !own.is_usual() {
        let symbols: String = size.digits().map(|digit| found.symbol(Some(digit))).collect();
        flags.push(format!("--digits {symbols}"));
    }
    Some(format!("; it can be read with {}", flags.join(" ")))
}

/// Whether a text has boards and no error in this alphabet, except where it was cut short.
fn reads_as(start: &str, alphabet: Alphabet, options: &Options) -> bool {
    let options = Options { alphabet, interactive: false, ..options.clone() };
    let is_cut = start.len() >= START_BYTES;
    let mut records = Reader::with(start.as_bytes(), options).flatten();
    let mut has_board = false;
    while let Some(record) = records.next() {
        match record.board.map_err(|error| error.fault) {
            Ok(_) => has_board = true,
            Err(Fault::UnevenRows(..)) if is_cut => return true,
            Err(_) => return has_board && is_cut && records.next().is_none(),
        }
    }
    has_board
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
