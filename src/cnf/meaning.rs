//! What a variable stands for, in words.

use crate::board::Cell;

/// What a variable of a [`Formula`](super::Formula) is there to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meaning {
    /// Such as "r1c1 is at least 4".
    pub when_true: String,
    /// Such as "r1c1 is at most 3".
    pub when_false: String,
    /// The cell, if it is about one cell's digit and no rule. Several rules may share such a variable.
    pub cell: Option<Cell>,
}

impl Meaning {
    /// Two sentences that differ only in their verbs, such as "is" and "is not".
    pub(super) fn new(subject: &str, [verb, opposite]: [&str; 2], rest: &str) -> Meaning {
        Meaning {
            when_true: format!("{subject} {verb} {rest}"),
            when_false: format!("{subject} {opposite} {rest}"),
            cell: None,
        }
    }

    /// That some number is at least this value.
    pub(super) fn at_least(number: &str, value: i32) -> Meaning {
        Meaning {
            when_true: format!("{number} is at least {value}"),
            when_false: format!("{number} is at most {}", value - 1),
            cell: None,
        }
    }

    /// That one of these placements holds.
    pub(super) fn any_of(placements: &[&str]) -> Meaning {
        let list = placements.join(", ");
        let (when_true, when_false) = match placements {
            [_] => (format!("{list} holds"), format!("{list} does not hold")),
            _ => (format!("one of {list} holds"), format!("none of {list} holds")),
        };
        Meaning { when_true, when_false, cell: None }
    }
}
