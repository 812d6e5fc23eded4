//! What can be wrong with a rule, and where.

use std::io;

use itertools::Itertools;

use super::{CLAUSE_LIMIT, DIAGRAM_LIMIT, RULES_LIMIT, RuleKind};
use crate::board::{Cell, Digit, Placement, Size};

/// Why a text of rules could not be used.
#[derive(Debug, thiserror::Error)]
pub enum RuleError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is at fault.
    #[error("line {line}, column {column}: {fault}")]
    Text {
        /// The line, counted from 1.
        line: usize,
        /// The character in that line, counted from 1.
        column: usize,
        /// The cause.
        fault: RuleFault,
    },
}

/// What is wrong with a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleFault {
    /// No rule starts with this word.
    #[error("\"{0}\" is not a rule; the rules are {words}", words = RuleKind::all().map(RuleKind::word).join(", "))]
    UnknownWord(String),
    /// The first stands where the second should.
    #[error("\"{0}\" is not {1}")]
    Expected(String, &'static str),
    /// The rule ends before it has this.
    #[error("the rule needs {0}")]
    Missing(&'static str),
    /// This follows a rule that is complete.
    #[error("\"{0}\" follows a complete rule; write each rule on its own line")]
    Extra(String),
    /// A run is written from the first cell to the second, but no straight line joins them.
    #[error("{0}-{1} is not straight; a run follows a row, a column or a diagonal")]
    BentRun(Cell, Cell),
    /// A run stands in a rule that takes one cell or two, and is too long for it.
    #[error("this run has more cells than the rule takes")]
    LongRun,
    /// The digits of a table on this many cells do not make whole tuples.
    #[error("this tuple is not whole; each needs {0} digits, one for each cell")]
    BrokenTuple(usize),
    /// The board is too small for this cell.
    #[error("{0} is off a {1} board")]
    OffBoard(Cell, Size),
    /// The board is too small for this digit.
    #[error("{0} is out of range; the digits of a {1} board are 1 to {side}", side = .1.side())]
    DigitRange(u8, Size),
    /// A rule lists this cell twice.
    #[error("{0} stands twice in one rule")]
    CellTwice(Cell),
    /// This cell is given two digits.
    #[error("{0} is given two different digits")]
    GivenTwice(Cell),
    /// `windoku` at this size.
    #[error("windoku is for 9x9 boards, and this one is {0}")]
    Windoku(Size),
    /// This size has no boxes, and they are not dropped.
    #[error(
        "a {0} board has no boxes; add the rule no-boxes, or use size 4, 6, 8, 9, 12, 16 or 25"
    )]
    NoBoxShape(Size),
    /// The first size stands where the second applies.
    #[error("the size is {0} here and {1} elsewhere")]
    OtherSize(Size, Size),
    /// `size` or `given` stands among rules that are for any board.
    #[error("size and given belong in a puzzle, which is an INPUT named *.rules")]
    NotAPuzzle,
    /// The text is longer than [`RULES_LIMIT`].
    #[error("the file is larger than the limit of {} MiB", RULES_LIMIT >> 20)]
    TooLarge,
    /// The rules are past [`CLAUSE_LIMIT`].
    #[error(
        "the rules would take more than the limit of {} million clauses; use fewer or shorter rules",
        CLAUSE_LIMIT / 1_000_000
    )]
    TooManyClauses,
    /// This rule is past [`DIAGRAM_LIMIT`].
    #[error(
        "the decision diagram of \"{0}\" would take more than the limit of {limit} million steps; split the rule into smaller ones",
        limit = DIAGRAM_LIMIT / 1_000_000
    )]
    LargeDiagram(String),
}

impl RuleFault {
    pub(super) fn of_cell(cell: Cell, size: Size) -> Option<RuleFault> {
        (!size.has_cell(cell)).then_some(RuleFault::OffBoard(cell, size))
    }

    pub(super) fn of_digit(digit: Digit, size: Size) -> Option<RuleFault> {
        (digit.index() >= size.side()).then_some(RuleFault::DigitRange(digit.value(), size))
    }

    pub(super) fn of_placement(
        Placement { cell, digit }: Placement,
        size: Size,
    ) -> Option<RuleFault> {
        RuleFault::of_cell(cell, size).or(RuleFault::of_digit(digit, size))
    }

    pub(super) fn at(self, line: usize, column: usize) -> RuleError {
        RuleError::Text { line, column, fault: self }
    }
}
