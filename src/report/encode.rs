//! The formula that `encode` writes.

use anyhow::{Result, ensure};

use crate::{
    Puzzle,
    board::Unit,
    cnf::{Formula, Recipe},
};

/// The formula of a puzzle, less the rules of some units. Fails if the board has no such unit.
pub fn formula<'a>(puzzle: Puzzle<'a>, recipe: Recipe, without: &[Unit]) -> Result<Formula<'a>> {
    for unit in without {
        let is_on_board = puzzle.rules().units().any(|own| own == *unit);
        ensure!(is_on_board, "--without: this {} board has no {unit}", puzzle.size());
    }
    Ok(recipe.encode(puzzle, without))
}
