//! Unit propagation in an order that a person can follow.
//!
//! The order in which forced literals are made true does not change where propagation ends. A
//! solver takes them as they come, so it may place five digits before the first has left its peers'
//! candidates. Here each digit is finished with before the next is placed:
//!
//! 1. The digit leaves the cells that may not repeat it.
//! 2. Each other rule that can now remove something takes a turn, and removes all that it can.
//! 3. The digit that has been forced for longest is placed.

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::Itertools;
use varisat::Lit;

use super::{
    Cause, Deduction, Failure, Narrowing, Quote, Removals,
    propagator::{Propagator, PutOff, Reason},
};
use crate::{
    board::{Board, Cell, Placement},
    cnf::Translation,
    rules::{Group, Rules, Source, Statement},
    text::shortened,
};

/// A propagator that remembers enough to tell what it did.
pub(super) struct Stepwise<'a> {
    clauses: Clauses<'a>,
    pub propagator: Propagator<'a>,
    /// One for each failed literal on the trail.
    failures: Vec<Failure>,
}

/// The clauses of some rules, each with what it is there to say.
#[derive(Clone, Copy)]
struct Clauses<'a> {
    rules: &'a Rules,
    translation: &'a Translation,
}

/// A rule that takes turns, by its place among the variant rules or the implied sums.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    Variant(usize),
    Implied(usize),
}

/// A literal, and the clause that forces it.
type Forced = (Lit, u32);

/// The forced literals that have not been made true yet.
#[derive(Default)]
struct Agenda {
    digits: VecDeque<Forced>,
    by_rule: HashMap<Turn, Vec<Forced>>,
    /// The keys of `by_rule`, oldest first.
    waiting: VecDeque<Turn>,
    present: Option<Turn>,
}

impl<'a> Stepwise<'a> {
    pub fn new(rules: &'a Rules, translation: &'a Translation) -> Self {
        let propagator = Propagator::new(&translation.cnf, translation.occurrences());
        Stepwise { clauses: Clauses { rules, translation }, propagator, failures: Vec::new() }
    }

    /// Propagates the givens. If a clause becomes false, this is that clause.
    pub fn start(&mut self, board: &Board) -> Option<Quote> {
        let givens = board.givens().map(|given| board.size().literal(given));
        self.assume(givens, Reason::Assumed)
    }

    /// Shows that a literal fails, and then propagates its negation as `start` does the givens.
    pub fn refute(&mut self, literal: Lit) -> Option<Quote> {
        let known = self.propagator.trail.len();
        let conflict = self.assume([literal], Reason::Assumed).expect("the literal fails");
        let needed = self.clauses.behind(&conflict, &self.propagator.trail[known..]);
        let (removals, deductions) = self.clauses.tell(&needed, Vec::new());
        self.failures.push(Failure { removals, deductions, conflict });
        self.propagator.backtrack(known);
        self.assume([!literal], Reason::FailedLiteral)
    }

    /// What the givens removed, and what was deduced after that.
    pub fn into_steps(self) -> (Removals, Vec<Deduction>) {
        self.clauses.tell(&self.propagator.trail, self.failures)
    }

    /// The literals must be open, so that only a clause can be the cause of a conflict.
    fn assume(&mut self, literals: impl IntoIterator<Item = Lit>, reason: Reason) -> Option<Quote> {
        let assigned = literals.into_iter().try_for_each(|own| self.propagator.assign(own, reason));
        match assigned.and_then(|()| self.settle()) {
            Err(Reason::Clause(clause)) => Some(self.clauses.quote(clause)),
            Ok(()) | Err(Reason::Assumed | Reason::FailedLiteral) => None,
        }
    }

    fn settle(&mut self) -> Result<(), Reason> {
        let (clauses, propagator) = (self.clauses, &mut self.propagator);
        let mut agenda = Agenda::default();
        propagator.propagate_unless(&mut agenda.keeper(clauses))?;
        propagator.force_unit_clauses(&mut agenda.keeper(clauses))?;
        propagator.propagate_unless(&mut agenda.keeper(clauses))?;
        while let Some(forced) = agenda.take_next() {
            for (literal, clause) in forced {
                propagator.assign(literal, Reason::Clause(clause))?;
            }
            propagator.propagate_unless(&mut agenda.keeper(clauses))?;
        }
        Ok(())
    }
}

impl Agenda {
    fn keeper(&mut self, clauses: Clauses) -> impl PutOff {
        move |literal, clause| self.put_off(clauses, (literal, clause))
    }

    /// Keeps a forced literal for later, unless now is its time.
    fn put_off(&mut self, clauses: Clauses, forced @ (literal, clause): Forced) -> bool {
        if clauses.places_a_digit(literal) {
            self.digits.push_back(forced);
            return true;
        }
        let Some(turn) = clauses.turn(clause).filter(|&turn| Some(turn) != self.present) else {
            return false;
        };
        if !self.by_rule.contains_key(&turn) {
            self.waiting.push_back(turn);
        }
        self.by_rule.entry(turn).or_default().push(forced);
        true
    }

    /// All that the next rule forces or, if no rule is waiting, one digit.
    fn take_next(&mut self) -> Option<Vec<Forced>> {
        self.present = self.waiting.pop_front();
        match self.present {
            Some(turn) => self.by_rule.remove(&turn),
            None => self.digits.pop_front().map(|digit| vec![digit]),
        }
    }
}

