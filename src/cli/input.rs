//! From `INPUT` arguments to boards, each with its rules and its place.

use std::{collections::VecDeque, fmt, io::Read, iter, sync::Arc};

use anyhow::{Context, Result, anyhow, bail};

use super::{pipeline::Supply, source::Input};
use crate::{
    Board, Puzzle, Rules,
    read::{Fault, Options, Reader, Record, Written},
    report::{
        reading::{describe, hint},
        setting::{RulesText, Setting},
        wording::cannot_read,
    },
};

/// Each row of a larger grid may be an error of its own, and only the last shows the whole grid.
/// So other sizes are tried at each of an input's first errors.
const MOST_TRIALS: usize = 32;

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

/// The boards of several inputs, one input after another. An error ends one input, not all.
pub struct Inputs {
    /// How to read boards. The caller may change it before the first is taken.
    pub options: Options,
    setting: Setting,
    /// The rules of the options, unless every input has its own.
    rules: Option<Arc<Rules>>,
    pending: VecDeque<Input>,
    /// The input being read, its name, and how many records came before it.
    reader: Option<Reader<Box<dyn Read + Send>>>,
    name: Arc<str>,
    first: usize,
    count: usize,
    /// The flags that would read this input, and how often they have been looked for.
    hint: Option<String>,
    trials: usize,
}

impl Inputs {
    pub fn new(setting: Setting, inputs: impl IntoIterator<Item = Input>) -> Result<Inputs> {
        let pending = VecDeque::from_iter(inputs);
        let (mut options, mut rules) = (Options::default(), None);
        if !pending.iter().all(Input::is_puzzle) {
            options.alphabet = *rules.insert(Arc::new(setting.rules()?)).alphabet();
        }
        let (reader, name, first, count, hint, trials) = Default::default();
        Ok(Inputs { options, setting, rules, pending, reader, name, first, count, hint, trials })
    }

    /// The rules of the options, or else those of the first puzzle.
    pub fn first_rules(&self) -> Result<Arc<Rules>> {
        match (&self.rules, self.pending.front()) {
            (Some(rules), _) => Ok(rules.clone()),
            (None, Some(input)) => {
                Ok(self.read_puzzle(input, input.open("rules")?.bytes)?.1.into())
            }
            (None, None) => bail!("there is no board"),
        }
    }

    /// The only board, or the chosen one. `way_out` is the advice for an input that has several.
    pub fn one(mut self, chosen: Option<usize>, way_out: &str) -> Result<Located> {
        let mut only = None;
        for entry in &mut self {
            let place = match &entry {
                Ok(located) => Some(&located.place),
                Err(unreadable) => unreadable.place.as_ref(),
            };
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

    fn read_puzzle(&self, input: &Input, bytes: impl Read) -> Result<(Board, Rules)> {
        self.setting.puzzle(&RulesText::read(input.name(), bytes)?)
    }

    /// The next board or malformed record. The error is for an input that has failed as a whole.
    fn try_next(&mut self) -> Result<Option<Result<Located, Unreadable>>> {
        loop {
            if let Some(reader) = &mut self.reader {
                match reader.next() {
                    Some(record) => {
                        return Ok(self.entry(record.with_context(|| cannot_read(&self.name))?));
                    }
                    None if self.count > self.first => {}
                    None => {
                        let fault = Fault::NoBoard(self.options.alphabet.size());
                        let hint = hint(reader.start(), &self.options).unwrap_or_default();
                        bail!("{}: {fault}{hint}", self.name);
                    }
                }
            }
            let Some(input) = self.pending.pop_front() else { return Ok(None) };
            (self.reader, self.first, self.hint, self.trials) = (None, self.count, None, 0);
            if input.is_puzzle() {
                let puzzle = self.read_puzzle(&input, input.open("rules")?.bytes);
                self.name = input.name();
                let place = self.place(1);
                return Ok(Some(match puzzle {
                    Ok((board, rules)) => {
                        Ok(Located { board, rules: rules.into(), place, written: None })
                    }
                    Err(error) => {
                        Err(Unreadable { message: format!("{error:#}"), place: Some(place) })
                    }
                }));
            }
            let source = input.open_boards(self.options.alphabet)?;
            self.options.interactive = source.is_typed;
            self.reader = Some(Reader::with(source.bytes, self.options.clone()));
            self.name = source.name;
        }
    }

    fn place(&mut self, line: usize) -> Place {
        self.count += 1;
        Place { source: self.name.clone(), line, number: self.count - 1 }
    }

    fn entry(
        &mut self,
        Record { line, board, written }: Record,
    ) -> Option<Result<Located, Unreadable>> {
        let place = self.place(line);
        let error = match board {
            Ok(board) => {
                return Some(Ok(Located { board, rules: self.rules.clone()?, place, written }));
            }
            Err(error) => error,
        };
        let start = self.reader.as_ref()?.start();
        if self.trials < MOST_TRIALS {
            self.trials += 1;
            // Other flags mend nothing if the error is not in the text that they are tried on.
            if line <= start.lines().count() {
                self.hint = hint(start, &self.options);
            }
        }
        let message = describe(&self.name, &error) + self.hint.as_deref().unwrap_or_default();
        Some(Err(Unreadable { message, place: Some(place) }))
    }
}

impl Iterator for Inputs {
    type Item = Result<Located, Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        self.try_next().unwrap_or_else(|error| {
            self.reader = None;
            Some(Err(Unreadable { message: format!("{error:#}"), place: None }))
        })
    }
}

impl Supply for Inputs {
    /// It waits for the first only, so that no board is kept waiting for later ones.
    fn batch(&mut self, most: usize) -> Vec<Self::Item> {
        let first = self.next();
        let ready = iter::from_fn(|| {
            let record = self.reader.as_mut()?.next_ready()?;
            self.entry(record)
        });
        first.into_iter().chain(ready.take(most - 1)).collect()
    }

    fn is_plural(&self) -> bool {
        self.pending.len() > 1
    }

    fn is_typed(&self) -> bool {
        self.pending.iter().any(Input::is_typed)
    }
}
