//! Boards from text, in the forms that people have them: a board per line, tables, grids,
//! spreadsheets and lists. `docs/input.md` states the rules.
//!
//! Text is taken only if it has one reading. Text that is like a board but is not one is never
//! skipped: it becomes an error in the place where the board would have been.
//!
//! ```
//! use sudoku_sat::read::Reader;
//!
//! let text = format!("Week 12\n{}\n{}\n", "0".repeat(81), "0".repeat(80));
//! let records: Vec<_> = Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
//! assert_eq!(records[0].line, 2);
//! assert!(records[0].board.is_ok() && records[1].board.is_err());
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! There are two stages, and each decides by the text alone, never by when it arrived.
//!
//! 1. The `scanner` finds every grid, with the help of `line`, `grid`, `table` and `list`. Grids
//!    that stand together, such as those of one row of a table, make a `passage`.
//! 2. `puzzles` says which grids of a passage are boards to solve.

mod error;
mod grid;
mod line;
mod list;
pub(crate) mod names;
pub(crate) mod passage;
mod puzzles;
pub(crate) mod scanner;
mod strict;
mod symbols;
mod table;

use std::{
    io::{self, Read},
    str::FromStr,
    sync::{Arc, LazyLock},
};

pub use error::{Fault, ParseError, Position};

use self::{puzzles::Puzzles, scanner::Scanner, symbols::Symbols};
use crate::{
    board::{Alphabet, Board, Size},
    text::Lines,
};

/// The most text that one record may take, in bytes.
pub const RECORD_LIMIT: usize = 1 << 20;

/// The deepest that brackets may nest.
pub const NESTING_LIMIT: usize = 64;

/// How much of its input a [`Reader`] remembers: enough for the largest board in the roomiest form.
pub const START_BYTES: usize = 16 << 10;

/// What a [`Reader`] expects. The default is 9x9 puzzles from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The size of the boards, which is never guessed, and their symbols.
    pub alphabet: Alphabet,
    /// The column or key that holds each record's board.
    pub field: Option<String>,
    /// The column or key that holds each record's answer, and so is not its board.
    pub answer_field: Option<String>,
    /// Whether a person is typing, so that a grid ends with its last row.
    pub interactive: bool,
    /// Whether to fill in [`Record::written`].
    pub keep_text: bool,
}

impl<A: Into<Alphabet>> From<A> for Options {
    fn from(alphabet: A) -> Options {
        let alphabet = alphabet.into();
        Options { alphabet, field: None, answer_field: None, interactive: false, keep_text: false }
    }
}

impl Default for Options {
    fn default() -> Options {
        Size::CLASSIC.into()
    }
}

/// A board, or something that should have been one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The board, or what is wrong with it.
    pub board: Result<Board, ParseError>,
    /// Its text, if that is [kept](Options::keep_text) and the board has a line, a table's row or
    /// an object to itself.
    pub written: Option<Written>,
}

/// A record as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// Its bytes, with any line ending.
    pub bytes: Vec<u8>,
    /// The bytes of its table's header, if it is in a table.
    pub header: Option<Arc<[u8]>>,
}

/// Streams the records of one input. It ends after an I/O error or a limit.
pub struct Reader<R> {
    lines: Lines<R>,
    scanner: Scanner,
    puzzles: Puzzles,
    start: String,
}

impl<R: Read> Reader<R> {
    /// A reader of 9x9 boards from this source. It does its own buffering.
    pub fn new(source: R) -> Reader<R> {
        Reader::with(source, Options::default())
    }

    /// A reader with these options, or of this [`Size`] or [`Alphabet`].
    pub fn with(source: R, options: impl Into<Options>) -> Reader<R> {
        let options = options.into();
        Reader {
            lines: Lines::new(source, RECORD_LIMIT),
            scanner: Scanner::new(options.clone()),
            puzzles: Puzzles::new(options),
            start: String::new(),
        }
    }

    /// The next record if its text has arrived already, without waiting for the source.
    pub fn next_ready(&mut self) -> Option<Record> {
        self.read_while(Lines::is_ready).ok()?
    }

    /// The first lines that have been read, on which other options can be tried.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// Reads lines until there is a record, for as long as `may_read` allows.
    fn read_while(&mut self, may_read: impl Fn(&Lines<R>) -> bool) -> io::Result<Option<Record>> {
        loop {
            let record = self.puzzles.next(&mut self.scanner);
            if record.is_some() || self.scanner.has_ended || !may_read(&self.lines) {
                return Ok(record);
            }
            let Some(line) = self.lines.next().inspect_err(|_| self.scanner.has_ended = true)?
            else {
                self.scanner.finish();
                continue;
            };
            if self.start.len() < START_BYTES {
                self.start.extend(line.text.chars().take(START_BYTES).chain(['\n']));
            }
            self.scanner.read(&line);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        self.read_while(|_| true).transpose()
    }
}

impl Board {
    /// Reads text that holds exactly one board of this [`Size`] or [`Alphabet`], in any form.
    ///
    /// # Errors
    ///
    /// If it holds none, a malformed one, or several.
    pub fn parse(text: &str, alphabet: impl Into<Alphabet>) -> Result<Board, ParseError> {
        let alphabet = alphabet.into();
        // Setting up a reader would add a fifth to the time for an easy board on one line.
        static CLASSIC: LazyLock<Symbols> = LazyLock::new(|| Symbols::new(Size::CLASSIC.into()));
        if alphabet == CLASSIC.alphabet
            && let Some(field) = line::bare_board(text, Position::default(), &CLASSIC)
            && let Some(cells) = field.cells()
        {
            return Ok(Board::from_values(Size::CLASSIC, cells));
        }
        let mut records = Reader::with(text.as_bytes(), alphabet).flatten();
        let board = records.next().ok_or(Fault::NoBoard(alphabet.size()).at(1, 1))?.board?;
        if let Some(second) = records.next() {
            second.board?;
            return Err(Fault::SecondBoard.at(second.line, 1));
        }
        Ok(board)
    }
}

/// Reads text that holds exactly one 9x9 board, in any form.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        Board::parse(text, Size::CLASSIC)
    }
}
