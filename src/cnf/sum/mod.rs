//! Two ways to say what some cells add up to.

pub(super) mod combinations;
mod order;
mod shared_total;

pub(super) use order::Ladder;

use super::Encoder;
use crate::rules::sum::{EqualSums, Sum};

choice! {
    /// How a sum becomes clauses.
    pub enum SumEncoding {
        /// A variable for each set of digits that makes the total. A sum whose cells may repeat, or
        /// that has over 100 such sets, is encoded by order all the same.
        #[default]
        Combinations,
        /// Running totals, each as variables that say "at least k".
        Order,
    }
}

impl SumEncoding {
    pub(super) fn encode(self, sum: &Sum, encoder: &mut Encoder) {
        match encoder.rules.combinations(sum).filter(|_| self == SumEncoding::Combinations) {
            Some(all) => drop(combinations::encode(&sum.added, all, encoder)),
            None => order::encode(sum, encoder),
        }
    }

    pub(super) fn encode_equal(self, sums: &EqualSums, encoder: &mut Encoder) {
        match self {
            SumEncoding::Combinations => shared_total::encode(sums, encoder),
            SumEncoding::Order => {
                for difference in &sums.differences {
                    order::encode(difference, encoder);
                }
            }
        }
    }
}
