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
    reading,
    wording::{cannot_read, printable},
};

/// An argument this long that names no file may be a botched board, and not a mistyped name.
const SHORTEST_BOTCHED_BOARD: usize = 30;

/// An argument that names something to read.
#[derive(Clone)]
pub struct Input(OsString);

impl From<OsString> for Input {
    fn from(argument: OsString) -> Input {
        Input(argument)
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
    /// `None` is standard input.
    pub fn path(&self) -> Option<&Path> {
        (self.0 != "-").then(|| Path::new(&self.0))
    }

    pub fn name(&self) -> Arc<str> {
        self.path().map_or("<stdin>".into(), |path| printable(&path.to_string_lossy()).into())
    }

    pub fn is_typed(&self) -> bool {
        self.path().is_none() && io::stdin().is_terminal()
    }

    /// Whether it is a whole puzzle, with its own rules.
    pub fn is_puzzle(&self) -> bool {
        self.path().and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("rules"))
    }

    /// Opens a file or standard input. `wanted` says what a person should type.
    pub fn open(&self, wanted: &str) -> Result<Source> {
        let (name, is_typed) = (self.name(), self.is_typed());
        if is_typed {
            output::remark(format_args!(
                "Reading standard input: type or paste {wanted}, then Ctrl-D to end."
            ));
        }
        let bytes: Box<dyn Read + Send> = match self.path() {
            Some(path) => Box::new(File::open(path).with_context(|| cannot_read(&name))?),
            None => Box::new(io::stdin()),
        };
        Ok(Source { name, bytes, is_typed })
    }

    /// [`Input::open`], unless the argument is itself a board.
    pub fn open_boards(&self, alphabet: Alphabet) -> Result<Source> {
        match typed_board(&self.0, alphabet) {
            Some(text) => Ok(Source::of("<argument>".into(), text.to_owned())),
            None => self.open("a board"),
        }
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

impl Source {
    pub fn of(name: Arc<str>, text: impl AsRef<[u8]> + Send + 'static) -> Source {
        Source { name, bytes: Box::new(io::Cursor::new(text)), is_typed: false }
    }
}

/// The argument itself, if it is a board or a botched one, and no file has that name.
fn typed_board(argument: &OsStr, alphabet: Alphabet) -> Option<&str> {
    let text = argument.to_str().filter(|&text| text != "-" && !Path::new(text).exists())?;
    let is_board = match Board::parse(text, alphabet).map_err(|error| error.fault) {
        Ok(_) | Err(Fault::OtherSize(_)) => true,
        Err(Fault::NoBoard(_)) => false,
        Err(_) => text.len() >= SHORTEST_BOTCHED_BOARD && !text.contains(['/', '\\']),
    };
    is_board.then_some(text)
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
            && sizes.any(|size| typed_board(&argument, size.into()).is_some())
    };
    argument.to_str().filter(is_board).map(|text| format!(" {text}").into()).unwrap_or(argument)
}
