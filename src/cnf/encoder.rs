//! The translation itself: from each statement of the rules to its clauses.

use std::{collections::HashMap, iter};

use varisat::{Lit, Var};

use super::{
    Cnf, Meaning, Recipe, diagram,
    sum::{self, combinations},
};
use crate::{
    board::{Cell, Condition, sets::Digits},
    rules::{Rules, Statement, constraint::Constraint},
};

/// Stands where a literal would if its value were not known. No clause is written with it.
pub(super) fn constant(value: bool) -> Lit {
    Var::max_var().lit(value)
}

/// Writes clauses over the placements that are still open. For a whole formula that is all of them,
/// and after simplification it is few: the rest are constants, which drop out of each clause.
pub(crate) struct Encoder<'a> {
    pub(super) rules: &'a Rules,
    recipe: Recipe,
    /// By cell.
    candidates: Vec<Digits>,
    /// By placement: its literal, or a constant.
    placements: Vec<Lit>,
    /// The cells that some sum has in the order encoding.
    pub(super) ladders: HashMap<Cell, sum::Ladder>,
    /// Room for the literals of one clause.
    literals: Vec<Lit>,
    /// What the meanings of auxiliaries call the rule that is being stated.
    subject: String,
    pub cnf: Cnf,
}

impl<'a> Encoder<'a> {
    /// An encoder with a variable for every placement.
    pub fn whole(rules: &'a Rules, recipe: Recipe) -> Encoder<'a> {
        let size = rules.size();
        Encoder::new(rules, recipe, &vec![Digits::all(size); size.cell_count()])
    }

    /// The same, but it also keeps what each variable means.
    pub(super) fn explaining(rules: &'a Rules, recipe: Recipe) -> Encoder<'a> {
        let mut encoder = Encoder::whole(rules, recipe);
        let meanings = rules.size().placements().map(|placement| {
            let name = rules.alphabet().placement(placement);
            Meaning { when_false: format!("-{name}"), when_true: name, cell: Some(placement.cell) }
        });
        encoder.cnf.meanings = Some(meanings.collect());
        encoder
    }

    /// An encoder for cells with these candidates, for any statement but "at most one".
    pub fn new(rules: &'a Rules, recipe: Recipe, candidates: &[Digits]) -> Encoder<'a> {
        let (side, mut cnf) = (rules.size().side(), Cnf::new());
        let mut placements = vec![constant(false); rules.size().placement_count()];
        for (own, digits) in placements.chunks_mut(side).zip(candidates) {
            for digit in digits.iter() {
                own[digit.index()] = if digits.has_several() {
                    cnf.new_variable().positive()
                } else {
                    constant(true)
                };
            }
        }
        let (ladders, literals, subject) = Default::default();
        Encoder {
            rules,
            recipe,
            candidates: candidates.into(),
            placements,
            ladders,
            literals,
            subject,
            cnf,
        }
    }

    /// Adds the clauses that say one thing.
    pub fn state(&mut self, statement: Statement) {
        let (rules, Recipe { amo, relation, sum, .. }) = (self.rules, self.recipe);
        if self.cnf.meanings.is_some() {
            self.subject = rules.subject(statement);
        }
        match statement {
            Statement::AtLeastOne(group) => self.any_of([], rules.members(group)),
            Statement::AtMostOne(group) => {
                let members =
                    Vec::from_iter(rules.members(group).map(|member| self.literal(member)));
                amo.encode(&members, &mut self.cnf);
            }
            Statement::Constraint(place) => match &rules.constraints()[place] {
                Constraint::Relation(own, pair) => relation.encode(own, *pair, self),
                Constraint::Sum(own) => sum.encode(own, self),
                Constraint::Clause(conditions) => self.any_of([], conditions.iter().copied()),
                Constraint::Combination(cells, sets) => {
                    drop(combinations::encode(cells, sets, self))
                }
                Constraint::EqualSums(own) => sum.encode_equal(own, self),
                Constraint::Diagram(own) => diagram::encode(own, self),
                // Its groups say it.
                Constraint::AllDifferent(_) => {}
            },
            Statement::Implied(place) => sum.encode(&rules.implied_sums()[place], self),
            Statement::Given(given) => self.any_of([], [given]),
        }
    }

    pub(super) fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[self.rules.size().cell_index(cell)]
    }

    /// The literal for a placement or its negation, which may be a constant.
    pub fn literal(&self, condition: impl Into<Condition>) -> Lit {
        let Condition { placement, holds } = condition.into();
        self.placements[self.rules.size().placement_index(placement)] ^ !holds
    }

    /// A new variable, with its meaning in terms of the rule's name.
    pub(super) fn auxiliary(&mut self, meaning: impl FnOnce(&str) -> Meaning) -> Lit {
        self.cnf.auxiliary(|_| meaning(&self.subject))
    }

    /// Adds "if the premise is true, one of the conclusions is", unless that goes without saying.
    pub(super) fn implies_any(&mut self, premise: Lit, conclusions: &[Lit]) {
        if !conclusions.contains(&premise) {
            self.any_of(iter::once(!premise).chain(conclusions.iter().copied()), None::<Condition>);
        }
    }

    /// Adds a clause, unless a constant satisfies it.
    pub(super) fn clause(&mut self, literals: &[Lit]) {
        if !literals.contains(&constant(true)) {
            self.cnf.add_literals(
                literals.iter().copied().filter(|&literal| literal != constant(false)),
            );
        }
    }

    /// Adds the clause of some literals and some conditions.
    pub(super) fn any_of(
        &mut self,
        literals: impl IntoIterator<Item = Lit>,
        conditions: impl IntoIterator<Item = impl Into<Condition>>,
    ) {
        let mut all = std::mem::take(&mut self.literals);
        all.clear();
        all.extend(literals);
        all.extend(conditions.into_iter().map(|condition| self.literal(condition)));
        self.clause(&all);
        self.literals = all;
    }
}
