//! Finding the numbering in which a model is a grid.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::{
    cnf::{Linear, Numbering, dimacs::VARIABLE_LIMIT},
    rules::Puzzle,
};

/// How many lines of variables the search for a cube may look at: a fraction of a second.
const EFFORT: usize = 20_000_000;

/// A numbering of the form Ar + Bc + Cd + K in which a model completes the puzzle.
///
/// Several may fit: without givens, a grid cannot be told from its transpose. `dense` and `rcd` come
/// first, and then those that count rows before columns.
pub fn fitting_numbering<'a>(
    true_variables: &BTreeSet<usize>,
    puzzle: impl Into<Puzzle<'a>>,
) -> Option<Numbering> {
    let puzzle = puzzle.into();
    let linear = in_model(true_variables, puzzle)?;
    // Among the mirror images of any grid, one may well keep a few givens by chance.
    let has_few_givens = (1..puzzle.size().side()).contains(&puzzle.board.givens().count());
    if has_few_givens && linear.strides.iter().any(|&stride| stride < 0) {
        return None;
    }
    Some(linear.numbering(puzzle.size()))
}

/// [`fitting_numbering`], as a cube.
pub(crate) fn in_model(true_variables: &BTreeSet<usize>, puzzle: Puzzle) -> Option<Linear> {
    let Puzzle { rules, board } = puzzle;
    let size = rules.size();
    let highest = *true_variables.range(..=VARIABLE_LIMIT).last()?;
    let mut is_true = vec![false; highest + 1];
    for &variable in true_variables.range(..=highest) {
        is_true[variable] = true;
    }
    let fits = |linear: &Linear| {
        let holds = |placement| is_true.get(linear.number(placement) as usize) == Some(&true);
        board.givens().all(holds)
            && rules.grid(holds).is_ok()
            && linear.numbers(size).into_iter().all_unique()
    };
    let turned_to_fit = |cube: Linear| {
        let mirrored = cube.permutations().flat_map(|turned| turned.mirror_images(size));
        cube.permutations().chain(mirrored).find(fits)
    };
    let usual = Linear::usual(size);
    usual.into_iter().find(fits).or_else(|| usual.into_iter().find_map(turned_to_fit)).or_else(
        || Search { is_true: &is_true, side: size.side(), effort: EFFORT }.cube(turned_to_fit),
    )
}

/// Looks for the placements among the variables. They form a cube, and each line through it along
/// a row, a column or the digits has exactly one true variable.
struct Search<'a> {
    is_true: &'a [bool],
    side: usize,
    effort: usize,
}

impl Search<'_> {
    /// The first cube that `accept` makes something of.
    fn cube(&mut self, accept: impl Fn(Linear) -> Option<Linear>) -> Option<Linear> {
        let (side, end) = (self.side, self.is_true.len() + self.side);
        for small in 1..=side * side {
            for first in 1..end {
                if !self.is_line(first, small)? {
                    continue;
                }
                for middle in small + 1..=(end - first) / (side - 1) {
                    if !self.is_face(first, middle, small)? {
                        continue;
                    }
                    for large in middle + 1..=(end - first) / (side - 1) {
                        if self.is_face(first, large, small)?
                            && self.is_face(first, large, middle)?
                            && let Some(found) = accept(Linear {
                                first: first as i64,
                                strides: [large, middle, small].map(|stride| stride as i64),
                            })
                        {
                            return Some(found);
                        }
                    }
                }
            }
        }
        None
    }

    /// Whether the lines of a square have one true variable each, both ways. `None` gives up.
    fn is_face(&mut self, first: usize, down: usize, across: usize) -> Option<bool> {
        for step in 0..self.side {
            if !self.is_line(first + step * across, down)?
                || !self.is_line(first + step * down, across)?
            {
                return Some(false);
            }
        }
        Some(true)
    }

    fn is_line(&mut self, first: usize, stride: usize) -> Option<bool> {
        self.effort = self.effort.checked_sub(1)?;
        let line = self.is_true.iter().skip(first).step_by(stride).take(self.side);
        Some(line.filter(|&&is_true| is_true).take(2).count() == 1)
    }
}
