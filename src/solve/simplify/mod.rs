//! Shrinking the formula before varisat sees it.
//!
//! Most clauses are already satisfied by a puzzle's givens, and loading them costs more than the
//! search. Everything here is direct inference from the digits fixed so far: nothing is guessed,
//! probed or undone, and no placement that some completion uses is ever removed.
//!
//! [`general`] serves every size and rule, and is the one to read first. [`classic`] does more, and
//! faster, for 9x9 with no variant rule.

mod classic;
mod general;
#[cfg(test)]
mod tests;

use self::{classic::Bitboards, general::Domains};
use super::{Deadline, TimedOut, sat::Sat, simplified::SimplifiedSolver};
use crate::{
    board::{Cell, Grid, Placement, Size},
    rules::{Puzzle, Rules},
};

/// What is fixed so far leaves no completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction;

/// The placements not yet ruled out. A cell is *settled* once its digit is known, *open* until then.
#[derive(Clone)]
pub(crate) enum Candidates<'a> {
    Classic(Bitboards),
    General(Domains<'a>),
}

/// What simplification makes of a board.
pub(super) enum Simplified<'a> {
    Refuted,
    /// Every cell is settled.
    Solved(Candidates<'a>),
    /// The rest is for varisat.
    Open(SimplifiedSolver<'a>),
}

/// Does the same with either kind of candidates.
macro_rules! either {
    ($candidates:expr, $own:ident => $work:expr) => {
        match $candidates {
            Candidates::Classic($own) => $work,
            Candidates::General($own) => $work,
        }
    };
}

impl<'a> Candidates<'a> {
    /// What the givens leave, before any propagation.
    pub fn new(puzzle: Puzzle<'a>) -> Candidates<'a> {
        if puzzle.rules.is_classic() {
            Candidates::Classic(Bitboards::new(puzzle.board))
        } else {
            Candidates::General(Domains::new(puzzle))
        }
    }

    /// The rules that they are narrowed by.
    pub fn rules(&self) -> &'a Rules {
        match self {
            Candidates::Classic(_) => Rules::standard(Size::CLASSIC),
            Candidates::General(own) => own.rules,
        }
    }

    /// After propagation: whether the placement is possible but not certain.
    pub fn is_open(&self, placement: Placement) -> bool {
        either!(self, own => own.is_open(placement))
    }

    /// Whether the placement is open or certain.
    pub fn has(&self, placement: Placement) -> bool {
        either!(self, own => own.has(placement))
    }

    /// After propagation: how many cells are open.
    pub fn open_count(&self) -> usize {
        either!(self, own => own.open_count())
    }

    /// After propagation: an open cell that has few digits left, if any is open.
    pub fn narrowest(&self) -> Option<Cell> {
        either!(self, own => own.narrowest())
    }

    /// Records that a placement holds. Propagate afterwards.
    pub fn place(&mut self, placement: Placement) {
        either!(self, own => own.place(placement))
    }

    /// Records that a placement does not hold. Propagate afterwards.
    pub fn remove(&mut self, placement: Placement) {
        either!(self, own => own.remove(placement))
    }

    /// Removes candidates until no technique removes another.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        either!(self, own => own.propagate())
    }

    /// [`Candidates::propagate`], and subsets too where the simplifier has a matching.
    pub fn propagate_with_subsets(&mut self) -> Result<(), Contradiction> {
        match self {
            Candidates::Classic(own) => own.propagate(),
            Candidates::General(own) => own.propagate_with_subsets(),
        }
    }

    /// Propagates candidates that are known to contain a completion.
    pub fn propagate_satisfiable(&mut self) {
        let outcome = self.propagate();
        debug_assert_eq!(outcome, Ok(()));
    }

    /// Keeps the completions that have a placement, as some must, and returns those that do not.
    pub fn branch(&mut self, placement: Placement) -> Candidates<'a> {
        let mut without = self.clone();
        without.remove(placement);
        self.place(placement);
        self.propagate_satisfiable();
        without
    }

    /// The grid of the settled cells, and of these placements for the rest.
    pub(super) fn grid(&self, rest: impl Iterator<Item = Placement>) -> Grid {
        let mut board = either!(self, own => own.settled());
        rest.for_each(|placement| board.place(placement));
        Grid::trusting(board)
    }

    /// Narrows the candidates as far as inference goes, and hands what is left to varisat.
    pub(super) fn simplify(mut self, deadline: Deadline) -> Result<Simplified<'a>, TimedOut> {
        let mut sat = None;
        let literals = match &mut self {
            Candidates::Classic(own) => match classic::Residue::new(own) {
                Err(Contradiction) => return Ok(Simplified::Refuted),
                Ok(None) => Vec::new(),
                Ok(Some(residue)) => residue.load(sat.insert(Sat::new(deadline))),
            },
            Candidates::General(own) => match own.propagate_with_subsets() {
                Err(Contradiction) => return Ok(Simplified::Refuted),
                Ok(()) if own.open_count() == 0 => Vec::new(),
                Ok(()) => own.load(sat.insert(Sat::new(deadline)), deadline)?,
            },
        };
        Ok(match sat {
            Some(sat) => Simplified::Open(SimplifiedSolver::new(self, literals, sat)),
            None => Simplified::Solved(self),
        })
    }
}
