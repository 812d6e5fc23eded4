//! How cells lie on the board: which touch, and where they meet.

use itertools::Itertools;

use crate::board::Cell;

/// How far down, and how far across.
type Offset = (isize, isize);

/// A row and a column, both doubled, so that sides and corners have whole numbers too.
pub type Point = (usize, usize);

/// The side or corner that some cells share.
pub fn middle(cells: &[Cell]) -> Point {
    let doubled =
        |line: fn(Cell) -> usize| 2 * cells.iter().copied().map(line).sum::<usize>() / cells.len();
    (doubled(Cell::row), doubled(Cell::column))
}

/// Whether a step leads to one of the eight cells around.
pub fn is_one_move((down, across): Offset) -> bool {
    down.abs().max(across.abs()) == 1
}

pub fn moved(cell: Cell, down: isize, across: isize) -> (isize, isize) {
    (cell.row() as isize + down, cell.column() as isize + across)
}

/// Whether a step leads to a cell that shares a side.
pub fn is_one_side((down, across): Offset) -> bool {
    down.abs() + across.abs() == 1
}

/// How far down and across it is from one cell to another.
pub fn step(from: Cell, to: Cell) -> Offset {
    moved(to, -(from.row() as isize), -(from.column() as isize))
}

pub fn steps(cells: &[Cell]) -> impl Iterator<Item = Offset> {
    cells.windows(2).map(|pair| step(pair[0], pair[1]))
}

/// Whether the cells are one piece, if steps of this kind join them.
pub fn is_connected(cells: &[Cell], joins: fn(Offset) -> bool) -> bool {
    let mut apart = cells.to_vec();
    let mut reached = Vec::from_iter(apart.pop());
    while let Some(cell) = reached.pop() {
        reached.extend(apart.extract_if(.., |other| joins(step(cell, *other))));
    }
    apart.is_empty()
}

/// Whether the cells are the four round one corner.
pub fn is_square(cells: &[Cell]) -> bool {
    let touch = |(&one, &other)| is_one_move(step(one, other));
    cells.len() == 4 && cells.iter().tuple_combinations().all(touch)
}
