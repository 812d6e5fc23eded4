//! What a batch of items has to say, kept until it is that batch's turn.

use std::fmt::Display;

use serde::Serialize;

use super::{output, progress::Tally};
use crate::report::record;

/// Output that is due is written once there is this much of it.
const SPILL_BYTES: usize = 4096;

#[derive(Default)]
pub struct Transcript {
    /// For standard output.
    pub text: String,
    /// Each with the length that `text` had when it arose.
    asides: Vec<(usize, Aside)>,
    pub tally: Tally,
    /// Whether everything before it has been written already.
    pub is_due: bool,
    /// Whether the run ends with it.
    pub is_last: bool,
}

enum Aside {
    Remark(String),
    Heading(String),
}

impl Transcript {
    /// Adds a line for standard error.
    pub fn remark(&mut self, message: impl Display) {
        self.asides.push((self.text.len(), Aside::Remark(message.to_string())));
    }

    pub fn complain(&mut self, message: impl Display) {
        self.remark(format_args!("error: {message}"));
    }

    /// Adds the header line of a table, which is printed unless it was the last one printed.
    pub fn head(&mut self, heading: &str) {
        if !matches!(self.asides.last(), Some((_, Aside::Heading(last))) if last == heading) {
            self.asides.push((self.text.len(), Aside::Heading(heading.into())));
        }
    }

    /// Adds a row of CSV, under its header.
    pub fn add_row(&mut self, row: &impl Serialize) {
        let (header, row) = record::csv(row);
        self.head(&header);
        self.text += &row;
    }

    /// Writes early if it can, for output that may be longer than memory.
    pub fn spill(&mut self) {
        if self.is_due && self.text.len() >= SPILL_BYTES {
            self.write(&mut None);
        }
    }

    /// Roughly, in bytes.
    pub fn size(&self) -> usize {
        size_of::<Transcript>() * (1 + self.asides.len()) + self.text.len()
    }

    pub fn write(&mut self, last_heading: &mut Option<String>) {
        let mut written = 0;
        for (position, aside) in self.asides.drain(..) {
            output::print(&self.text[written..position]);
            written = position;
            match aside {
                Aside::Remark(message) if output::is_open() => output::remark(message),
                Aside::Heading(heading) if last_heading.as_ref() != Some(&heading) => {
                    output::print(format!("{}\n", last_heading.insert(heading)))
                }
                _ => {}
            }
        }
        output::print(&self.text[written..]);
        self.text.clear();
    }
}
