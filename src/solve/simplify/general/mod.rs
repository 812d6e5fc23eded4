//! The simplifier for any size and rules: a set of digits for each cell, its *domain*.
//!
//! Each constraint [narrows](narrow) the domains of its cells, and a cell whose domain shrinks has
//! its other constraints looked at again. [`subsets`] goes further, and [`load`] hands varisat the rest.

mod load;
mod narrow;
mod subsets;

use super::Contradiction;
use crate::{
    board::{
        Board, Cell, Placement, Size,
        sets::{Cells, Digits},
    },
    rules::{Puzzle, Rules},
    solve::confirm::keeps_variant_rules,
};

#[derive(Clone)]
pub(crate) struct Domains<'a> {
    pub rules: &'a Rules,
    /// By cell.
    digits: Vec<Digits>,
    /// By digit: the cells that may hold it.
    places: Vec<Cells>,
    /// The cells that are down to one digit, or none, which their peers have yet to hear of.
    singles: Vec<Cell>,
    /// The cells whose domains have shrunk since their constraints were last looked at.
    changed: Cells,
    /// The same, since their houses were last searched for [`subsets`].
    changed_since_matching: Cells,
}

impl<'a> Domains<'a> {
    pub fn new(Puzzle { rules, board }: Puzzle<'a>) -> Domains<'a> {
        let size = rules.size();
        let all: Cells = size.cells().collect();
        let digits = vec![Digits::all(size); size.cell_count()];
        let places = vec![all; size.side()];
        let mut domains = Domains {
            rules,
            digits,
            places,
            singles: Vec::new(),
            changed: all,
            changed_since_matching: all,
        };
        board.givens().for_each(|given| domains.place(given));
        domains
    }

    fn size(&self) -> Size {
        self.rules.size()
    }

    fn of(&self, cell: Cell) -> Digits {
        self.digits[self.size().cell_index(cell)]
    }

    pub fn has(&self, Placement { cell, digit }: Placement) -> bool {
        self.of(cell).has(digit)
    }

    pub fn is_open(&self, Placement { cell, digit }: Placement) -> bool {
        self.of(cell).has(digit) && self.of(cell).has_several()
    }

    pub fn settled(&self) -> Board {
        let single = |cell| Some(Placement { cell, digit: self.of(cell).single()? });
        Board::of(self.size(), self.size().cells().filter_map(single))
    }

    pub fn open_count(&self) -> usize {
        self.digits.iter().filter(|digits| digits.has_several()).count()
    }

    pub fn narrowest(&self) -> Option<Cell> {
        self.open_cells().min_by_key(|(_, digits)| digits.len()).map(|(cell, _)| cell)
    }

    fn open_cells(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.size()
            .cells()
            .zip(self.digits.iter().copied())
            .filter(|(_, digits)| digits.has_several())
    }

    pub fn place(&mut self, Placement { cell, digit }: Placement) {
        self.keep(cell, Digits::only(digit));
    }

    pub fn remove(&mut self, Placement { cell, digit }: Placement) {
        self.keep(cell, self.of(cell) - Digits::only(digit));
    }

    /// Leaves a cell only those of its digits that are among these.
    fn keep(&mut self, cell: Cell, allowed: Digits) {
        let index = self.size().cell_index(cell);
        let (left, lost) = (self.digits[index] & allowed, self.digits[index] - allowed);
        if !lost.is_empty() {
            self.digits[index] = left;
            lost.iter().for_each(|digit| self.places[digit.index()].remove(cell));
            self.changed.insert(cell);
            if !left.has_several() {
                self.singles.push(cell);
            }
        }
    }

    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        let rules = self.rules;
        loop {
            self.naked_singles()?;
            let changed = std::mem::take(&mut self.changed);
            if changed.is_empty() {
                return self.confirm();
            }
            self.changed_since_matching = self.changed_since_matching | changed;
            for constraint in rules.constraints() {
                self.narrow(constraint, &changed)?;
                self.naked_singles()?;
            }
            for sum in rules.implied_sums() {
                self.narrow_sum(sum, &changed)?;
                self.naked_singles()?;
            }
        }
    }

    /// Once every cell is settled varisat will not be asked, so the rules are checked here.
    fn confirm(&self) -> Result<(), Contradiction> {
        if self.rules.has_only_units() || self.digits.iter().any(|digits| digits.has_several()) {
            return Ok(());
        }
        if keeps_variant_rules(self.rules, &self.settled()) { Ok(()) } else { Err(Contradiction) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;

    #[test]
    fn a_settled_board_is_checked_even_if_no_constraint_narrows() {
        let grid = solve(&Board::EMPTY).completion().unwrap();
        for (rule, expected) in
            [("thermo r1c1 r1c2", Ok(())), ("thermo r1c2 r1c1", Err(Contradiction))]
        {
            let rules = Rules::new(Size::CLASSIC, [rule.parse().unwrap()]).unwrap();
            let mut domains = Domains::new(rules.puzzle(grid.as_board()).unwrap());
            // With no cell marked as changed, no constraint is looked at.
            domains.changed = Cells::default();
            assert_eq!(domains.propagate(), expected, "{rule}");
        }
    }
}
