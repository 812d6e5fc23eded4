//! What the scanner finds: grids, in passages of those that stand together.

use std::sync::Arc;

use super::{
    Fault, ParseError, Position, Written,
    symbols::{Code, DOT, ZERO, is_digit},
};
use crate::board::Size;

/// A line, a grid of rows, a row of a table, or an object.
pub(crate) struct Passage {
    pub line: usize,
    pub origin: Origin,
    pub fields: Vec<Field>,
    pub written: Option<Written>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Plain text, or an item of a list.
    Text,
    /// The same, under a heading that says "solution".
    UnderSolution,
    /// A row of a table, or an object.
    Record,
}

/// One grid of a passage, or any value of a record.
pub(crate) struct Field {
    /// Its column or key.
    pub name: Option<Arc<str>>,
    /// Grids that are in one string have the same position.
    pub position: Position,
    pub content: Content,
}

pub(crate) enum Content {
    /// The digits' values, with 0 for a blank.
    Grid(Vec<u8>),
    /// Something like a grid that is not one.
    Damaged(ParseError),
    /// `[]`, the answer that there is no completion.
    EmptyList,
    Other,
}

impl Passage {
    pub fn new(line: usize, origin: Origin, fields: Vec<Field>) -> Passage {
        Passage { line, origin, fields, written: None }
    }

    pub fn of(field: Field) -> Passage {
        Passage::new(field.position.line, Origin::Text, vec![field])
    }

    pub fn error(error: ParseError) -> Passage {
        Passage::of(Field::damaged(error))
    }

    pub fn has_grid(&self) -> bool {
        self.fields.iter().any(Field::is_like_grid)
    }
}

impl Field {
    pub fn new(position: Position, content: Content) -> Field {
        Field { name: None, position, content }
    }

    pub fn damaged(error: ParseError) -> Field {
        Field::new(error.position, Content::Damaged(error))
    }

    /// The grid of these N² cells, unless they may not mean what they seem to.
    pub fn grid(position: Position, mut cells: Vec<Code>, size: Size) -> Field {
        if let Some(fault) = doubt(&cells, size) {
            return Field::damaged(fault.placed(position));
        }
        for cell in &mut cells {
            *cell = if *cell < DOT { *cell } else { ZERO };
        }
        Field::new(position, Content::Grid(cells))
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// Its digits, if it is a grid.
    pub fn cells(&self) -> Option<&[u8]> {
        if let Content::Grid(cells) = &self.content { Some(cells) } else { None }
    }

    pub fn is_like_grid(&self) -> bool {
        matches!(self.content, Content::Grid(_) | Content::Damaged(_))
    }
}

pub(crate) fn is_full(cells: &[u8]) -> bool {
    !cells.contains(&0)
}

fn doubt(cells: &[Code], size: Size) -> Option<Fault> {
    let least = cells.iter().fold(DOT, |least, &code| least.min(code));
    let most = cells.iter().fold(ZERO, |most, &code| most.max(code));
    if least == ZERO && most >= DOT && !cells.contains(&(size.side() as Code)) {
        return Some(Fault::CountsFromZero(size));
    }
    // One row of a grid of candidates has each digit in its own place, and some several times.
    let is_in_place =
        |row: &[Code]| (1..).zip(row).all(|(place, &code)| code == place || !is_digit(code));
    let digits = |row: &[Code]| row.iter().filter(|&&code| is_digit(code)).count();
    let rows = cells.chunks(size.side());
    let is_candidates = size == Size::CLASSIC
        && rows.clone().all(|row| is_in_place(row) && digits(row) > 0)
        && digits(cells) < cells.len()
        && rows.filter(|row| digits(row) > 1).count() > 1;
    is_candidates.then_some(Fault::Candidates(size))
}
