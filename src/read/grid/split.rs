//! Splitting a run into boards, if there is exactly one way to.
//!
//! Only rulers and wholly empty rows of a spreadsheet may be left out.

use std::iter;

use itertools::Itertools;

use super::rows::{Row, Rows};
use crate::read::{
    Fault, ParseError,
    symbols::{EMPTY, is_digit},
};

/// The rows of the boards, N for each, or else why these rows are no boards.
pub(super) fn boards(all: &Rows) -> Result<Vec<u32>, ParseError> {
    let (size, side) = (all.size, all.size.side());
    let kept = without_rulers(all);
    let row = |place: usize| all.get(kept[place] as usize);
    let count = kept.len();
    let is_empty = (0..count).map(|place| row(place).codes.is_empty()).collect_vec();
    if count != side && !is_empty.contains(&false) {
        return Ok(Vec::new());
    }
    let has_empty_rows = is_empty.contains(&true);
    let has_good_row = (0..count).any(|place| row(place).error.is_none());
    let starts = if has_empty_rows {
        among_empty_rows(&is_empty, side)
    } else {
        (count.is_multiple_of(side) && has_good_row).then(|| (0..count).step_by(side).collect())
    };
    if let Some(starts) = starts.filter(|starts| !starts.is_empty()) {
        // Under the columns' numbers, the first board would start one row lower.
        if is_empty.get(starts[0] + side) == Some(&true) && row(starts[0]).counts_up(size) {
            return Err(Fault::Numbered.placed(row(starts[0]).position()));
        }
        if count == side || are_gaps_in_place(&starts, row, side, has_empty_rows) {
            let rows = starts.iter().flat_map(|&start| &kept[start..start + side]);
            return Ok(rows.copied().collect());
        }
    }
    if let Some((place, error)) = (0..count).find_map(|place| Some((place, row(place).error?))) {
        return Err(error.clone().in_row(place));
    }
    let fault = if count == side + 1 && row(0).counts_up(size) {
        Fault::Numbered
    } else if has_empty_rows && count >= side {
        Fault::EmptyRows(count)
    } else if count < 2 * side {
        Fault::RowCount(count, size)
    } else {
        Fault::UnevenRows(count, size)
    };
    Err(fault.placed(row(0).position()))
}

/// A line of only dashes, stars, spaces or the like is a row if other rows have that blank. If they
/// have no blank at all, it is a row if a board needs it. Otherwise it is a ruler.
fn without_rulers(all: &Rows) -> Vec<u32> {
    let side = all.size.side();
    let rows = || (0..all.len()).map(|index| all.get(index));
    let plain_rows = || rows().filter(|row| row.faint_blank().is_none());
    let mut rulers = rows().filter_map(|row| row.faint_blank()).sorted().dedup().collect_vec();
    let is_only_kind = rulers.len() == 1;
    rulers.retain(|&blank| {
        let is_full = |row: Row| row.codes.iter().filter(|&&code| is_digit(code)).count() == side;
        let is_needed =
            is_only_kind && (all.len() == side || blank == EMPTY) && plain_rows().all(is_full);
        !is_needed && !plain_rows().any(|row| row.has_blank(blank, all.size))
    });
    let is_row = |row: Row| row.faint_blank().is_none_or(|blank| !rulers.contains(&blank));
    rows().positions(is_row).map(|index| index as u32).collect()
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
fn are_gaps_in_place<'a>(
    starts: &[usize],
    row: impl Fn(usize) -> Row<'a>,
    side: usize,
    has_empty_rows: bool,
) -> bool {
    let inner = || starts.iter().cartesian_product(1..side);
    let distance =
        |start: usize, offset: usize| row(start + offset).line - row(start + offset - 1).line;
    let usual = inner().map(|(&start, offset)| distance(start, offset)).min().unwrap_or(0).max(1);
    inner().all(|(&start, offset)| {
        let is_near_edge = offset == 1 || offset == side - 1;
        !(is_near_edge || has_empty_rows) || distance(start, offset) <= usual
    })
}
