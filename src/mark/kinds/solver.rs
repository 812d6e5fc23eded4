//! A program that completes a board, or says that it cannot be completed.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Case, Input, Outcome, Seen, boards_in, could_hold_board};
use crate::{
    Board, Deadline, TimedOut,
    lab::{Answer, Mark, verify},
    mark::cases::{Plan, Question, Sort, Work},
    report::{Document, Picture},
    text::excerpt,
};

const SORTS: [Sort; 5] =
    [Sort::Proper, Sort::FirstRow, Sort::NoCompletion, Sort::Several, Sort::Proper];

/// Other ways to say `[]`, in lower case.
const WAYS_TO_SAY_NO: [&str; 12] = [
    "[]",
    "no solution",
    "no valid solution",
    "no completion",
    "no answer",
    "unsat",
    "unsolvable",
    "not solvable",
    "cannot be",
    "impossible",
    "infeasible",
    "none",
];

/// Which completions pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Any,
    Smallest,
}

struct SolverCase {
    question: Question,
    wanted: Wanted,
}

pub fn cases(plan: &Plan, wanted: Wanted) -> Result<Vec<Box<dyn Case>>> {
    let mut cases = Vec::<Box<dyn Case>>::new();
    for question in plan.questions(&SORTS, Work::Solving)? {
        cases.push(Box::new(SolverCase { question, wanted }));
    }
    Ok(cases)
}

impl Case for SolverCase {
    fn input(&self) -> &dyn Input {
        &self.question
    }

    fn judge(&self, output: &[u8], seen: &mut Seen, deadline: Deadline) -> Outcome {
        let Question { rules, board, .. } = &self.question;
        let answer = Answer::parse(output, board, *rules.alphabet());
        let text = String::from_utf8_lossy(output).to_lowercase();
        let mut refusals = refusals_in(&text);
        if answer == Answer::NoCompletion {
            refusals.insert("[]".into());
        }
        // What it also says of a board that has a completion is a banner, and not an answer.
        let says_no = if self.question.expects_no() {
            !refusals.is_subset(&seen.idle_refusals)
        } else {
            seen.idle_refusals.extend(refusals.iter().cloned());
            !refusals.is_empty()
        };
        // A program that always says no is right when there is no completion.
        let says_no = says_no || (!refusals.is_empty() && !seen.has_passed);
        let mut grids = match &answer {
            Answer::Grid(grid) => vec![*grid],
            Answer::NoCompletion => Vec::new(),
            // Its chatter may look like a damaged board, or it may show its steps.
            Answer::Unreadable(_) => boards_in(output, rules),
        };
        let unfinished = grids.last().copied();
        grids.retain(Board::is_full);
        let outcomes = grids.iter().map(|grid| self.check(grid, deadline));
        if let Some(outcome) = Outcome::of_all(outcomes.collect()) {
            return outcome;
        }

        if says_no && self.question.expects_no() {
            Outcome::Pass
        } else if let Answer::Unreadable(error) = answer
            && could_hold_board(output, rules)
        {
            Outcome::undecided(format!("its answer could not be read: {error}"))
        } else if says_no {
            Outcome::fail("it says that there is no completion, but there is one")
        } else if let Some(grid) = unfinished {
            self.check(&grid, deadline)
        } else if self.question.expects_no() && seen.has_passed {
            // A program that solves other boards may be saying no in words that we do not know.
            Outcome::undecided(format!("it printed \"{}\", and not []", excerpt(text.trim())))
        } else {
            Outcome::fail("its output holds no grid")
        }
    }
}

/// The lines that may say that there is no completion, less their digits, since times vary.
fn refusals_in(text: &str) -> BTreeSet<String> {
    let lines = text.lines().filter(|line| WAYS_TO_SAY_NO.iter().any(|words| line.contains(words)));
    lines.map(|line| line.trim().replace(char::is_numeric, "")).collect()
}

impl SolverCase {
    fn check(&self, grid: &Board, deadline: Deadline) -> Outcome {
        let puzzle = self.question.puzzle();
        let holds = |placement| grid.holds(placement);
        let lost = puzzle.rules().lost_given(puzzle.board(), holds);
        let conflict = lost.or_else(|| puzzle.completion(holds).err());
        if conflict.is_none() && self.wanted == Wanted::Any {
            return Outcome::Pass;
        }
        let reason = match verify(puzzle, Some(grid), deadline) {
            Ok(Mark::Smallest) => return Outcome::Pass,
            Ok(Mark::Valid(smaller)) => {
                format!("it is a completion, but a smaller one has {smaller}")
            }
            Ok(Mark::Invalid(reason)) => format!("its answer is no completion: {reason}"),
            Err(TimedOut) => return Outcome::out_of_time(),
        };
        let marks = conflict.as_ref().map_or(&[][..], |conflict| conflict.givens());
        let mut witness = Document::saying("Its answer:");
        witness.draw(Picture::marked(puzzle.rules(), grid.givens(), marks));
        Outcome::fail_with(reason, witness)
    }
}
