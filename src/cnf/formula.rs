//! A whole puzzle as a formula that remembers what each clause is there to say.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use varisat::Var;

use super::{Cnf, Encoder, Meaning, Occurrences, Recipe};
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
    /// How they were encoded, unless the clauses are somebody else's.
    recipe: Option<Recipe>,
    /// By variable.
    meanings: OnceLock<Vec<Meaning>>,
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
        Translation { starts, recipe: Some(recipe), ..encoder.cnf.into() }
    }

    /// What a variable means, in a translation of these rules. Few formulas are ever asked, so the
    /// first question encodes the rules again, and this time keeps the meanings.
    pub fn meaning(&self, rules: &Rules, variable: Var) -> Option<&Meaning> {
        let recipe = self.recipe?;
        let meanings = self.meanings.get_or_init(|| {
            let mut encoder = Encoder::explaining(self.reduced.as_ref().unwrap_or(rules), recipe);
            for &(_, statement) in &self.starts {
                encoder.state(statement);
                encoder.cnf.clear();
            }
            encoder.cnf.meanings.unwrap_or_default()
        });
        meanings.get(variable.index())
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
        let (starts, recipe, meanings, reduced, occurrences) = Default::default();
        Translation { cnf, starts, recipe, meanings, reduced, occurrences }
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

    /// What a variable means. `None` if the formula has no such variable.
    ///
    /// ```
    /// use sudoku_sat::{Board, Rules, board::Size, cnf::{Recipe, Var}};
    ///
    /// let rules = Rules::new(Size::CLASSIC, ["cage 8 r1c1-r1c3".parse()?])?;
    /// let formula = Recipe::default().encode(rules.puzzle(&Board::EMPTY)?, &[]);
    /// let meaning = |number| formula.meaning(Var::from_dimacs(number)).unwrap();
    /// assert_eq!(meaning(12).when_true, "r1c2=3");
    /// assert_eq!(meaning(732).when_true, "cage 8 (r1c1 to r1c3) has a 2");
    /// assert_eq!(meaning(732).when_false, "cage 8 (r1c1 to r1c3) has no 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn meaning(&self, variable: Var) -> Option<&Meaning> {
        self.translation.meaning(self.rules, variable)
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
