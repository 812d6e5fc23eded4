//! The true candidates: every digit that a cell has in some completion.
//!
//! Each model shows a digit for every cell. So only a placement that no model has shown yet is
//! assumed in a call. If the call finds a model, that shows this placement and usually several more.
//! If it finds none, the placement is no candidate.
//!
//! In SAT terms, a literal that is true in every model belongs to the formula's *backbone*.

use super::{
    Candidates, Deadline, Status, TimedOut, runs::Runs, simplified::SimplifiedSolver,
    simplify::Simplified, smallest::Solver, unlimited,
};
use crate::{
    board::{Cell, Digit, Placement},
    rules::Puzzle,
};

/// Runs start short, because many of the placements in doubt have no model.
const FIRST_RUN: usize = 4;

/// For each cell, every digit that it has in some completion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueCandidates {
    status: Status,
    placements: Vec<Placement>,
}

impl TrueCandidates {
    /// What [`check`](crate::check) says of the same puzzle.
    pub fn status(&self) -> Status {
        self.status.clone()
    }

    /// Every placement that some completion has, by cell and then by digit.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The digits of one cell, smallest first. With no completion there are none.
    pub fn digits(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        let start = self.placements.partition_point(|placement| placement.cell < cell);
        let own = self.placements[start..].iter().take_while(move |one| one.cell == cell);
        own.map(|placement| placement.digit)
    }

    /// The *backbone*: the placements that every completion has, givens included.
    pub fn backbone(&self) -> impl Iterator<Item = Placement> {
        let cells = self.placements.chunk_by(|one, next| one.cell == next.cell);
        cells.filter(|own| own.len() == 1).map(|own| own[0])
    }
}

/// The digits that each cell has in some completion.
///
/// ```
/// use sudoku_sat::{Board, board::Cell, candidates};
///
/// let board: Board = format!("{:.<81}", "1234567").parse()?;
/// let last = Cell::new(1, 9).unwrap();
/// assert!(candidates(&board).digits(last).map(|digit| digit.value()).eq([8, 9]));
/// # Ok::<(), sudoku_sat::ParseError>(())
/// ```
pub fn candidates<'a>(puzzle: impl Into<Puzzle<'a>>) -> TrueCandidates {
    unlimited(|deadline| candidates_with(puzzle, deadline))
}

/// [`candidates`], with a time limit.
///
/// # Errors
///
/// [`TimedOut`] if some digit is still in doubt at the deadline.
pub fn candidates_with<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    deadline: Deadline,
) -> Result<TrueCandidates, TimedOut> {
    let puzzle = puzzle.into();
    let placements = match Candidates::new(puzzle).simplify(deadline)? {
        Simplified::Refuted => Vec::new(),
        Simplified::Solved(settled) => settled.grid([].into_iter()).placements().collect(),
        Simplified::Open(mut solver) => in_some_model(&mut solver, deadline)?,
    };
    let status = if placements.is_empty() {
        Status::without_completion(puzzle)
    } else if placements.len() == puzzle.size().cell_count() {
        Status::Unique
    } else {
        Status::Multiple
    };
    Ok(TrueCandidates { status, placements })
}

fn in_some_model(
    solver: &mut SimplifiedSolver,
    deadline: Deadline,
) -> Result<Vec<Placement>, TimedOut> {
    let Some(first) = solver.solve(None)? else { return Ok(Vec::new()) };
    let mut shown = Vec::from_iter(first.placements());
    let mut in_doubt = Vec::from_iter(solver.open_placements().filter(|&one| !first.holds(one)));
    let mut runs = Runs::new(FIRST_RUN, deadline);
    while let Some((&placement, upcoming)) = in_doubt.split_first() {
        if let Some(model) = runs.try_placement(solver, placement, upcoming)? {
            shown.extend(in_doubt.extract_if(.., |one| model.holds(*one)));
        } else {
            solver.rule_out(placement);
            in_doubt.retain(|&one| solver.is_open(one));
        }
    }
    shown.sort_unstable();
    Ok(shown)
}
