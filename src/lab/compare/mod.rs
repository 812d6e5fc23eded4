//! Measuring how well an encoding serves a solver.

mod figures;
#[cfg(feature = "cli")]
mod outside;

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

pub use figures::Figures;
#[cfg(feature = "cli")]
pub use outside::OutsideSolver;

use super::{Rubric, Ungraded, grade};
use crate::{
    board::{Board, Grid},
    cnf::{Cnf, Formula, Numbering, Recipe, Translation},
    explain::propagator::Propagator,
    rules::{Puzzle, Rules},
    solve::{
        Candidates, Deadline, TimedOut, sat::Sat, smallest::smallest_completion, whole::WholeSolver,
    },
};

/// The time to check an answer that somebody else's formula or solver gave.
const CHECKING_LIMIT: Duration = Duration::from_secs(60);

/// One formula for the rules, ready to be measured on any number of boards, from any thread.
#[derive(Clone, Debug)]
pub struct Experiment(Subject);

#[derive(Clone, Debug)]
enum Subject {
    Recipe(Recipe),
    /// Somebody's own clauses, and the rules that they are meant to be.
    Own(Arc<Translation>, Arc<Rules>),
}

/// Why a board gave no figures.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExperimentError {
    /// The formula is for other rules than the board's.
    #[error("the formula is for another size or other rules than this board")]
    OtherRules,
    /// The formula or the solver gave a wrong answer, for this reason.
    #[error("wrong answer: {0}")]
    WrongAnswer(String),
    /// The solver printed no answer, for this reason.
    #[error("no answer: {0}")]
    NoAnswer(String),
    /// The answer could not be checked in time, so it does not count.
    #[error("its answer could not be checked: {0}")]
    Unchecked(#[from] TimedOut),
    /// The deadline was [interrupted](Deadline::or_when), so nothing was measured.
    #[error("the solver was stopped")]
    Stopped,
    /// The solver could not be run.
    #[error("cannot run the solver: {0}")]
    Io(#[from] io::Error),
}

impl Experiment {
    /// One of our encodings.
    pub fn new(recipe: Recipe) -> Experiment {
        Experiment(Subject::Recipe(recipe))
    }

    /// Somebody's own formula for these rules, less any puzzle in it. It is read as
    /// [`grade`](super::grade()) would read it, in this numbering or in the one that it evidently has.
    ///
    /// # Errors
    ///
    /// If the numbering is unusable or cannot be recognised.
    pub fn of_formula(
        file: &Cnf,
        rules: &Rules,
        numbering: Option<Numbering>,
        deadline: Deadline,
    ) -> Result<Experiment, Ungraded> {
        let (alphabet, rules) = (Some(*rules.alphabet()), rules.variants().into());
        let (rules, cnf) = grade::rules_of(
            file,
            &Rubric { alphabet, rules, numbering, ..Rubric::default() },
            deadline,
        )?;
        Ok(Experiment(Subject::Own(Arc::new(cnf.into()), rules)))
    }

    /// The formula of a puzzle.
    ///
    /// # Errors
    ///
    /// If this is somebody's own formula, and the puzzle has other rules.
    pub fn formula<'a>(
        &self,
        puzzle: impl Into<Puzzle<'a>>,
    ) -> Result<Formula<'a>, ExperimentError> {
        let Puzzle { rules, board } = puzzle.into();
        let translation = match &self.0 {
            Subject::Recipe(recipe) => recipe.translate(rules),
            Subject::Own(clauses, own)
                if (own.size(), own.variants()) == (rules.size(), rules.variants()) =>
            {
                clauses.clone()
            }
            Subject::Own(..) => return Err(ExperimentError::OtherRules),
        };
        Ok(Formula { rules, translation, givens: *board })
    }

    /// Measures one puzzle. varisat has all the time that the deadline allowed to load the formula
    /// and find the smallest completion. Our own work around that does not count.
    ///
    /// # Errors
    ///
    /// If this is somebody's own formula, and it is for other rules or leads to a wrong answer.
    pub fn measure<'a>(
        &self,
        puzzle: impl Into<Puzzle<'a>>,
        deadline: impl Into<Deadline>,
    ) -> Result<Figures, ExperimentError> {
        let (puzzle, deadline) = (puzzle.into(), deadline.into());
        let limit = deadline.span();
        let rules = self.formula(puzzle)?.translation;
        let allowance = || deadline.renewed(with_room_for_watching(limit));
        let (mut figures, is_decided) = Figures::of_inference(&rules, puzzle.board, allowance());
        // Only a watched search can be counted or stopped, but watching slows it down. So it is
        // watched first, and then the same search is timed. One that propagation decides learns
        // nothing and cannot linger, and needs no watching.
        if !is_decided {
            let (outcome, mut solver, _) = run(&rules, puzzle.board, Sat::observed(allowance()));
            (figures.learned_clauses, figures.calls) =
                (solver.sat.take_learned().count, solver.calls);
            if outcome.is_err() {
                return Ok(figures.timed_out(limit));
            }
        }
        let (outcome, solver, time) = run(&rules, puzzle.board, Sat::new(Deadline::NEVER));
        let found = outcome?;
        if let Subject::Own(..) = self.0
            && found
                != Candidates::new(puzzle).smallest(deadline.renewed(limit.max(CHECKING_LIMIT)))?
        {
            return Err(ExperimentError::WrongAnswer(
                "the formula does not lead to the smallest completion; grade it".into(),
            ));
        }
        figures.calls = solver.calls;
        Ok(figures.finished(found.is_some(), time, limit))
    }
}

/// How long a search may take while it is watched, if it would otherwise just meet this limit.
fn with_room_for_watching(limit: Duration) -> Duration {
    limit.saturating_add(limit / 2).saturating_add(Duration::from_millis(50))
}

fn run(
    rules: &Translation,
    board: &Board,
    sat: Sat,
) -> (Result<Option<Grid>, TimedOut>, WholeSolver, Duration) {
    let start = Instant::now();
    let mut solver = WholeSolver::new(board, sat);
    let outcome = solver
        .load(&rules.cnf)
        .and_then(|solver| smallest_completion(solver, board.size().placements()));
    (outcome, solver, start.elapsed())
}

impl Figures {
    /// The figures that need no solver, and whether unit propagation fills or refutes the board.
    fn of_inference(rules: &Translation, board: &Board, deadline: Deadline) -> (Figures, bool) {
        let (mut propagator, outcome) = Propagator::of_board(rules, board);
        let by_propagation = outcome.is_ok() && propagator.board(board.size()).is_full();
        let is_decided = by_propagation || outcome.is_err();
        let probed =
            if is_decided { Ok(outcome) } else { propagator.probe_failed_literals(deadline) };
        let by_failed_literals = probed == Ok(Ok(())) && propagator.board(board.size()).is_full();
        let figures = Figures {
            solved_by_propagation: by_propagation.into(),
            solved_by_failed_literals: by_failed_literals.into(),
            ..Figures::default()
        };
        (figures, is_decided)
    }
}
