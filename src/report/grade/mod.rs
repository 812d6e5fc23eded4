//! The report of `grade`: whether somebody's formula means the rules.

mod fields;
mod notes;
mod text;
mod ungraded;
mod witnesses;

use std::{sync::Arc, time::Duration};

use serde::Serialize;
pub use ungraded::NotGraded;
pub use witnesses::Witnesses;

use super::{Document, Exit, Limit, Report};
use crate::{
    Deadline,
    board::Size,
    cnf::dimacs::Dimacs,
    lab::{self, Rubric, Verdict, grade_with},
};

/// The time for a classic formula, unless the user says otherwise.
pub const CLASSIC_LIMIT: Duration = Duration::from_secs(10);

/// The time allowed for one file.
pub fn time_for(rubric: &Rubric, limit: Limit) -> Duration {
    let is_nine = rubric.alphabet.is_none_or(|own| own.size() == Size::CLASSIC);
    limit.or_if_classic(is_nine && rubric.rules.is_empty(), CLASSIC_LIMIT)
}

/// One file, graded.
pub struct Graded {
    name: Arc<str>,
    formula: Dimacs,
    is_numbering_named: bool,
    pub report: lab::Report,
}

impl Graded {
    pub fn of(
        name: Arc<str>,
        formula: Dimacs,
        rubric: &Rubric,
        deadline: Deadline,
    ) -> Result<Graded, NotGraded> {
        let is_numbering_named = rubric.numbering.is_some();
        match grade_with(&formula.cnf, rubric, deadline) {
            Ok(report) => Ok(Graded { name, formula, is_numbering_named, report }),
            Err(error) => Err(NotGraded::of(name, error, rubric)),
        }
    }

    /// Its line in a list of files.
    pub fn one_line(&self) -> String {
        text::one_line(self)
    }

    /// Its row in a sheet.
    pub fn row(&self) -> impl Serialize {
        fields::row(self)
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
