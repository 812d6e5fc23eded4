//! Small rules drawn at random, for testing an encoder on one kind of rule at a time.
//!
//! Assignments store only their seed, so the same draws must give the same rule in every release.

use itertools::Itertools;

use super::{
    Rule, RuleKind, RuleLine,
    builder::{Builder, Limits},
    kind::Part,
    line::Argument,
};
use crate::board::{Cell, Condition, Digit, Grid, Placement, Size, Unit};

/// A kind is given up after this many of its rules were each broken by the grid.
const ATTEMPTS: usize = 10_000;

/// The cells of a sample.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    Single,
    /// Two that share a side.
    Neighbours,
    /// Three or four, each sharing a side with the next.
    Path,
    /// Such a path that lies in no one unit, so that a digit could repeat on it.
    Bend,
    /// Two or three, anywhere.
    Scattered,
    /// Four around a corner.
    Block,
    /// A whole row or column, from either end.
    Across,
}

/// Draws a number from 0 up to the one it is given, which it never reaches.
type Below<'a> = &'a mut dyn FnMut(usize) -> usize;

impl RuleKind {
    /// Whether it takes cells, and so has [samples](RuleKind::sample).
    pub fn has_sample(&self) -> bool {
        self.sample.is_some()
    }

    /// A rule of this kind on few cells that the grid keeps. Many other grids keep it too.
    ///
    /// `below(n)` must draw a number from 0 to n − 1. The same grid and the same draws give the same
    /// rule in every release. There is none if the kind takes no cells, and there may be none on a
    /// board smaller than 4x4.
    pub fn sample(
        &'static self,
        grid: &Grid,
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Rule> {
        let (shape, size) = (self.sample?, grid.as_board().size());
        for _ in 0..ATTEMPTS {
            let Some(cells) = shape.draw(size, below) else { continue };
            let mut arguments = Vec::new();
            for &part in self.takes {
                draw(part, &cells, grid, below, &mut arguments);
            }
            // A total is the one that the grid has, and a gap the widest. Below 2, they say little.
            let has_number = matches!(self.takes[0], Part::Number { .. });
            let largest = if has_number { cells.len() * size.side() } else { 2 };
            for number in (2..=largest as u32).rev() {
                if has_number {
                    arguments[0] = Argument::Number(number);
                }
                let rule = Rule::of_line(RuleLine::new(self, arguments.clone()));
                if keeps(grid, &rule) {
                    return Some(rule);
                }
            }
        }
        None
    }
}

fn keeps(grid: &Grid, rule: &Rule) -> bool {
    let board = grid.as_board();
    let mut builder = Builder::new(board.size(), Vec::new(), &[], Limits::Ignored);
    builder.grid = Some(grid);
    builder.constraints(rule).is_ok_and(|all| all.iter().all(|one| one.broken_by(board).is_none()))
}

/// Adds the arguments of one part of a line.
fn draw(part: Part, cells: &[Cell], grid: &Grid, below: Below, arguments: &mut Vec<Argument>) {
    let side = grid.as_board().size().side();
    let listed = cells.iter().copied().map(Argument::Cell);
    match part {
        Part::Number { .. } => arguments.push(Argument::Number(0)),
        Part::Cell => arguments.push(Argument::Cell(cells[arguments.len()])),
        Part::Cells { .. } | Part::Walk => arguments.extend(listed),
        Part::Sides => {
            arguments.extend(listed);
            arguments.insert(1 + below(cells.len() - 1), Argument::Equals);
        }
        Part::Digits => {
            let mut digits = (0..2 + below(2)).map(|_| below(side)).sorted().collect_vec();
            // One cell has no use for a digit twice.
            if cells.len() == 1 {
                digits.dedup();
            }
            arguments.extend(digits.into_iter().map(Digit::from_index).map(Argument::Digit));
        }
        Part::Tuples => {
            let mut tuples = vec![cells.iter().map(|&cell| grid[cell]).collect_vec()];
            for _ in 0..3 {
                tuples.push(cells.iter().map(|_| Digit::from_index(below(side))).collect());
            }
            arguments.extend(tuples.into_iter().sorted().dedup().flatten().map(Argument::Digit));
        }
        Part::Literals => {
            for &cell in cells {
                let placement = Placement { cell, digit: Digit::from_index(below(side)) };
                arguments.push(Argument::Literal(Condition { placement, holds: below(2) == 0 }));
            }
        }
    }
}

impl Shape {
    /// Cells of this shape, unless the draw leaves the board or meets a cell twice.
    fn draw(self, size: Size, below: Below) -> Option<Vec<Cell>> {
        let side = size.side();
        let cells = match self {
            Shape::Single => path(1, size, below)?,
            Shape::Neighbours => path(2, size, below)?,
            Shape::Path => path(3 + below(2), size, below)?,
            Shape::Bend => {
                let cells = path(3 + below(2), size, below)?;
                let has_all = |unit: Unit| cells.iter().all(|cell| unit.cells(size).contains(cell));
                if Unit::all(size).any(has_all) {
                    return None;
                }
                cells
            }
            Shape::Scattered => (0..2 + below(2)).map(|_| size.cell(below(side * side))).collect(),
            Shape::Block => {
                let (top, left) = (below(side - 1), below(side - 1));
                (0..4).map(|at| Cell::at(top + at / 2, left + at % 2)).collect()
            }
            Shape::Across => {
                let mut cells = Unit::all(size).nth(below(2 * side))?.cells(size).collect_vec();
                if below(2) == 0 {
                    cells.reverse();
                }
                cells
            }
        };
        cells.iter().all_unique().then_some(cells)
    }
}

/// A random walk between cells that share a side, unless it leaves the board.
fn path(length: usize, size: Size, below: Below) -> Option<Vec<Cell>> {
    let mut cells = vec![size.cell(below(size.cell_count()))];
    while cells.len() < length {
        let (row, column) = (cells[cells.len() - 1].row(), cells[cells.len() - 1].column());
        let beside = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
        let (row, column) = beside[below(4)];
        cells.push(Cell::new(row, column).filter(|&cell| size.has_cell(cell))?);
    }
    Some(cells)
}
