//! A rule as a value. What each one means is in the [table](super::table).

use std::{borrow::Cow, fmt};

use itertools::Itertools;

use super::{OwnRule, RuleFault, RuleKind, RuleLine, builder::Builder, line::Argument};
use crate::board::{Cell, Condition, Digit, Size};

/// One variant rule. It parses from and displays as its line in a rules file.
///
/// The commonest rules have a variant each. Every rule can be made from its line, and
/// [`Rule::own`] makes one that no line can say.
///
/// ```
/// use sudoku_sat::rules::Rule;
///
/// let rule: Rule = "sandwich 5 r1c1-r1c4".parse()?;
/// assert_eq!(rule.to_string(), "sandwich 5 r1c1 r1c2 r1c3 r1c4");
/// assert_eq!((rule.word(), rule.number(), rule.cells().len()), ("sandwich", Some(5), 4));
/// # Ok::<(), sudoku_sat::rules::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// No digit repeats on either long diagonal.
    Diagonal,
    /// Nor in the four 3x3 blocks that start at r2c2, r2c6, r6c2 and r6c6. For 9x9 only.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Cells that share a side do not differ by one.
    NonConsecutive,
    /// The boxes are dropped.
    NoBoxes,
    /// No digit repeats in these cells.
    Different(Vec<Cell>),
    /// These cells differ, and add up to the total.
    Cage(u32, Vec<Cell>),
    /// These cells add up to the total, and may repeat.
    Sum(u32, Vec<Cell>),
    /// The first cell is the sum of the rest.
    Arrow(Vec<Cell>),
    /// Each cell is larger than the one before.
    Thermo(Vec<Cell>),
    /// The two differ by one.
    Consecutive([Cell; 2]),
    /// One is twice the other.
    Double([Cell; 2]),
    /// The cell holds one of these digits.
    OneOf(Cell, Vec<Digit>),
    /// At least one of these holds.
    Clause(Vec<Condition>),
    /// Any other rule that a rules file can hold.
    Line(RuleLine),
    /// A rule from [`Rule::own`].
    Own(OwnRule),
}

impl Rule {
    /// The word that its line starts with.
    pub fn word(&self) -> &'static str {
        match self {
            Rule::Diagonal => "diagonal",
            Rule::Windoku => "windoku",
            Rule::AntiKnight => "anti-knight",
            Rule::AntiKing => "anti-king",
            Rule::NonConsecutive => "non-consecutive",
            Rule::NoBoxes => "no-boxes",
            Rule::Different(_) => "different",
            Rule::Cage(..) => "cage",
            Rule::Sum(..) => "sum",
            Rule::Arrow(_) => "arrow",
            Rule::Thermo(_) => "thermo",
            Rule::Consecutive(_) => "consecutive",
            Rule::Double(_) => "double",
            Rule::OneOf(..) => "one-of",
            Rule::Clause(_) => "clause",
            Rule::Line(line) => line.kind.word,
            Rule::Own(own) => own.name,
        }
    }

    /// The cells that its line lists, in order. A clause lists conditions instead.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Rule::Diagonal | Rule::Windoku | Rule::AntiKnight | Rule::AntiKing => &[],
            Rule::NonConsecutive | Rule::NoBoxes | Rule::Clause(_) => &[],
            Rule::Different(cells) | Rule::Arrow(cells) | Rule::Thermo(cells) => cells,
            Rule::Cage(_, cells) | Rule::Sum(_, cells) => cells,
            Rule::Consecutive(pair) | Rule::Double(pair) => pair,
            Rule::OneOf(cell, _) => std::slice::from_ref(cell),
            Rule::Line(line) => line.cells(),
            Rule::Own(own) => &own.cells,
        }
    }

    /// Its total, gap or count, if it has one.
    pub fn number(&self) -> Option<u32> {
        self.line().number_if_any()
    }

    /// The digits that its line lists, in order.
    pub fn digits(&self) -> Vec<Digit> {
        self.line().digits().collect()
    }

    /// Its kind, which says what it means and how it is drawn.
    pub fn kind(&self) -> &'static RuleKind {
        match self {
            Rule::Own(_) => &OwnRule::KIND,
            listed => RuleKind::named(listed.word()).expect("each variant has a row in the table"),
        }
    }

    /// The rule as its line gives it.
    fn line(&self) -> Cow<'_, RuleLine> {
        let mut arguments = self.cells().iter().copied().map(Argument::Cell).collect_vec();
        match self {
            Rule::Line(line) => return Cow::Borrowed(line),
            Rule::Cage(total, _) | Rule::Sum(total, _) => {
                arguments.insert(0, Argument::Number(*total))
            }
            Rule::OneOf(_, digits) => arguments.extend(digits.iter().copied().map(Argument::Digit)),
            Rule::Clause(all) => arguments.extend(all.iter().copied().map(Argument::Literal)),
            Rule::Diagonal | Rule::Windoku | Rule::AntiKnight | Rule::AntiKing => {}
            Rule::NonConsecutive | Rule::NoBoxes | Rule::Different(_) | Rule::Arrow(_) => {}
            Rule::Thermo(_) | Rule::Consecutive(_) | Rule::Double(_) | Rule::Own(_) => {}
        }
        Cow::Owned(RuleLine::new(self.kind(), arguments))
    }

    /// The rule of a line, as its own variant if it has one.
    pub(super) fn of_line(line: RuleLine) -> Rule {
        let cells = line.cells().to_vec();
        match line.kind.word {
            "diagonal" => Rule::Diagonal,
            "windoku" => Rule::Windoku,
            "anti-knight" => Rule::AntiKnight,
            "anti-king" => Rule::AntiKing,
            "non-consecutive" => Rule::NonConsecutive,
            "no-boxes" => Rule::NoBoxes,
            "different" => Rule::Different(cells),
            "cage" => Rule::Cage(line.number(), cells),
            "sum" => Rule::Sum(line.number(), cells),
            "arrow" => Rule::Arrow(cells),
            "thermo" => Rule::Thermo(cells),
            "consecutive" => Rule::Consecutive([cells[0], cells[1]]),
            "double" => Rule::Double([cells[0], cells[1]]),
            "one-of" => Rule::OneOf(cells[0], line.digits().collect()),
            "clause" => Rule::Clause(line.conditions().collect()),
            _ => Rule::Line(line),
        }
    }

    /// What is wrong with the rule at this size, and where: 0 is its word, and 1 its first argument.
    pub(super) fn fault(&self, size: Size) -> Option<(usize, RuleFault)> {
        self.line().fault(size)
    }

    /// States what a rule with no [fault](Rule::fault) means.
    pub(super) fn state(&self, out: &mut Builder) {
        if let Rule::Own(own) = self {
            own.state(out);
        } else {
            let line = self.line();
            (line.kind.constraints)(&line, out);
        }
    }
}

impl From<&Rule> for &'static str {
    fn from(rule: &Rule) -> &'static str {
        rule.word()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Rule::Own(own) = self {
            write!(f, "{} {}", own.name, own.cells.iter().format(" "))
        } else {
            self.line().fmt(f)
        }
    }
}
