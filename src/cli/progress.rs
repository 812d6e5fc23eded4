//! Progress and a closing line of totals, on standard error.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar};
use itertools::Itertools;

use super::output;
use crate::report::Exit;

/// A run shorter than this shows no progress.
const LONG_RUN: Duration = Duration::from_millis(500);

/// What a run works through.
#[derive(Clone, Copy)]
pub enum Subject {
    /// Totals are shown only after progress has been.
    Boards,
    /// Coursework, called by this noun. Totals are shown whenever there are several.
    Marks(&'static str),
}

/// How many items ended in each way: with this exit code, and by this name.
#[derive(Default)]
pub struct Tally(Vec<((Exit, &'static str), u64)>);

impl Tally {
    pub fn count(&mut self, exit: Exit, name: &'static str) {
        self.add((exit, name), 1);
    }

    fn add(&mut self, ending: (Exit, &'static str), more: u64) {
        match self.0.iter_mut().find(|(own, _)| *own == ending) {
            Some((_, count)) => *count += more,
            None => self.0.push((ending, more)),
        }
    }

    fn total(&self) -> u64 {
        self.0.iter().map(|(_, count)| count).sum()
    }

    fn exit(&self) -> Exit {
        self.0.iter().map(|&((exit, _), _)| exit).max().unwrap_or_default()
    }
}

pub struct Progress {
    subject: Subject,
    start: Instant,
    tally: Tally,
    /// Whether a person is watching, and is not the one typing the input.
    is_watched: bool,
    spinner: Option<ProgressBar>,
    updated: Instant,
}

impl Progress {
    pub fn start(subject: Subject, is_typed: bool) -> Progress {
        let (start, is_watched) = (Instant::now(), io::stderr().is_terminal() && !is_typed);
        Progress {
            subject,
            start,
            tally: Tally::default(),
            is_watched,
            spinner: None,
            updated: start,
        }
    }

    /// Counts some items, and keeps the progress line out of the way while they are written.
    pub fn advance(&mut self, more: Tally, write: impl FnOnce()) {
        more.0.iter().for_each(|&(ending, count)| self.tally.add(ending, count));
        let interval = if self.spinner.is_some() { LONG_RUN / 5 } else { LONG_RUN };
        if self.is_watched && self.updated.elapsed() >= interval {
            self.updated = Instant::now();
            let headline = self.headline();
            let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(headline);
            spinner.tick();
        }
        match &self.spinner {
            Some(spinner) if output::is_terminal() || more.exit() > Exit::Negative => {
                spinner.suspend(write)
            }
            _ => write(),
        }
    }

    /// Ends the run, and gives its exit code.
    pub fn finish(self) -> Exit {
        self.spinner.iter().for_each(ProgressBar::finish_and_clear);
        let has_marks = matches!(self.subject, Subject::Marks(_)) && self.tally.total() > 1;
        if (has_marks || self.spinner.is_some()) && output::is_open() {
            let endings = self
                .tally
                .0
                .iter()
                .sorted()
                .map(|&((_, name), count)| format!("{} {name}", HumanCount(count)));
            output::remark(format_args!("{}: {}", self.headline(), endings.format(", ")));
        }
        self.tally.exit()
    }

    fn headline(&self) -> String {
        let noun = if let Subject::Marks(noun) = self.subject { noun } else { "board" };
        let (total, seconds) = (self.tally.total(), self.start.elapsed().as_secs_f64());
        let time = self.spinner.as_ref().map(|_| format!(" in {seconds:.1} s")).unwrap_or_default();
        format!("{} {noun}{}{time}", HumanCount(total), if total == 1 { "" } else { "s" })
    }
}
