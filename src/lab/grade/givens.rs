//! Telling a file's puzzle from its rules.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Givens, prover::Prover, submission::Submission};
use crate::{
    board::{Board, Condition, Placement, Size},
    cnf::{Cnf, Numbers, Recipe},
    explain::propagator::Propagator,
    rules::{Puzzle, Rules},
    solve::{Deadline, TimedOut},
};

/// The puzzle that was taken out of a formula.
pub(super) struct SetAside {
    pub board: Board,
    /// Whether each given had a positive unit clause.
    pub has_every_given: bool,
}

/// Takes out the unit clauses that state givens, and the negative ones that follow from those. The
/// other unit clauses join the submission's formula.
pub(super) fn set_aside(
    submission: &mut Submission,
    rules: &Rules,
    givens: &Givens,
    deadline: Deadline,
) -> Result<SetAside, TimedOut> {
    let size = rules.size();
    if matches!(givens, Givens::None) {
        submission.keep_units(|_| true);
    }
    let units = submission.units.iter().filter_map(|&(unit, _)| size.condition(unit)).collect_vec();
    let translation = (!units.is_empty()).then(|| Recipe::default().translate(rules));
    let mut legal = translation.as_ref().map(|translation| Prover::new(&translation.cnf, deadline));
    let mut follows = |unit: Condition, board: &Board| {
        let Some(legal) = &mut legal else { return Ok(false) };
        let assumed = board.givens().map(|given| size.literal(given)).chain([!size.literal(unit)]);
        Ok(legal.settle(&assumed.collect_vec())?.is_none())
    };

    // A rule such as `one-of` is stated by unit clauses too.
    let mut beyond_rules = Vec::new();
    for &unit in &units {
        if rules.has_only_units() || !follows(unit, &Board::empty(size))? {
            beyond_rules.push(unit);
        }
    }
    let board = match givens {
        Givens::Of(board) => **board,
        Givens::InFile | Givens::None => board_in(&units, &beyond_rules, size),
    };
    let has_givens = board.givens().next().is_some();
    let mut aside = HashSet::new();
    for unit in beyond_rules {
        let is_of_puzzle = if unit.holds {
            board.holds(unit.placement)
        } else {
            board.givens().any(|given| rules.are_rivals(given, unit.placement))
                || (has_givens && follows(unit, &board)?)
        };
        if is_of_puzzle {
            aside.insert(size.literal(unit));
        }
    }
    submission.keep_units(|unit| !aside.contains(&unit));
    let has_every_given = board.givens().all(|given| units.contains(&given.into()));
    Ok(SetAside { board, has_every_given })
}

/// The givens that unit clauses state, either as one positive clause or by ruling out each of the
/// cell's other digits.
fn board_in(units: &[Condition], beyond_rules: &[Condition], size: Size) -> Board {
    let mut ruled_out = vec![false; size.placement_count()];
    for unit in units.iter().filter(|unit| !unit.holds) {
        ruled_out[size.placement_index(unit.placement)] = true;
    }
    let mut board = Board::empty(size);
    for unit in beyond_rules.iter().sorted_by_key(|unit| !unit.holds) {
        let cell = unit.placement.cell;
        let digits = size.digits().map(|digit| Placement { cell, digit });
        let left = digits.filter(|&placement| !ruled_out[size.placement_index(placement)]);
        let given = if unit.holds { Some(unit.placement) } else { left.exactly_one().ok() };
        if let Some(given) = given
            && board[cell].is_none()
        {
            board.place(given);
        }
    }
    board
}

/// The whole of a file, to be held against a puzzle's completions.
///
/// An encoder may simplify the givens away, and then never mentions the placements that they
/// settle. Such a placement is taken to hold if unit propagation from the givens places it, and
/// otherwise not to hold.
pub(super) fn with_puzzle(file: &Cnf, numbers: &Numbers, puzzle: Puzzle) -> Submission {
    let size = puzzle.size();
    let mut submission = Submission::new(file, numbers);
    submission.keep_units(|_| true);
    let mut is_mentioned = vec![false; submission.cnf.variable_count()];
    for literal in submission.cnf.clauses().flatten() {
        is_mentioned[literal.index()] = true;
    }
    if is_mentioned.contains(&false) {
        let translation = Recipe::default().translate(puzzle.rules);
        let (settled, _) = Propagator::of_board(&translation, puzzle.board);
        for literal in size.placements().map(|placement| size.literal(placement)) {
            if !is_mentioned[literal.index()] {
                submission.cnf.add_at_line([literal ^ !settled.is_true(literal)], 0);
            }
        }
    }
    submission
}
