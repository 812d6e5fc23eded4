//! The one exact form that `complete_sudoku` takes.

use super::{Fault, ParseError};
use crate::board::{Board, Size};

impl Board {
    /// Reads nine strings of nine characters, each `1` to `9` or `.`.
    ///
    /// # Errors
    ///
    /// Anything else, with the row and the column in it.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Board, ParseError> {
        let (size, mut values) = (Size::CLASSIC, Vec::new());
        if rows.len() != 9 {
            return Err(Fault::RowCount(rows.len(), size).at(rows.len().min(9) + 1, 1));
        }
        for (row, text) in (1..).zip(rows.iter().map(S::as_ref)) {
            for (column, symbol) in (1..).zip(text.chars()) {
                match symbol {
                    '.' => values.push(0),
                    '1'..='9' => values.push(symbol as u8 - b'0'),
                    _ => return Err(Fault::Character(symbol, size).at(row, column)),
                }
            }
            let cells = text.len();
            if cells != 9 {
                return Err(Fault::RowLength { row, cells, size }.at(row, cells.min(9) + 1));
            }
        }
        Ok(Board::from_values(size, &values))
    }
}
