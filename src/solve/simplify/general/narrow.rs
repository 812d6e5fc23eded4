//! What each kind of constraint rules out, given the domains of its cells.

use super::{Contradiction, Domains};
use crate::{
    board::{
        Cell, Condition, Digit, Placement,
        sets::{Cells, Digits},
    },
    rules::{
        constraint::Constraint,
        diagram::Diagram,
        relation::Relation,
        sum::{Sum, might_hold, term_bounds},
    },
};

impl Domains<'_> {
    /// *Naked single*: once r1c1 can only be 5, no peer of r1c1 can be.
    pub(super) fn naked_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(cell) = self.singles.pop() {
            let digit = self.of(cell).single().ok_or(Contradiction)?;
            self.remove_from(self.rules.peers(cell), digit);
        }
        Ok(())
    }

    fn remove_from(&mut self, cells: &Cells, digit: Digit) {
        let losing = *cells & self.places[digit.index()];
        if !losing.is_empty() {
            losing.iter().for_each(|cell| self.remove(Placement { cell, digit }));
        }
    }

    /// Applies a constraint, if any of its cells has changed.
    pub(super) fn narrow(
        &mut self,
        constraint: &Constraint,
        changed: &Cells,
    ) -> Result<(), Contradiction> {
        let any_changed = |cells: &[Cell]| cells.iter().any(|&cell| changed.has(cell));
        match constraint {
            Constraint::AllDifferent(cells) => {
                // Naked singles do all that can be done for two cells.
                if cells.len() > 2 && any_changed(cells) {
                    self.all_different(cells)?;
                }
            }
            Constraint::Relation(relation, pair) => {
                if any_changed(pair) {
                    self.arc_consistency(relation, *pair);
                }
            }
            Constraint::Sum(sum) => self.narrow_sum(sum, changed)?,
            Constraint::EqualSums(sums) => {
                for difference in &sums.differences {
                    self.narrow_sum(difference, changed)?;
                }
            }
            Constraint::Combination(cells, sets) => {
                if any_changed(cells) {
                    self.combinations(cells, sets)?;
                }
            }
            Constraint::Diagram(diagram) => {
                if any_changed(&diagram.cells) {
                    self.paths(diagram);
                }
            }
            Constraint::Clause(conditions) => self.narrow_clause(conditions)?,
        }
        Ok(())
    }

    /// Cells that all differ need as many digits as there are cells. With no more, they need each.
    fn all_different(&mut self, cells: &[Cell]) -> Result<(), Contradiction> {
        let digits = cells.iter().fold(Digits::NONE, |all, &cell| all | self.of(cell));
        if digits.len() < cells.len() {
            return Err(Contradiction);
        }
        if digits.len() == cells.len() {
            self.require(cells, digits);
        }
        Ok(())
    }

    /// Each of these digits must go in one of these cells.
    ///
    /// *Hidden single*: if only r1c4 in row 1 can be 7, it is. *Locked candidates*: if only r1c4
    /// and r1c5 can, then 7 leaves every cell that sees both, such as the rest of box 2.
    fn require(&mut self, cells: &[Cell], digits: Digits) {
        let (mut open, mut twice) = (Digits::NONE, Digits::NONE);
        let mut settled = Digits::NONE;
        for domain in cells.iter().map(|&cell| self.of(cell)) {
            if domain.has_several() {
                (open, twice) = (open | domain, twice | (open & domain));
            } else {
                settled = settled | domain;
            }
        }
        let own: Cells = cells.iter().copied().collect();
        for digit in ((digits & open) - settled).iter() {
            let places = own & self.places[digit.index()];
            if !twice.has(digit) {
                places.iter().for_each(|cell| self.place(Placement { cell, digit }));
                continue;
            }
            let mut losing = self.places[digit.index()] - own;
            if places.iter().all(|cell| {
                losing = losing & *self.rules.peers(cell);
                !losing.is_empty()
            }) {
                self.remove_from(&losing, digit);
            }
        }
    }

    /// *Arc consistency*: under `thermo r1c1 r1c2`, if r1c2 is at most 6 then r1c1 loses 6 and up.
    fn arc_consistency(&mut self, relation: &Relation, pair: [Cell; 2]) {
        for (end, cell) in pair.into_iter().enumerate() {
            let others = self.of(pair[1 - end]);
            self.keep(
                cell,
                self.of(cell).filter(|digit| !relation.partners(end, digit, others).is_empty()),
            );
        }
    }

    pub(super) fn narrow_sum(&mut self, sum: &Sum, changed: &Cells) -> Result<(), Contradiction> {
        let mut terms = sum.terms().peekable();
        if terms.peek().is_some() && !terms.any(|(cell, _)| changed.has(cell)) {
            return Ok(());
        }
        if let Some(sets) = self.rules.combinations(sum) {
            self.combinations(&sum.added, sets)?;
        }
        self.naked_singles()?;
        self.bounds(sum)
    }

    /// *Combinations*: a cage of 8 in three cells is {1,2,5} or {1,3,4}. So its cells lose 6 and
    /// up, and it needs a 1.
    fn combinations(&mut self, cells: &[Cell], sets: &[Digits]) -> Result<(), Contradiction> {
        let fits = |&set: &Digits| might_hold(cells.iter().map(|&cell| self.of(cell)), set);
        let mut fitting = sets.iter().copied().filter(fits);
        let first = fitting.next().ok_or(Contradiction)?;
        let (mut some, mut all) = (first, first);
        for set in fitting {
            (some, all) = (some | set, all & set);
        }
        cells.iter().for_each(|&cell| self.keep(cell, some));
        self.require(cells, all);
        Ok(())
    }

    /// *Bounds*: under `sum 20 r1c1 r5c5 r9c9` the other two make at most 18, so r1c1 loses 1.
    fn bounds(&mut self, sum: &Sum) -> Result<(), Contradiction> {
        let each = sum.terms().map(|(cell, sign)| term_bounds(self.of(cell), sign));
        let (least, most) =
            each.fold((0, 0), |(least, most), (low, high)| (least + low, most + high));
        if !(least..=most).contains(&sum.total) {
            return Err(Contradiction);
        }
        for (cell, sign) in sum.terms() {
            let (low, high) = term_bounds(self.of(cell), sign);
            let allowed = sum.total - (most - high)..=sum.total - (least - low);
            self.keep(
                cell,
                self.of(cell).filter(|digit| allowed.contains(&(sign * i32::from(digit.value())))),
            );
        }
        Ok(())
    }

    /// *Paths*: a cell keeps the digits that some whole path through the diagram has there. Under
    /// `table r1c1 r1c2 1 2, 4 1`, once r1c2 has lost 1, r1c1 loses 4.
    fn paths(&mut self, diagram: &Diagram) {
        let mut used = vec![Digits::NONE; diagram.cells.len()];
        diagram.visit_live_edges(
            |cell| self.of(cell),
            |place, edge| used[place] = used[place] | edge.digits,
        );
        for (&cell, digits) in diagram.cells.iter().zip(used) {
            self.keep(cell, digits);
        }
    }

    /// *Unit clause*, by cell: once all that is left of a clause is about one cell, that cell keeps
    /// only the digits that satisfy it. That is so from the start for `one-of`.
    fn narrow_clause(&mut self, conditions: &[Condition]) -> Result<(), Contradiction> {
        let (mut only_cell, mut allowed) = (None, Digits::NONE);
        for &Condition { placement: Placement { cell, digit }, holds } in conditions {
            let (domain, digit) = (self.of(cell), Digits::only(digit));
            let satisfying = if holds { domain & digit } else { domain - digit };
            if satisfying.is_empty() {
                continue;
            }
            if only_cell.is_some_and(|other| other != cell) {
                return Ok(());
            }
            (only_cell, allowed) = (Some(cell), allowed | satisfying);
        }
        self.keep(only_cell.ok_or(Contradiction)?, allowed);
        Ok(())
    }
}
