//! Deciding whether somebody's formula means Sudoku.
//!
//! It does if it is neither *too weak* (some model of it is no legal grid) nor *too strong* (some
//! legal grid is no model of it). Before that, its numbering is recognised and its puzzle set aside.

mod families;
mod findings;
#[cfg(feature = "cli")]
pub(crate) mod for_puzzle;
mod givens;
mod lemmas;
mod prover;
mod reading;
mod report;
mod rubric;
mod slips;
mod submission;
mod too_strong;
mod too_weak;

use std::sync::Arc;

pub use report::{ClauseAtFault, Family, IllegalModel, RejectedGrid, Report, Ungraded, Verdict};
pub use rubric::{Givens, Rubric};
pub use slips::Slip;

use self::{families::Units, findings::examine, reading::Reading, submission::Submission};
use crate::{
    board::Board,
    cnf::{Cnf, Numbers},
    lab::generate::{grid::random_completion, random::Random},
    rules::{Puzzle, Rules},
    solve::{Candidates, Deadline, TimedOut},
};

/// Grades a formula.
///
/// # Errors
///
/// If the formula is not understood, or the rubric cannot be used. Neither is a verdict.
pub fn grade(file: &Cnf, rubric: &Rubric) -> Result<Report, Ungraded> {
    grade_with(file, rubric, Deadline::NEVER)
}

/// [`grade`], with a time limit. If no witness is found by then, the verdict is
/// [`Verdict::Undecided`] or [`Verdict::NoFaultFound`].
///
/// # Errors
///
/// As for [`grade`]; [`Ungraded::TimedOut`] if the numbering is not known by the deadline.
pub fn grade_with(file: &Cnf, rubric: &Rubric, deadline: Deadline) -> Result<Report, Ungraded> {
    let mut report = grade_reading(file, Reading::of(file, rubric, deadline)?, rubric, deadline)?;
    let numbers = report.numbering.numbers_as_given(report.size)?;
    report.slips = slips::behind(&report, file, &numbers, deadline);
    if report.slips.contains(&Slip::CountedFromZero) && matches!(rubric.givens, Givens::InFile) {
        // A variable 0 cuts clauses in two, and some of the pieces look like givens.
        report.board = None;
    }
    let (rules, empty) = (&*report.rules, Board::empty(report.size));
    report.legal_grids = count_to_two(Puzzle { rules, board: &empty }, deadline.halfway());
    report.completions = match &report.board {
        Some(board) => count_to_two(Puzzle { rules, board }, deadline),
        None => report.legal_grids,
    };
    Ok(report)
}

fn count_to_two(puzzle: Puzzle, deadline: Deadline) -> Option<usize> {
    if puzzle.rules.has_only_units() && puzzle.board.givens().next().is_none() {
        return Some(2);
    }
    Candidates::new(puzzle).count_models(2, deadline).ok()
}

/// The kindest of the reports in the numberings that the file may have.
fn grade_reading(
    file: &Cnf,
    reading: Reading,
    rubric: &Rubric,
    deadline: Deadline,
) -> Result<Report, Ungraded> {
    let mut reports: Vec<Report> = Vec::new();
    for candidate in &reading.candidates {
        let mut report = grade_in(file, &candidate.numbers, &reading, rubric, deadline)?;
        if report.verdict.is_pass() {
            // With rows first it has failed, or has not kept the givens.
            report.fits_only_transposed = candidate.is_swapped;
            return Ok(report);
        }
        reports.push(report);
    }
    if !reading.is_clear {
        if reports.iter().any(|report| report.verdict == Verdict::Undecided) {
            return Err(TimedOut.into());
        }
        // A puzzle with no completion is matched by any formula with no model, in any numbering.
        reports.retain(|report| {
            let count = |board| count_to_two(Puzzle { rules: &reading.rules, board }, deadline);
            report.verdict == Verdict::PuzzleOnly && report.board.as_ref().and_then(count) > Some(0)
        });
    }
    let severity =
        |report: &Report| (report.witness_count() > 0, report.verdict, report.witness_count());
    reports.into_iter().min_by_key(severity).ok_or(reading.otherwise)
}

