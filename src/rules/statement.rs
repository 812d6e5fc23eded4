//! The rules in pieces, each of which some clauses are there to say.
//!
//! An all-different constraint is a *group* of placements for each digit, and a cell is a group
//! too. At most one placement of a group holds, and in a group of N exactly one. Classic Sudoku is
//! 324 such groups and nothing else.

use itertools::{Either, Itertools};

use super::{Rules, Source, constraint::Constraint, sum::spell};
use crate::{
    board::{Cell, Digit, Placement},
    text::shortened,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Group {
    /// The digits that one cell could hold.
    Cell(Cell),
    /// The cells that could hold one digit, in the all-different constraint at this place.
    Digit(usize, Digit),
}

/// One thing that a completion must satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Statement {
    AtLeastOne(Group),
    AtMostOne(Group),
    /// The constraint at this place, which is not an all-different one.
    Constraint(usize),
    /// The sum at this place among the implied ones.
    Implied(usize),
    Given(Placement),
}

impl Rules {
    /// All that the rules say, but for what they imply: the cells' groups, then each constraint.
    pub(crate) fn statements(&self) -> Vec<Statement> {
        let size = self.size();
        let both = |group| [Statement::AtLeastOne(group), Statement::AtMostOne(group)];
        let mut all = size.cells().map(Group::Cell).flat_map(both).collect_vec();
        for (place, constraint) in self.constraints().iter().enumerate() {
            let groups = size.digits().map(|digit| Group::Digit(place, digit));
            match constraint {
                _ if constraint.is_implied() => {}
                Constraint::AllDifferent(cells) if cells.len() == size.side() => {
                    all.extend(groups.flat_map(both))
                }
                Constraint::AllDifferent(_) => all.extend(groups.map(Statement::AtMostOne)),
                Constraint::Relation(..)
                | Constraint::Sum(_)
                | Constraint::EqualSums(_)
                | Constraint::Combination(..)
                | Constraint::Clause(_)
                | Constraint::Diagram(_) => all.push(Statement::Constraint(place)),
            }
        }
        all
    }

    pub(crate) fn members(&self, group: Group) -> impl Iterator<Item = Placement> + Clone {
        match group {
            Group::Cell(cell) => {
                Either::Left(self.size().digits().map(move |digit| Placement { cell, digit }))
            }
            Group::Digit(place, digit) => {
                let cells = match &self.constraints()[place] {
                    Constraint::AllDifferent(cells) => &cells[..],
                    _ => &[],
                };
                Either::Right(cells.iter().map(move |&cell| Placement { cell, digit }))
            }
        }
    }

    /// A statement as a sentence.
    pub(crate) fn describe(&self, statement: Statement) -> String {
        let bound = statement.bound();
        match statement {
            Statement::AtLeastOne(group) | Statement::AtMostOne(group) => match group {
                Group::Cell(cell) => format!("{cell} has {bound} one digit"),
                Group::Digit(place, digit) => {
                    format!("{} has {} {bound} once", self.name(place), self.alphabet().name(digit))
                }
            },
            Statement::Constraint(place) if self.constraints()[place].is_implied() => {
                format!("implied by {}", self.name(place))
            }
            Statement::Constraint(place) => self.name(place),
            Statement::Implied(place) => {
                let sum = &self.implied_sums()[place];
                format!("implied sum {} = {}", spell(sum.terms()), sum.total)
            }
            Statement::Given(given) => format!("{} is given", self.alphabet().placement(given)),
        }
    }

    /// A short name for the rule of a statement, such as "cage 18 (r1c7 to r4c7)".
    pub(crate) fn subject(&self, statement: Statement) -> String {
        if let Statement::Constraint(own) = statement
            && let Source::Variant(place) = self.source(own)
            && let rule = &self.variants()[place]
            && let [first, .., last] = rule.cells()
        {
            let number = rule.number().map(|number| format!(" {number}")).unwrap_or_default();
            let part = if self.constraints()[own].is_implied() { "the rest of " } else { "" };
            return format!("{part}{}{number} ({first} to {last})", rule.word());
        }
        self.describe(statement)
    }

    /// A constraint's unit or rule, with its cells if the rule lists others or none.
    fn name(&self, constraint: usize) -> String {
        match self.source(constraint) {
            Source::Unit(unit) => unit.in_words(),
            Source::Variant(place) => {
                let (rule, own) = (&self.variants()[place], &self.constraints()[constraint]);
                let cells = own.cells();
                if matches!(own, Constraint::Clause(_)) || cells.len() == rule.cells().len() {
                    shortened(rule)
                } else {
                    format!("{} on {}", shortened(rule), shortened(cells.iter().format(" ")))
                }
            }
        }
    }

    /// What every statement of this one's family says, such as "a row has each digit at most once".
    /// Only the statements about groups have families.
    pub(crate) fn family(&self, statement: Statement) -> Option<String> {
        let (Statement::AtLeastOne(group) | Statement::AtMostOne(group)) = statement else {
            return None;
        };
        let bound = statement.bound();
        Some(match group {
            Group::Cell(_) => format!("a cell has {bound} one digit"),
            Group::Digit(place, _) => match self.source(place) {
                Source::Unit(unit) => format!("a {} has each digit {bound} once", unit.kind()),
                Source::Variant(place) => {
                    format!("{}: each digit {bound} once", self.variants()[place].word())
                }
            },
        })
    }
}

impl Statement {
    fn bound(self) -> &'static str {
        if matches!(self, Statement::AtMostOne(_)) { "at most" } else { "at least" }
    }
}
