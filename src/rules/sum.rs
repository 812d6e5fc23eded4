//! Sums, and the sets of digits that make them.

use std::sync::OnceLock;

use crate::board::{
    Board, Cell, Digit, Size,
    sets::{Cells, Digits},
};

/// The cells in `added`, less those in `subtracted`, make the total.
#[derive(Debug)]
pub(crate) struct Sum {
    pub added: Vec<Cell>,
    pub subtracted: Vec<Cell>,
    pub total: i32,
    pub(super) combinations: OnceLock<Option<Vec<Digits>>>,
}

/// A copy may go into other rules, so it does not keep the combinations that these rules allow.
impl Clone for Sum {
    fn clone(&self) -> Sum {
        Sum::new(self.added.clone(), self.subtracted.clone(), self.total)
    }
}

impl Sum {
    pub fn new(added: Vec<Cell>, subtracted: Vec<Cell>, total: i32) -> Sum {
        Sum { added, subtracted, total, combinations: OnceLock::new() }
    }

    /// Each cell with its sign, 1 or -1.
    pub fn terms(&self) -> impl Iterator<Item = (Cell, i32)> + Clone {
        let added = self.added.iter().map(|&cell| (cell, 1));
        added.chain(self.subtracted.iter().map(|&cell| (cell, -1)))
    }

    /// Whether the givens fill it and miss the total, or have passed it with nothing to take away.
    pub(super) fn is_broken_by(&self, board: &Board) -> bool {
        let value =
            |(cell, sign): (Cell, i32)| board[cell].map(|digit| sign * i32::from(digit.value()));
        let so_far: i32 = self.terms().filter_map(value).sum();
        let is_filled = |cells: &[Cell]| cells.iter().all(|&cell| board[cell].is_some());
        is_filled(&self.subtracted)
            && (so_far > self.total || (so_far < self.total && is_filled(&self.added)))
    }
}

/// Several lists of cells that all have the same total.
#[derive(Clone, Debug)]
pub(crate) struct EqualSums {
    /// Two or more, the shortest first.
    pub sides: Vec<Vec<Cell>>,
    /// For each side but the first: that side, less the first, makes 0.
    pub differences: Vec<Sum>,
}

impl EqualSums {
    pub(super) fn new(mut sides: Vec<Vec<Cell>>) -> EqualSums {
        sides.sort_by_key(Vec::len);
        // A cell that is on both sides drops out.
        let only_in = |own: &[Cell], other: &[Cell]| {
            let other: Cells = other.iter().copied().collect();
            own.iter().copied().filter(|&cell| !other.has(cell)).collect()
        };
        let difference =
            |side: &Vec<Cell>| Sum::new(only_in(side, &sides[0]), only_in(&sides[0], side), 0);
        let differences = sides[1..].iter().map(difference).collect();
        EqualSums { sides, differences }
    }
}

/// Some terms of a sum in writing: `r1c1 + r1c2 - r2c1`.
pub(crate) fn spell(terms: impl Iterator<Item = (Cell, i32)>) -> String {
    let mut text = String::from("0");
    for (cell, sign) in terms {
        text += &format!(" {} {cell}", if sign > 0 { '+' } else { '-' });
    }
    text.trim_start_matches("0 + ").to_owned()
}

/// The least and the most that a cell with these digits and this sign can add.
pub(crate) fn term_bounds(digits: Digits, sign: i32) -> (i32, i32) {
    let (low, high) = digits.bounds();
    if sign > 0 { (low, high) } else { (-high, -low) }
}

/// Every set of `count` different digits with this total, unless there are more than `most`.
pub(super) fn combinations(
    size: Size,
    count: usize,
    total: i32,
    most: usize,
) -> Option<Vec<Digits>> {
    let mut found = Vec::new();
    // Each entry has the digits chosen, the largest still to choose from, and the total still to make.
    let mut open = vec![(Digits::NONE, size.side() as i32, total)];
    while let Some((chosen, largest, total)) = open.pop() {
        let missing = (count - chosen.len()) as i32;
        let least = missing * (missing + 1) / 2;
        if missing > largest || total < least || total > least + missing * (largest - missing) {
            continue;
        }
        if missing > 0 {
            let with = chosen | Digits::only(Digit::from_index(largest as usize - 1));
            open.push((chosen, largest - 1, total));
            open.push((with, largest - 1, total - largest));
        } else if found.len() < most {
            found.push(chosen);
        } else {
            return None;
        }
    }
    Some(found)
}

/// Whether cells with these candidates might hold a combination: each has one of its digits, and
/// each of its digits has a cell.
pub(crate) fn might_hold(candidates: impl Iterator<Item = Digits>, combination: Digits) -> bool {
    let mut covered = Digits::NONE;
    for digits in candidates {
        if (digits & combination).is_empty() {
            return false;
        }
        covered = covered | digits;
    }
    covered & combination == combination
}
