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
    /// For standard output, like `Bytes`, with its line ending.
    Heading(Vec<u8>),
    /// For standard output, in an encoding that is not UTF-8.
    Bytes(Vec<u8>),
}

impl Transcript {
    /// Adds a line for standard error.
    pub fn remark(&mut self, message: impl Display) {
        self.asides.push((self.text.len(), Aside::Remark(message.to_string())));
    }

    pub fn complain(&mut self, message: impl Display) {
        self.remark(format_args!("error: {message}"));
    }

    /// Adds the header of a table, with its line ending, which is printed unless it was the last one printed.
    pub fn head(&mut self, heading: &[u8]) {
        if !matches!(self.asides.last(), Some((_, Aside::Heading(last))) if last == heading) {
            self.asides.push((self.text.len(), Aside::Heading(heading.into())));
        }
    }

    /// Adds a user's own bytes, whatever their encoding, and ends their line if they do not.
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        match str::from_utf8(bytes) {
            Ok(text) => self.text += text,
            Err(_) => self.asides.push((self.text.len(), Aside::Bytes(bytes.into()))),
        }
        if !bytes.ends_with(b"\n") && !bytes.ends_with(b"\r") {
            self.text.push('\n');
        }
    }

    /// Adds a row of CSV, under its header.
    pub fn add_row(&mut self, row: &impl Serialize) {
        let (header, row) = record::csv(row);
        self.head((header + "\n").as_bytes());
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

    pub fn write(&mut self, last_heading: &mut Option<Vec<u8>>) {
        let mut written = 0;
        for (position, aside) in self.asides.drain(..) {
            output::print(&self.text[written..position]);
            written = position;
            match aside {
                Aside::Remark(message) if output::is_open() => output::remark(message),
                Aside::Heading(heading) if last_heading.as_ref() != Some(&heading) => {
                    output::print(last_heading.insert(heading))
                }
                Aside::Bytes(bytes) => output::print(bytes),
                Aside::Remark(_) | Aside::Heading(_) => {}
            }
        }
        output::print(&self.text[written..]);
        self.text.clear();
    }
}
