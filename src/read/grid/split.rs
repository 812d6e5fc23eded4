//! Splitting a run into boards, if there is exactly one way to.
//!
//! Only rulers and wholly empty rows of a spreadsheet may be left out.

use std::iter;

use itertools::Itertools;

use super::row::{Row, count_up};
use crate::{
    board::Size,
    read::{
        Fault, ParseError,
        symbols::{EMPTY, is_digit},
    },
};

/// The first row of each board, or else why these rows, which are no rulers, are no boards.
pub(super) fn starts(rows: &[&Row], size: Size) -> Result<Vec<usize>, ParseError> {
    let (count, side) = (rows.len(), size.side());
    let is_empty = rows.iter().map(|row| row.is_empty()).collect_vec();
    if count != side && !is_empty.contains(&false) {
        return Ok(Vec::new());
    }
    let has_empty_rows = is_empty.contains(&true);
    let has_good_row = rows.iter().any(|row| row.error.is_none());
    let starts = if has_empty_rows {
        among_empty_rows(&is_empty, side)
    } else {
        (count.is_multiple_of(side) && has_good_row).then(|| (0..count).step_by(side).collect())
    };
    if let Some(starts) = starts.filter(|starts| !starts.is_empty()) {
        // Under the columns' numbers, the first board would start one row lower.
        let first = rows[starts[0]];
        if is_empty.get(starts[0] + side) == Some(&true) && count_up(first.filled(), side) {
            return Err(Fault::Numbered.placed(first.position()));
        }
        if count == side || are_gaps_in_place(&starts, rows, side, has_empty_rows) {
            return Ok(starts);
        }
    }
    first_error(rows, side)?;
    let fault = if count == side + 1 && count_up(rows[0].filled(), side) {
        Fault::Numbered
    } else if has_empty_rows && count >= side {
        Fault::EmptyRows(count)
    } else if count < 2 * side {
        Fault::RowCount(count, size)
    } else {
        Fault::UnevenRows(count, size)
    };
    Err(fault.placed(rows[0].position()))
}

/// The error of the first bad row, which now learns which row of its board it is.
pub(super) fn first_error(rows: &[&Row], side: usize) -> Result<(), ParseError> {
    for (index, row) in rows.iter().enumerate() {
        let Some(mut error) = row.error.clone() else { continue };
        if let Fault::RowLength { row, .. } = &mut error.fault {
            *row = index % side + 1;
        }
        return Err(*error);
    }
    Ok(())
}

/// A line of only dashes, stars, spaces or the like is a row if other rows have that blank. If they
/// have no blank at all, it is a row if a board needs it. Otherwise it is a ruler.
pub(super) fn without_rulers(rows: &[Row], side: usize) -> Vec<&Row> {
    let plain_rows = || rows.iter().filter(|row| row.faint_blank().is_none());
    let mut rulers = rows.iter().filter_map(Row::faint_blank).sorted().dedup().collect_vec();
    let is_only_kind = rulers.len() == 1;
    rulers.retain(|&blank| {
        let is_full = |row: &Row| row.filled().filter(|&code| is_digit(code)).count() == side;
        let is_needed =
            is_only_kind && (rows.len() == side || blank == EMPTY) && plain_rows().all(is_full);
        !is_needed && !plain_rows().any(|row| row.has_blank(blank, side))
    });
    let is_row = |row: &&Row| row.faint_blank().is_none_or(|blank| !rulers.contains(&blank));
    rows.iter().filter(is_row).collect()
}

/// The boards' first rows, if no board has an empty row or else none stands between two boards.
fn among_empty_rows(is_empty: &[bool], side: usize) -> Option<Vec<usize>> {
    let count = is_empty.len();
    let next_filled = |from: usize| (from..count).find(|&row| !is_empty[row]);
    let starts = iter::successors(next_filled(0), |&start| next_filled(start + side)).collect_vec();
    let is_solid =
        |&start: &usize| start + side <= count && !is_empty[start..start + side].contains(&true);
    let do_touch = starts.last().is_some_and(|&last| last + side == side * starts.len())
        && side * starts.len() <= count;
    let could_fill =
        count.is_multiple_of(side) && is_empty.chunks(side).all(|rows| rows.contains(&false));
    // With fewer than N empty rows, leaving any out would leave no whole boards.
    if could_fill && is_empty.iter().filter(|&&is_empty| is_empty).count() < side {
        return Some((0..count).step_by(side).collect());
    }
    let is_margin_sure = !(is_empty[0] && could_fill);
    (do_touch || (starts.iter().all(is_solid) && is_margin_sure)).then_some(starts)
}

/// Whether the rulers and empty lines inside the boards agree with this split.
///
/// A gap one row from a board's edge is what a lost or extra row leaves. Among empty rows, a split
/// is easily wrong, so there no board may have a gap at all.
fn are_gaps_in_place(starts: &[usize], rows: &[&Row], side: usize, has_empty_rows: bool) -> bool {
    let inner = || starts.iter().cartesian_product(1..side);
    let distance =
        |start: usize, offset: usize| rows[start + offset].line - rows[start + offset - 1].line;
    let usual = inner().map(|(&start, offset)| distance(start, offset)).min().unwrap_or(0).max(1);
    inner().all(|(&start, offset)| {
        let is_near_edge = offset == 1 || offset == side - 1;
        !(is_near_edge || has_empty_rows) || distance(start, offset) <= usual
    })
}
