//! The rows of a run, kept at about a byte a cell, since a run may be a whole large file.

use std::collections::BTreeMap;

use crate::{
    board::Size,
    read::{
        ParseError, Position,
        symbols::{Code, EMPTY, STRANGER, is_faint},
    },
};

pub(in crate::read) struct Rows {
    pub size: Size,
    /// N codes for each row, from its first filled field on.
    codes: Vec<Code>,
    shapes: Vec<Shape>,
    /// What is wrong with the bad rows. Each starts with a `STRANGER`.
    errors: BTreeMap<usize, ParseError>,
}

#[derive(Clone, Copy)]
struct Shape {
    line: u32,
    margin: u8,
    width: u8,
}

pub(super) struct Row<'a> {
    pub line: usize,
    /// How many fields it has, and how many of them are empty before its `codes` start.
    pub width: usize,
    pub margin: usize,
    /// Up to its last filled field.
    pub codes: &'a [Code],
    pub error: Option<&'a ParseError>,
}

impl Rows {
    pub fn new(size: Size) -> Rows {
        Rows { size, codes: Vec::new(), shapes: Vec::new(), errors: BTreeMap::new() }
    }

    pub fn len(&self) -> usize {
        self.shapes.len()
    }

    pub fn add(&mut self, line: usize, fields: &[Code]) {
        let margin = fields.iter().position(|&code| code != EMPTY).unwrap_or(0);
        self.codes.extend(fields[margin..].iter().take(self.size.side()));
        self.codes.resize((self.len() + 1) * self.size.side(), EMPTY);
        let line = u32::try_from(line).unwrap_or(u32::MAX);
        self.shapes.push(Shape { line, margin: margin as u8, width: fields.len() as u8 });
    }

    pub fn add_bad(&mut self, error: ParseError) {
        self.add(error.position.line, &[STRANGER]);
        // Of many bad rows together, only the first is reported.
        let index = self.len() - 1;
        if self.errors.range(index - index % self.size.side()..).next().is_none() {
            self.errors.insert(index, error);
        }
    }

    pub(super) fn get(&self, index: usize) -> Row<'_> {
        let Shape { line, margin, width } = self.shapes[index];
        let codes = &self.codes[index * self.size.side()..][..self.size.side()];
        let length = codes.iter().rposition(|&code| code != EMPTY).map_or(0, |last| last + 1);
        let error = match codes[0] {
            STRANGER => self.errors.range(..=index).next_back().map(|(_, error)| error),
            _ => None,
        };
        let (line, width, margin) = (line as usize, width.into(), margin.into());
        Row { line, width, margin, codes: &codes[..length], error }
    }
}

impl Row<'_> {
    pub fn position(&self) -> Position {
        Position { line: self.line, column: 1 }
    }

    /// The blank that the row is made of, if it has nothing else and so may be a ruler.
    pub fn faint_blank(&self) -> Option<Code> {
        let first = self.codes.first().copied().unwrap_or(EMPTY);
        (is_faint(first) && self.codes.iter().all(|&code| code == first)).then_some(first)
    }

    pub fn has_blank(&self, blank: Code, size: Size) -> bool {
        self.codes.contains(&blank)
            || (blank == EMPTY && self.codes.len() < size.side() && self.error.is_none())
    }

    /// Whether its cells count up, as the columns' numbers do.
    pub fn counts_up(&self, size: Size) -> bool {
        let values = self.codes.iter().map(|&code| usize::from(code));
        values.clone().eq(0..size.side()) || values.eq(1..=size.side())
    }
}
