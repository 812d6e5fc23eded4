//! Counting completions.
//!
//! Given one completion, the others either have its digit in some open cell or do not. The first
//! kind still have that completion to go by, and the second go to varisat for a new one.
//!
//! One solver serves a whole branch, with the choices on the way as assumptions, and no clause is kept
//! per completion. Once half of its cells are settled, a smaller solver takes over.

use std::fmt;

use super::{
    Candidates, Deadline, TimedOut, simplified::SimplifiedSolver, simplify::Simplified, unlimited,
};
use crate::{
    board::{Condition, Placement},
    rules::Puzzle,
};

/// How many completions a board has. It displays as `37` or `1000+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many and no more.
    Exactly(usize),
    /// More than the limit, which was this.
    MoreThan(usize),
}

/// Counts completions, and stops once there are more than `limit`.
pub fn count<'a>(puzzle: impl Into<Puzzle<'a>>, limit: usize) -> Count {
    unlimited(|deadline| count_with(puzzle, limit, deadline))
}

/// [`count`], with a time limit.
///
/// # Errors
///
/// [`TimedOut`] if the count is not finished at the deadline.
pub fn count_with<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    limit: usize,
    deadline: Deadline,
) -> Result<Count, TimedOut> {
    count_until(puzzle, limit, deadline).map_err(|_| TimedOut)
}

/// The deadline passed during a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("time ran out before the count finished; it had reached {found}")]
pub struct PartialCount {
    /// There are at least this many completions.
    pub found: usize,
}

/// [`count_with`], which says how far it came if time runs out.
///
/// # Errors
///
/// [`PartialCount`] if the count is not finished at the deadline.
pub fn count_until<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    limit: usize,
    deadline: Deadline,
) -> Result<Count, PartialCount> {
    let mut counter = Counter { found: 0, limit, deadline };
    match counter.start(Candidates::new(puzzle.into())) {
        Err(TimedOut) => Err(PartialCount { found: counter.found }),
        Ok(()) if counter.found > limit => Ok(Count::MoreThan(limit)),
        Ok(()) => Ok(Count::Exactly(counter.found)),
    }
}

struct Counter {
    found: usize,
    limit: usize,
    deadline: Deadline,
}

impl Counter {
    /// Counts with a new solver.
    fn start(&mut self, candidates: Candidates) -> Result<(), TimedOut> {
        self.deadline.check()?;
        match candidates.simplify(self.deadline)? {
            Simplified::Refuted => {}
            Simplified::Solved(_) => self.found += 1,
            Simplified::Open(mut solver) => {
                self.search(solver.candidates().clone(), &mut solver, &mut Vec::new())?
            }
        }
        Ok(())
    }

    /// Counts the completions among the candidates, which are the solver's models that make these
    /// choices.
    fn search(
        &mut self,
        mut candidates: Candidates,
        solver: &mut SimplifiedSolver,
        choices: &mut Vec<Condition>,
    ) -> Result<(), TimedOut> {
        let Some(known) = solver.solve_with(choices)? else { return Ok(()) };
        let (depth, mut others) = (choices.len(), Vec::new());
        self.found += 1;
        while let Some(cell) = candidates.narrowest() {
            let chosen = Placement { cell, digit: known[cell] };
            others.push(candidates.branch(chosen));
            choices.push(chosen.into());
        }
        while let Some(mut part) = others.pop().filter(|_| self.found <= self.limit) {
            choices.truncate(depth + others.len() + 1);
            choices[depth + others.len()].holds = false;
            let size = solver.candidates().open_count();
            match part.propagate().map(|()| part.open_count()) {
                Err(_) => {}
                Ok(0) => self.found += 1,
                Ok(open) if 2 * open <= size => self.start(part)?,
                Ok(_) => self.search(part, solver, choices)?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Count::Exactly(count) => write!(f, "{count}"),
            Count::MoreThan(limit) => write!(f, "{limit}+"),
        }
    }
}
