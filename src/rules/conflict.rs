//! How a board, or a model of some formula, can break the rules.

use std::fmt;

use itertools::Itertools;

use super::{Rule, Rules, Source};
use crate::{
    board::{Board, Grid, Placement, UnitKind},
    text::shortened,
};

/// Placements that break a rule. It displays as a sentence, such as "box 1 has 3 twice, at r1c1 and
/// r2c2".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    placements: Vec<Placement>,
    rule: Option<Rule>,
    sentence: String,
}

impl Conflict {
    /// The placements that it is about.
    pub fn givens(&self) -> &[Placement] {
        &self.placements
    }

    /// The variant rule that is broken, if it is one of those.
    pub fn rule(&self) -> Option<&Rule> {
        self.rule.as_ref()
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Rules {
    pub(super) fn conflict(&self, board: &Board) -> Option<Conflict> {
        let broken = self.constraints().iter().enumerate().filter_map(|(place, constraint)| {
            Some((self.source(place), constraint.broken_by(board)?))
        });
        let (source, placements) = broken.min_by_key(|(source, givens)| {
            (matches!(source, Source::Variant(_)), givens.iter().max().copied())
        })?;
        let alphabet = self.alphabet();
        let (rule, sentence) = match source {
            Source::Unit(unit) => {
                let digit = alphabet.name(placements[0].digit);
                let cells = placements.iter().map(|given| given.cell).join(" and ");
                let mut sentence = format!("{} has {digit} twice, at {cells}", unit.in_words());
                // Boxes that are not square may have been meant in another shape.
                if let Some((height, width)) = self.box_shape()
                    && height != width
                    && unit.kind() == UnitKind::Box
                {
                    sentence +=
                        &format!(" (boxes are taken to be {height}x{width}, rows by columns)");
                }
                (None, sentence)
            }
            Source::Variant(place) => {
                let rule = &self.variants()[place];
                let givens = placements.iter().map(|&given| alphabet.placement(given));
                let givens = shortened(givens.format(" "));
                (Some(rule.clone()), format!("\"{}\" does not allow {givens}", shortened(rule)))
            }
        };
        Some(Conflict { placements, rule, sentence })
    }

    /// The grid in which just the placements that `holds` accepts are true.
    ///
    /// # Errors
    ///
    /// The plainest way in which they are no legal grid.
    pub fn grid(&self, holds: impl Fn(Placement) -> bool) -> Result<Grid, Conflict> {
        let size = self.size();
        let held = size.placements().filter(|&placement| holds(placement)).collect_vec();
        let board = Board::of(size, held.iter().copied());
        let (placements, sentence) =
            if let Some(both) = held.windows(2).find(|pair| pair[0].cell == pair[1].cell) {
                let digits = both.iter().map(|one| self.alphabet().name(one.digit)).join(" and ");
                (both.into(), format!("{} holds both {digits}", both[0].cell))
            } else if let Some(cell) = size.cells().find(|&cell| board[cell].is_none()) {
                let lacking = size.digits().map(|digit| Placement { cell, digit });
                (lacking.collect(), format!("{cell} holds no digit"))
            } else {
                return self.conflict(&board).map_or(Ok(Grid::trusting(board)), Err);
            };
        Err(Conflict { placements, rule: None, sentence })
    }

    /// The first of a board's givens that `holds` does not accept, as a conflict.
    pub(crate) fn lost_given(
        &self,
        board: &Board,
        holds: impl Fn(Placement) -> bool,
    ) -> Option<Conflict> {
        let given = board.givens().find(|&given| !holds(given))?;
        let sentence = format!("the given {} is not kept", self.alphabet().placement(given));
        Some(Conflict { placements: vec![given], rule: None, sentence })
    }
}
