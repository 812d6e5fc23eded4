//! The order encoding (Tamura and others, 2009): a number is a ladder of variables that say "at
//! least 1", "at least 2", and so on. A sum is a chain of running totals, each the one before plus
//! a cell.
//!
//! For `sum 15 r1c1 r2c2 r3c3`, let t be r1c1 + r2c2. Typical clauses are "if r1c1 ≥ 4 and r2c2 ≥ 5
//! then t ≥ 9", and the same with ≤. Unit propagation then passes bounds along the chain both ways.
//!
//! For n cells of N digits it takes at most n²N² clauses and n²N auxiliaries.

use std::ops::RangeInclusive;

use itertools::Itertools;
use varisat::Lit;

use crate::{
    board::{Cell, Placement},
    cnf::{Encoder, Meaning, encoder::constant},
    rules::sum::{Sum, spell},
};

/// A number from `low` up. Rung i says that it is more than `low + i`.
#[derive(Clone)]
pub(in crate::cnf) struct Ladder {
    low: i32,
    rungs: Vec<Lit>,
}

pub(super) fn encode(sum: &Sum, encoder: &mut Encoder) {
    let terms =
        sum.terms().map(|(cell, sign)| Ladder::of_cell(cell, encoder).times(sign)).collect_vec();
    // What the terms that are still to be added can come to.
    let mut least: i32 = terms.iter().map(|term| term.low).sum();
    let mut most: i32 = terms.iter().map(Ladder::high).sum();
    if !(least..=most).contains(&sum.total) {
        return encoder.clause(&[]);
    }
    let mut total = Ladder { low: 0, rungs: Vec::new() };
    for (count, term) in (1..).zip(terms) {
        (least, most) = (least - term.low, most - term.high());
        let low = (total.low + term.low).max(sum.total - most);
        let high = (total.high() + term.high()).min(sum.total - least);
        let meaning = |value| Meaning {
            cell: sum.added.first().copied().filter(|_| count == 1),
            ..Meaning::at_least(&spell(sum.terms().take(count)), value)
        };
        total = total.plus(&term, low..=high, meaning, encoder);
    }
}

impl Ladder {
    fn high(&self) -> i32 {
        self.low + self.rungs.len() as i32
    }

    fn at_least(&self, value: i32) -> Lit {
        usize::try_from(value - self.low - 1)
            .map_or(constant(true), |rung| *self.rungs.get(rung).unwrap_or(&constant(false)))
    }

    fn at_most(&self, value: i32) -> Lit {
        !self.at_least(value + 1)
    }

    /// The values that it can take. Where it skips one, two rungs are the same.
    fn values(&self) -> impl Iterator<Item = i32> + Clone {
        (self.low..=self.high()).filter(|&value| self.at_least(value) != self.at_least(value + 1))
    }

    /// The digit in a cell. Every sum on the cell uses the same ladder.
    fn of_cell(cell: Cell, encoder: &mut Encoder) -> Ladder {
        if let Some(known) = encoder.ladders.get(&cell) {
            return known.clone();
        }
        let digits = encoder.candidates(cell);
        let mut ladder = Ladder { low: digits.bounds().0, rungs: Vec::new() };
        for digit in digits.iter().skip(1) {
            let rung = encoder.auxiliary(|_| Meaning {
                cell: Some(cell),
                ..Meaning::at_least(&cell.to_string(), digit.value().into())
            });
            ladder.rungs.resize((i32::from(digit.value()) - ladder.low) as usize, rung);
        }
        for digit in digits.iter() {
            let (holds, value) = (encoder.literal(Placement { cell, digit }), digit.value().into());
            let (at_least, at_most) = (ladder.at_least(value), ladder.at_most(value));
            encoder.clause(&[!holds, at_least]);
            encoder.clause(&[!holds, at_most]);
            encoder.clause(&[!at_least, !at_most, holds]);
            encoder.clause(&[at_least, at_most]);
        }
        encoder.ladders.insert(cell, ladder.clone());
        ladder
    }

    /// The number itself for sign 1, and its negative for -1.
    fn times(self, sign: i32) -> Ladder {
        if sign > 0 {
            return self;
        }
        Ladder { low: -self.high(), rungs: self.rungs.iter().rev().map(|&rung| !rung).collect() }
    }

    /// A new number that is the sum of two, and must lie in a range.
    fn plus(
        &self,
        other: &Ladder,
        range: RangeInclusive<i32>,
        meaning: impl Fn(i32) -> Meaning,
        encoder: &mut Encoder,
    ) -> Ladder {
        let (low, high) = range.into_inner();
        // Adding a constant only moves a ladder, unless the range cuts it short.
        for (moved, constant) in [(self, other), (other, self)] {
            if constant.rungs.is_empty() && high - low == moved.high() - moved.low {
                return Ladder { low, rungs: moved.rungs.clone() };
            }
        }
        let rung = |value| encoder.auxiliary(|_| meaning(value));
        let sum = Ladder { low, rungs: (low + 1..=high).map(rung).collect() };
        for (&lower, &higher) in sum.rungs.iter().tuple_windows() {
            encoder.clause(&[!higher, lower]);
        }
        for (a, b) in self.values().cartesian_product(other.values()) {
            encoder.clause(&[!self.at_least(a), !other.at_least(b), sum.at_least(a + b)]);
            encoder.clause(&[!self.at_most(a), !other.at_most(b), sum.at_most(a + b)]);
        }
        sum
    }
}
