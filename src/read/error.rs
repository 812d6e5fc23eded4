//! What can be wrong with a board's text, and where.

use super::{NESTING_LIMIT, RECORD_LIMIT};
use crate::board::Size;

/// Text that is not a board: the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {fault}", position.line, position.column)]
pub struct ParseError {
    /// Where. For a list of rows given to [`Board::from_rows`](crate::Board::from_rows), a line is
    /// a row.
    pub position: Position,
    /// What.
    pub fault: Fault,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
}

impl Position {
    /// The place of a column in a text that starts here.
    pub(super) fn onward(self, column: usize) -> Position {
        Position { line: self.line, column: self.column + column - 1 }
    }

    /// The place that follows a text that starts here.
    pub(super) fn after(self, text: &str) -> Position {
        self.onward(text.chars().count() + 1)
    }
}

/// Why some text is not a board. A [`Size`] is the one that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Nothing looks like a board.
    #[error(
        "no board found; a board is {cells} cells on a line, {side} rows of {side}, or a list of rows",
        cells = .0.cell_count(), side = .0.side()
    )]
    NoBoard(Size),
    /// One board was expected, and there are more.
    #[error("a second board starts here, where only one was expected")]
    SecondBoard,
    /// A board on one line has this many cells.
    #[error("the board has {0} cells, expected {cells}", cells = .1.cell_count())]
    CellCount(usize, Size),
    /// A board has this many rows.
    #[error("the board has {0} row{s}, expected {side}", s = if *.0 == 1 { "" } else { "s" }, side = .1.side())]
    RowCount(usize, Size),
    /// This many rows in a run do not make whole boards.
    #[error(
        "the {0} rows from here on do not make boards of {side}; look for a missing or extra row, \
         and put empty lines only between boards or bands", side = .1.side()
    )]
    UnevenRows(usize, Size),
    /// A row is too short or too long.
    #[error("row {row} has {cells} cell{s}, expected {}", size.side(), s = if *cells == 1 { "" } else { "s" })]
    RowLength {
        /// The row, counted from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// The size that was expected.
        size: Size,
    },
    /// This character stands where a cell should.
    #[error("{0:?} is not a cell; use a digit from 1 to {side}, or '.' for an empty cell", side = .1.side())]
    Character(char, Size),
    /// This text stands where one cell should.
    #[error("\"{0}\" is not one cell; a cell is a digit from 1 to {side}, without labels or pencil marks", side = .1.side())]
    WideCell(String, Size),
    /// The spaces or words among the cells leave open where each one is.
    #[error(
        "cannot tell which cell is where; space them evenly, with '.' for each empty cell and no other text or grid beside them"
    )]
    Misaligned,
    /// The board has `0` and another blank, and lacks its top digit.
    #[error(
        "the board has both 0 and another blank, and no {side}, so its digits may count from 0; \
         if they do not, write every blank alike", side = .0.side()
    )]
    CountsFromZero(Size),
    /// The text lists candidates, N places to a cell.
    #[error(
        "this looks like a {length}-character grid of candidates; give the {cells} cells instead",
        length = .0.placement_count(), cells = .0.cell_count()
    )]
    Candidates(Size),
    /// The text is a game in progress, from OpenSudoku or HoDoKu.
    #[error("the board has notes or struck-out candidates; export the puzzle alone")]
    PencilMarks,
    /// The text is a link to a puzzle in f-puzzles or SudokuPad.
    #[error("f-puzzles and SudokuPad links are not read; write the puzzle as a *.rules file")]
    Link,
    /// The text is a formula in DIMACS.
    #[error("this is a DIMACS formula, not a board")]
    Formula,
    /// This rule stands among the boards.
    #[error("\"{0}\" is a rule, and a file of boards holds no rules")]
    Rule(String),
    /// A spreadsheet has turned the board into this number.
    #[error(
        "{0} looks like a board that a spreadsheet rounded to a number; format the column as text and enter it again"
    )]
    Exponent(String),
    /// This many rows of a spreadsheet split into boards in no way, or in more than one.
    #[error(
        "cannot tell which empty rows among these {0} belong to a board; write 0 in a board's empty cells"
    )]
    EmptyRows(usize),
    /// A spreadsheet has this many columns, and its empty ones leave open where the board is.
    #[error("cannot tell which {side} of these {0} columns are the board; write 0 in its empty cells", side = .1.side())]
    EmptyColumns(usize, Size),
    /// A grid seems to have its rows or columns numbered.
    #[error(
        "cannot tell row or column numbers from cells; remove them and write 0 in empty cells, or write the board on one line"
    )]
    Numbered,
    /// The list is empty, which as an answer means "no completion".
    #[error("the list is empty, expected a board")]
    EmptyList,
    /// This text stands in place of an answer.
    #[error("there is \"{0}\" in place of an answer")]
    NoAnswer(String),
    /// The column or key of this name should hold a board and does not.
    #[error("there is no board under \"{0}\"")]
    EmptyField(String),
    /// A record, or an item of a list of boards, holds no board, or only a solution.
    #[error("there is no board in this record")]
    EmptyRecord,
    /// A record has different boards under these two names.
    #[error("this record has one board under \"{0}\" and another under \"{1}\"")]
    TwoFields(String, String),
    /// A record has variant rules under this name.
    #[error("this record has \"{0}\", so it may not be a classic puzzle")]
    RulesField(String),
    /// The column or key of this name was asked for, and there is none.
    #[error("there is no column or key named \"{0}\" here")]
    MissingField(String),
    /// This bracket or quote is never closed.
    #[error("this {0} is never closed")]
    Unclosed(char),
    /// The input has NUL bytes.
    #[error("this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8 text")]
    NotText,
    /// A record is longer than [`RECORD_LIMIT`].
    #[error("the record is longer than the limit of {} MiB; reading stops here", RECORD_LIMIT >> 20)]
    TooLong,
    /// Brackets nest deeper than [`NESTING_LIMIT`].
    #[error("brackets nest deeper than the limit of {NESTING_LIMIT}; reading stops here")]
    TooDeep,
}

impl Fault {
    pub(crate) fn at(self, line: usize, column: usize) -> ParseError {
        self.placed(Position { line, column })
    }

    pub(crate) fn placed(self, position: Position) -> ParseError {
        ParseError { position, fault: self }
    }
}
