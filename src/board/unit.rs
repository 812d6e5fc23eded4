use std::{fmt, str::FromStr};

use super::{Cell, Size};

/// The three kinds of [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum UnitKind {
    /// N cells side by side.
    Row,
    /// N cells one above the other.
    Column,
    /// A block of N cells. Boxes are numbered in reading order.
    Box,
}

/// A row, column or box. It parses from and displays as `row1`, `col1` or `box1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

impl Unit {
    /// The rows, then the columns, then the boxes if the size has any.
    pub fn all(size: Size) -> impl Iterator<Item = Unit> + Clone {
        let boxes = size.box_shape().map(|_| UnitKind::Box);
        let kinds = [UnitKind::Row, UnitKind::Column].into_iter().chain(boxes);
        kinds.flat_map(move |kind| (0..size.side() as u8).map(move |index| Unit { kind, index }))
    }

    /// Whether this is a row, a column or a box.
    pub fn kind(self) -> UnitKind {
        self.kind
    }

    /// Which of its kind this is, from 1.
    pub fn number(self) -> usize {
        usize::from(self.index) + 1
    }

    /// The cells, in reading order. Every unit is a rectangle, and those of a kind tile the board.
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = Cell> + Clone {
        let (side, index) = (size.side(), usize::from(self.index));
        let (height, width) = match (self.kind, size.box_shape()) {
            (UnitKind::Box, Some(shape)) => shape,
            (UnitKind::Column, _) => (side, 1),
            (UnitKind::Row, _) | (UnitKind::Box, None) => (1, side),
        };
        let (top, left) = (index / height * height, index % height * width);
        (0..side).map(move |place| Cell::at(top + place / width, left + place % width))
    }

    /// The unit as a sentence would name it: `column 4`.
    pub fn in_words(self) -> String {
        format!("{} {}", self.kind, self.number())
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}{}", self.kind, self.number())
    }
}

/// The error for text that names no [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("units are written as row1, col4 and box9")]
pub struct UnknownUnit;

impl FromStr for Unit {
    type Err = UnknownUnit;

    fn from_str(name: &str) -> Result<Unit, UnknownUnit> {
        Unit::all(Size::LARGEST)
            .find(|unit| unit.to_string().eq_ignore_ascii_case(name.trim()))
            .ok_or(UnknownUnit)
    }
}
