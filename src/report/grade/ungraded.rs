//! A file that gets no verdict, and what to do about it.

use std::sync::Arc;

use serde::Serialize;

use super::{fields::Row, notes, text};
use crate::{
    board::Size,
    cnf::{NumberingError, dimacs::DimacsError},
    lab::{Rubric, Ungraded, Verdict},
    report::{Document, Exit, Report, StatusWord, wording::cannot_read},
    rules::Rule,
};

/// A file that has no report.
pub struct NotGraded {
    name: Arc<str>,
    pub status: StatusWord,
    /// The line at fault, if it is one.
    line: Option<usize>,
    cause: String,
    /// The way out.
    advice: Option<String>,
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    verdict: Option<&'static str>,
    status: StatusWord,
    reason: String,
}

impl NotGraded {
    /// A file that could not be opened, or is not DIMACS.
    pub fn unreadable(name: Arc<str>, error: DimacsError) -> NotGraded {
        let (line, cause) = match error {
            DimacsError::Io(error) => (None, error.to_string()),
            DimacsError::Text { line, fault } => (Some(line), fault.to_string()),
        };
        NotGraded { name, status: StatusWord::Malformed, line, cause, advice: None }
    }

    pub(super) fn of(name: Arc<str>, error: Ungraded, rubric: &Rubric) -> NotGraded {
        let (mut cause, mut advice) = (error.to_string(), None);
        let status = match error {
            Ungraded::TimedOut(_) => {
                cause = text::OUT_OF_TIME.into();
                StatusWord::Timeout
            }
            Ungraded::Unrecognised { side, slip } => {
                let numbering = "name the file's with --numbering or list it with --map";
                if let Some(slip) = slip {
                    cause = format!("{cause}; {}", notes::of_slip(&slip));
                } else if let Some((side, way_out)) = side.zip(other_size(side, rubric)) {
                    cause = format!("the formula is about a {side}x{side} board");
                    advice = Some(way_out);
                } else {
                    advice = Some(format!("{numbering}, and check --size"));
                }
                StatusWord::Unrecognised
            }
            Ungraded::Numbering(NumberingError::Unlisted(..) | NumberingError::OffBoard(..)) => {
                advice = Some("check --size".into());
                StatusWord::Ungraded
            }
            Ungraded::Numbering(_) | Ungraded::Rules(_) | Ungraded::FalseWitness => {
                StatusWord::Ungraded
            }
        };
        NotGraded { name, status, line: None, cause, advice }
    }

    /// What stands where a verdict would.
    pub fn word(&self) -> &'static str {
        match self.status {
            StatusWord::Malformed => "unreadable",
            StatusWord::Timeout => Verdict::Undecided.into(),
            status => status.into(),
        }
    }

    /// The place, the cause and the way out.
    pub fn message(&self) -> String {
        let NotGraded { name, cause, .. } = self;
        let mut message = match (self.status, self.line) {
            (_, Some(line)) => format!("{name}:{line}: {cause}"),
            (StatusWord::Malformed, None) => format!("{}: {cause}", cannot_read(name)),
            (StatusWord::Timeout, None) => cause.clone(),
            (_, None) => format!("{name}: {cause}"),
        };
        if let Some(way_out) = &self.advice {
            message += &format!("; {way_out}");
        }
        message
    }

    /// Its line in a list of files.
    pub fn one_line(&self) -> String {
        let NotGraded { name, cause, .. } = self;
        match self.status {
            StatusWord::Timeout => format!("{name}: {}: {cause}\n", self.word()),
            _ => format!("{name}: {}\n", self.word()),
        }
    }

    pub fn row(&self) -> Row<'_> {
        let fault = match self.line {
            Some(line) => format!("line {line}: {}", self.cause),
            None => self.cause.clone(),
        };
        Row::without_verdict(&self.name, self.word(), fault)
    }
}

/// The way out, if a formula's size is why it was not recognised.
fn other_size(side: Option<usize>, rubric: &Rubric) -> Option<String> {
    let Some(size) = Size::new(side?) else {
        return Some(format!("the largest size is {}", Size::LARGEST));
    };
    if size.box_shape().is_none() && !rubric.rules.contains(&Rule::NoBoxes) {
        return Some(
            "only sizes 4, 6, 8, 9, 12, 16 and 25 have boxes; for a Latin square, pass --rule no-boxes"
                .into(),
        );
    }
    let named = rubric.alphabet?.size();
    (named != size).then(|| format!("it was to be graded as {named}, so check --size"))
}

impl Report for NotGraded {
    fn fields(&self) -> impl Serialize {
        Json {
            file: &self.name,
            verdict: (self.status == StatusWord::Timeout).then(|| self.word()),
            status: self.status,
            reason: self.message(),
        }
    }

    fn document(&self) -> Document {
        Document::saying(self.message())
    }

    fn exit(&self) -> Exit {
        self.status.exit()
    }
}
