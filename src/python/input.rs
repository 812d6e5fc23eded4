//! Text or a file that a Python function was given, and the boards and rules in it.

use std::{
    borrow::Cow,
    fs::File,
    io::Read,
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use anyhow::{Context, Result, anyhow};
use pyo3::{exceptions::PyValueError, prelude::*, types::PyString};

use crate::{
    Board, Puzzle, Rules,
    board::Size,
    read::RECORD_LIMIT,
    report::{
        reading,
        setting::{RulesText, Setting, names_puzzle},
        wording::{cannot_read, printable},
    },
    rules::RulesFile,
};

/// Something to read, as `sudoku_sat/_inputs.py` hands it over.
pub enum Input {
    Text(String),
    File(PathBuf),
    /// A value that has no text, and why.
    Unusable(String),
}

/// A board and its rules.
pub struct OwnPuzzle {
    pub board: Board,
    pub rules: Arc<Rules>,
}

impl OwnPuzzle {
    pub fn puzzle(&self) -> Puzzle<'_> {
        Puzzle { rules: &self.rules, board: &self.board }
    }
}

impl FromPyObject<'_, '_> for Input {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Input> {
        if let Ok(text) = value.cast::<PyString>() {
            Ok(Input::Text(text.to_string_lossy().into()))
        } else if value.is_instance_of::<PyValueError>() {
            Ok(Input::Unusable(value.to_string()))
        } else {
            value.extract().map(Input::File)
        }
    }
}

impl Input {
    /// What messages call it.
    pub fn name(&self) -> Arc<str> {
        match self {
            Input::Text(_) | Input::Unusable(_) => "<argument>".into(),
            Input::File(path) => printable(&path.to_string_lossy()).into(),
        }
    }

    pub fn open(&self) -> Result<Box<dyn Read + '_>> {
        match self {
            Input::Text(text) => Ok(Box::new(text.as_bytes())),
            Input::Unusable(cause) => Err(anyhow!("{cause}")),
            Input::File(path) => {
                Ok(Box::new(File::open(path).with_context(|| cannot_read(&self.name()))?))
            }
        }
    }

    pub fn rules(&self) -> Result<RulesText> {
        match self {
            Input::Text(line) => RulesText::typed(line),
            Input::File(_) | Input::Unusable(_) => RulesText::read(self.name(), self.open()?),
        }
    }

    /// All its text, which is about one board.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        if let Input::Text(text) = self {
            return Ok(text.into());
        }
        let text = crate::text::whole(self.open()?, RECORD_LIMIT, "it is too large for one board");
        Ok(text.with_context(|| cannot_read(&self.name()))?.into())
    }

    /// Its one board under these rules.
    pub fn under(&self, rules: &Arc<Rules>) -> Result<OwnPuzzle> {
        let (text, alphabet) = (self.text()?, *rules.alphabet());
        match Board::parse(&text, alphabet) {
            Ok(board) => Ok(OwnPuzzle { board, rules: rules.clone() }),
            Err(error) => {
                let hint = reading::hint(&text, &alphabet.into()).unwrap_or_default();
                Err(anyhow!(reading::describe(&self.name(), &error) + &hint))
            }
        }
    }

    /// Whether it is a whole puzzle: a file named `*.rules`, or the text of one.
    pub fn is_puzzle(&self) -> bool {
        match self {
            Input::Unusable(_) => false,
            Input::Text(text) => {
                text.bytes().any(|byte| byte.is_ascii_alphabetic()) && RulesFile::is_in(text)
            }
            Input::File(path) => names_puzzle(path),
        }
    }

    /// Its one board under the rules of the options, and under its own if it is a whole puzzle.
    pub fn puzzle(&self, setting: &Setting) -> Result<OwnPuzzle> {
        if !self.is_puzzle() {
            return self.under(&shared_rules(setting)?);
        }
        let (board, rules) = setting.puzzle(&RulesText::read(self.name(), self.open()?)?)?;
        Ok(OwnPuzzle { board, rules: rules.into() })
    }
}

/// The rules of the options. The classic ones are kept, since building them takes longer than
/// solving most boards.
pub fn shared_rules(setting: &Setting) -> Result<Arc<Rules>> {
    static CLASSIC: LazyLock<Arc<Rules>> =
        LazyLock::new(|| Arc::new(Rules::trusting(Size::CLASSIC.into(), Vec::new())));
    match setting {
        Setting { size: None | Some(Size::CLASSIC), digits: None, texts } if texts.is_empty() => {
            Ok(CLASSIC.clone())
        }
        _ => Ok(Arc::new(setting.rules()?)),
    }
}