impl Clauses<'_> {
    fn literals(&self, clause: u32) -> &[Lit] {
        self.translation.cnf.clause(clause as usize)
    }

    /// Whose turn a clause waits for. Those that say "at most one" wait for none.
    fn turn(self, clause: u32) -> Option<Turn> {
        let turn = match self.translation.statement(clause as usize) {
            Statement::Constraint(place) => match self.rules.source(place) {
                Source::Variant(rule) => Turn::Variant(rule),
                Source::Unit(_) => return None,
            },
            Statement::Implied(place) => Turn::Implied(place),
            Statement::AtLeastOne(_) | Statement::AtMostOne(_) | Statement::Given(_) => {
                return None;
            }
        };
        self.bounded_cell(clause).is_none().then_some(turn)
    }

    /// The cell, if the clause only ties one cell's digits to its bounds, such as "is at least 4".
    /// Such a clause stands with the first sum on the cell, but it serves them all.
    fn bounded_cell(self, clause: u32) -> Option<Cell> {
        let literals = self.literals(clause);
        let is_placement = |&literal: &Lit| self.rules.size().condition(literal).is_some();
        if literals.len() < 2 || literals.iter().all(is_placement) {
            return None;
        }
        let cell = |literal: &Lit| self.translation.meaning(self.rules, literal.var())?.cell;
        literals.iter().map(cell).all_equal_value().ok()?
    }

    fn quote(self, clause: u32) -> Quote {
        let literals = self.literals(clause).into();
        if let Some(cell) = self.bounded_cell(clause) {
            let rule = format!("the bounds on {cell} agree with its digit");
            return Quote { literals, rule, statement: Statement::AtMostOne(Group::Cell(cell)) };
        }
        let statement = self.translation.statement(clause as usize);
        Quote { literals, rule: self.rules.describe(statement), statement }
    }

    /// The entries of a trail that a conflict rests on: its part of the *implication graph*.
    fn behind(self, conflict: &Quote, trail: &[(Lit, Reason)]) -> Vec<(Lit, Reason)> {
        let mut falsified: HashSet<Lit> = conflict.literals.iter().copied().collect();
        let mut needed = Vec::new();
        for &(literal, reason) in trail.iter().rev() {
            if falsified.contains(&!literal) {
                needed.push((literal, reason));
                if let Reason::Clause(clause) = reason {
                    falsified.extend(self.literals(clause));
                }
            }
        }
        needed.reverse();
        needed
    }

    /// Cuts a trail into deductions, each with the removals that follow it.
    fn tell(self, trail: &[(Lit, Reason)], failures: Vec<Failure>) -> (Removals, Vec<Deduction>) {
        let size = self.rules.size();
        let is_deduction = |&(literal, reason): &(Lit, Reason)| match reason {
            Reason::Clause(_) => self.places_a_digit(literal),
            Reason::FailedLiteral => true,
            Reason::Assumed => false,
        };
        let mut between = trail.split(is_deduction).map(|entries| self.removals(entries));
        let (first, mut failures) = (between.next().unwrap_or_default(), failures.into_iter());
        let mut deductions = Vec::new();
        for (&(literal, reason), removals) in
            trail.iter().filter(|&own| is_deduction(own)).zip(between)
        {
            let cause = match reason {
                Reason::Clause(clause) => Cause::Forced(self.quote(clause)),
                Reason::FailedLiteral | Reason::Assumed => {
                    Cause::FailedLiteral(failures.next().expect("each failure was kept"))
                }
            };
            deductions.push(Deduction {
                literal,
                condition: size.condition(literal),
                cause,
                removals,
            });
        }
        (first, deductions)
    }

    /// Credits each placement that became false to the rule whose turn it was.
    fn removals(self, trail: &[(Lit, Reason)]) -> Removals {
        let mut at_once = Vec::new();
        let mut turns: Vec<(Turn, Vec<Forced>)> = Vec::new();
        for &(literal, reason) in trail {
            let Reason::Clause(clause) = reason else { continue };
            if let Some(turn) = self.turn(clause)
                && turns.last().is_none_or(|(before, _)| *before != turn)
            {
                turns.push((turn, Vec::new()));
            }
            match turns.last_mut() {
                Some((_, forced)) => forced.push((literal, clause)),
                None => at_once.extend(self.placement(literal)),
            }
        }
        let by_rule = turns.iter().filter_map(|(turn, forced)| self.narrowing(*turn, forced));
        Removals { at_once, by_rule: by_rule.collect() }
    }

    /// What one turn did, unless it only settled auxiliaries.
    fn narrowing(self, turn: Turn, forced: &[Forced]) -> Option<Narrowing> {
        let first = forced.iter().position(|&(literal, _)| self.placement(literal).is_some())?;
        // A bound may have passed the removal on. Go back to the rule's own clause.
        let (mut literal, mut clause) = forced[first];
        for &earlier in forced[..first].iter().rev() {
            if self.turn(clause).is_none() && self.literals(clause).contains(&!earlier.0) {
                (literal, clause) = earlier;
            }
        }
        let clause = self.quote(clause);
        let rule = match turn {
            Turn::Variant(place) => shortened(&self.rules.variants()[place]),
            Turn::Implied(_) => clause.rule.clone(),
        };
        let removed = forced.iter().filter_map(|&(literal, _)| self.placement(literal)).collect();
        Some(Narrowing { rule, removed, clause, literal })
    }

    fn places_a_digit(self, literal: Lit) -> bool {
        self.rules.size().condition(literal).is_some_and(|condition| condition.holds)
    }

    fn placement(self, literal: Lit) -> Option<Placement> {
        Some(self.rules.size().condition(literal)?.placement)
    }
}
