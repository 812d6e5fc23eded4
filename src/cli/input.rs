//! From `INPUT` arguments to boards, each with its rules and its place.

use std::{collections::VecDeque, fmt, io::Read, iter, sync::Arc};

use crate::{
    Board, Puzzle, Rules,
    read::{Fault, Options, Reader, Record, Written},
};
use anyhow::{Context, Result, anyhow, bail};

use super::{
    pipeline::Supply,
    source::{Input, Source},
};
use crate::report::{
    reading::describe,
    setting::{RulesText, Setting},
    wording::cannot_read,
};

/// Where a record stands.
#[derive(Clone)]
pub struct Place {
    pub source: Arc<str>,
    pub line: usize,
    /// How many records came before it, in all the inputs.
    pub number: usize,
}

/// A board, ready to be worked on.
pub struct Located {
    pub board: Board,
    pub rules: Arc<Rules>,
    pub place: Place,
    pub written: Option<Written>,
}

/// What stands in the input where a board should.
pub struct Unreadable {
    pub message: String,
    /// `None` if the input failed as a whole.
    pub place: Option<Place>,
}

pub type Entry = Result<Located, Unreadable>;

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source, self.line)
    }
}

impl Located {
    pub fn puzzle(&self) -> Puzzle<'_> {
        self.rules.puzzle(&self.board).expect("the board was read at the size of its rules")
    }

    /// Any board of this puzzle, in its symbols.
    pub fn packed(&self, board: &Board) -> String {
        self.rules.alphabet().packed(board)
    }
}

impl From<anyhow::Error> for Unreadable {
    fn from(error: anyhow::Error) -> Unreadable {
        Unreadable { message: format!("{error:#}"), place: None }
    }
}

/// An input that has not been started on.
pub enum Pending {
    Argument(Input),
    /// Boards, or with `true` a puzzle's rules.
    Opened(Source, bool),
    Empty,
}

/// The entries of several inputs, one input after another.
pub struct Inputs {
    setting: Setting,
    /// The rules of the options, unless every input has its own.
    rules: Option<Arc<Rules>>,
    pub keeps_text: bool,
    pending: VecDeque<Pending>,
    current: Option<Current>,
    count: usize,
}

struct Current {
    name: Arc<str>,
    rules: Arc<Rules>,
    reader: Reader<Box<dyn Read + Send>>,
    has_record: bool,
}

impl Inputs {
    pub fn new(setting: Setting, pending: impl IntoIterator<Item = Pending>) -> Result<Inputs> {
        let pending = VecDeque::from_iter(pending);
        let rules =
            (!pending.iter().all(Pending::is_puzzle)).then(|| setting.rules()).transpose()?;
        Ok(Inputs {
            setting,
            rules: rules.map(Arc::new),
            keeps_text: false,
            pending,
            current: None,
            count: 0,
        })
    }

    /// The rules of the options, or else those of the first puzzle.
    pub fn first_rules(&self) -> Result<Arc<Rules>> {
        match (&self.rules, self.pending.front()) {
            (None, Some(Pending::Argument(input))) => {
                let text = RulesText::read(input.name(), input.open("rules")?.bytes)?;
                Ok(self.setting.puzzle(&text)?.1.into())
            }
            (rules, _) => rules.clone().context("there is no board"),
        }
    }

    /// The only board, or the chosen one. `way_out` is the advice for an input that has several.
    pub fn one(mut self, chosen: Option<usize>, way_out: &str) -> Result<Located> {
        let mut only = None;
        for entry in &mut self {
            let place = entry
                .as_ref()
                .map_or_else(|error| error.place.as_ref(), |board| Some(&board.place));
            if place.zip(chosen).is_some_and(|(place, chosen)| place.number + 1 != chosen) {
                continue;
            }
            let located = entry.map_err(|error| anyhow!(error.message))?;
            if chosen.is_some() {
                return Ok(located);
            } else if let Some(first) = only.replace(located) {
                bail!("{} has more than one board; {way_out}", first.place.source);
            }
        }
        only.with_context(|| {
            format!("there is no board {}: the input has {}", chosen.unwrap_or(1), self.count)
        })
    }

