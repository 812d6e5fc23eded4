//! One step of a page: what it says, and what it marks on the board.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use crate::{
    Rules,
    board::{Cell, Placement},
    rules::{Group, Source, Statement},
};

#[derive(Default, Serialize)]
pub struct Frame {
    heading: String,
    verdict: String,
    pub clause: Option<Clause>,
    pub sentence: String,
    /// Further lines, under the sentence.
    pub notes: Vec<String>,
    /// Placements, written `r1c1=3`.
    digits: BTreeMap<Tone, Vec<String>>,
    /// The cells that the heading is about.
    focus: Vec<String>,
    /// The cells of the clause, or those that are blamed.
    marked: Vec<String>,
    /// The cells of the rules that the step uses.
    shaded: Vec<String>,
    /// Those rules, by their places among the variant rules.
    rules: Vec<usize>,
}

/// The clause that a step rests on.
#[derive(Serialize)]
pub struct Clause {
    pub rule: String,
    pub literals: Vec<String>,
    pub numbers: Vec<isize>,
    /// The place of the one literal that is not false.
    pub forced: Option<usize>,
}

/// What a step does with a placement. The first three last into the later steps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// It is true.
    Placed,
    /// It is false, and is struck out.
    Removed,
    /// It is false, and is just no longer drawn.
    Gone,
    /// The solver has refused it.
    Refused,
    /// It is taken to be true, to see what follows.
    Supposed,
    /// It would be true. These are numbered in order.
    Implied,
    /// It would be false.
    Excluded,
}

impl Frame {
    pub fn new(
        heading: impl Into<String>,
        verdict: impl Into<String>,
        sentence: impl Into<String>,
    ) -> Frame {
        let (heading, verdict, sentence) = (heading.into(), verdict.into(), sentence.into());
        Frame { heading, verdict, sentence, ..Frame::default() }
    }

    pub fn draw(&mut self, tone: Tone, placements: impl IntoIterator<Item = Placement>) {
        for placement in placements {
            self.digits.entry(tone).or_default().push(placement.to_string());
        }
    }

    pub fn focus_on(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.focus = names(cells);
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.marked = names(cells);
    }

    /// Shows the cells that a statement is about, and the variant rule that it comes from.
    pub fn show_statement(&mut self, rules: &Rules, statement: Statement) {
        self.shaded = match statement {
            Statement::AtLeastOne(group) | Statement::AtMostOne(group) => {
                names(rules.members(group).map(|member| member.cell))
            }
            Statement::Constraint(place) => names(rules.constraints()[place].cells()),
            Statement::Implied(place) => {
                names(rules.implied_sums()[place].terms().map(|(cell, _)| cell))
            }
            Statement::Given(given) => names([given.cell]),
        };
        self.rules = Vec::from_iter(variant(rules, statement));
    }

    /// Shows the whole of the rule that a statement is a part of.
    pub fn show_rule_of(&mut self, rules: &Rules, statement: Statement) {
        self.show_statement(rules, statement);
        if let Some(place) = variant(rules, statement) {
            self.show_variant(rules, place);
        }
    }

    pub fn show_variant(&mut self, rules: &Rules, place: usize) {
        self.rules.push(place);
        self.shaded.extend(rules.variants()[place].cells().iter().map(Cell::to_string));
    }
}

fn variant(rules: &Rules, statement: Statement) -> Option<usize> {
    let (Statement::AtLeastOne(Group::Digit(constraint, _))
    | Statement::AtMostOne(Group::Digit(constraint, _))
    | Statement::Constraint(constraint)) = statement
    else {
        return None;
    };
    match rules.source(constraint) {
        Source::Variant(place) => Some(place),
        Source::Unit(_) => None,
    }
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().unique().map(|cell| cell.to_string()).collect()
}
