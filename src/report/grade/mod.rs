//! The report of `grade`: whether somebody's formula means the rules.

mod fields;
mod notes;
mod text;

use std::{sync::Arc, time::Duration};

pub use fields::{row, ungraded_json, ungraded_row};
use serde::Serialize;
pub use text::one_line;

use super::{Document, Exit, Finding, Report, StatusWord};
use crate::{
    Deadline, Rules,
    cnf::dimacs::Dimacs,
    lab::{self, Rubric, Ungraded, Verdict, grade},
};

/// The time for a classic formula, unless the user says otherwise.
pub const CLASSIC_LIMIT: Duration = Duration::from_secs(10);

/// One file, graded.
pub struct Graded {
    name: Arc<str>,
    formula: Dimacs,
    /// The rubric's, at the size that the file turned out to have.
    rules: Rules,
    is_numbering_named: bool,
    pub report: lab::Report,
}

impl Graded {
    pub fn of(
        name: Arc<str>,
        formula: Dimacs,
        rubric: &Rubric,
        deadline: Deadline,
    ) -> Result<Graded, Finding> {
        let rubric = Rubric { deadline, ..rubric.clone() };
        let ungraded = |error| match error {
            Ungraded::TimedOut(_) => Finding::new(StatusWord::Timeout, text::OUT_OF_TIME),
            Ungraded::Unrecognised => {
                Finding::new(StatusWord::Unrecognised, format!("{name}: {error}"))
            }
            _ => Finding::new(StatusWord::Ungraded, format!("{name}: {error}")),
        };
        let report = grade(&formula.cnf, &rubric).map_err(ungraded)?;
        let rules = Rules::new(rubric.alphabet.unwrap_or(report.size.into()), rubric.rules)
            .map_err(|fault| ungraded(fault.into()))?;
        Ok(Graded { name, formula, rules, is_numbering_named: rubric.numbering.is_some(), report })
    }
}

impl Report for Graded {
    fn fields(&self) -> impl Serialize {
        fields::json(self)
    }

    fn document(&self) -> Document {
        text::in_full(self)
    }

    fn exit(&self) -> Exit {
        match self.report.verdict {
            Verdict::Correct | Verdict::NoFaultFound => Exit::Success,
            Verdict::PuzzleOnly | Verdict::Wrong => Exit::Negative,
            Verdict::Undecided => Exit::TimedOut,
        }
    }
}
