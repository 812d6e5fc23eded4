//! Any rule of the table as its word and its arguments, and what can be wrong with those.

use std::fmt;

use super::{RuleFault, RuleKind, kind::Part};
use crate::board::{Cell, Condition, Digit, Size, sets::Cells};

/// A rule as its line gives it. It displays as that line, with each run of cells spelled out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleLine {
    pub(super) kind: &'static RuleKind,
    arguments: Vec<Argument>,
    /// The cells among the arguments.
    cells: Vec<Cell>,
}

/// One word of a line, or one cell of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Argument {
    Number(u32),
    Cell(Cell),
    Digit(Digit),
    Literal(Condition),
    Equals,
}

impl RuleLine {
    pub(super) fn new(kind: &'static RuleKind, arguments: Vec<Argument>) -> RuleLine {
        RuleLine { kind, cells: cells_among(&arguments), arguments }
    }

    /// The total, gap or count, if the rule has one.
    pub(super) fn number_if_any(&self) -> Option<u32> {
        if let Some(&Argument::Number(number)) = self.arguments.first() {
            Some(number)
        } else {
            None
        }
    }

    /// The total, gap or count of a rule that has one.
    pub(super) fn number(&self) -> u32 {
        self.number_if_any().unwrap_or_default()
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Each cell with the next.
    pub(super) fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// The cells on each side of the equals signs.
    pub(super) fn sides(&self) -> Vec<Vec<Cell>> {
        self.arguments.split(|&argument| argument == Argument::Equals).map(cells_among).collect()
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> {
        let digit = |argument: &Argument| {
            if let Argument::Digit(digit) = *argument { Some(digit) } else { None }
        };
        self.arguments.iter().filter_map(digit)
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = Condition> {
        let condition = |argument: &Argument| {
            if let Argument::Literal(one) = *argument { Some(one) } else { None }
        };
        self.arguments.iter().filter_map(condition)
    }

    /// What is wrong with the rule at this size, and where: 0 is its word, and 1 its first argument.
    pub(super) fn fault(&self, size: Size) -> Option<(usize, RuleFault)> {
        // The cells that may not come again.
        let mut taken = Cells::default();
        let is_walk = self.kind.takes.contains(&Part::Walk);
        for (place, &argument) in (1..).zip(&self.arguments) {
            let fault = match argument {
                Argument::Number(_) => None,
                Argument::Cell(cell) if taken.has(cell) => Some(RuleFault::CellTwice(cell)),
                Argument::Cell(cell) => RuleFault::of_cell(cell, size),
                Argument::Digit(digit) => RuleFault::of_digit(digit, size),
                Argument::Literal(condition) => RuleFault::of_placement(condition.placement, size),
                Argument::Equals => None,
            };
            if let Some(fault) = fault {
                return Some((place, fault));
            }
            if is_walk || argument == Argument::Equals {
                taken = Cells::default();
            }
            if let Argument::Cell(cell) = argument {
                taken.insert(cell);
            }
        }
        let missing = self.kind.takes.iter().find_map(|&part| self.missing(part));
        let fault = missing.map(RuleFault::Missing).or((self.kind.fault_at)(size))?;
        Some((0, fault))
    }

    /// What the line lacks of this part, if it has too little.
    fn missing(&self, part: Part) -> Option<&'static str> {
        match part {
            Part::Cells { least } if self.cells.len() < least => {
                Some(["a cell", "at least two cells", "at least three cells"][least - 1])
            }
            Part::Digits if self.digits().next().is_none() => Some("a digit"),
            Part::Literals if self.conditions().next().is_none() => Some("a literal"),
            Part::Cells { .. } | Part::Digits | Part::Literals => None,
            // Only reading a line makes these parts, and it makes sure of them.
            Part::Number { .. } | Part::Cell | Part::Walk | Part::Sides | Part::Tuples => None,
        }
    }
}

fn cells_among(arguments: &[Argument]) -> Vec<Cell> {
    let cell =
        |argument: &Argument| if let Argument::Cell(cell) = *argument { Some(cell) } else { None };
    arguments.iter().filter_map(cell).collect()
}

impl fmt::Display for RuleLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.word)?;
        let (width, has_tuples) = (self.cells.len(), self.kind.takes.contains(&Part::Tuples));
        for (place, argument) in self.arguments.iter().enumerate() {
            if has_tuples && place > width && place.is_multiple_of(width) {
                f.write_str(",")?;
            }
            match argument {
                Argument::Number(number) => write!(f, " {number}"),
                Argument::Cell(cell) => write!(f, " {cell}"),
                Argument::Digit(digit) => write!(f, " {digit}"),
                Argument::Literal(condition) => write!(f, " {condition}"),
                Argument::Equals => write!(f, " ="),
            }?;
        }
        Ok(())
    }
}
