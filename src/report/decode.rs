//! The report of `decode`: another solver's answer, as a grid.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use itertools::Itertools;
use serde::Serialize;

use super::{Document, Exit, Finding, Report, StatusWord, answer::Answer, wording::numbering_flag};
use crate::{
    Board, Grid, Puzzle,
    board::Size,
    cnf::{Numbering, dimacs},
};

pub struct Decoded<'a> {
    pub answer: Answer<'a>,
    /// Whether the board was given, and is not just the empty one.
    pub has_givens: bool,
    /// The numbering in which the model is a grid.
    pub numbering: Option<Numbering>,
}

impl<'a> Decoded<'a> {
    /// Fails if the answer is a model that completes no board, or not this one.
    pub fn of(
        said: &dimacs::Answer,
        puzzle: Puzzle<'a>,
        is_board_named: bool,
        named: Option<&Numbering>,
    ) -> Result<Decoded<'a>> {
        let has_givens = is_board_named || puzzle.board().givens().next().is_some();
        let mut numbering = None;
        let completion = match said {
            dimacs::Answer::Model(model) => {
                let (grid, fitting) = decode(model, puzzle, named)?;
                numbering = Some(fitting);
                Ok(grid)
            }
            dimacs::Answer::Unsatisfiable => Err(Finding::new(
                StatusWord::Unsolvable,
                "the solver found the formula unsatisfiable",
            )),
            dimacs::Answer::Unknown => Err(Finding::new(
                StatusWord::Unknown,
                "the solver gave up, so the result is unknown",
            )),
        };
        Ok(Decoded { answer: Answer { puzzle, completion }, has_givens, numbering })
    }
}

impl Report for Decoded<'_> {
    fn fields(&self) -> impl Serialize {
        let mut fields = self.answer.own_fields();
        fields.numbering = self.numbering.as_ref().map(Numbering::to_string);
        if !self.has_givens {
            fields.board = None;
        }
        fields
    }

    fn document(&self) -> Document {
        self.answer.document()
    }

    fn exit(&self) -> Exit {
        self.answer.exit()
    }
}

/// The grid, and the numbering in which the model is one.
fn decode(
    model: &BTreeSet<usize>,
    puzzle: Puzzle,
    named: Option<&Numbering>,
) -> Result<(Grid, Numbering)> {
    let fitting = || dimacs::fitting_numbering(model, puzzle);
    let numbering =
        named.cloned().or_else(fitting).unwrap_or_else(|| nearest(model, puzzle.size()));
    let conflict = match dimacs::decode(model, &numbering.numbers(puzzle.size())?, puzzle) {
        Ok(grid) => return Ok((grid, numbering)),
        Err(conflict) => conflict,
    };
    let is_grid_at = |(size, numbering): &(Size, Numbering)| {
        numbering
            .numbers(*size)
            .is_ok_and(|numbers| dimacs::decode(model, &numbers, &Board::empty(*size)).is_ok())
    };
    let sizes = Size::all().filter(|&size| size != puzzle.size() && size.side() > 3);
    let what = if puzzle.board().givens().next().is_some() {
        "no completion of the board"
    } else {
        "no legal grid"
    };
    if let Some(other) = named.and_then(|_| fitting()) {
        bail!("the model is {what}: {conflict}; it is one with {}", numbering_flag(&other))
    } else if let Some((size, _)) =
        sizes.cartesian_product([Numbering::Dense, Numbering::Rcd]).find(is_grid_at)
    {
        bail!("the model is a {size} grid; pass --size {}", size.side())
    } else if named.is_some() {
        bail!("the model is {what}: {conflict} (in the numbering {numbering})")
    }
    bail!(
        "the model is {what}: {conflict} (in the {numbering} numbering; no other fits, unless --numbering or --map names it)"
    )
}

/// The numbering to explain a failure in: of `dense` and `rcd`, the one that fills more cells.
fn nearest(model: &BTreeSet<usize>, size: Size) -> Numbering {
    let filled = |numbering: &Numbering| {
        let numbers = numbering.numbers(size).ok()?;
        Some(
            model
                .iter()
                .filter_map(|&variable| Some(numbers.placement(variable)?.cell))
                .unique()
                .count(),
        )
    };
    std::cmp::max_by_key(Numbering::Rcd, Numbering::Dense, filled)
}
