//! The report of `generate`: one board that was made from a seed.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use super::{Document, Exit, Finding, Picture, Report, StatusWord};
use crate::{
    Board, Deadline,
    lab::{GenerateError, Level, Request},
};

pub struct Generated<'a> {
    request: &'a Request<'a>,
    /// Counted from 0.
    number: u64,
    pub board: Board,
}

#[derive(Serialize)]
struct Fields<'a> {
    status: String,
    board: String,
    givens: usize,
    level: String,
    seed: &'a str,
    number: u64,
}

/// A seed that no one has used before.
pub fn new_seed() -> String {
    format!("{:012x}", RandomState::new().hash_one(()) >> 16)
}

impl<'a> Generated<'a> {
    /// Makes one board of a request, or says why it cannot be made.
    pub fn of(request: &'a Request, number: u64, deadline: Deadline) -> Result<Self, Finding> {
        let error = match request.board(number, deadline) {
            Ok(board) => return Ok(Generated { request, number, board }),
            Err(error) => error,
        };
        let reason = format!("cannot make board {}: {error}", number + 1);
        if let GenerateError::TimedOut(_) = error {
            let advice = "; allow more with --timeout, or ask for --level easy or medium";
            return Err(Finding::new(StatusWord::Timeout, reason + advice));
        }
        Err(Finding::malformed(reason))
    }
}

impl Report for Generated<'_> {
    fn fields(&self) -> impl Serialize {
        let rules = self.request.rules;
        Fields {
            status: self.request.kind.to_string(),
            board: rules.alphabet().packed(&self.board),
            givens: self.board.givens().count(),
            level: rules.puzzle(&self.board).map_or(Level::Hard, Level::of).to_string(),
            seed: self.request.seed,
            number: self.number + 1,
        }
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.draw(Picture::marked(self.request.rules, self.board.givens(), &[]));
        document
    }

    fn exit(&self) -> Exit {
        Exit::Success
    }
}
