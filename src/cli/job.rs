//! What the commands that take any number of boards have in common.

use serde::Serialize;

use super::{
    input::{Inputs, Located, Place, Unreadable},
    options::Format,
    pipeline,
    progress::Subject,
    transcript::Transcript,
};
use crate::report::{Exit, Finding, Report, record};

/// What a command does with each record.
pub trait Job: Sync {
    /// Adds the answer for one board.
    fn answer(&self, located: &Located, out: &mut Transcript) -> Exit;

    /// Adds what stands in the output for a record that is no board.
    fn placeholder(&self, finding: &Finding, place: &Place, out: &mut Transcript);

    /// Whether a person sees the placeholder's message, so that it need not be repeated.
    fn shows_message(&self) -> bool {
        false
    }
}

/// Runs a job on every record of the inputs.
pub fn run(inputs: Inputs, threads: usize, job: &impl Job) -> Exit {
    pipeline::run(inputs, threads, Subject::Boards, |entry, out| {
        let exit = match entry {
            Ok(located) => job.answer(&located, out),
            Err(Unreadable { message, place }) => {
                if place.is_none() || !job.shows_message() {
                    out.complain(&message);
                }
                place.inspect(|place| job.placeholder(&Finding::malformed(message), place, out));
                Exit::BadInput
            }
        };
        let name = match exit {
            Exit::Success => "completable",
            Exit::Negative => "with no completion",
            Exit::TimedOut => "timed out",
            Exit::BadInput => "failed",
        };
        out.tally.count(exit, name);
    })
}

/// A record's own fields, and then its place.
#[derive(Serialize)]
struct Placed<'a, T> {
    #[serde(flatten)]
    fields: T,
    source: &'a str,
    line: usize,
}

impl Place {
    /// A line of JSON with these fields and this place.
    pub fn json(&self, fields: impl Serialize) -> String {
        record::json(&Placed { fields, source: &self.source, line: self.line })
    }
}

impl Format {
    /// The report on one record. Its JSON also says where the record stands.
    pub fn show_at(self, report: &impl Report, place: &Place) -> String {
        match self {
            Format::Text => self.show(report),
            Format::Json => place.json(report.fields()),
        }
    }

    /// The line that keeps the place of a record that has no answer.
    pub fn placeholder(self, finding: &Finding, place: &Place) -> String {
        match self {
            Format::Text => format!("{}\n", finding.word()),
            Format::Json => place.json(finding),
        }
    }
}

impl Located {
    /// Gives the reason for a time-out on standard error, where the output has no room for it.
    pub fn say_timed_out(&self, out: &mut Transcript) -> Finding {
        let finding = Finding::timed_out(&self.rules);
        out.remark(format_args!("{}: {}", self.place, finding.reason));
        finding
    }
}
