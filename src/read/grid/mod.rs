//! Making grids of rows.
//!
//! Rows with only rulers and empty lines between them are a *run*. No row is given to a board until
//! the run is *whole*, which means that it splits into boards in exactly one way. So a missing row
//! is an error, and shifts no board.

mod columns;
mod rows;
mod split;

use std::{collections::VecDeque, mem};

use self::rows::Rows;
use super::{
    line::BadRow,
    passage::{Field, Origin, Passage},
    symbols::Code,
};
use crate::board::Size;

/// This many short lines together are not titles, but a grid of another size.
const TOO_MANY_TITLES: usize = 4;

/// The run being read, and the grids of those that have ended, which it yields.
pub(super) struct Run {
    /// What the last heading makes of the grids under it.
    pub heading: Origin,
    /// How many grids and errors there have been, and how many of them have been yielded.
    pub made: usize,
    pub given: usize,
    /// Whether the last run was an error, so that this one may start in the middle of a board.
    is_wary: bool,
    rows: Rows,
    notes: Notes,
    /// A grid is put together only when it is asked for, which saves memory.
    ended: VecDeque<Box<dyn ExactSizeIterator<Item = Passage> + Send>>,
}

#[derive(Default)]
struct Notes {
    /// Whether any line has most of a row, and whether any is one.
    has_long_row: bool,
    has_good_row: bool,
    /// The empty lines since the last row, and the fewest that were between two rows.
    empty_lines: usize,
    spacing: Option<usize>,
    /// How often the run has been found not to be whole.
    failures: usize,
}

impl Run {
    pub fn new(size: Size) -> Run {
        let (made, given, is_wary, notes, ended) = Default::default();
        Run { heading: Origin::Text, made, given, is_wary, rows: Rows::new(size), notes, ended }
    }

    pub fn add_row(&mut self, line: usize, cells: &[Code]) {
        if self.may_be_titles() {
            self.clear();
        }
        self.note_row();
        (self.notes.has_long_row, self.notes.has_good_row) = (true, true);
        self.rows.add(line, cells);
    }

    pub fn add_bad_row(&mut self, bad: BadRow) {
        // A few cells after whole boards may be the title of the next.
        if bad.is_short && self.notes.has_good_row {
            self.end_if_whole();
        }
        self.note_row();
        self.notes.has_long_row |= !bad.is_short;
        self.rows.add_bad(bad.error);
    }

    /// An empty line ends a run that is whole. One that stands between every two rows does not count.
    pub fn add_empty_line(&mut self) {
        self.notes.empty_lines += 1;
        let Notes { has_good_row, empty_lines, spacing, failures, .. } = self.notes;
        let (rows, side) = (self.rows.len(), self.rows.size.side());
        // A first block within a row of whole boards is no band. At 4x4, it may be a band and a row.
        let is_near_whole = rows + 1 >= side && (rows + 1) % side <= 2 && side > 4;
        if !has_good_row || (is_near_whole && failures == 0 && spacing == Some(0)) {
            self.end();
        } else if spacing == Some(empty_lines - 1) && self.is_wary {
            self.notes.failures += 1;
        } else if spacing == Some(empty_lines - 1) {
            self.end_if_whole();
        }
    }

    pub fn end_if_whole(&mut self) {
        // Trying for ever would take quadratic time.
        self.notes.failures += 1;
        let may_try = self.notes.failures <= 3 * self.rows.size.side();
        if may_try && split::boards(&self.rows).is_ok_and(|rows| !rows.is_empty()) {
            self.end();
        }
    }

    pub fn end(&mut self) {
        if self.rows.len() == 0 {
            return;
        }
        let (size, origin, are_titles) = (self.rows.size, self.heading, self.may_be_titles());
        let rows = self.clear();
        let boards = if are_titles { Ok(Vec::new()) } else { split::boards(&rows) };
        let count = boards.as_ref().map_or(1, |chosen| chosen.len() / size.side());
        self.made += count;
        if count > 0 {
            self.is_wary = boards.is_err();
        }
        self.ended.push_back(Box::new((0..count).map(move |index| {
            let grid = boards.as_ref().map_err(Clone::clone).and_then(|chosen| {
                let own = chosen[index * size.side()..][..size.side()].iter();
                columns::grid(&own.map(|&row| rows.get(row as usize)).collect::<Vec<_>>(), size)
            });
            Passage { origin, ..Passage::of(grid.unwrap_or_else(Field::damaged)) }
        })));
    }

    /// Starts a new run, and returns the rows of the old.
    pub fn clear(&mut self) -> Rows {
        self.notes = Notes::default();
        let empty = Rows::new(self.rows.size);
        mem::replace(&mut self.rows, empty)
    }

    fn note_row(&mut self) {
        let empty_lines = mem::take(&mut self.notes.empty_lines);
        if self.rows.len() > 0 {
            self.notes.spacing = Some(self.notes.spacing.unwrap_or(empty_lines).min(empty_lines));
        }
    }

    fn may_be_titles(&self) -> bool {
        !self.notes.has_long_row && self.rows.len() < TOO_MANY_TITLES
    }
}

impl Iterator for Run {
    type Item = Passage;

    fn next(&mut self) -> Option<Passage> {
        loop {
            if let Some(passage) = self.ended.front_mut()?.next() {
                self.given += 1;
                return Some(passage);
            }
            self.ended.pop_front();
        }
    }
}