    /// Starts on an input. Returns its entry, if that is all there is to it.
    fn open(&mut self, pending: Pending) -> Result<Option<Entry>> {
        let Some(rules) = self.rules.clone().filter(|_| !pending.is_puzzle()) else {
            let Source { name, bytes, .. } = pending.open(None)?;
            let puzzle =
                RulesText::read(name.clone(), bytes).and_then(|text| self.setting.puzzle(&text));
            let place = self.place(name, 1);
            return Ok(Some(match puzzle {
                Ok((board, rules)) => {
                    Ok(Located { board, rules: rules.into(), place, written: None })
                }
                Err(error) => Err(Unreadable { place: Some(place), ..error.into() }),
            }));
        };
        let Source { name, bytes, is_typed } = pending.open(Some(&rules))?;
        let mut options = Options::from(*rules.alphabet());
        (options.interactive, options.keep_text) = (is_typed, self.keeps_text);
        self.current =
            Some(Current { name, rules, reader: Reader::with(bytes, options), has_record: false });
        Ok(None)
    }

    fn place(&mut self, source: Arc<str>, line: usize) -> Place {
        self.count += 1;
        Place { source, line, number: self.count - 1 }
    }

    fn entry(&mut self, Record { line, board, written, .. }: Record) -> Option<Entry> {
        let current = self.current.as_mut()?;
        current.has_record = true;
        let (name, rules) = (current.name.clone(), current.rules.clone());
        let place = self.place(name, line);
        Some(match board {
            Ok(board) => Ok(Located { board, rules, place, written }),
            Err(error) => {
                Err(Unreadable { message: describe(&place.source, &error), place: Some(place) })
            }
        })
    }
}

impl Pending {
    pub fn is_puzzle(&self) -> bool {
        match self {
            Pending::Argument(input) => input.is_puzzle(),
            Pending::Opened(_, is_puzzle) => *is_puzzle,
            Pending::Empty => false,
        }
    }

    /// Its text: boards under these rules, or else a puzzle's own rules.
    pub fn open(self, rules: Option<&Rules>) -> Result<Source> {
        match (self, rules) {
            (Pending::Argument(input), Some(rules)) => input.open_boards(*rules.alphabet()),
            (Pending::Argument(input), None) => input.open("rules"),
            (Pending::Opened(source, _), _) => Ok(source),
            (Pending::Empty, _) => {
                let cells = rules.map_or(0, |rules| rules.size().cell_count());
                Ok(Source::of("<empty>".into(), ".".repeat(cells)))
            }
        }
    }
}

/// An error ends one input, not all.
impl Iterator for Inputs {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            let Some(current) = &mut self.current else {
                let pending = self.pending.pop_front()?;
                match self.open(pending) {
                    Ok(None) => continue,
                    Ok(entry) => return entry,
                    Err(error) => return Some(Err(error.into())),
                }
            };
            let failure = match current.reader.next() {
                Some(Ok(record)) => return self.entry(record),
                Some(Err(error)) => Some(anyhow!(error).context(cannot_read(&current.name))),
                None if current.has_record => None,
                None => Some(anyhow!("{}: {}", current.name, Fault::NoBoard(current.rules.size()))),
            };
            self.current = None;
            if let Some(error) = failure {
                return Some(Err(error.into()));
            }
        }
    }
}

impl Supply for Inputs {
    /// It waits for the first only, so that no board is kept waiting for later ones.
    fn batch(&mut self, most: usize) -> Vec<Entry> {
        let first = self.next();
        let ready = iter::from_fn(|| {
            let record = self.current.as_mut()?.reader.next_ready()?;
            self.entry(record)
        });
        first.into_iter().chain(ready.take(most - 1)).collect()
    }

    fn is_plural(&self) -> bool {
        self.pending.len() > 1
    }

    fn is_typed(&self) -> bool {
        self.pending
            .iter()
            .any(|pending| matches!(pending, Pending::Argument(input) if input.is_typed()))
    }
}
