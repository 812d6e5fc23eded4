//! A minimal set of givens and rules that has no completion.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    board::{Board, Digit, Placement},
    cnf::{Cnf, Lit, Recipe},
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
        let conflict = puzzle.conflict();
        let (mut givens, rules) = match &conflict {
            Some(conflict) => (
                conflict.givens().iter().copied().sorted().collect_vec(),
                Vec::from_iter(conflict.rule()),
            ),
            None => {
                // Dropping the boxes is no constraint, so it is never to blame.
                let rules = puzzle.rules.variants().iter().filter(|&rule| *rule != Rule::NoBoxes);
                (puzzle.board.givens().collect(), rules.collect())
            }
        };
        // A digit that is twice in a unit needs no solver to explain it.
        let is_repeat = conflict.is_some() && rules.is_empty();
        if !givens.is_empty() && !is_repeat {
            givens = minimal_givens(&puzzle.rules.with_only(&rules), &givens, deadline)?;
        }
        // With fewer rules, each of those givens is needed all the more.
        let board = Board::of(puzzle.size(), givens.iter().copied());
        let rules = minimal_rules(Puzzle { board: &board, ..puzzle }, rules, deadline)?;
        // Removing a given outside the core leaves the core, so only its members can be repairs.
        let mut repairs = Vec::new();
        for &given in &givens {
            repairs.extend(repair(puzzle, given, deadline)?);
        }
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
    let cnf = &Recipe::default().translate(rules).cnf;
    let mut sat = Sat::new(deadline);
    sat.add_formula(cnf)?;
    let givens = givens.iter().map(|&given| size.literal(given)).collect_vec();
    let core = nearest_core(&mut sat, cnf.variable_count(), &givens)?;
    let core = sat.minimal_core(core).map_err(|_| TimedOut)?;
    Ok(core.into_iter().filter_map(|literal| Some(size.condition(literal)?.placement)).collect())
}

/// A core from the first contradiction that is met when all the givens propagate at once.
///
/// varisat follows each assumption to its end before it takes the next. On a large board that finds
/// a long way round, and blames hundreds of givens where ten would do. So each given gets a *selector*,
/// and the clause "if its selector and `start` are true, the given holds". `start` is assumed last.
fn nearest_core(sat: &mut Sat, variables: usize, givens: &[Lit]) -> Result<Vec<Lit>, TimedOut> {
    let mut switches = Cnf::with_variables(variables);
    let mut assumptions = switches.auxiliaries(givens.len());
    let start = switches.new_variable().positive();
    for (&selector, &given) in assumptions.iter().zip(givens) {
        switches.add_clause(&[!selector, !start, given]);
    }
    assumptions.push(start);
    sat.add_formula(&switches)?;
    let model = sat.solve(&assumptions)?;
    debug_assert!(model.is_none(), "the givens have no completion");
    let core = sat.core(&assumptions)?;
    sat.add_clause(&[!start]);
    let selected = givens.iter().zip(&assumptions).filter(|(_, selector)| core.contains(selector));
    Ok(selected.map(|(&given, _)| given).collect())
}

/// Those of the suspects that are needed for the board to have no completion.
fn minimal_rules<'r>(
    puzzle: Puzzle,
    mut suspects: Vec<&'r Rule>,
    deadline: Deadline,
) -> Result<Vec<&'r Rule>, TimedOut> {
    // If the simplifier needs nearly all of them, it has only added up the whole grid. That says
    // nothing of where the fault is.
    let plain = plain_contradiction(puzzle, suspects.clone(), deadline)?;
    if 5 * plain.len() <= 4 * suspects.len() {
        suspects.retain(|rule| plain.contains(rule));
    }
    let half = suspects.len() / 2;
    shrink(&mut suspects, half, |fewer| {
        deadline.check()?;
        let rules = &puzzle.rules.with_only(&fewer);
        let completion = Candidates::new(Puzzle { rules, ..puzzle }).any(deadline)?;
        Ok(completion.is_none().then_some(fewer))
    })?;
    Ok(suspects)
}

/// Some of the suspects in which the simplifier alone sees a contradiction, or all if it sees none.
///
/// A mistyped total often contradicts a few cages nearby. Finding those takes no search, whereas each
/// question about most of a hard killer is as hard as the killer.
fn plain_contradiction<'r>(
    puzzle: Puzzle,
    mut suspects: Vec<&'r Rule>,
    deadline: Deadline,
) -> Result<Vec<&'r Rule>, TimedOut> {
    let placements_left = |some: &[&Rule]| {
        deadline.check()?;
        let rules = &puzzle.rules.with_only(some);
        let mut candidates = Candidates::new(Puzzle { rules, ..puzzle });
        Ok(match candidates.propagate() {
            Ok(()) => puzzle.size().placements().filter(|&one| candidates.has(one)).count(),
            Err(_) => 0,
        })
    };
    if placements_left(&suspects)? > 0 {
        return Ok(suspects);
    }
    // The rules that exclude least are the first to be left out.
    suspects.sort_by_cached_key(|&rule| Reverse(placements_left(&[rule]).ok()));
    let half = suspects.len() / 2;
    shrink(&mut suspects, half, |fewer| Ok((placements_left(&fewer)? == 0).then_some(fewer)))?;
    Ok(suspects)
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
