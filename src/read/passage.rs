//! What the scanner finds: grids, in passages of those that stand together.

use std::sync::Arc;

use super::{
    Fault, ParseError, Position, Written,
    symbols::{Code, DOT, ZERO},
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

    /// The grid of these N² cells, unless they seem to count from 0 or to be candidates.
    pub fn grid(position: Position, mut cells: Vec<Code>, size: Size) -> Field {
        let least = cells.iter().fold(DOT, |least, &code| least.min(code));
        let most = cells.iter().fold(ZERO, |most, &code| most.max(code));
        if least == ZERO && most >= DOT && !cells.contains(&(size.side() as Code)) {
            return Field::damaged(Fault::CountsFromZero(size).placed(position));
        }
        // A row of a grid of candidates has each digit in its own place, and many of them.
        let is_in_place =
            |(index, &code): (usize, &Code)| code >= DOT || usize::from(code) == index % 9 + 1;
        let are_many = || cells.iter().filter(|&&code| code < DOT).count() > 9;
        if size == Size::CLASSIC && cells.iter().enumerate().all(is_in_place) && are_many() {
            return Field::damaged(Fault::Candidates(size).placed(position));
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
