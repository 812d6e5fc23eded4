//! A random completion: the smallest one, when each cell has its digits in a shuffled order.

use itertools::Itertools;

use super::random::Random;
use crate::{
    board::{Grid, Placement},
    rules::Puzzle,
    solve::{Candidates, Deadline, TimedOut},
};

pub(crate) fn random_completion(
    puzzle: Puzzle,
    random: &mut Random,
    deadline: Deadline,
) -> Result<Option<Grid>, TimedOut> {
    let size = puzzle.size();
    let shuffled =
        |cell| random.shuffled(size.digits().map(move |digit| Placement { cell, digit }));
    let order = size.cells().flat_map(shuffled).collect_vec();
    // On an empty board the loop's first trials nearly all succeed. So they are put to varisat
    // together, as givens: if those have a completion, the loop would have fixed each of them.
    for share in [2, 3, 6, usize::MAX] {
        let mut candidates = Candidates::new(puzzle);
        let mut outcome = candidates.propagate();
        for &placement in &order {
            let settled = size.cell_count() - candidates.open_count();
            if outcome.is_err() || settled >= size.cell_count() / share {
                break;
            }
            if candidates.is_open(placement) {
                candidates.place(placement);
                outcome = candidates.propagate();
            }
        }
        if outcome.is_ok()
            && let Some(grid) =
                candidates.search(deadline, |solver| solver.first_in(&order, deadline))?
        {
            return Ok(Some(grid));
        }
    }
    Ok(None)
}
