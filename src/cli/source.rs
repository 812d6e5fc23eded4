//! From an argument to bytes: a file, standard input, or the argument itself.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
    sync::Arc,
};

use crate::{
    board::{Alphabet, Board, Size},
    cnf::dimacs::DimacsError,
    read::Fault,
};
use anyhow::{Context, Result};

use super::output;
use crate::report::{
    reading::{self, hint},
    setting::names_puzzle,
    wording::{cannot_read, printable},
};

/// An argument this long that names no file may be a botched board, and not a mistyped name.
const SHORTEST_BOTCHED_BOARD: usize = 30;

/// Something to read.
#[derive(Clone)]
pub enum Input {
    /// A path, `-` for standard input, or a board itself.
    Argument(OsString),
    /// Text that has been read already, and what messages call it.
    Text(Arc<str>, Arc<[u8]>),
    /// The board with no givens, at whatever size.
    Empty,
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Input {
        Input::Argument(argument)
    }
}

/// An opened input.
pub struct Source {
    /// What messages call it.
    pub name: Arc<str>,
    pub bytes: Box<dyn Read + Send>,
    /// Whether a person is typing it.
    pub is_typed: bool,
}

impl Input {
    /// `None` if it is no file.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Input::Argument(argument) if argument != "-" => Some(Path::new(argument)),
            Input::Argument(_) | Input::Text(..) | Input::Empty => None,
        }
    }

    pub fn is_standard_input(&self) -> bool {
        matches!(self, Input::Argument(argument) if argument == "-")
    }

    pub fn name(&self) -> Arc<str> {
        match self {
            Input::Argument(_) if self.is_standard_input() => "<stdin>".into(),
            Input::Argument(path) => printable(&path.to_string_lossy()).into(),
            Input::Text(name, _) => name.clone(),
            Input::Empty => "<empty>".into(),
        }
    }

    pub fn is_typed(&self) -> bool {
        self.is_standard_input() && io::stdin().is_terminal()
    }

    /// Whether it is a whole puzzle, with its own rules.
    pub fn is_puzzle(&self) -> bool {
        self.path().is_some_and(names_puzzle)
    }

    /// Opens a file or standard input. `wanted` says what a person should type.
    pub fn open(&self, wanted: &str) -> Result<Source> {
        let (name, is_typed) = (self.name(), self.is_typed());
        if is_typed {
            output::remark(format_args!(
                "Reading standard input: type or paste {wanted}, then Ctrl-D to end."
            ));
        }
        let bytes: Box<dyn Read + Send> = match self {
            Input::Argument(_) if self.is_standard_input() => Box::new(io::stdin()),
            Input::Argument(path) => {
                Box::new(File::open(path).with_context(|| cannot_read(&name))?)
            }
            Input::Text(_, text) => Box::new(io::Cursor::new(text.clone())),
            Input::Empty => Box::new(io::empty()),
        };
        Ok(Source { name, bytes, is_typed })
    }

    /// [`Input::open`], unless it is itself a board.
    pub fn open_boards(&self, alphabet: Alphabet) -> Result<Source> {
        let (name, text) = match self {
            Input::Empty => (self.name(), ".".repeat(alphabet.size().cell_count())),
            Input::Argument(argument) if is_typed_board(argument, alphabet) => {
                ("<argument>".into(), argument.to_string_lossy().into_owned())
            }
            Input::Argument(_) | Input::Text(..) => return self.open("a board"),
        };
        Input::Text(name, text.into_bytes().into()).open("a board")
    }

    /// Reads a formula or an answer, and names this input in any error.
    pub fn read_dimacs<T>(
        &self,
        wanted: &str,
        read: impl FnOnce(Box<dyn Read + Send>) -> Result<T, DimacsError>,
    ) -> Result<T> {
        let Source { name, bytes, .. } = self.open(wanted)?;
        read(bytes).map_err(|error| reading::in_dimacs(&name, error))
    }
}

/// Whether an argument is a board or a botched one, and no file has that name.
fn is_typed_board(argument: &OsStr, alphabet: Alphabet) -> bool {
    let Some(text) = argument.to_str().filter(|&text| text != "-" && !Path::new(text).exists())
    else {
        return false;
    };
    match Board::parse(text, alphabet).map_err(|error| error.fault) {
        Ok(_) | Err(Fault::Link) => true,
        Err(_) if hint(text, &alphabet.into()).is_some() => true,
        Err(Fault::NoBoard(_)) => false,
        Err(_) => text.len() >= SHORTEST_BOTCHED_BOARD && !text.contains(['/', '\\']),
    }
}

/// Keeps clap from taking a board whose first cell is `-` for an option.
pub fn shield_typed_board(argument: OsString) -> OsString {
    let is_option = |text: &str| {
        let name = text.split('=').next().unwrap_or_default();
        name.contains(|symbol: char| symbol.is_lowercase() && symbol != 'x')
            && !name.contains(|symbol: char| symbol.is_ascii_digit())
    };
    let is_board = |text: &&str| {
        let sizes = Size::all().filter(|size| size.cell_count() == text.len());
        let mut sizes = sizes.chain([Size::CLASSIC]);
        text.starts_with('-')
            && !is_option(text)
            && sizes.any(|size| is_typed_board(&argument, size.into()))
    };
    argument.to_str().filter(is_board).map(|text| format!(" {text}").into()).unwrap_or(argument)
}
