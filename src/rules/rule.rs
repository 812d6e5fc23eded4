//! The rules that people write, and the constraints that each stands for.

use std::fmt;

use itertools::Itertools;

use super::{
    RuleFault,
    constraint::{Constraint, Relation},
    sum::Sum,
};
use crate::board::{Cell, Condition, Digit, Placement, Size, Unit};

/// One variant rule. It parses from and displays as its line in a rules file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
}

impl Rule {
    /// The word that its line starts with.
    pub fn word(&self) -> &'static str {
        self.into()
    }

    /// The cells that its line lists, in order. A clause lists conditions instead.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Rule::Different(cells) | Rule::Arrow(cells) | Rule::Thermo(cells) => cells,
            Rule::Cage(_, cells) | Rule::Sum(_, cells) => cells,
            Rule::Consecutive(pair) | Rule::Double(pair) => pair,
            Rule::OneOf(cell, _) => std::slice::from_ref(cell),
            Rule::Diagonal | Rule::Windoku | Rule::AntiKnight | Rule::AntiKing => &[],
            Rule::NonConsecutive | Rule::NoBoxes | Rule::Clause(_) => &[],
        }
    }

    fn conditions(&self) -> Vec<Condition> {
        match self {
            &Rule::OneOf(cell, ref digits) => {
                digits.iter().map(|&digit| Placement { cell, digit }.into()).collect()
            }
            Rule::Clause(conditions) => conditions.clone(),
            _ => Vec::new(),
        }
    }

    /// What is wrong with the rule at this size, and in which word of its line, counted from 0.
    pub(super) fn fault(&self, size: Size) -> Option<(usize, RuleFault)> {
        let (cells, conditions) = (self.cells(), self.conditions());
        let first_cell = 1 + usize::from(matches!(self, Rule::Cage(..) | Rule::Sum(..)));
        let in_cells = cells.iter().enumerate().find_map(|(place, &cell)| {
            let repeated = || cells[..place].contains(&cell).then_some(RuleFault::CellTwice(cell));
            Some((first_cell + place, RuleFault::of_cell(cell, size).or_else(repeated)?))
        });
        let in_conditions = (1 + cells.len()..).zip(&conditions).find_map(|(word, condition)| {
            Some((word, RuleFault::of_placement(condition.placement, size)?))
        });
        let in_whole = match self {
            Rule::Windoku if size != Size::CLASSIC => Some(RuleFault::Windoku(size)),
            Rule::Arrow(_) if cells.len() < 2 => Some(RuleFault::Missing("at least two cells")),
            Rule::Different(_) | Rule::Cage(..) | Rule::Sum(..) | Rule::Thermo(_) => {
                cells.is_empty().then_some(RuleFault::Missing("a cell"))
            }
            Rule::OneOf(..) if conditions.is_empty() => Some(RuleFault::Missing("a digit")),
            Rule::Clause(_) if conditions.is_empty() => Some(RuleFault::Missing("a literal")),
            _ => None,
        };
        in_cells.or(in_conditions).or(in_whole.map(|fault| (0, fault)))
    }

    /// What a rule with no [fault](Rule::fault) means.
    pub(super) fn constraints(&self, size: Size, dropped: &[Unit]) -> Vec<Constraint> {
        use Constraint::AllDifferent;
        let side = size.side();
        let differ = |steps| apart(size, steps).map(|pair| AllDifferent(pair.into())).collect();
        // No board can reach this total, and none overflows when it is added to.
        let adding = |total: u32, cells: &[Cell]| {
            Constraint::Sum(Sum::new(cells.into(), Vec::new(), total.min(1 << 16) as i32))
        };
        match self {
            Rule::Diagonal => vec![
                AllDifferent((0..side).map(|step| Cell::at(step, step)).collect()),
                AllDifferent((0..side).map(|step| Cell::at(step, side - 1 - step)).collect()),
            ],
            Rule::Windoku => [(1, 1), (1, 5), (5, 1), (5, 5)]
                .map(|(top, left)| (0..9).map(move |at| Cell::at(top + at / 3, left + at % 3)))
                .map(|block| AllDifferent(block.collect()))
                .into(),
            Rule::AntiKnight => differ(&[(1, -2), (1, 2), (2, -1), (2, 1)]),
            Rule::AntiKing => {
                // Cells that share a side differ already, unless their row or column is dropped.
                let is_open = |pair: &[Cell; 2]| {
                    let has_both =
                        |unit: &Unit| pair.iter().all(|cell| unit.cells(size).contains(cell));
                    dropped.iter().any(has_both)
                };
                let beside = apart(size, &[(0, 1), (1, 0)]).filter(is_open);
                let pairs = apart(size, &[(1, -1), (1, 1)]).chain(beside);
                pairs.map(|pair| AllDifferent(pair.into())).collect()
            }
            Rule::NonConsecutive => apart(size, &[(0, 1), (1, 0)])
                .map(|pair| Constraint::Relation(Relation::NotConsecutive, pair))
                .collect(),
            Rule::NoBoxes => Vec::new(),
            Rule::Different(cells) => vec![AllDifferent(cells.clone())],
            Rule::Cage(total, cells) => vec![AllDifferent(cells.clone()), adding(*total, cells)],
            Rule::Sum(total, cells) => vec![adding(*total, cells)],
            Rule::Arrow(cells) => {
                vec![Constraint::Sum(Sum::new(cells[1..].into(), cells[..1].into(), 0))]
            }
            Rule::Thermo(cells) => cells
                .windows(2)
                .map(|pair| Constraint::Relation(Relation::Less, [pair[0], pair[1]]))
                .collect(),
            Rule::Consecutive(pair) => vec![Constraint::Relation(Relation::Consecutive, *pair)],
            Rule::Double(pair) => vec![Constraint::Relation(Relation::Double, *pair)],
            Rule::OneOf(..) | Rule::Clause(_) => {
                vec![Constraint::Clause(self.conditions().into_iter().unique().collect())]
            }
        }
    }
}

/// The pairs of cells that are one of these steps, down and across, apart.
fn apart(size: Size, steps: &'static [(usize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    size.cells().cartesian_product(steps).filter_map(move |(cell, &(down, across))| {
        let other = Cell::new(cell.row() + down, cell.column().checked_add_signed(across)?)?;
        size.has_cell(other).then_some([cell, other])
    })
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())?;
        if let Rule::Cage(total, _) | Rule::Sum(total, _) = self {
            write!(f, " {total}")?;
        }
        self.cells().iter().try_for_each(|cell| write!(f, " {cell}"))?;
        match self {
            Rule::OneOf(_, digits) => digits.iter().try_for_each(|digit| write!(f, " {digit}")),
            Rule::Clause(all) => all.iter().try_for_each(|condition| write!(f, " {condition}")),
            _ => Ok(()),
        }
    }
}
