//! The kinds of task. Each makes its cases, and each case judges an answer to it.

pub mod encoder;
pub mod generator;
pub mod sat;
pub mod solver;

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Deserialize;

use super::command::Slot;
use crate::{
    Board, Deadline, Rules,
    cnf::Numbers,
    read::Reader,
    report::{Document, mark::Failure},
};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Encoder,
    Solver,
    Sat,
    Generator,
}

impl Kind {
    /// The files that its command may name.
    pub fn slots(self) -> &'static [Slot] {
        match self {
            Kind::Encoder | Kind::Solver => &[Slot::Board, Slot::Rules, Slot::Out],
            Kind::Sat => &[Slot::Cnf, Slot::Out],
            Kind::Generator => &[Slot::Rules, Slot::Out],
        }
    }
}

/// What a program is asked in one case.
pub trait Input {
    /// What it is, in a few words.
    fn about(&self) -> &str;

    /// What the program is given.
    fn files(&self) -> Vec<(Slot, &[u8])>;

    /// The same, for a person.
    fn shown(&self) -> Document;

    /// Whether the right answer is that there is no completion, or no model.
    fn expects_no(&self) -> bool;
}

/// One run of a program, and how to judge it.
pub trait Case: Sync {
    fn input(&self) -> &dyn Input;

    fn judge(&self, answer: &[u8], seen: &mut Seen, deadline: Deadline) -> Outcome;
}

/// What a task's earlier cases have shown of one student's program.
#[derive(Default)]
pub struct Seen {
    pub has_passed: bool,
    /// Remarks that cost no marks.
    pub notes: BTreeSet<String>,
    /// The ways in which a solver has said no to boards that have a completion.
    idle_refusals: BTreeSet<String>,
    /// Whether an encoder has been right on a board that has a completion.
    has_proved: bool,
    /// The numbering of an encoder.
    numbers: Option<Numbers>,
    /// How an encoder departs from the encoding that was asked for.
    departure: Option<String>,
}

pub enum Outcome {
    Pass,
    /// It fails, or we cannot tell.
    Not(Failure),
}

impl Outcome {
    fn fail(reason: impl Into<String>) -> Outcome {
        Outcome::Not(Failure::new(reason.into()))
    }

    fn fail_with(reason: impl Into<String>, witness: Document) -> Outcome {
        Outcome::Not(Failure { witness, ..Failure::new(reason.into()) })
    }

    fn undecided(reason: impl Into<String>) -> Outcome {
        Outcome::Not(Failure { is_undecided: true, ..Failure::new(reason.into()) })
    }

    fn out_of_time() -> Outcome {
        Outcome::undecided("time ran out while its answer was being checked")
    }

    fn is_pass(&self) -> bool {
        matches!(self, Outcome::Pass)
    }

    fn is_undecided(&self) -> bool {
        matches!(self, Outcome::Not(failure) if failure.is_undecided)
    }

    /// The outcome of output that holds several answers, if it holds any.
    fn of_all(mut outcomes: Vec<Outcome>) -> Option<Outcome> {
        if outcomes.iter().any(Outcome::is_pass) && !outcomes.iter().all(Outcome::is_pass) {
            return Some(Outcome::undecided("it printed several boards, and only some are right"));
        }
        outcomes.pop()
    }
}

/// The last few different boards that can be read from a program's output.
///
/// A remark such as `0.12 s` next to a grid makes the reader doubt that grid. So the output is also
/// read without the lines that have words or are decimal numbers.
fn boards_in(output: &[u8], rules: &Rules) -> Vec<Board> {
    const MOST: usize = 20;
    let alphabet = *rules.alphabet();
    let is_remark = |line: &&str| {
        line.contains(|symbol: char| symbol.is_alphabetic() && alphabet.digit(symbol).is_none())
            || (line.contains('.') && line.trim().parse::<f64>().is_ok())
    };
    let text = String::from_utf8_lossy(output);
    let plain = text.lines().map(|line| if is_remark(&line) { "" } else { line }).join("\n");
    let records = [output, plain.as_bytes()].map(|text| Reader::with(text, alphabet).flatten());
    let boards = records.into_iter().flatten().filter_map(|record| record.board.ok());
    boards.dedup().tail(MOST).unique().collect()
}

/// Whether there are enough digits for a board, which may then be in a form that we do not read.
fn could_hold_board(output: &[u8], rules: &Rules) -> bool {
    let is_digit = |&&byte: &&u8| rules.alphabet().digit(byte.into()).is_some();
    output.iter().filter(is_digit).count() >= rules.size().cell_count()
}
