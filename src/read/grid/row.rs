//! One line of a run.

use crate::read::{
    ParseError, Position,
    symbols::{Code, EMPTY, STRANGER, is_faint},
};

pub(super) struct Row {
    pub line: usize,
    /// Its cells, and a spreadsheet's empty fields on either side of them.
    pub fields: Box<[Code]>,
    pub error: Option<Box<ParseError>>,
}

impl Row {
    pub fn bad(error: ParseError) -> Row {
        Row { line: error.position.line, fields: [STRANGER].into(), error: Some(error.into()) }
    }

    pub fn position(&self) -> Position {
        Position { line: self.line, column: 1 }
    }

    /// Its fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = Code> + Clone {
        self.fields.iter().copied().filter(|&code| code != EMPTY)
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The blank that the row is made of, if it has nothing else and so may be a ruler.
    pub fn faint_blank(&self) -> Option<Code> {
        let first = self.filled().next().unwrap_or(EMPTY);
        (is_faint(first) && self.filled().all(|code| code == first)).then_some(first)
    }

    pub fn has_blank(&self, blank: Code, side: usize) -> bool {
        match blank {
            EMPTY => self.filled().count() < side && self.error.is_none(),
            _ => self.fields.contains(&blank),
        }
    }
}

/// Whether some cells count up from 0 or 1, as the numbers of rows or columns do.
pub(super) fn count_up(cells: impl Iterator<Item = Code> + Clone, side: usize) -> bool {
    let values = cells.map(usize::from);
    values.clone().eq(0..side) || values.eq(1..=side)
}
