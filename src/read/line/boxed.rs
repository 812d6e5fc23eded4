//! A row between bars, with spaces for its blanks.
//!
//! Either each cell has its own bars, as in Markdown, or each box has. In `| 5 3   |   7   |`, a
//! digit's distance from the bar says which cell it is in. The row is read if every even spacing of
//! the cells that fits its digits gives the same cells.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::row;
use crate::read::symbols::{Code, SPACE, Symbols, is_bar, is_digit};

/// The most characters that a box may take.
const WIDEST: usize = 100;

pub(super) fn read(text: &str, symbols: &Symbols) -> Option<Vec<Code>> {
    let parts = text.split(is_bar).collect_vec();
    let inner = match &parts[..] {
        // LaTeX's `sudoku` package ends each row with a full stop.
        [first, inner @ .., last] if first.trim().is_empty() && matches!(last.trim(), "" | ".") => {
            inner
        }
        [_] => return None,
        _ => &[],
    };
    if let Some(cells) = in_boxes(inner, symbols) {
        return Some(cells);
    }
    // A double bar is one border.
    let between_single_bars = inner.iter().copied().filter(|part| !part.is_empty()).collect_vec();
    let choices = [inner, &between_single_bars, &parts];
    row::of_fields(choices.iter().find(|fields| fields.len() == symbols.side)?, symbols)
}

fn in_boxes(boxes: &[&str], symbols: &Symbols) -> Option<Vec<Code>> {
    let (_, box_width) = symbols.size.box_shape()?;
    let width = boxes.iter().map(|text| text.len()).all_equal_value().ok()?;
    if boxes.len() * box_width != symbols.side || width > WIDEST {
        return None;
    }
    let mut readings = Vec::new();
    for (cell_width, step) in iproduct!(1..=2, 1..=width) {
        let Some(margins) = width.checked_sub((box_width - 1) * step + cell_width) else {
            continue;
        };
        if margins % 2 == 0 && margins / 2 <= step && cell_width <= step {
            let starts = (0..box_width).map(|index| margins / 2 + index * step);
            let places = starts.map(|start| start..start + cell_width).collect_vec();
            readings.extend(at_places(boxes, &places, symbols));
        }
    }
    readings.into_iter().all_equal_value().ok()
}

/// The cells at these places in each box, if only digits stand there and only spaces elsewhere.
fn at_places(boxes: &[&str], places: &[Range<usize>], symbols: &Symbols) -> Option<Vec<Code>> {
    let mut cells = Vec::new();
    let mut unread = boxes.concat().replace(' ', "").len();
    for (text, place) in iproduct!(boxes, places) {
        let cell = text.get(place.clone())?.trim();
        unread = unread.checked_sub(cell.len())?;
        let digit = symbols.single(cell).filter(|&code| is_digit(code));
        cells.push(if cell.is_empty() { SPACE } else { digit? });
    }
    (unread == 0).then_some(cells)
}
