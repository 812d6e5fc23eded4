//! Does the formula reject a legal grid?
//!
//! For a clause over placements alone, that is one question: can the rules hold while it is false?
//! With auxiliaries it is "is there a grid for which no values of them will do?", which no single
//! SAT call answers. [`cover`] settles that for one component of the formula at a time. If it does
//! not finish, random grids are tried.

mod components;
mod cover;
mod own;
mod witness;

use itertools::Itertools;
use varisat::Lit;

use self::{components::Components, cover::Cover};
use super::{
    RejectedGrid, Ungraded,
    prover::{Prover, first_model},
    submission::Submission,
};
use crate::{
    board::Grid,
    cnf::Recipe,
    lab::generate::{grid::random_completion, random::Random},
    rules::Puzzle,
    solve::{Candidates, Deadline, TimedOut, completions_with, sat::Reply},
};

/// Rules and givens with fewer completions than this are tried on them all.
const FEW: usize = 300;

/// How many random grids are tried.
const FULL_SAMPLE: usize = 500;

/// How many are enough if time runs out.
const SMALLEST_SAMPLE: usize = 20;

pub(super) enum Strength {
    AcceptsAll,
    /// It accepts this many random grids.
    AcceptsSample(usize),
    Rejects(Box<RejectedGrid>),
}

pub(super) fn search(
    submission: &Submission,
    puzzle: Puzzle,
    deadline: Deadline,
) -> Result<Strength, Ungraded> {
    deadline.check()?;
    let size = puzzle.size();
    let components = Components::new(submission);
    let rejecting = |grid, suspects: &[u32]| {
        let witness = witness::confirm(
            submission,
            puzzle,
            grid,
            &[&components.forcing, suspects].concat(),
            deadline,
        );
        witness.map(|witness| Strength::Rejects(Box::new(witness))).ok_or(Ungraded::FalseWitness)
    };
    let mut open = components.plain.clone();
    open.retain(|&clause| !is_plainly_implied(&components.literals(clause).collect_vec(), puzzle));
    if open.is_empty() && components.parts.is_empty() {
        return Ok(Strength::AcceptsAll);
    }
    let translation = Recipe::default().translate(puzzle.rules);
    let mut legal = Prover::new(&translation.cnf, deadline);
    puzzle.board.givens().for_each(|given| legal.lemmas.add_clause(&[size.literal(given)]));
    let falsify = |&clause: &u32, effort| -> Result<Reply, TimedOut> {
        legal.ask(&components.literals(clause).map(|literal| !literal).collect_vec(), effort)
    };
    if let Some(model) = first_model(open, falsify)? {
        return rejecting(model.grid(size), &components.plain);
    } else if components.parts.is_empty() {
        return Ok(Strength::AcceptsAll);
    }

    let mut unproved = components.parts.iter().map(Vec::as_slice).collect_vec();
    let grids = all_completions(puzzle, deadline.halfway().halfway());
    if grids.is_none() {
        let mut cover = Cover {
            components: &components,
            rules: puzzle.rules,
            legal,
            deadline: deadline.halfway(),
        };
        match cover.all(&mut unproved) {
            Ok(Some((grid, component))) => return rejecting(grid, component),
            Ok(None) => return Ok(Strength::AcceptsAll),
            Err(TimedOut) => {}
        }
    }
    let mut file = Prover::new(&submission.cnf, deadline);
    if let Some(grids) = grids {
        for grid in grids {
            if !file.accepts(&grid)? {
                return rejecting(grid, &unproved.concat());
            }
        }
        return Ok(Strength::AcceptsAll);
    }
    let mut rejected = |number: usize| -> Result<Option<Grid>, TimedOut> {
        let random = &mut Random::new("grade", number as u64, 0);
        match random_completion(puzzle, random, deadline)? {
            Some(grid) if !file.accepts(&grid)? => Ok(Some(grid)),
            _ => Ok(None),
        }
    };
    for tried in 0..FULL_SAMPLE {
        match rejected(tried) {
            Ok(Some(grid)) => return rejecting(grid, &unproved.concat()),
            Ok(None) => {}
            Err(TimedOut) if tried >= SMALLEST_SAMPLE => return Ok(Strength::AcceptsSample(tried)),
            Err(TimedOut) => return Err(TimedOut.into()),
        }
    }
    Ok(Strength::AcceptsSample(FULL_SAMPLE))
}

/// Whether a clause is one that our own encoding has too: a given, "not both" of two rivals, or a
/// group.
fn is_plainly_implied(clause: &[Lit], Puzzle { rules, board }: Puzzle) -> bool {
    let conditions = clause.iter().filter_map(|&literal| rules.size().condition(literal));
    let are_rivals = conditions
        .clone()
        .tuple_combinations()
        .all(|(one, other)| rules.are_rivals(one.placement, other.placement));
    let signs = conditions.clone().map(|condition| condition.holds).all_equal_value();
    match (clause.len(), signs) {
        (1, Ok(true)) => conditions.clone().all(|given| board.holds(given.placement)),
        (2, Ok(false)) => are_rivals,
        // N peers hold N different digits, and so hold each.
        (length, Ok(true)) => are_rivals && length == rules.size().side(),
        _ => false,
    }
}

/// Every completion, if there are few and they are found in time.
fn all_completions(puzzle: Puzzle, deadline: Deadline) -> Option<Vec<Grid>> {
    let is_wide_open = puzzle.rules.has_only_units() && puzzle.board.givens().next().is_none();
    if is_wide_open || Candidates::new(puzzle).count_models(FEW, deadline).ok()? == FEW {
        return None;
    }
    completions_with(puzzle, deadline).try_collect().ok()
}
