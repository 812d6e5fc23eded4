//! Numberings of the form Ar + Bc + Cd + K, which nearly every encoder uses.

use std::fmt;

use itertools::Itertools;

use super::{Numbering, Numbers};
use crate::{
    board::{Placement, Size},
    cnf::dimacs::VARIABLE_LIMIT,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Linear {
    /// The number of `r1c1=1`.
    pub first: i64,
    /// What the next row, the next column and the next digit add.
    pub strides: [i64; 3],
}

impl Linear {
    pub fn dense(size: Size) -> Linear {
        let side = size.side() as i64;
        Linear { first: 1, strides: [side * side, side, 1] }
    }

    pub fn rcd(size: Size) -> Linear {
        let base = (size.side() as i64 + 1).max(10);
        Linear { first: base * base + base + 1, strides: [base * base, base, 1] }
    }

    /// The two that have names.
    pub fn usual(size: Size) -> [Linear; 2] {
        [Linear::dense(size), Linear::rcd(size)]
    }

    pub fn number(self, Placement { cell, digit }: Placement) -> i64 {
        let steps = [cell.row() - 1, cell.column() - 1, digit.index()];
        self.first
            + self.strides.iter().zip(steps).map(|(stride, step)| stride * step as i64).sum::<i64>()
    }

    pub fn numbers(self, size: Size) -> Vec<i64> {
        size.placements().map(|placement| self.number(placement)).collect()
    }

    /// The numbering worked out for a size, unless a number is past the limit.
    pub fn at(self, size: Size) -> Option<Numbers> {
        let numbers = self.numbers(size);
        let is_in_range = numbers.iter().all(|&number| number <= VARIABLE_LIMIT as i64);
        is_in_range.then(|| Numbers::new(self.numbering(size), size, numbers))
    }

    /// Whether this counts columns first, and is the other with rows and columns swapped.
    pub fn is_transpose_of(self, other: Linear) -> bool {
        let [rows, columns, digits] = self.strides.map(i64::abs);
        columns > rows && other.strides == [columns, rows, digits]
    }

    /// The six ways to give these strides to rows, columns and digits, starting with this one.
    pub fn permutations(self) -> impl Iterator<Item = Linear> {
        let orders = [[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 1, 0], [0, 2, 1], [2, 0, 1]];
        orders
            .into_iter()
            .map(move |order| Linear { strides: order.map(|axis| self.strides[axis]), ..self })
    }

    /// The seven ways to count some of the rows, the columns and the digits backwards.
    pub fn mirror_images(self, size: Size) -> impl Iterator<Item = Linear> {
        (0..3).powerset().skip(1).map(move |axes| {
            let mut reflected = self;
            for axis in axes {
                reflected.first += self.strides[axis] * (size.side() as i64 - 1);
                reflected.strides[axis] *= -1;
            }
            reflected
        })
    }

    /// Its name if it has one, and otherwise its expression.
    pub fn numbering(self, size: Size) -> Numbering {
        match self {
            _ if self == Linear::dense(size) => Numbering::Dense,
            _ if self == Linear::rcd(size) => Numbering::Rcd,
            _ => Numbering::Expression(self.to_string()),
        }
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms =
            self.strides.into_iter().zip(["r", "c", "d"]).sorted_by_key(|(stride, _)| -stride);
        let terms = terms.map(
            |(stride, name)| if stride == 1 { name.into() } else { format!("{stride}*{name}") },
        );
        let constant =
            Some(self.first - self.strides.iter().sum::<i64>()).filter(|&constant| constant != 0);
        f.write_str(
            &terms
                .chain(constant.map(|constant| constant.to_string()))
                .join(" + ")
                .replace("+ -", "- "),
        )
    }
}
