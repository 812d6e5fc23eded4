//! Which columns of N rows are the board's, and which are labels or a spreadsheet's margins.

use itertools::Itertools;

use super::rows::Row;
use crate::{
    board::Size,
    read::{
        Fault, ParseError,
        symbols::{Code, EMPTY, STRANGER, ZERO},
    },
};

/// The board's cells, if exactly one choice of N columns holds all that is filled in.
pub(super) fn cells(rows: &[Row], size: Size) -> Result<Vec<Code>, ParseError> {
    let side = size.side();
    for (index, row) in rows.iter().enumerate() {
        if let Some(error) = row.error {
            return Err(error.clone().in_row(index));
        }
    }
    let first = first_column(rows, size)?;
    let mut cells = vec![EMPTY; size.cell_count()];
    for (row, cells) in rows.iter().zip(cells.chunks_mut(side)) {
        for (column, &code) in (row.margin..).zip(row.codes) {
            if column >= first {
                cells[column - first] = code;
            }
        }
    }
    Ok(cells)
}

fn first_column(rows: &[Row], size: Size) -> Result<usize, ParseError> {
    let side = size.side();
    let filled = rows.iter().filter(|row| !row.codes.is_empty());
    let left = filled.clone().map(|row| row.margin).min().unwrap_or(0);
    let right = filled.map(|row| row.margin + row.codes.len()).max().unwrap_or(0);
    let width = rows.iter().map(|row| row.width).max().unwrap_or(side);
    let unclear = || Fault::EmptyColumns(width, size).placed(rows[0].position());
    let is_label = |row: &Row| row.codes.first() > Some(&STRANGER);

    // A comma after N cells changes nothing, but among empty fields it may have shifted them.
    let open_rows = rows.iter().filter(|row| row.has_blank(EMPTY, size));
    let is_even = open_rows.clone().map(|row| row.width).all_equal();
    let has_room = right == side + 1 || (right <= side && open_rows.count() > 0);
    if is_even && has_room && width > side && has_labels(rows) {
        // With its last column empty, the labels from 1 could as well be the board's first column.
        let is_plain = right > side || rows[0].codes[0] == ZERO || rows.iter().any(is_label);
        return if is_plain { Ok(1) } else { Err(unclear()) };
    }
    if !is_even || right - left > side || rows.iter().any(is_label) {
        let (index, row) =
            rows.iter().find_position(|row| row.width != side).ok_or_else(unclear)?;
        return Err(
            Fault::RowLength { row: index + 1, cells: row.width, size }.placed(row.position())
        );
    }
    let choices = right.saturating_sub(side)..=left.min(width - side);
    choices.exactly_one().map_err(|_| unclear())
}

/// Whether each row has a field before its cells, and those count up.
fn has_labels(rows: &[Row]) -> bool {
    let firsts = rows.iter().map(|row| row.codes.first().filter(|_| row.margin == 0));
    firsts.tuple_windows().all(|(one, next)| one.is_some() && one < next)
}
