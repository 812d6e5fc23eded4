//! Asking for a model that will answer many trials at once.
//!
//! On a sparse board nearly every trial succeeds, and the time goes on finding a new model for each.
//! But *any* model with the digit on trial will do. So to try r1c2=2, we first ask varisat for a model
//! that also has r1c3=3, r1c4=4 and so on: a *run* of the digits that would be tried next. If there is
//! one, all those trials will find their digit in the last model.
//!
//! If there is none, nothing is concluded. The run is halved, and in the end the digit is tried alone.

use super::{Candidates, Deadline, TimedOut, simplified::SimplifiedSolver, smallest::Solver};
use crate::board::{Condition, Grid, Placement};

/// Makes trials with runs, which grow while they succeed and shrink when they fail.
pub(super) struct Runs {
    /// The most digits in the next run. It starts at 1, so a proper puzzle never pays for a run.
    length: usize,
    /// The length to go to when a digit succeeds alone.
    first_length: usize,
    deadline: Deadline,
}

impl Runs {
    pub fn new(first_length: usize, deadline: Deadline) -> Runs {
        Runs { length: 1, first_length, deadline }
    }

    /// A model with this placement, if there is one. With luck it has many of the upcoming ones too.
    pub fn try_placement(
        &mut self,
        solver: &mut SimplifiedSolver,
        placement: Placement,
        upcoming: &[Placement],
    ) -> Result<Option<Grid>, TimedOut> {
        if self.length > 1 {
            let mut run = self.choose(solver.candidates(), placement, upcoming)?;
            while run.len() > 1 {
                if let Some(model) = solver.solve_with(&run)? {
                    self.length = 2 * run.len();
                    return Ok(Some(model));
                }
                run.truncate(run.len() / 2);
            }
        }
        let model = solver.solve(Some(placement))?;
        self.length = if model.is_some() { self.first_length } else { 1 };
        Ok(model)
    }

    /// Takes the first placement, and each upcoming one that those before it leave open. It stops
    /// short of one that plainly contradicts them.
    fn choose(
        &self,
        candidates: &Candidates,
        first: Placement,
        upcoming: &[Placement],
    ) -> Result<Vec<Condition>, TimedOut> {
        let mut left = candidates.clone();
        let mut run = Vec::new();
        for &placement in [first].iter().chain(upcoming) {
            if !left.is_open(placement) {
                continue;
            }
            self.deadline.check()?;
            left.place(placement);
            if run.len() == self.length || left.propagate_with_subsets().is_err() {
                break;
            }
            run.push(placement.into());
        }
        Ok(run)
    }
}

/// A solver for the loop that makes its trials with runs.
pub(super) struct RunSolver<'s, 'a> {
    pub solver: &'s mut SimplifiedSolver<'a>,
    pub runs: Runs,
    /// The loop's order.
    pub order: &'s [Placement],
}

impl Solver for RunSolver<'_, '_> {
    fn solve(&mut self, assumption: Option<Placement>) -> Result<Option<Grid>, TimedOut> {
        let Some(placement) = assumption else { return self.solver.solve(None) };
        self.solver.add_unit_clauses();
        // What the loop has passed is no longer open, so all that is open is upcoming.
        self.runs.try_placement(self.solver, placement, self.order)
    }

    fn is_open(&self, placement: Placement) -> bool {
        self.solver.is_open(placement)
    }

    fn fix(&mut self, placement: Placement) {
        self.solver.fix(placement);
    }

    fn rule_out(&mut self, placement: Placement) {
        self.solver.rule_out(placement);
    }
}
