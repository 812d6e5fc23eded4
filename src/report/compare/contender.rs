//! What is compared: a formula, and the solver that it is given to.

use std::{ops::AddAssign, sync::Arc};

use anyhow::{Result, ensure};

use crate::{
    Deadline, Puzzle,
    cnf::Recipe,
    lab::{Experiment, ExperimentError, Figures, OutsideSolver},
    report::{Exit, wording::printable},
    run,
};

#[derive(Clone)]
pub struct Contender {
    pub origin: Origin,
    pub experiment: Experiment,
    /// `None` is varisat.
    pub solver: Option<Arc<NamedSolver>>,
}

/// Where a formula comes from.
#[derive(Clone)]
pub enum Origin {
    Recipe(Recipe),
    File(Arc<str>),
}

/// An outside solver, and the command that the user gave for it.
pub struct NamedSolver {
    command: String,
    solver: OutsideSolver,
}

/// What one contender did, on one board or summed over several.
#[derive(Clone, Copy, Default)]
pub struct Measurement {
    /// A failure counts among its boards, and in nothing else.
    pub figures: Figures,
    /// The boards on which it gave a wrong answer, or none.
    pub failures: u64,
    /// The size of the rules.
    pub variables: usize,
    pub clauses: usize,
    pub literals: usize,
}

impl NamedSolver {
    pub fn new(command: &str) -> Result<NamedSolver> {
        let mut words = run::split(command)?;
        ensure!(!words.is_empty(), "a command is needed");
        let solver = OutsideSolver::new(words.remove(0), words);
        Ok(NamedSolver { command: printable(command), solver })
    }
}

impl Contender {
    /// What it did on one board and, if that was a failure, why.
    pub(super) fn measure(
        &self,
        puzzle: Puzzle,
        deadline: impl Fn() -> Deadline,
    ) -> (Measurement, Option<ExperimentError>) {
        let mut measurement = Measurement::default();
        let figures = self.experiment.formula(puzzle).and_then(|formula| {
            let givens = puzzle.board().givens().count();
            measurement.variables = formula.variable_count();
            measurement.clauses = formula.clause_count() - givens;
            measurement.literals = formula.literal_count() - givens;
            match &self.solver {
                Some(named) => named.solver.measure(&formula, deadline()),
                None => self.experiment.measure(puzzle, deadline()),
            }
        });
        match figures {
            Ok(figures) => (Measurement { figures, ..measurement }, None),
            Err(error) => {
                (measurement.figures.boards, measurement.failures) = (1, 1);
                (measurement, Some(error))
            }
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.origin {
            Origin::Recipe(recipe) => Some(recipe),
            Origin::File(_) => None,
        }
    }

    pub fn solver_name(&self) -> &str {
        self.solver.as_ref().map_or("varisat", |named| &named.command)
    }

    pub fn encoding(&self) -> String {
        match &self.origin {
            Origin::Recipe(recipe) => recipe.encoding.to_string(),
            Origin::File(name) => name.to_string(),
        }
    }
}

impl Measurement {
    /// How many boards it did not finish.
    pub fn unfinished(&self) -> u64 {
        self.figures.timeouts + self.failures
    }

    pub fn exit(&self) -> Exit {
        if self.failures > 0 {
            Exit::BadInput
        } else if self.figures.timeouts > 0 {
            Exit::TimedOut
        } else {
            Exit::success_if(self.figures.no_completion == 0)
        }
    }
}

impl AddAssign for Measurement {
    fn add_assign(&mut self, more: Measurement) {
        self.figures += more.figures;
        self.failures += more.failures;
        self.variables += more.variables;
        self.clauses += more.clauses;
        self.literals += more.literals;
    }
}
