//! A puzzle as a program gets it, and as feedback shows it.

use std::sync::Arc;

use itertools::Itertools;
use serde::Deserialize;

use crate::{
    Board, Puzzle, Rules,
    mark::{command::Slot, kinds::Input},
    report::{Document, Picture},
};

/// How a board is written for a program.
#[derive(Clone, Copy)]
pub struct Style {
    pub layout: Layout,
    pub blank: char,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Line,
    Grid,
    Spaced,
}

/// A puzzle as a program gets it.
pub struct Question {
    about: String,
    pub rules: Arc<Rules>,
    pub board: Board,
    pub has_completion: bool,
    board_text: String,
    rules_text: String,
}

impl Style {
    fn write(self, rules: &Rules, board: &Board) -> String {
        let cells = board.digits().iter().map(|&digit| match (digit, self.layout) {
            (None, _) => self.blank.to_string(),
            (Some(digit), Layout::Spaced) => digit.to_string(),
            (Some(_), Layout::Line | Layout::Grid) => rules.alphabet().symbol(digit).to_string(),
        });
        let cells = cells.collect_vec();
        let rows = cells.chunks(rules.size().side());
        match self.layout {
            Layout::Line => cells.concat() + "\n",
            Layout::Grid => rows.map(|row| row.concat() + "\n").collect(),
            Layout::Spaced => rows.map(|row| row.join(" ") + "\n").collect(),
        }
    }
}

impl Question {
    /// A question about a board that has a completion.
    pub fn new(about: String, rules: Arc<Rules>, board: Board, style: Style) -> Question {
        let (board_text, rules_text) = (style.write(&rules, &board), lines_of(&rules));
        Question { about, rules, board, has_completion: true, board_text, rules_text }
    }

    pub fn puzzle(&self) -> Puzzle<'_> {
        Puzzle { rules: &self.rules, board: &self.board }
    }
}

impl Input for Question {
    fn about(&self) -> &str {
        &self.about
    }

    fn expects_no(&self) -> bool {
        !self.has_completion
    }

    fn files(&self) -> Vec<(Slot, &[u8])> {
        vec![(Slot::Board, self.board_text.as_bytes()), (Slot::Rules, self.rules_text.as_bytes())]
    }

    fn shown(&self) -> Document {
        let mut document = Document::saying("The board:");
        document.draw(Picture::marked(&self.rules, self.board.givens(), &[]));
        if !self.rules_text.is_empty() {
            document.lines("Its rules:\n");
            document.lines(self.rules_text.lines().map(|line| format!("  {line}\n")).join(""));
        }
        document
    }
}

/// The variant rules as a rules file.
pub fn lines_of(rules: &Rules) -> String {
    rules.variants().iter().map(|rule| format!("{rule}\n")).collect()
}
