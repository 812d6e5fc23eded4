//! A list of clauses.

use itertools::Itertools;
use varisat::{Lit, Var};

use super::Meaning;

/// A formula in conjunctive normal form. It displays as DIMACS.
#[derive(Clone, Debug, Default)]
pub struct Cnf {
    variable_count: usize,
    /// The literals of all clauses, end to end.
    literals: Vec<Lit>,
    /// Where in `literals` each clause ends.
    ends: Vec<u32>,
    /// The line on which each clause starts, for those that come from a file.
    lines: Vec<u32>,
    /// By variable: what it means. A formula that is only to be solved does without.
    pub(super) meanings: Option<Vec<Meaning>>,
}

impl Cnf {
    /// A formula with no variable and no clause.
    pub fn new() -> Cnf {
        Cnf::default()
    }

    /// A formula with no clause in which variables 1 to `count` are taken, so that auxiliaries
    /// come after them.
    pub fn with_variables(count: usize) -> Cnf {
        Cnf { variable_count: count, ..Cnf::default() }
    }

    /// A variable that is higher than any so far.
    pub fn new_variable(&mut self) -> Var {
        self.variable_count += 1;
        Var::from_index(self.variable_count - 1)
    }

    /// Counts a variable as taken.
    pub(crate) fn reserve(&mut self, variable: Var) {
        self.variable_count = self.variable_count.max(variable.index() + 1);
    }

    /// Adds the clause that at least one of these is true.
    pub fn add_clause(&mut self, literals: &[Lit]) {
        self.add_literals(literals.iter().copied());
    }

    pub(crate) fn add_literals(&mut self, literals: impl IntoIterator<Item = Lit>) {
        for literal in literals {
            self.reserve(literal.var());
            self.literals.push(literal);
        }
        self.ends.push(self.literals.len() as u32);
    }

    /// Adds a clause of a file. Those before it must have their lines too.
    pub(crate) fn add_at_line(&mut self, literals: impl IntoIterator<Item = Lit>, line: usize) {
        self.add_literals(literals);
        self.lines.push(line as u32);
    }

    /// "If `premise` then `conclusion`" is the clause "not `premise`, or `conclusion`".
    pub fn add_implication(&mut self, premise: Lit, conclusion: Lit) {
        self.add_clause(&[!premise, conclusion]);
    }

    /// The positive literals of this many new variables, in a formula that keeps no meanings.
    pub(crate) fn auxiliaries(&mut self, count: usize) -> Vec<Lit> {
        (0..count).map(|_| self.new_variable().positive()).collect()
    }

    /// A new variable. Its meaning is put in words only if the formula keeps meanings.
    pub(super) fn auxiliary(&mut self, meaning: impl FnOnce(&[Meaning]) -> Meaning) -> Lit {
        if let Some(meanings) = &mut self.meanings {
            let own = meaning(meanings);
            meanings.push(own);
        }
        self.new_variable().positive()
    }

    /// A new variable that is to mean "one of these positive literals is true". It has no clause yet.
    pub(super) fn stand_in<'a>(&mut self, literals: impl IntoIterator<Item = &'a Lit>) -> Lit {
        self.auxiliary(|meanings| {
            let name = |literal: &Lit| meanings[literal.index()].when_true.as_str();
            Meaning::any_of(&literals.into_iter().map(name).collect_vec())
        })
    }

    /// Forgets the clauses, but not the variables.
    pub(crate) fn clear(&mut self) {
        self.literals.clear();
        self.ends.clear();
        self.lines.clear();
    }

    pub(crate) fn clause(&self, index: usize) -> &[Lit] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.literals[start as usize..self.ends[index] as usize]
    }

    /// The clauses, in order.
    pub fn clauses(&self) -> impl Iterator<Item = &[Lit]> + Clone {
        (0..self.clause_count()).map(|index| self.clause(index))
    }

    /// The places of the clauses that are false if just the variables with these numbers are true.
    #[cfg(feature = "cli")]
    pub(crate) fn falsified_by(
        &self,
        true_variables: &std::collections::BTreeSet<usize>,
    ) -> impl Iterator<Item = usize> {
        let is_true = |one: &Lit| true_variables.contains(&(one.index() + 1)) == one.is_positive();
        (0..self.clause_count()).filter(move |&place| !self.clause(place).iter().any(is_true))
    }

    /// The line on which a clause starts: in its file, or else in this formula as it displays.
    /// Clauses count from 0, and lines from 1.
    pub fn line(&self, clause: usize) -> usize {
        self.lines.get(clause).map_or(clause.saturating_add(2), |&line| line as usize)
    }

    /// The number of variables, auxiliaries included.
    pub fn variable_count(&self) -> usize {
        self.variable_count
    }

    /// The number of clauses.
    pub fn clause_count(&self) -> usize {
        self.ends.len()
    }

    /// The sum of the clauses' lengths.
    pub fn literal_count(&self) -> usize {
        self.literals.len()
    }
}
