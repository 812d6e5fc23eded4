//! A whole puzzle as a formula that remembers what each clause is there to say.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::{Cnf, Encoder, Occurrences, Recipe};
use crate::{
    board::{Board, Unit},
    rules::{Puzzle, Rules, Statement},
};

/// Some rules as clauses.
#[derive(Debug)]
pub(crate) struct Translation {
    pub cnf: Cnf,
    /// Each statement, with the number of clauses before its own.
    pub starts: Vec<(usize, Statement)>,
    /// The rules that the statements are about, if those lack some units of the puzzle's.
    reduced: Option<Rules>,
    occurrences: OnceLock<Occurrences>,
}

impl Translation {
    pub fn new(rules: &Rules, recipe: Recipe) -> Translation {
        let mut encoder = Encoder::whole(rules, recipe);
        let mut starts = Vec::new();
        for statement in recipe.statements(rules) {
            starts.push((encoder.cnf.clause_count(), statement));
            encoder.state(statement);
        }
        Translation { starts, ..encoder.cnf.into() }
    }

    pub fn occurrences(&self) -> &Occurrences {
        self.occurrences.get_or_init(|| Occurrences::new(&self.cnf))
    }

    /// What the clause at this place is there to say.
    pub fn statement(&self, clause: usize) -> Statement {
        self.starts[self.starts.partition_point(|&(start, _)| start <= clause) - 1].1
    }
}

/// Somebody else's clauses, which do not say what they are for.
impl From<Cnf> for Translation {
    fn from(cnf: Cnf) -> Translation {
        Translation { cnf, starts: Vec::new(), reduced: None, occurrences: OnceLock::new() }
    }
}

/// The clauses of some rules, and then a unit clause for each given.
#[derive(Clone, Debug)]
pub struct Formula<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) translation: Arc<Translation>,
    pub(crate) givens: Board,
}

impl Recipe {
    /// The formula of a puzzle, less the rules of the units in `without`.
    pub fn encode<'a>(self, puzzle: impl Into<Puzzle<'a>>, without: &[Unit]) -> Formula<'a> {
        let Puzzle { rules, board } = puzzle.into();
        let translation = if without.is_empty() {
            self.translate(rules)
        } else {
            let reduced = rules.without(without);
            // Implied sums rest on the totals of all the units.
            let translation = Translation::new(&reduced, Recipe { implied: false, ..self });
            Arc::new(Translation { reduced: Some(reduced), ..translation })
        };
        Formula { rules, translation, givens: *board }
    }

    /// The clauses of the rules alone. They are built once, and kept with the rules.
    pub(crate) fn translate(self, rules: &Rules) -> Arc<Translation> {
        let kept = rules.kept::<Mutex<HashMap<Recipe, Arc<Translation>>>>();
        let mut built = kept.lock().unwrap_or_else(PoisonError::into_inner);
        built.entry(self).or_insert_with(|| Arc::new(Translation::new(rules, self))).clone()
    }
}

impl Formula<'_> {
    /// A statement of this formula as a sentence.
    pub(super) fn describe(&self, statement: Statement) -> String {
        self.translation.reduced.as_ref().unwrap_or(self.rules).describe(statement)
    }

    /// The clauses alone, to add to, solve or grade.
    pub fn to_cnf(&self) -> Cnf {
        let mut cnf = self.translation.cnf.clone();
        self.givens.givens().for_each(|given| cnf.add_clause(&[self.rules.size().literal(given)]));
        cnf
    }

    /// The number of variables, auxiliaries included.
    pub fn variable_count(&self) -> usize {
        self.translation.cnf.variable_count()
    }

    /// The number of clauses.
    pub fn clause_count(&self) -> usize {
        self.translation.cnf.clause_count() + self.givens.givens().count()
    }

    /// The sum of the clauses' lengths.
    pub fn literal_count(&self) -> usize {
        self.translation.cnf.literal_count() + self.givens.givens().count()
    }
}
