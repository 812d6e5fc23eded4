//! Relations: which pairs of digits two cells may hold.

use std::sync::Arc;

use itertools::Itertools;

use crate::board::{Digit, Size, sets::Digits};

/// For each digit in the first cell, and then in the second: the digits that the other may hold.
#[derive(Clone, Debug)]
pub(crate) struct Relation(Arc<[[Digits; Size::LARGEST.side()]; 2]>);

impl Relation {
    /// The pairs whose values pass a test.
    pub(super) fn new(size: Size, allows: impl Fn(u32, u32) -> bool) -> Relation {
        let mut partners = [[Digits::NONE; Size::LARGEST.side()]; 2];
        for (first, second) in size.digits().cartesian_product(size.digits()) {
            if allows(first.value().into(), second.value().into()) {
                partners[0][first.index()].insert(second);
                partners[1][second.index()].insert(first);
            }
        }
        Relation(Arc::new(partners))
    }

    pub fn allows(&self, first: Digit, second: Digit) -> bool {
        self.0[0][first.index()].has(second)
    }

    /// The digits `among` those of the other cell that go with `digit` in cell 0 or 1 of the pair.
    pub fn partners(&self, end: usize, digit: Digit, among: Digits) -> Digits {
        self.0[end][digit.index()] & among
    }
}
