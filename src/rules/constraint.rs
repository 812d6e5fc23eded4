//! The kinds of constraint, and what each means for a board.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    diagram::Diagram,
    relation::Relation,
    sum::{EqualSums, Sum},
};
use crate::board::{Board, Cell, Condition, Placement, Size, sets::Digits};

#[derive(Clone, Debug)]
pub(crate) enum Constraint {
    /// No digit repeats. With N cells this is a *house*, which has every digit.
    AllDifferent(Vec<Cell>),
    Relation(Relation, [Cell; 2]),
    Sum(Sum),
    EqualSums(EqualSums),
    /// Cells that all differ hold one of these sets, each of as many digits as there are cells.
    Combination(Vec<Cell>, Vec<Digits>),
    /// At least one holds.
    Clause(Vec<Condition>),
    Diagram(Arc<Diagram>),
}

impl Constraint {
    /// The cells that it is about. A clause or equal sums may name one several times.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Constraint::AllDifferent(cells) | Constraint::Combination(cells, _) => cells.clone(),
            Constraint::EqualSums(sums) => sums.sides.concat(),
            Constraint::Diagram(diagram) => diagram.cells.clone(),
            Constraint::Relation(_, pair) => pair.into(),
            Constraint::Sum(sum) => sum.terms().map(|(cell, _)| cell).collect(),
            Constraint::Clause(all) => all.iter().map(|one| one.placement.cell).collect(),
        }
    }

    /// Whether it follows from the other constraints, and no rule states it.
    pub fn is_implied(&self) -> bool {
        matches!(self, Constraint::Diagram(diagram) if diagram.is_implied)
    }

    /// The givens that break it whatever the empty cells come to hold, if they plainly do.
    pub fn broken_by(&self, board: &Board) -> Option<Vec<Placement>> {
        let given = |cell: Cell| board[cell].map(|digit| Placement { cell, digit });
        let is_broken = match self {
            Constraint::AllDifferent(cells) => {
                let mut seen = [None; Size::LARGEST.side()];
                for later in cells.iter().filter_map(|&cell| given(cell)) {
                    if let Some(earlier) = seen[later.digit.index()].replace(later) {
                        return Some(vec![earlier, later]);
                    }
                }
                false
            }
            Constraint::Relation(relation, [first, second]) => {
                !relation.allows(board[*first]?, board[*second]?)
            }
            Constraint::Sum(sum) => sum.is_broken_by(board),
            Constraint::EqualSums(sums) => {
                sums.differences.iter().any(|sum| sum.is_broken_by(board))
            }
            Constraint::Combination(cells, sets) => {
                let held: Digits = cells.iter().filter_map(|&cell| board[cell]).collect();
                !held.is_empty() && sets.iter().all(|&set| !(held - set).is_empty())
            }
            Constraint::Diagram(diagram) if diagram.is_implied => false,
            Constraint::Diagram(diagram) => {
                diagram.cells.iter().any(|&cell| board[cell].is_some()) && !diagram.has_path(board)
            }
            Constraint::Clause(all) => all.iter().all(|&Condition { placement, holds }| {
                board[placement.cell].is_some() && board.holds(placement) != holds
            }),
        };
        is_broken.then(|| self.cells().into_iter().unique().filter_map(given).collect())
    }

    /// Roughly the most clauses that any recipe takes for it.
    pub fn weight(&self, size: Size) -> usize {
        let side = size.side();
        match self {
            Constraint::AllDifferent(cells) => side * cells.len() * cells.len() / 2,
            Constraint::Relation(..) => side * side,
            Constraint::Sum(sum) => (sum.terms().count() * side).pow(2) / 2,
            Constraint::Combination(cells, sets) => side * (sets.len() + cells.len() + 3 * side),
            Constraint::EqualSums(sums) => {
                let of_side =
                    |cells: &Vec<Cell>| ((cells.len() + sums.sides[0].len() + 1) * side).pow(2);
                sums.sides.iter().map(of_side).sum()
            }
            Constraint::Clause(_) => 1,
            // Unrolling is work too, even where few edges are left of it.
            Constraint::Diagram(diagram) => {
                let edges: usize = diagram.layers.iter().map(Vec::len).sum();
                diagram.steps.max(3 * edges) + side * diagram.cells.len()
            }
        }
    }
}
