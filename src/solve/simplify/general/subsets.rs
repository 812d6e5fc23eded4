//! Naked and hidden subsets of every size at once, by matching.
//!
//! If r1c1 and r1c2 are both down to 3 and 8, the rest of row 1 loses those. In general, a cell keeps
//! a digit only if some way of giving each cell of the house its own digit, a *matching*, has it there.
//!
//! One matching is enough to find them all. Say that 3 *leads to* 8 if the cell matched with 3 could
//! take 8 instead. Then the cell matched with 8 must move too, and so on. That works out exactly if
//! the chain leads back to 3.

use std::mem;

use super::{Contradiction, Domains};
use crate::board::{Cell, Digit, Size, sets::Digits};

/// By digit: the cell that it is matched with.
type Matching = [Option<Cell>; Size::LARGEST.side()];

/// By digit: the digits that it leads to in one move.
type Moves = [Digits; Size::LARGEST.side()];

impl Domains<'_> {
    /// Propagates, and then takes turns at this dearer technique until neither removes anything.
    pub fn propagate_with_subsets(&mut self) -> Result<(), Contradiction> {
        loop {
            self.propagate()?;
            let changed = mem::take(&mut self.changed_since_matching);
            if changed.is_empty() {
                return Ok(());
            }
            for (_, house) in self.rules.houses() {
                if self.may_have_subset(house) && house.iter().any(|&cell| changed.has(cell)) {
                    self.subsets(house)?;
                    self.naked_singles()?;
                }
            }
        }
    }

    /// A subset of k cells needs k cells with at most k digits each. One that leaves out just one
    /// open cell is a hidden single, which is found without a matching.
    fn may_have_subset(&self, house: &[Cell]) -> bool {
        let mut cells_with = [0; Size::LARGEST.side() + 1];
        for &cell in house {
            cells_with[self.of(cell).len()] += 1;
        }
        let open = house.len() - cells_with[1];
        let mut cells = 0;
        (2..open.saturating_sub(1)).any(|k| {
            cells += cells_with[k];
            cells >= k
        })
    }

    fn subsets(&mut self, house: &[Cell]) -> Result<(), Contradiction> {
        let mut matching = Matching::default();
        for &cell in house.iter().filter(|&&cell| self.of(cell).has_several()) {
            self.augment(cell, &mut matching, &mut Digits::default()).ok_or(Contradiction)?;
        }
        let moves = matching.map(|cell| cell.map_or(Digits::NONE, |cell| self.of(cell)));
        let mut left = Digits::all(self.size()).filter(|digit| matching[digit.index()].is_some());
        while let Some(first) = left.iter().next() {
            let subset = component(first, left, &moves);
            for cell in subset.iter().filter_map(|digit| matching[digit.index()]) {
                self.keep(cell, subset);
            }
            left = left - subset;
        }
        Ok(())
    }

    /// Matches a cell with a free digit, or with one whose cell can be matched with another.
    fn augment(&self, cell: Cell, matching: &mut Matching, seen: &mut Digits) -> Option<()> {
        let own = self.of(cell) - *seen;
        *seen = *seen | own;
        let free = own.iter().find(|digit| matching[digit.index()].is_none());
        let digit = free.or_else(|| {
            own.iter().find(|digit| {
                matching[digit.index()]
                    .and_then(|holder| self.augment(holder, matching, seen))
                    .is_some()
            })
        })?;
        matching[digit.index()] = Some(cell);
        Some(())
    }
}

/// The digits `among` these that `first` leads to and that lead back to it: its *strongly connected
/// component*.
fn component(first: Digit, among: Digits, moves: &Moves) -> Digits {
    let (mut reached, mut followed) = (Digits::only(first), Digits::NONE);
    while let Some(digit) = (reached - followed).iter().next() {
        reached = reached | (moves[digit.index()] & among);
        followed.insert(digit);
    }
    let mut returning = Digits::only(first);
    loop {
        let more =
            (reached - returning).filter(|digit| !(moves[digit.index()] & returning).is_empty());
        if more.is_empty() {
            return returning;
        }
        returning = returning | more;
    }
}
