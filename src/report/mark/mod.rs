//! The report of `mark`: what one student's programs have earned, and why not more.

mod fields;
mod text;

pub use fields::OTHER_COLUMNS;
use serde::Serialize;
pub use text::table;

use super::{Document, Exit, Report, wording::printable};

/// One student's marks.
pub struct Marked {
    pub student: String,
    /// The folder's only content, if that is another folder.
    pub subfolder: Option<String>,
    pub tasks: Vec<TaskMark>,
}

pub struct TaskMark {
    name: String,
    points: f64,
    cases: usize,
    pub passed: usize,
    /// How many cases we could not tell about. They earn nothing until the lecturer has looked.
    undecided: usize,
    /// Of the first case that did not pass.
    failure: Option<Failure>,
    /// The reason of the first case that is undecided.
    doubt: Option<String>,
    /// Remarks that cost no marks.
    pub notes: Vec<String>,
}

/// Why a case did not pass.
#[derive(Clone, Default)]
pub struct Failure {
    /// One line.
    pub reason: String,
    pub is_undecided: bool,
    /// What the program was given.
    pub question: Document,
    /// What shows that its answer is wrong.
    pub witness: Document,
    /// The last lines of its standard error.
    pub errors: Vec<String>,
    /// Shell commands that run it again.
    pub replay: Vec<String>,
}

impl Failure {
    pub fn new(reason: String) -> Failure {
        Failure { reason, ..Failure::default() }
    }

    /// The failure of a program that did not do its job. Its last words end the reason.
    pub fn of_program(mut reason: String, errors: Vec<String>) -> Failure {
        if let Some(last) = errors.last() {
            reason += &format!(": {}", last.trim());
        }
        Failure { errors, ..Failure::new(reason) }
    }
}

impl TaskMark {
    /// A task of which no case has been run yet.
    pub fn new(name: String, points: f64, cases: usize) -> TaskMark {
        let (failure, doubt, notes) = Default::default();
        TaskMark { name, points, cases, passed: 0, undecided: 0, failure, doubt, notes }
    }

    pub fn fail_one(&mut self, failure: Failure) {
        if failure.is_undecided {
            self.undecided += 1;
            self.doubt.get_or_insert_with(|| failure.reason.clone());
        }
        self.failure.get_or_insert(failure);
    }

    pub fn fail_all(&mut self, failure: Failure) {
        for _ in 0..self.cases {
            self.fail_one(failure.clone());
        }
    }

    fn score(&self) -> Points {
        Points::rounded(self.points * self.passed as f64 / self.cases as f64)
    }

    fn max_score(&self) -> Points {
        Points::rounded(self.points)
    }
}

impl Marked {
    /// The sum of the scores as they are shown.
    fn score(&self) -> Points {
        Points::rounded(self.tasks.iter().map(|task| task.score().0).sum())
    }

    fn max_score(&self) -> Points {
        Points::rounded(self.tasks.iter().map(|task| task.max_score().0).sum())
    }

    /// What the lecturer is asked to look at, if the score may be too low.
    pub fn review(&self) -> Option<String> {
        let mut doubts = Vec::new();
        for TaskMark { name, cases, undecided, doubt, .. } in &self.tasks {
            if let Some(doubt) = doubt {
                doubts
                    .push(format!("{name}, with {undecided} of {cases} cases undecided; {doubt}"));
            }
        }
        if let Some(subfolder) = &self.subfolder
            && self.tasks.iter().all(|task| task.passed == 0)
        {
            doubts.push(format!("the subfolder {}, which may hold the work", printable(subfolder)));
        }
        (!doubts.is_empty()).then(|| format!("please look at {}", doubts.join("; and at ")))
    }

    /// Its row in a sheet.
    pub fn row(&self) -> impl Serialize {
        fields::row(self)
    }

    /// Its `results.json` for Gradescope.
    pub fn for_gradescope(&self) -> impl Serialize {
        fields::gradescope(self)
    }
}

impl Report for Marked {
    fn fields(&self) -> impl Serialize {
        fields::json(self)
    }

    fn document(&self) -> Document {
        text::feedback(self)
    }

    fn exit(&self) -> Exit {
        Exit::success_if(self.tasks.iter().all(|task| task.passed == task.cases))
    }
}

/// A score, to two decimal places. A whole one is written with none.
#[derive(Clone, Copy)]
struct Points(f64);

impl Points {
    fn rounded(exact: f64) -> Points {
        Points((100.0 * exact).round() / 100.0)
    }
}

impl Serialize for Points {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}
