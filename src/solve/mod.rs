//! Completing, checking and counting boards.
//!
//! Start with `smallest.rs`, the loop that finds the smallest completion. The simplifier runs before
//! it, and settles many boards alone. Checking, counting and [`solve_any`] do not need the smallest,
//! so they take varisat's models as they come.

mod backbone;
mod check;
mod confirm;
mod count;
mod deadline;
pub(crate) mod learning;
mod list;
mod monitor;
mod runs;
pub(crate) mod sat;
pub(crate) mod shrink;
mod simplified;
mod simplify;
pub(crate) mod smallest;
pub(crate) mod whole;

pub use backbone::{TrueCandidates, candidates, candidates_with};
pub use check::{Status, check, check_with};
pub use count::{Count, PartialCount, count, count_until, count_with};
pub(crate) use deadline::unlimited;
pub use deadline::{Deadline, TimedOut};
pub use list::{completions, completions_with};
pub use sat::Model;
pub(crate) use simplify::Candidates;

use self::{
    confirm::confirm_model,
    sat::Sat,
    smallest::{Solver, smallest_completion},
    whole::WholeSolver,
};
use crate::{
    board::Grid,
    cnf::Recipe,
    rules::{Conflict, Puzzle},
};

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a grid is the usual case")]
pub enum Outcome {
    /// The completion.
    Solved(Grid),
    /// The givens break a rule.
    Conflict(Conflict),
    /// The givens break no rule, yet cannot be completed.
    Unsolvable,
}

impl Outcome {
    /// The completion, if there is one.
    pub fn completion(&self) -> Option<Grid> {
        match self {
            Outcome::Solved(grid) => Some(*grid),
            Outcome::Conflict(_) | Outcome::Unsolvable => None,
        }
    }

    /// What a search of this puzzle found, or else why it found nothing.
    pub(crate) fn of(puzzle: Puzzle, completion: Option<Grid>) -> Outcome {
        match completion {
            Some(grid) => Outcome::Solved(grid),
            None => puzzle.conflict().map_or(Outcome::Unsolvable, Outcome::Conflict),
        }
    }
}

/// Which formula varisat is given. The choice changes the time taken, never the smallest completion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Only what the givens leave open.
    #[default]
    Simplified,
    /// All N³ variables, encoded by this recipe.
    Whole(Recipe),
}

/// The smallest completion of a board or a [`Puzzle`], or why there is none.
pub fn solve<'a>(puzzle: impl Into<Puzzle<'a>>) -> Outcome {
    unlimited(|deadline| solve_with(puzzle, Method::Simplified, deadline))
}

/// [`solve`], with a choice of formula and a time limit.
///
/// # Errors
///
/// [`TimedOut`] if varisat is still searching at the deadline.
pub fn solve_with<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    method: Method,
    deadline: Deadline,
) -> Result<Outcome, TimedOut> {
    let puzzle = puzzle.into();
    let completion = match method {
        Method::Simplified => Candidates::new(puzzle).smallest(deadline),
        Method::Whole(recipe) => on_whole_formula(puzzle, recipe, deadline, |solver| {
            smallest_completion(solver, puzzle.size().placements())
        }),
    };
    Ok(Outcome::of(puzzle, completion?))
}

/// [`solve_with`], but content with the first completion found, which may be much quicker.
///
/// # Errors
///
/// [`TimedOut`] if varisat is still searching at the deadline.
pub fn solve_any<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    method: Method,
    deadline: Deadline,
) -> Result<Outcome, TimedOut> {
    let puzzle = puzzle.into();
    let completion = match method {
        Method::Simplified => Candidates::new(puzzle).any(deadline),
        Method::Whole(recipe) => {
            on_whole_formula(puzzle, recipe, deadline, |solver| solver.solve(None))
        }
    };
    Ok(Outcome::of(puzzle, completion?))
}

fn on_whole_formula(
    puzzle: Puzzle,
    recipe: Recipe,
    deadline: Deadline,
    search: impl FnOnce(&mut WholeSolver) -> Result<Option<Grid>, TimedOut>,
) -> Result<Option<Grid>, TimedOut> {
    if puzzle.conflict().is_some() {
        return Ok(None);
    }
    let mut solver = WholeSolver::new(puzzle.board, Sat::new(deadline));
    solver.load(&recipe.translate(puzzle.rules).cnf)?;
    let completion = search(&mut solver)?;
    if let Some(grid) = &completion {
        confirm_model(puzzle.rules, grid);
    }
    Ok(completion)
}
