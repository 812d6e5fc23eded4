//! A numbering worked out for one size.

use varisat::{Lit, Var};

use super::Numbering;
use crate::board::{Placement, Size};

/// The number that a file has for each placement. Auxiliaries follow the highest.
#[derive(Clone, Debug)]
pub struct Numbers {
    numbering: Numbering,
    size: Size,
    by_placement: Vec<i64>,
    /// By number: the index of the first placement that has it.
    by_number: Vec<Option<u16>>,
}

impl Numbers {
    pub(super) fn new(numbering: Numbering, size: Size, by_placement: Vec<i64>) -> Numbers {
        let highest = by_placement.iter().copied().fold(0, i64::max);
        let mut by_number = vec![None; highest as usize + 1];
        for (index, &number) in (0..).zip(&by_placement).filter(|&(_, &number)| number > 0) {
            by_number[number as usize].get_or_insert(index);
        }
        Numbers { numbering, size, by_placement, by_number }
    }

    /// The numbering that they come from.
    pub fn numbering(&self) -> &Numbering {
        &self.numbering
    }

    /// The size that they are for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of a placement, or 0 if it has none.
    pub fn number(&self, placement: Placement) -> usize {
        let number = self
            .size
            .has(placement)
            .then(|| self.by_placement[self.size.placement_index(placement)]);
        number.unwrap_or(0).max(0) as usize
    }

    /// The placement with this number, if there is one.
    pub fn placement(&self, number: usize) -> Option<Placement> {
        self.variable(number).map(|variable| self.size.placement(variable.index()))
    }

    /// The library's variable for the placement with this number, if there is one.
    pub(crate) fn variable(&self, number: usize) -> Option<Var> {
        self.by_number.get(number)?.map(|index| Var::from_index(index.into()))
    }

    /// The number of the first auxiliary variable.
    pub fn first_auxiliary(&self) -> usize {
        self.by_number.len()
    }

    /// One of the library's literals as DIMACS writes it: its number, negative if the literal is.
    pub fn to_dimacs(&self, literal: Lit) -> isize {
        let auxiliary = || self.first_auxiliary() + literal.index() - self.by_placement.len();
        let number = self
            .by_placement
            .get(literal.index())
            .map_or_else(|| auxiliary() as isize, |&own| own as isize);
        if literal.is_positive() { number } else { -number }
    }

    /// The first two placements that have one number, and that number.
    pub(crate) fn shared(&self) -> Option<(Placement, Placement, usize)> {
        self.size.placements().enumerate().find_map(|(index, placement)| {
            let number = self.by_placement[index].max(0) as usize;
            let first = self.variable(number).filter(|first| first.index() != index)?;
            Some((self.size.placement(first.index()), placement, number))
        })
    }

    /// The placement with the lowest number, and that number, if it is no variable's.
    pub(crate) fn below_one(&self) -> Option<(Placement, i64)> {
        let numbered = self.size.placements().zip(self.by_placement.iter().copied());
        numbered.min_by_key(|&(_, number)| number).filter(|&(_, number)| number < 1)
    }
}
