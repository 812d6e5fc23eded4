//! The simplified formula in a solver: the default way to solve a board.

use varisat::Lit;

use super::{
    Deadline, Model, TimedOut,
    confirm::confirm_model,
    runs::{RunSolver, Runs},
    sat::Sat,
    simplify::{Candidates, Simplified},
    smallest::{Solver, smallest_completion},
};
use crate::board::{Condition, Grid, Placement, Size};

impl<'a> Candidates<'a> {
    /// The smallest completion among the candidates.
    pub fn smallest(self, deadline: Deadline) -> Result<Option<Grid>, TimedOut> {
        self.search(deadline, |solver| {
            let order = Vec::from_iter(solver.open_placements());
            solver.first_in(&order, deadline)
        })
    }

    /// The first completion that varisat finds.
    pub fn any(self, deadline: Deadline) -> Result<Option<Grid>, TimedOut> {
        self.search(deadline, |solver| solver.solve(None))
    }

    /// How many completions there are, up to `most`, by forbidding each in one solver.
    pub fn count_models(self, most: usize, deadline: Deadline) -> Result<usize, TimedOut> {
        match self.simplify(deadline)? {
            Simplified::Refuted => Ok(0),
            Simplified::Solved(_) => Ok(1),
            Simplified::Open(mut solver) => solver.count_models(most),
        }
    }

    /// Whether there is a completion besides this one, which must be among the candidates.
    pub fn has_other_than(self, known: &Grid, deadline: Deadline) -> Result<bool, TimedOut> {
        let Simplified::Open(mut solver) = self.simplify(deadline)? else { return Ok(false) };
        let held = solver.literals.iter().filter(|&&(placement, _)| known.holds(placement));
        let held = Vec::from_iter(held.map(|&(_, literal)| literal));
        // varisat starts each search from its last model, and the others are likely to be near this one.
        solver.sat.solve(&held)?;
        solver.sat.add_clause(&Vec::from_iter(held.iter().map(|&literal| !literal)));
        Ok(solver.solve(None)?.is_some())
    }

    /// Simplifies, and runs a search if that leaves the completion open.
    pub fn search(
        self,
        deadline: Deadline,
        search: impl FnOnce(&mut SimplifiedSolver<'a>) -> Result<Option<Grid>, TimedOut>,
    ) -> Result<Option<Grid>, TimedOut> {
        match self.simplify(deadline)? {
            Simplified::Solved(candidates) => Ok(Some(candidates.grid([].into_iter()))),
            Simplified::Refuted => Ok(None),
            Simplified::Open(mut solver) => search(&mut solver),
        }
    }
}

/// What simplification leaves to varisat, with the candidates kept up to date beside it so that a
/// digit that earlier choices have settled or excluded needs no call.
pub(crate) struct SimplifiedSolver<'a> {
    candidates: Candidates<'a>,
    /// Each placement that was open with the literal that stands for it, in reading order.
    literals: Vec<(Placement, Lit)>,
    sat: Sat,
    /// The digits fixed so far. They are assumed again in each call, until they are
    /// [added as clauses](SimplifiedSolver::add_unit_clauses).
    fixed: Vec<Lit>,
    /// Those of `literals` that have no unit clause. `None` while that is all of them.
    without_unit: Option<Vec<(Placement, Lit)>>,
}

impl<'a> SimplifiedSolver<'a> {
    pub(super) fn new(
        candidates: Candidates<'a>,
        literals: Vec<(Placement, Lit)>,
        sat: Sat,
    ) -> Self {
        SimplifiedSolver { candidates, literals, sat, fixed: Vec::new(), without_unit: None }
    }

    /// Runs the loop in this order, which must have every open placement.
    pub fn first_in(
        &mut self,
        order: &[Placement],
        deadline: Deadline,
    ) -> Result<Option<Grid>, TimedOut> {
        if !self.is_large() {
            return smallest_completion(self, order.iter().copied());
        }
        let runs = Runs::new(order.len(), deadline);
        smallest_completion(&mut RunSolver { solver: self, runs, order }, order.iter().copied())
    }

