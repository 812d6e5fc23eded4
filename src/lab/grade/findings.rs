//! Asking both questions, and what the two answers come to.

use super::{
    IllegalModel, RejectedGrid, Report, Ungraded, Verdict,
    families::{self, Units},
    submission::Submission,
    too_strong::{self, Strength},
    too_weak,
};
use crate::{
    rules::Puzzle,
    solve::{Deadline, TimedOut},
};

/// What was found in each direction.
pub(crate) struct Findings {
    weak: Result<Option<IllegalModel>, TimedOut>,
    strong: Result<Strength, TimedOut>,
}

/// Compares the formula's models with the puzzle's completions.
pub(super) fn examine(
    submission: &Submission,
    puzzle: Puzzle,
    deadline: Deadline,
) -> Result<Findings, Ungraded> {
    let stated = &families::stated(submission, puzzle.rules, Units::Propagated, deadline);
    // Each direction can find a fault, so the first must leave time for the second.
    let weak = out_of_time(too_weak::search(submission, puzzle, stated, deadline.halfway()))?;
    let strong = out_of_time(too_strong::search(submission, puzzle, deadline))?;
    Ok(Findings { weak, strong })
}

/// Tells running out of time, which is a finding, from a failure.
fn out_of_time<T>(outcome: Result<T, Ungraded>) -> Result<Result<T, TimedOut>, Ungraded> {
    match outcome {
        Err(Ungraded::TimedOut(TimedOut)) => Ok(Err(TimedOut)),
        other => other.map(Ok),
    }
}

impl Findings {
    pub fn verdict(&self) -> Verdict {
        match (&self.weak, &self.strong) {
            (Ok(Some(_)), _) | (_, Ok(Strength::Rejects(_))) => Verdict::Wrong,
            (Err(_), _) | (_, Err(_)) => Verdict::Undecided,
            (Ok(None), Ok(Strength::AcceptsSample(_))) => Verdict::NoFaultFound,
            (Ok(None), Ok(Strength::AcceptsAll)) => Verdict::Correct,
        }
    }

    pub fn accepts_illegal(&self) -> Option<&IllegalModel> {
        self.weak.as_ref().ok()?.as_ref()
    }

    pub fn rejects_legal(&self) -> Option<&RejectedGrid> {
        if let Ok(Strength::Rejects(witness)) = &self.strong { Some(witness) } else { None }
    }

    /// Replaces a report's verdict and witnesses with these.
    pub(super) fn record_in(&self, report: &mut Report) {
        report.verdict = self.verdict();
        report.accepts_illegal = self.accepts_illegal().cloned();
        report.rejects_legal = self.rejects_legal().cloned();
        report.sampled = match self.strong {
            Ok(Strength::AcceptsSample(grids)) => Some(grids),
            Ok(Strength::AcceptsAll | Strength::Rejects(_)) | Err(TimedOut) => None,
        };
    }
}
