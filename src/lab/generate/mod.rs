//! Making boards from a seed.
//!
//! Every choice is drawn from the seed, and every question put to the solver has one right answer,
//! so a board depends on neither varisat's search nor the simplifier's strength. That is what lets a
//! seed give the same boards in every release. Two things could still change a board, and tests pin
//! both: the formulas that define a [`Level`], and what [`Puzzle::conflict`] calls a broken rule.

pub(crate) mod grid;
mod level;
mod needed;
pub(crate) mod random;

pub use level::Level;

use self::random::Random;
use crate::{
    board::{Board, Grid, Placement},
    explain::redundant::Solution,
    rules::{Puzzle, Rules},
    solve::{Deadline, TimedOut},
};

/// A request is given up after this many grids have each led to the wrong kind of board.
const ATTEMPTS: u64 = 3000;

/// How many completions a generated board has.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// One, and no given can go without losing that or the level.
    #[default]
    Unique,
    /// Several: a minimal puzzle less one given.
    Multiple,
    /// None, though no rule is broken: a minimal puzzle and one wrong given.
    Unsolvable,
}

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The rules allow no grid at all.
    #[error("these rules have no completion, so there is no grid to start from")]
    NoGrid,
    /// No board has this kind and this level.
    #[error("no {0} board is {1}: unit propagation fills only boards with one completion")]
    Impossible(Kind, Level),
    /// Many attempts found nothing.
    #[error(
        "{ATTEMPTS} attempts found no such board; there may be none at this size and with these rules"
    )]
    NoneFound,
    /// The deadline passed.
    #[error(transparent)]
    TimedOut(#[from] TimedOut),
}

/// An endless, numbered series of boards.
///
/// ```
/// use sudoku_sat::{Deadline, Rules, Status, board::Size, check, lab::Request};
///
/// let request = Request::new(Rules::standard(Size::CLASSIC), "student-17");
/// assert_eq!(check(&request.board(0, Deadline::NEVER)?), Status::Unique);
/// # Ok::<(), sudoku_sat::lab::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// The rules.
    pub rules: &'a Rules,
    /// Any text. The same request gives the same boards, on every platform and in every release.
    pub seed: &'a str,
    /// How many completions the boards have.
    pub kind: Kind,
    /// Their level, if it matters.
    pub level: Option<Level>,
}

impl<'a> Request<'a> {
    /// Proper, minimal puzzles of any level.
    pub fn new(rules: &'a Rules, seed: &'a str) -> Request<'a> {
        Request { rules, seed, kind: Kind::Unique, level: None }
    }

    /// The board with this number. It does not depend on the others.
    ///
    /// # Errors
    ///
    /// If the request cannot be met, or is not met by the deadline.
    pub fn board(&self, number: u64, deadline: Deadline) -> Result<Board, GenerateError> {
        let Request { rules, seed, kind, level } = *self;
        if let Some(level) = level.filter(|&level| kind != Kind::Unique && level != Level::Hard) {
            return Err(GenerateError::Impossible(kind, level));
        }
        for attempt in 0..ATTEMPTS {
            let random = &mut Random::new(seed, number, attempt);
            let empty = Puzzle { rules, board: &Board::empty(rules.size()) };
            let grid =
                grid::random_completion(empty, random, deadline)?.ok_or(GenerateError::NoGrid)?;
            let puzzle = self.thin_out(&grid, random, deadline)?;
            let board = match kind {
                Kind::Unique => level
                    .is_none_or(|level| Level::of(Puzzle { rules, board: &puzzle }) == level)
                    .then_some(puzzle),
                Kind::Multiple => {
                    random.shuffled(puzzle.givens()).first().map(|given| puzzle.without(given.cell))
                }
                Kind::Unsolvable => self.spoil(&puzzle, &grid, random),
            };
            match board {
                Some(board) => return Ok(board),
                // The rules alone have one completion, so every attempt would end like this one.
                None if puzzle == *empty.board => break,
                None => {}
            }
        }
        Err(GenerateError::NoneFound)
    }

    /// Removes each given in turn if the grid stays the only completion, and within the level.
    fn thin_out(
        &self,
        grid: &Grid,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<Board, TimedOut> {
        let order = random.shuffled(grid.placements());
        if let Some(level) = self.level.filter(|&level| level != Level::Hard) {
            return level.thin_out(self.rules, &order, deadline);
        }
        let solution = Solution::new(self.rules, grid);
        let mut board = Board::from(*grid);
        for given in order {
            if solution.can_spare(&board, given, deadline)? {
                board = board.without(given.cell);
            }
        }
        Ok(board)
    }

    /// Adds a given that the only completion does not have, but that breaks no rule.
    fn spoil(&self, puzzle: &Board, only: &Grid, random: &mut Random) -> Option<Board> {
        let is_wrong = |&one: &Placement| puzzle[one.cell].is_none() && !only.holds(one);
        let wrong = random.shuffled(puzzle.size().placements().filter(is_wrong));
        let mut boards =
            wrong.into_iter().map(|wrong| Board::of(puzzle.size(), puzzle.givens().chain([wrong])));
        boards.find(|board| Puzzle { rules: self.rules, board }.conflict().is_none())
    }
}
