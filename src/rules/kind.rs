//! What a row of the [table of rules](super::table) holds.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{Drawing, RuleFault, RuleLine, builder::Builder, sample::Shape, table::TABLE};
use crate::board::Size;

/// A word that a rule can start with, and all that is known about such rules.
///
/// ```
/// use sudoku_sat::rules::RuleKind;
///
/// assert_eq!(RuleKind::named("cage").unwrap().usage(), "cage TOTAL CELL...");
/// ```
pub struct RuleKind {
    pub(super) word: &'static str,
    /// What follows the word on its line.
    pub(super) takes: &'static [Part],
    pub(super) means: &'static str,
    /// Why the rule makes no sense on a board of this size, if it does not.
    pub(super) fault_at: fn(Size) -> Option<RuleFault>,
    pub(super) drawing: Drawing,
    /// The cells of a sample.
    pub(super) sample: Option<Shape>,
    /// States what a line with no fault means.
    pub(super) constraints: fn(&RuleLine, &mut Builder),
}

/// A stretch of a rule's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// A whole number, with what the help and an error call it.
    Number {
        name: &'static str,
        example: &'static str,
    },
    Cell,
    /// Different cells.
    Cells {
        least: usize,
    },
    /// Cells along a line, which may come back to one, as a loop does.
    Walk,
    /// Two lists of cells or more, with `=` between them.
    Sides,
    Digits,
    /// Digits, as many at a time as the rule has cells.
    Tuples,
    Literals,
}

impl RuleKind {
    /// What a row has where it says nothing else.
    pub(super) const PLAIN: RuleKind = RuleKind {
        word: "",
        takes: &[],
        means: "",
        fault_at: |_| None,
        drawing: Drawing::NotDrawn,
        sample: None,
        constraints: |_, _| {},
    };

    /// Every kind of rule that a rules file can hold.
    pub fn all() -> impl Iterator<Item = &'static RuleKind> + Clone {
        TABLE.iter()
    }

    /// The kind that starts with this word, in lower case.
    pub fn named(word: &str) -> Option<&'static RuleKind> {
        RuleKind::all().find(|kind| kind.word == word)
    }

    /// The word that its lines start with.
    pub fn word(&self) -> &'static str {
        self.word
    }

    /// How its lines are written.
    pub fn usage(&self) -> String {
        let mut usage = self.word.to_owned();
        for part in self.takes {
            usage += " ";
            usage += &match *part {
                Part::Number { name, .. } => name.into(),
                Part::Cell => "CELL".into(),
                Part::Cells { least } => vec!["CELL"; least].join(" ") + "...",
                Part::Walk => "CELL...".into(),
                Part::Sides => "CELL... = CELL... [= ...]".into(),
                Part::Digits | Part::Tuples => "DIGIT...".into(),
                Part::Literals => "LITERAL...".into(),
            };
        }
        usage
    }

    /// What it means, in a sentence or two.
    pub fn means(&self) -> &'static str {
        self.means
    }

    /// How puzzles show it.
    pub fn drawing(&self) -> Drawing {
        self.drawing
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word)
    }
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &RuleKind) -> bool {
        self.word == other.word
    }
}

impl Eq for RuleKind {}

impl Hash for RuleKind {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.word.hash(hasher);
    }
}
