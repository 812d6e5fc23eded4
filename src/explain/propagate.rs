//! What unit propagation makes of a board, told in Sudoku's terms.

use varisat::Lit;

use super::{
    propagator::{Propagator, Reason},
    stepwise::Stepwise,
};
use crate::{
    board::{Condition, Grid, Placement},
    cnf::{Recipe, Translation},
    rules::{Group, Puzzle, Rules, Statement},
    solve::{Deadline, TimedOut},
};

/// How much inference to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inference {
    /// A clause with one literal left makes it true.
    UnitPropagation,
    /// That, and a literal that would propagate to a conflict is false.
    FailedLiterals,
}

/// What inference found on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Propagation {
    /// What the givens and the rules remove before any digit is placed.
    pub removals: Removals,
    /// Each digit placed and each failed literal, in order.
    pub deductions: Vec<Deduction>,
    /// Where it stopped.
    pub ending: Ending,
}

/// A literal that became true.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Deduction {
    /// The literal.
    pub literal: Lit,
    /// What it says, unless it is an auxiliary.
    pub condition: Option<Condition>,
    /// Why.
    pub cause: Cause,
    /// What it removes before the next digit is placed.
    pub removals: Removals,
}

impl Deduction {
    /// The digit that it places, if it places one.
    pub fn placement(&self) -> Option<Placement> {
        self.condition.filter(|condition| condition.holds).map(|condition| condition.placement)
    }
}

/// The placements that become false between one [`Deduction`] and the next.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Removals {
    /// Those that go at once, because a cell has one digit and a digit may not repeat.
    pub at_once: Vec<Placement>,
    /// Those that the other rules then remove, one rule at a time.
    pub by_rule: Vec<Narrowing>,
}

/// The placements that one variant rule, or one implied sum, makes false.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Narrowing {
    /// The rule, in words.
    pub rule: String,
    /// The placements, in order. There is at least one.
    pub removed: Vec<Placement>,
    /// The rule's clause that led to the first of them.
    pub clause: Quote,
    /// What that clause forced: the removal itself, or a bound on the cell's digit.
    pub literal: Lit,
}

/// One clause of the formula.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Quote {
    /// At least one of these must be true.
    pub literals: Vec<Lit>,
    /// The rule that it is there to say, in words.
    pub rule: String,
    pub(crate) statement: Statement,
}

/// Why a [`Deduction`] holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Cause {
    /// Every other literal of this clause was false.
    Forced(Quote),
    /// The opposite literal propagated to a conflict.
    FailedLiteral(Failure),
}

/// How supposing a literal leads to a conflict. It has only the steps that the conflict rests on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What the literal itself would remove.
    pub removals: Removals,
    /// The digits that would be placed, in order.
    pub deductions: Vec<Deduction>,
    /// The clause whose literals would all be false.
    pub conflict: Quote,
}

impl Cause {
    /// The clause that forced the deduction, if one did.
    pub fn clause(&self) -> Option<&Quote> {
        if let Cause::Forced(clause) = self { Some(clause) } else { None }
    }

    /// How the opposite literal failed, if it did.
    pub fn failure(&self) -> Option<&Failure> {
        if let Cause::FailedLiteral(failure) = self { Some(failure) } else { None }
    }

    /// What a Sudoku player, or failing that a SAT solver, would call it.
    pub fn name(&self) -> &'static str {
        match self.clause().map(|clause| clause.statement) {
            Some(Statement::AtLeastOne(Group::Cell(_))) => "naked single",
            Some(Statement::AtLeastOne(Group::Digit(..))) => "hidden single",
            Some(_) => "unit clause",
            None => "failed literal",
        }
    }
}

/// Where inference stopped.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one for a whole propagation")]
pub enum Ending {
    /// Every cell has its digit.
    Solved(Grid),
    /// Nothing more follows. Here is each filled cell's digit, and the others' candidates.
    Stuck(Vec<Placement>),
    /// Every literal of this clause is false, so there is no completion.
    Contradiction(Quote),
}

/// Propagates a puzzle's givens through the clauses of one encoding.
///
/// # Errors
///
/// [`TimedOut`] if failed literals are still being probed at the deadline.
pub fn propagate<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    recipe: Recipe,
    inference: Inference,
    deadline: Deadline,
) -> Result<Propagation, TimedOut> {
    let puzzle = puzzle.into();
    let (rules, translation) = (puzzle.rules, recipe.translate(puzzle.rules));
    let mut stepwise = Stepwise::new(rules, &translation);
    let mut conflict = stepwise.start(puzzle.board);
    if inference == Inference::FailedLiterals
        && conflict.is_none()
        && solution(rules, &stepwise.propagator).is_none()
    {
        for literal in failed_literals(puzzle, &translation, deadline)? {
            deadline.check()?;
            conflict = stepwise.refute(literal);
            if conflict.is_some() || solution(rules, &stepwise.propagator).is_some() {
                break;
            }
        }
    }
    let ending = match (conflict, solution(rules, &stepwise.propagator)) {
        (Some(clause), _) => Ending::Contradiction(clause),
        (None, Some(grid)) => Ending::Solved(grid),
        (None, None) => Ending::Stuck(candidates(rules, &stepwise.propagator)),
    };
    let (removals, deductions) = stepwise.into_steps();
    Ok(Propagation { removals, deductions, ending })
}

/// Each literal that fails, given that the ones before it are false.
fn failed_literals(
    puzzle: Puzzle,
    translation: &Translation,
    deadline: Deadline,
) -> Result<Vec<Lit>, TimedOut> {
    let (mut propagator, _) = Propagator::of_board(translation, puzzle.board);
    // A conflict at the end is met again when the steps are told.
    let _conflict = propagator.probe_failed_literals(deadline)?;
    let refuted = propagator.trail.iter().filter(|(_, reason)| *reason == Reason::FailedLiteral);
    Ok(refuted.map(|&(literal, _)| !literal).collect())
}

fn solution(rules: &Rules, propagator: &Propagator) -> Option<Grid> {
    rules.grid(|placement| propagator.is_true(rules.size().literal(placement))).ok()
}

/// The minimal encoding leaves a filled cell's other digits open. Those are left out here.
fn candidates(rules: &Rules, propagator: &Propagator) -> Vec<Placement> {
    let size = rules.size();
    let filled = propagator.board(size);
    let is_left = |&placement: &Placement| match filled[placement.cell] {
        Some(_) => propagator.is_true(size.literal(placement)),
        None => !propagator.is_true(size.literal(!placement)),
    };
    size.placements().filter(is_left).collect()
}
