//! The four formats in which `solve`, `decode` and `generate` print a board.

use std::iter;

use clap::ValueEnum;

use super::{input::Place, options::Format, output};
use crate::{
    Board, Rules,
    report::{Exit, Finding, Report, answer::Answer},
};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum AnswerFormat {
    /// A boxed grid, or the reason in words
    Pretty,
    /// A JSON list of rows, or []
    List,
    /// A symbol for each cell, or []
    Line,
    /// A JSON object on each line
    Json,
}

impl AnswerFormat {
    /// The format asked for; or else `pretty` on a terminal, and this one in a pipe.
    pub fn or(asked: Option<AnswerFormat>, in_pipe: AnswerFormat) -> AnswerFormat {
        asked.unwrap_or(if output::is_terminal() { AnswerFormat::Pretty } else { in_pipe })
    }

    /// A board as a list if that is the format, and otherwise as a line.
    pub fn append_packed(self, rules: &Rules, board: &Board, out: &mut String) {
        let (packed, side) = (rules.alphabet().packed(board), rules.size().side());
        if self != AnswerFormat::List {
            return out.extend([&packed, "\n"]);
        }
        let mut rest = &*packed;
        for before in iter::once("[\"").chain(iter::repeat_n("\",\"", side - 1)) {
            let (row, later) = rest.split_at(rest.chars().take(side).map(char::len_utf8).sum());
            out.extend([before, row]);
            rest = later;
        }
        out.push_str("\"]\n");
    }

    /// Appends the completion, or the reason for there being none to show.
    pub fn append(self, answer: &Answer, place: &Place, out: &mut String) {
        match (self, &answer.completion) {
            (AnswerFormat::Json, _) => *out += &place.json(answer.fields()),
            (AnswerFormat::Pretty, _) => *out += &answer.document().to_text(output::colour()),
            (_, Ok(grid)) => self.append_packed(answer.puzzle.rules(), grid.as_board(), out),
            (_, Err(finding)) if finding.exit() == Exit::Negative => *out += "[]\n",
            (_, Err(finding)) => *out += &self.placeholder(finding, place),
        }
    }

    /// What keeps the place of a record that has no answer.
    pub fn placeholder(self, finding: &Finding, place: &Place) -> String {
        match self {
            AnswerFormat::Pretty => format!("error: {}\n", finding.reason),
            AnswerFormat::List => "null\n".into(),
            AnswerFormat::Line => Format::Text.placeholder(finding, place),
            AnswerFormat::Json => Format::Json.placeholder(finding, place),
        }
    }
}
