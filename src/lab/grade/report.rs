//! What grading finds.

use std::sync::Arc;

use varisat::Lit;

use super::Slip;
use crate::{
    board::{Board, Grid, Placement, Size, UnitKind},
    cnf::{Numbering, NumberingError},
    rules::{Conflict, RuleFault, Rules},
    solve::TimedOut,
};

/// The result of grading one formula.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The finding in one word.
    pub verdict: Verdict,
    /// The witness, if the formula is too weak.
    pub accepts_illegal: Option<IllegalModel>,
    /// The witness, if the formula is too strong.
    pub rejects_legal: Option<RejectedGrid>,
    /// How many legal grids it accepted, if "too strong" could only be sampled.
    pub sampled: Option<usize>,
    /// The size that the formula was graded at.
    pub size: Size,
    /// The rubric's rules at that size.
    pub rules: Arc<Rules>,
    /// The numbering that it was graded in.
    pub numbering: Numbering,
    /// Another numbering that its clauses fit better, if there is one.
    pub evident_numbering: Option<Numbering>,
    /// Whether its variant rules or its givens are right only if its numbering counts columns before rows.
    pub fits_only_transposed: bool,
    /// The puzzle that was set aside, if it has any given.
    pub board: Option<Board>,
    /// How many grids keep the rules: 0, 1, or 2 for more. `None` if time ran out. With fewer than
    /// two, a pass says little about the encoder, since a missing rule may change nothing.
    pub legal_grids: Option<usize>,
    /// How many of them keep the puzzle's givens, counted in the same way.
    pub completions: Option<usize>,
    /// How many of its variables stand for no placement.
    pub auxiliaries: usize,
    /// How much of each family of rules its clauses state.
    pub families: Vec<Family>,
    /// The likely causes of its faults.
    pub slips: Vec<Slip>,
}

impl Report {
    pub(super) fn witness_count(&self) -> usize {
        usize::from(self.accepts_illegal.is_some()) + usize::from(self.rejects_legal.is_some())
    }
}

/// The finding in one word.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The rules are proved neither too weak nor too strong.
    Correct,
    /// They are proved not too weak, and accept every legal grid that was tried.
    NoFaultFound,
    /// The models are exactly the puzzle's completions, but there is a witness against the rules.
    PuzzleOnly,
    /// There is a witness against it.
    Wrong,
    /// Time ran out with no witness found.
    Undecided,
}

impl Verdict {
    /// Whether it is [`Verdict::Correct`] or [`Verdict::NoFaultFound`].
    pub fn is_pass(self) -> bool {
        matches!(self, Verdict::Correct | Verdict::NoFaultFound)
    }
}

/// Why a formula has no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Ungraded {
    /// Its clauses fit no numbering of the form Ar + Bc + Cd + K.
    #[error("the clauses fit no numbering of the form Ar + Bc + Cd + K")]
    Unrecognised {
        /// N, if the file is plainly about an N by N board.
        side: Option<usize>,
        /// A likely cause.
        slip: Option<Slip>,
    },
    /// The rubric's numbering cannot be used.
    #[error(transparent)]
    Numbering(#[from] NumberingError),
    /// The rubric's rules cannot be used.
    #[error(transparent)]
    Rules(#[from] RuleFault),
    /// Time ran out before the formula was understood.
    #[error(transparent)]
    TimedOut(#[from] TimedOut),
    /// A witness was found and did not hold when it was checked. That is a bug in this crate.
    #[error("internal error: a witness did not hold when it was checked; please report this file")]
    FalseWitness,
}

/// A model of the formula that is no legal grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct IllegalModel {
    /// The variables that are true, auxiliaries included, as the file numbers them.
    pub true_variables: Vec<usize>,
    /// The placements among them.
    pub placements: Vec<Placement>,
    /// A rule that they break.
    pub conflict: Conflict,
}

/// A legal grid that is no model of the formula.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RejectedGrid {
    /// The grid.
    pub grid: Grid,
    /// Clauses that it makes false or, where auxiliaries are involved, a set of clauses that cannot
    /// all hold with it. That set is minimal unless time ran out.
    pub clauses: Vec<ClauseAtFault>,
}

/// A clause that a legal grid does not satisfy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ClauseAtFault {
    /// The line on which it starts, or 0 if it is not in the file: the numbering ties two
    /// placements together, or no clause has a placement's variable.
    pub line: usize,
    /// Its literals, as the file numbers them.
    pub literals: Vec<Lit>,
    /// The placements that it mentions.
    pub placements: Vec<Placement>,
    /// What it says, in a line or two.
    pub meaning: String,
}

/// One family of rules, such as "a row has each digit at most once".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Family {
    /// What the family says.
    pub name: String,
    /// The kind of unit that it is about, unless it is about cells or a variant rule.
    pub unit: Option<UnitKind>,
    /// How many of its rules the formula states, in whatever at-most-one scheme.
    pub stated: usize,
    /// How many it has.
    pub total: usize,
}