fn grade_in(
    file: &Cnf,
    numbers: &Numbers,
    reading: &Reading,
    rubric: &Rubric,
    deadline: Deadline,
) -> Result<Report, Ungraded> {
    let rules = &*reading.rules;
    let mut submission = Submission::new(file, numbers);
    let set_aside = givens::set_aside(&mut submission, rules, &rubric.givens, deadline);
    let mut report = Report {
        verdict: Verdict::Undecided,
        accepts_illegal: None,
        rejects_legal: None,
        sampled: None,
        size: rules.size(),
        rules: reading.rules.clone(),
        numbering: numbers.numbering().clone(),
        evident_numbering: reading.evident.clone(),
        fits_only_transposed: false,
        board: None,
        legal_grids: None,
        completions: None,
        auxiliaries: submission.auxiliary_count(),
        families: families::tally(
            rules,
            &families::stated(&submission, rules, Units::Ignored, deadline),
        ),
        slips: Vec::new(),
    };
    let Ok(aside) = set_aside else { return Ok(report) };
    let board = aside.board;
    report.board = Some(board).filter(|board| board.givens().next().is_some());

    let empty = Board::empty(rules.size());
    examine(&submission, Puzzle { rules, board: &empty }, deadline)?.record_in(&mut report);
    let is_wrong = report.verdict == Verdict::Wrong;
    // With right rules, all that is left to ask is whether a given without a unit clause holds.
    if report.board.is_none() || (aside.has_every_given && !is_wrong) {
        return Ok(report);
    }

    let puzzle = Puzzle { rules, board: &board };
    let with_givens = examine(&givens::with_puzzle(file, numbers, puzzle), puzzle, deadline)?;
    match with_givens.verdict() {
        Verdict::Wrong => with_givens.record_in(&mut report),
        // Givens that break a rule leave no model whatever the rest says, which earns nothing.
        Verdict::Correct if is_wrong && puzzle.conflict().is_none() => {
            report.verdict = Verdict::PuzzleOnly;
        }
        Verdict::Undecided if !is_wrong => report.verdict = Verdict::Undecided,
        _ => {}
    }
    Ok(report)
}

/// The rules that a formula is meant to be, and its clauses less its puzzle, in our numbering.
pub(super) fn rules_of(
    file: &Cnf,
    rubric: &Rubric,
    deadline: Deadline,
) -> Result<(Arc<Rules>, Cnf), Ungraded> {
    let reading = Reading::of(file, rubric, deadline)?;
    let rules = reading.rules.clone();
    let without_puzzle = |numbers: &Numbers| -> Result<Cnf, TimedOut> {
        let mut submission = Submission::new(file, numbers);
        givens::set_aside(&mut submission, &rules, &rubric.givens, deadline)?;
        Ok(prover::with_short_clauses(&submission.cnf).into_owned())
    };
    if let ([only], true) = (&reading.candidates[..], reading.is_clear) {
        return Ok((rules.clone(), without_puzzle(&only.numbers)?));
    }
    // Grading can be slow. Without variant rules, a model that is a legal grid is evidence enough.
    if rules.has_only_units() {
        for candidate in &reading.candidates {
            let cnf = without_puzzle(&candidate.numbers)?;
            if accepts_a_grid(&cnf, &rules, deadline)? {
                return Ok((rules.clone(), cnf));
            }
        }
    }
    let numbering = grade_reading(file, reading, rubric, deadline)?.numbering;
    Ok((rules.clone(), without_puzzle(&numbering.numbers_as_given(rules.size())?)?))
}

/// Whether a formula in our numbering accepts one random legal grid.
fn accepts_a_grid(cnf: &Cnf, rules: &Rules, deadline: Deadline) -> Result<bool, TimedOut> {
    let (board, random) = (&Board::empty(rules.size()), &mut Random::new("grade", 0, 0));
    match random_completion(Puzzle { rules, board }, random, deadline)? {
        Some(grid) => prover::Prover::new(cnf, deadline).accepts(&grid),
        None => Ok(false),
    }
}
