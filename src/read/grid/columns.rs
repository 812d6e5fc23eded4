//! Which columns of N rows are the board's, and which are a spreadsheet's margins.

use itertools::{Itertools, iproduct};

use super::row::{Row, count_up};
use crate::{
    board::Size,
    read::{
        Fault, ParseError,
        passage::Field,
        symbols::{Code, EMPTY, is_digit},
    },
};

/// The grid of these rows, if exactly one choice of N columns holds all that is filled in.
pub(super) fn grid(rows: &[&Row], size: Size) -> Result<Field, ParseError> {
    let (side, start) = (size.side(), rows[0].position());
    super::split::first_error(rows, side)?;
    let filled = rows.iter().flat_map(|row| row.fields.iter().positions(|&code| code != EMPTY));
    let (left, right) = filled.minmax().into_option().unwrap_or_default();
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(side);
    let unclear = || Fault::EmptyColumns(width, size).placed(start);
    let first = ((right + 1).saturating_sub(side)..=left.min(width - side)).exactly_one();
    let first = first.map_err(|_| unclear())?;

    // A comma after N cells changes nothing, but among empty fields it may have shifted them.
    let has_empty_field = rows.iter().any(|row| row.has_blank(EMPTY, side));
    let needed = if has_empty_field { width } else { first + side };
    if rows.iter().any(|row| row.fields.len() < needed) {
        return Err(unclear());
    }
    let cells = rows.iter().map(|row| &row.fields[first..first + side]).collect_vec().concat();
    // The rows' numbers look like a first column if the board's last column is empty.
    let may_be_shifted = first + side < width && has_empty_field;
    let is_shifted = may_be_shifted && count_up(cells.iter().copied().step_by(side), side);
    if is_shifted || has_numbers(&cells, side, 1, side) || has_numbers(&cells, 1, side, side) {
        return Err(Fault::Numbered.placed(start));
    }
    Ok(Field::grid(start, cells, size))
}

/// Whether a puzzle's first row or column counts up, and clashes with the lines that cross it.
/// Its cells are `along` apart, and those of a crossing line are `across` apart.
fn has_numbers(cells: &[Code], along: usize, across: usize, side: usize) -> bool {
    let clashes = |(first, step): (usize, usize)| {
        is_digit(cells[first * along])
            && cells[first * along] == cells[first * along + step * across]
    };
    count_up(cells.iter().copied().step_by(along).take(side), side)
        && cells[1..].iter().any(|&code| !is_digit(code))
        && iproduct!(0..side, 1..side).any(clashes)
}
