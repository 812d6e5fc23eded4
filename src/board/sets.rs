//! Sets of digits and of cells as bits, so that one operation covers all their members.

use std::{
    array, iter,
    ops::{BitAnd, BitOr, Sub},
};

use super::{Cell, Digit, Size};

/// The positions of the bits that are set, lowest first.
pub(crate) fn ones(word: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// A set of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Digits(u32);

impl Digits {
    pub const NONE: Digits = Digits(0);

    pub fn all(size: Size) -> Digits {
        Digits((1 << size.side()) - 1)
    }

    /// Bit i stands for the digit i + 1.
    pub fn from_bits(bits: u32) -> Digits {
        Digits(bits)
    }

    pub fn only(digit: Digit) -> Digits {
        Digits(1 << digit.index())
    }

    pub fn has(self, digit: Digit) -> bool {
        self & Digits::only(digit) != Digits::NONE
    }

    pub fn insert(&mut self, digit: Digit) {
        *self = *self | Digits::only(digit);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Digits::NONE
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The one member, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        self.iter().next().filter(|_| !self.has_several())
    }

    /// The values of the smallest and the largest member.
    pub fn bounds(self) -> (i32, i32) {
        (self.0.trailing_zeros() as i32 + 1, 32 - self.0.leading_zeros() as i32)
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        ones(self.0).map(Digit::from_index)
    }

    pub fn filter(self, mut keep: impl FnMut(Digit) -> bool) -> Digits {
        self.iter().filter(|&digit| keep(digit)).collect()
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Digits {
        digits.into_iter().map(Digits::only).fold(Digits::NONE, Digits::bitor)
    }
}

/// A set of cells, a bit for each cell of the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells([u64; Size::LARGEST.cell_count().div_ceil(64)]);

impl Cells {
    /// The word that a cell is in, and its bit there.
    fn locate(cell: Cell) -> (usize, u64) {
        let index = Size::LARGEST.cell_index(cell);
        (index / 64, 1 << (index % 64))
    }

    pub fn has(&self, cell: Cell) -> bool {
        let (word, bit) = Cells::locate(cell);
        self.0[word] & bit != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = Cells::locate(cell);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = Cells::locate(cell);
        self.0[word] &= !bit;
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        // Finding the next word by its bit here is quicker than testing each.
        let mut filled =
            ones(self.0.iter().rev().fold(0_u32, |all, &word| all << 1 | u32::from(word != 0)));
        let (mut start, mut word) = (0, 0);
        iter::from_fn(move || {
            if word == 0 {
                let next = filled.next()?;
                (start, word) = (64 * next, self.0[next]);
            }
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Size::LARGEST.cell(start + lowest))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// Gives both kinds of set an operator, from what it does to one word.
macro_rules! set_operator {
    ($name:ident, $method:ident, $($operator:tt)+) => {
        impl $name for Digits {
            type Output = Digits;

            fn $method(self, other: Digits) -> Digits {
                Digits(self.0 $($operator)+ other.0)
            }
        }

        impl $name for Cells {
            type Output = Cells;

            fn $method(self, other: Cells) -> Cells {
                Cells(array::from_fn(|word| self.0[word] $($operator)+ other.0[word]))
            }
        }
    };
}

set_operator!(BitAnd, bitand, &);
set_operator!(BitOr, bitor, |);
set_operator!(Sub, sub, &!);
