//! What a formula is held against.

use crate::{
    board::{Alphabet, Board},
    cnf::Numbering,
    rules::{Puzzle, Rule},
};

/// What a formula is supposed to say. The default is the standard rules, of any size and in any
/// numbering.
#[derive(Clone, Debug, Default)]
pub struct Rubric {
    /// The size, as `size.into()`, or `None` for whichever the formula evidently has.
    pub alphabet: Option<Alphabet>,
    /// The variant rules that it must state beside the units.
    pub rules: Vec<Rule>,
    /// The numbering, or `None` for whichever the formula evidently uses.
    pub numbering: Option<Numbering>,
    /// What to make of its unit clauses.
    pub givens: Givens,
}

impl Rubric {
    /// The rubric for a formula of this very puzzle, in any numbering.
    pub fn of_puzzle(Puzzle { rules, board }: Puzzle) -> Rubric {
        Rubric {
            alphabet: Some(*rules.alphabet()),
            rules: rules.variants().into(),
            numbering: None,
            givens: Givens::Of(Box::new(*board)),
        }
    }
}

/// Which unit clauses of a formula are its puzzle, and are set aside before the rest is graded.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Givens {
    /// Those that place a digit, or that rule out all digits of a cell but one.
    #[default]
    InFile,
    /// Those that place one of these givens, each of which must hold. This fixes the size too.
    Of(Box<Board>),
    /// None: every clause must follow from the rules.
    None,
}