    /// The placements that simplification left open, in reading order.
    pub fn open_placements(&self) -> impl Iterator<Item = Placement> {
        self.literals.iter().map(|&(placement, _)| placement)
    }

    /// Tells varisat of each placement that has been settled or excluded since it was loaded.
    ///
    /// The fixed digits of a large board leave subsets. The matching sees them at once, but for
    /// varisat each is a pigeonhole problem. The price is that varisat sweeps all its clauses.
    pub fn add_unit_clauses(&mut self) {
        self.fixed.clear();
        let without_unit = self.without_unit.get_or_insert_with(|| self.literals.clone());
        let is_decided = |&mut (placement, _): &mut _| !self.candidates.is_open(placement);
        for (placement, literal) in without_unit.extract_if(.., is_decided) {
            let holds = self.candidates.has(placement);
            self.sat.add_clause(&[if holds { literal } else { !literal }]);
        }
    }

    /// Finds models and forbids each in turn, until there is no other or there are `most`.
    fn count_models(&mut self, most: usize) -> Result<usize, TimedOut> {
        for found in 0..most {
            let Some(model) = self.sat.solve(&[])? else { return Ok(found) };
            if !self.candidates.rules().has_only_units() {
                // The grid is not needed, but making it confirms the model.
                self.grid(&model);
            }
            if found + 1 < most {
                self.sat
                    .add_clause(&Vec::from_iter(self.chosen(&model).map(|&(_, literal)| !literal)));
            }
        }
        Ok(most)
    }

    /// As simplification left them, and as [fixed](Solver::fix) since.
    pub fn candidates(&self) -> &Candidates<'a> {
        &self.candidates
    }

    /// A completion in which these hold too. Each must be about a placement that was open.
    pub fn solve_with(&mut self, conditions: &[Condition]) -> Result<Option<Grid>, TimedOut> {
        let mut assumptions = self.fixed.clone();
        assumptions.extend(
            conditions.iter().map(|condition| self.literal(condition.placement) ^ !condition.holds),
        );
        let Some(model) = self.sat.solve(&assumptions)? else { return Ok(None) };
        Ok(Some(self.grid(&model)))
    }

    /// Up to 9x9, models are cheap and pigeonhole problems are small. So the loop does not repay
    /// runs, unit clauses or a matching after each digit.
    fn is_large(&self) -> bool {
        self.candidates.rules().size() > Size::CLASSIC
    }

    fn simplify_again(&mut self) {
        let outcome = if self.is_large() {
            self.candidates.propagate_with_subsets()
        } else {
            self.candidates.propagate()
        };
        debug_assert_eq!(outcome, Ok(()), "the last model is still among the candidates");
    }

    fn grid(&self, model: &Model) -> Grid {
        let grid = self.candidates.grid(self.chosen(model).map(|&(placement, _)| placement));
        confirm_model(self.candidates.rules(), &grid);
        grid
    }

    fn chosen(&self, model: &Model) -> impl Iterator<Item = &(Placement, Lit)> {
        self.literals.iter().filter(|&&(_, literal)| model.satisfies(literal))
    }

    fn literal(&self, placement: Placement) -> Lit {
        self.literals[self.literals.partition_point(|&(other, _)| other < placement)].1
    }
}

impl Solver for SimplifiedSolver<'_> {
    fn solve(&mut self, assumption: Option<Placement>) -> Result<Option<Grid>, TimedOut> {
        self.solve_with(assumption.map(Condition::from).as_slice())
    }

    fn is_open(&self, placement: Placement) -> bool {
        self.candidates.is_open(placement)
    }

    fn fix(&mut self, placement: Placement) {
        self.fixed.push(self.literal(placement));
        self.candidates.place(placement);
        self.simplify_again();
    }

    fn rule_out(&mut self, placement: Placement) {
        self.candidates.remove(placement);
        self.simplify_again();
    }
}
