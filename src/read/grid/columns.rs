//! Which columns of N rows are the board's, and which are a spreadsheet's margins.

use itertools::Itertools;

use super::rows::Row;
use crate::{
    board::Size,
    read::{Fault, ParseError, passage::Field, symbols::EMPTY},
};

/// The grid of these rows, if exactly one choice of N columns holds all that is filled in.
pub(super) fn grid(rows: &[Row], size: Size) -> Result<Field, ParseError> {
    let (side, start) = (size.side(), rows[0].position());
    for (index, row) in rows.iter().enumerate() {
        if let Some(error) = row.error {
            return Err(error.clone().in_row(index));
        }
    }
    let filled = rows.iter().filter(|row| !row.codes.is_empty());
    let left = filled.clone().map(|row| row.margin).min().unwrap_or(0);
    let right = filled.map(|row| row.margin + row.codes.len()).max().unwrap_or(0);
    let width = rows.iter().map(|row| row.width).max().unwrap_or(side);
    let unclear = || Fault::EmptyColumns(width, size).placed(start);
    let first = (right.saturating_sub(side)..=left.min(width - side)).exactly_one();
    let first = first.map_err(|_| unclear())?;

    // A comma after N cells changes nothing, but among empty fields it may have shifted them.
    let has_empty_field = rows.iter().any(|row| row.has_blank(EMPTY, size));
    if has_empty_field && rows.iter().any(|row| row.width != width) {
        return Err(unclear());
    }
    let mut cells = vec![EMPTY; size.cell_count()];
    for (row, cells) in rows.iter().zip(cells.chunks_mut(side)) {
        cells[row.margin.saturating_sub(first)..][..row.codes.len()].copy_from_slice(row.codes);
    }
    // The rows' numbers look like a first column if the board's last column is empty.
    let is_numbered =
        cells.iter().step_by(side).tuple_windows().all(|(one, next)| one + 1 == *next);
    if is_numbered && first + side < width && has_empty_field {
        return Err(Fault::Numbered.placed(start));
    }
    Ok(Field::grid(start, cells, size))
}
