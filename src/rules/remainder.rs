//! A total that an automaton counts down.

use crate::board::{Digit, sets::Digits};

/// What is left of a total, after some digits have been taken from it.
///
/// If the digits are known to differ, it also remembers which were taken. The diagram then has no
/// path such as 9 + 9 + 9, and so rules out far more.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Remainder {
    left: u32,
    /// The digits taken, if none may be taken twice.
    taken: Option<Digits>,
}

impl Remainder {
    pub fn of_any_digits(total: u32) -> Remainder {
        Remainder { left: total, taken: None }
    }

    pub fn of_different_digits(total: u32) -> Remainder {
        Remainder { left: total, taken: Some(Digits::NONE) }
    }

    pub fn is_zero(self) -> bool {
        self.left == 0
    }

    /// What is left after this digit too, if it can be taken.
    pub fn less(self, value: u32) -> Option<Remainder> {
        let left = self.left.checked_sub(value)?;
        let digit = Digit::from_index(value as usize - 1);
        match self.taken {
            Some(taken) if taken.has(digit) => None,
            Some(taken) if left > 0 => {
                Some(Remainder { left, taken: Some(taken | Digits::only(digit)) })
            }
            Some(_) | None => Some(Remainder::of_any_digits(left)),
        }
    }
}
