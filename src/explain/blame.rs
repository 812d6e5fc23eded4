//! A minimal set of givens and rules that has no completion.

use itertools::Itertools;

use crate::{
    board::{Board, Digit, Placement},
    cnf::Recipe,
    rules::{Conflict, Puzzle, Rule, Rules},
    solve::{Candidates, Deadline, Status, TimedOut, sat::Sat, shrink::shrink},
};

/// What is to blame for there being no completion.
///
/// The givens and the variant rules here already have none, though without any one of them the rest
/// has. Rows, columns and boxes are taken for granted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blame {
    /// The rule that the givens break, if they break one.
    pub conflict: Option<Conflict>,
    /// The givens, in reading order.
    pub givens: Vec<Placement>,
    /// The variant rules.
    pub rules: Vec<Rule>,
    /// Every given whose removal alone lets the whole board be completed.
    pub repairs: Vec<Repair>,
}

/// A given that may have been mistyped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The given.
    pub given: Placement,
    /// What its cell holds in the smallest completion of the board without it.
    pub instead: Digit,
}

impl Blame {
    /// Which kind of "no completion" it is.
    pub fn status(&self) -> Status {
        self.conflict.clone().map_or(Status::Unsolvable, Status::Conflict)
    }

    /// The puzzle must have no completion.
    pub(super) fn find(puzzle: Puzzle, deadline: Deadline) -> Result<Blame, TimedOut> {
        let (size, conflict) = (puzzle.size(), puzzle.conflict());
        // Dropping the boxes is no constraint, so it is never to blame.
        let all = puzzle.rules.variants().iter().filter(|&rule| *rule != Rule::NoBoxes).collect();
        let with_only = |some: &[&Rule]| puzzle.rules.with_only(some);
        let (mut givens, mut rules) = match &conflict {
            Some(conflict) => (
                conflict.givens().iter().copied().sorted().collect_vec(),
                Vec::from_iter(conflict.rule()),
            ),
            None => (puzzle.board.givens().collect(), all),
        };
        if !givens.is_empty() && (conflict.is_none() || !rules.is_empty()) {
            givens = minimal_givens(&with_only(&rules), &givens, deadline)?;
        }
        // With fewer rules, each of those givens is needed all the more.
        let board = Board::of(size, givens.iter().copied());
        shrink(&mut rules, |fewer| {
            deadline.check()?;
            let completion = Candidates::new(Puzzle { rules: &with_only(&fewer), board: &board })
                .any(deadline)?;
            Ok(completion.is_none().then_some(fewer))
        })?;
        // Removing a given outside the core leaves the core, so only its members can be repairs.
        let repairs = givens
            .iter()
            .map(|&given| repair(puzzle, given, deadline))
            .flatten_ok()
            .try_collect()?;
        let rules = rules.into_iter().cloned().collect();
        Ok(Blame { conflict, givens, rules, repairs })
    }
}

/// With the givens as assumptions, varisat names those that it used to fail: an *unsatisfiable
/// core*. Each core may still have bystanders, which are left out one at a time.
fn minimal_givens(
    rules: &Rules,
    givens: &[Placement],
    deadline: Deadline,
) -> Result<Vec<Placement>, TimedOut> {
    let size = rules.size();
    let mut sat = Sat::new(deadline);
    sat.add_formula(&Recipe::default().translate(rules).cnf)?;
    let core = sat.minimal_core(givens.iter().map(|&given| size.literal(given)).collect());
    let core = core.map_err(|_| TimedOut)?;
    Ok(core.into_iter().filter_map(|literal| Some(size.condition(literal)?.placement)).collect())
}

fn repair(
    Puzzle { rules, board }: Puzzle,
    given: Placement,
    deadline: Deadline,
) -> Result<Option<Repair>, TimedOut> {
    let completion =
        Candidates::new(Puzzle { rules, board: &board.without(given.cell) }).smallest(deadline)?;
    Ok(completion.map(|grid| Repair { given, instead: grid[given.cell] }))
}
