//! Which givens and rules a proper puzzle could do without.

use crate::{
    board::{Board, Cell, Digit, Grid, Placement},
    rules::{Puzzle, Rule, Rules},
    solve::{Candidates, Deadline, TimedOut},
};

/// Each given that could go, on its own, with this grid still the puzzle's only completion.
///
/// The grid must be its only completion, as [`why`](super::why) finds it.
///
/// # Errors
///
/// [`TimedOut`] if varisat is still searching at the deadline.
pub fn redundant_givens<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    only: &Grid,
    deadline: Deadline,
) -> Result<Vec<Placement>, TimedOut> {
    let Puzzle { rules, board } = puzzle.into();
    if only.as_board().size() != rules.size() {
        return Ok(Vec::new());
    }
    let solution = Solution::new(rules, only);
    let mut redundant = Vec::new();
    for given in board.givens() {
        if solution.can_spare(board, given, deadline)? {
            redundant.push(given);
        }
    }
    Ok(redundant)
}

/// Each variant rule whose line could go, on its own, with this grid still the only completion.
///
/// The grid must be the puzzle's only completion, as [`why`](super::why) finds it.
///
/// # Errors
///
/// [`TimedOut`] if varisat is still searching at the deadline.
pub fn redundant_rules<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    only: &Grid,
    deadline: Deadline,
) -> Result<Vec<Rule>, TimedOut> {
    let Puzzle { rules, board } = puzzle.into();
    if only.as_board().size() != rules.size() {
        return Ok(Vec::new());
    }
    let mut redundant = Vec::new();
    for rule in rules.variants().iter().filter(|&rule| *rule != Rule::NoBoxes) {
        deadline.check()?;
        let others = rules.variants().iter().filter(|&other| other != rule);
        let rest = &Rules::trusting(*rules.alphabet(), others.cloned().collect());
        // Deleting a line can make another rule stricter, as deleting a dot does to `all-dots`.
        let is_still_legal = Puzzle { rules: rest, board: only.as_board() }.conflict().is_none();
        if is_still_legal
            && !Candidates::new(Puzzle { rules: rest, board }).has_other_than(only, deadline)?
        {
            redundant.push(rule.clone());
        }
    }
    Ok(redundant)
}

/// The only completion of some puzzles.
pub(crate) struct Solution<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    /// By digit: the cells that hold it.
    places: Vec<Vec<Cell>>,
}

impl<'a> Solution<'a> {
    pub fn new(rules: &'a Rules, grid: &'a Grid) -> Solution<'a> {
        let mut places = vec![Vec::new(); rules.size().side()];
        grid.placements().for_each(|Placement { cell, digit }| places[digit.index()].push(cell));
        Solution { rules, grid, places }
    }

    /// Whether a given can go. Any new completion would have another digit in its cell.
    pub fn can_spare(
        &self,
        board: &Board,
        given: Placement,
        deadline: Deadline,
    ) -> Result<bool, TimedOut> {
        deadline.check()?;
        let rest = board.without(given.cell);
        let mut candidates = Candidates::new(Puzzle { rules: self.rules, board: &rest });
        candidates.remove(given);
        if candidates.propagate().is_err() {
            return Ok(true);
        }
        let mut others = rest.size().digits().filter(|&digit| digit != given.digit);
        Ok(!others.any(|other| self.can_swap(&rest, given, other))
            && candidates.any(deadline)?.is_none())
    }

    /// Swapping two digits in one cell forces the same swap in the peers that hold them, and in
    /// theirs: a *Kempe chain*. If the chain meets no given, the swap is a second completion, and no
    /// search is needed to find one.
    fn can_swap(&self, board: &Board, start: Placement, other: Digit) -> bool {
        let mut chain = vec![Placement { digit: other, ..start }];
        let mut done = 0;
        while let Some(&Placement { cell, digit }) = chain.get(done) {
            done += 1;
            for &peer in
                self.places[digit.index()].iter().filter(|&&peer| self.rules.peers(cell).has(peer))
            {
                if board[peer].is_some() {
                    return false;
                } else if chain.iter().all(|swapped| swapped.cell != peer) {
                    chain.push(Placement { cell: peer, digit: self.grid[cell] });
                }
            }
        }
        let swapped = || Board::of(board.size(), self.grid.placements().chain(chain));
        self.rules.has_only_units()
            || Puzzle { rules: self.rules, board: &swapped() }.conflict().is_none()
    }
}
