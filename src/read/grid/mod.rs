//! Making grids of rows.
//!
//! Rows with only rulers and empty lines between them are a *run*. No row is given to a board until
//! the run is *whole*, which means that it splits into boards in exactly one way. So a missing row
//! is an error, and shifts no board.

mod columns;
mod row;
mod split;

use std::{collections::VecDeque, mem};

use self::row::Row;
use super::{
    line::BadRow,
    passage::{Field, Origin, Passage},
    symbols::Code,
};
use crate::board::Size;

/// This many short lines together are not titles, but a grid of another size.
const TOO_MANY_TITLES: usize = 4;

/// The run being read.
pub(super) struct Run {
    /// The grids and errors of the runs that have ended.
    pub found: VecDeque<Passage>,
    /// What the last heading makes of the grids under it.
    pub heading: Origin,
    size: Size,
    /// Whether the last run was an error, so that this one may start in the middle of a board.
    is_wary: bool,
    rows: Vec<Row>,
    notes: Notes,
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
        let (found, is_wary, rows, notes) = Default::default();
        Run { found, heading: Origin::Text, size, is_wary, rows, notes }
    }

    pub fn add_row(&mut self, line: usize, cells: Vec<Code>) {
        if self.may_be_titles() {
            self.clear();
        }
        (self.notes.has_long_row, self.notes.has_good_row) = (true, true);
        self.push(Row { line, fields: cells.into(), error: None });
    }

    pub fn add_bad_row(&mut self, bad: BadRow) {
        // A few cells after whole boards may be the title of the next.
        if bad.is_short && self.notes.has_good_row {
            self.end_if_whole();
        }
        self.notes.has_long_row |= !bad.is_short;
        self.push(Row::bad(bad.error));
    }

    /// An empty line ends a run that is whole. One that stands between every two rows does not count.
    pub fn add_empty_line(&mut self) {
        self.notes.empty_lines += 1;
        let Notes { has_good_row, empty_lines, spacing, failures, .. } = self.notes;
        let (rows, side) = (self.rows.len(), self.size.side());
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
        let may_try = self.notes.failures <= 3 * self.size.side();
        let rows = || split::without_rulers(&self.rows, self.size.side());
        if may_try && split::starts(&rows(), self.size).is_ok_and(|starts| !starts.is_empty()) {
            self.end();
        }
    }

    pub fn end(&mut self) {
        if self.may_be_titles() {
            return self.clear();
        }
        let (size, origin) = (self.size, self.heading);
        let rows = split::without_rulers(&self.rows, size.side());
        match split::starts(&rows, size) {
            Ok(starts) => {
                for start in starts {
                    let grid = columns::grid(&rows[start..start + size.side()], size);
                    let passage = Passage::of(grid.unwrap_or_else(Field::damaged));
                    self.found.push_back(Passage { origin, ..passage });
                    self.is_wary = false;
                }
            }
            Err(error) => {
                self.found.push_back(Passage::error(error));
                self.is_wary = true;
            }
        }
        self.clear();
    }

    /// Starts a new run.
    pub fn clear(&mut self) {
        self.notes = Notes::default();
        self.rows.clear();
    }

    fn push(&mut self, row: Row) {
        let empty_lines = mem::take(&mut self.notes.empty_lines);
        if !self.rows.is_empty() {
            self.notes.spacing = Some(self.notes.spacing.unwrap_or(empty_lines).min(empty_lines));
        }
        self.rows.push(row);
    }

    fn may_be_titles(&self) -> bool {
        !self.notes.has_long_row && self.rows.len() < TOO_MANY_TITLES
    }
}
