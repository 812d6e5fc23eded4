//! The boards and records that the pieces of a list make.
//!
//! The rows in one pair of brackets are a run. An object is a record, with a field for each value in
//! it, unless it only wraps other records, as `{"puzzles": [{...}, {...}]}` does.

use std::{collections::HashSet, sync::Arc};

use crate::read::{
    ParseError, Position, Written,
    grid::Run,
    line::{self, Kind},
    names,
    passage::{Content, Field, Origin, Passage},
    symbols::Symbols,
};

/// An object's boards wait until it closes and shows what they are. Past this many, they go on.
const MOST_HELD: usize = 1000;

#[derive(Default)]
pub(in crate::read) struct Contents {
    /// The boards and records that are complete.
    pub ready: Vec<Passage>,
    /// The open brackets, outermost first, and what has been found in them.
    frames: Vec<Frame>,
    held: Vec<Passage>,
    /// The rows so far, and how deep the brackets around them are.
    run: Option<(Run, usize)>,
    has_grid: bool,
    bytes_since_grid: usize,
    /// The text since passages last went on, if it is kept.
    pub written: Option<String>,
}

#[derive(Default)]
struct Frame {
    start: Position,
    /// Its first place among the held passages, and in the text that is kept.
    first: usize,
    offset: usize,
    /// The keys that lead to it, and to its value that is being read, if it is an object.
    path: Option<Arc<str>>,
    key: Option<Arc<str>>,
    /// Whether its first passages have gone on.
    is_long: bool,
}

impl Contents {
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn has_key(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.key.is_some())
    }

    /// Notes a character, and returns how many bytes there have been since the last grid.
    pub fn count(&mut self, symbol: char) -> usize {
        if let Some(written) = &mut self.written {
            written.push(symbol);
        }
        self.bytes_since_grid += symbol.len_utf8();
        self.bytes_since_grid
    }

    pub fn open(&mut self, start: Position) {
        let offset = self.written.as_ref().map_or(0, |written| written.len() - 1);
        let (first, path) = (self.held.len(), self.name());
        self.frames.push(Frame { start, first, offset, path, ..Frame::default() });
    }

    pub fn set_key(&mut self, key: &str, at: Position) {
        self.end_run();
        let Some(frame) = self.frames.last_mut() else { return };
        frame.key = Some(match &frame.path {
            // Numbered keys make a list, as pandas writes one.
            Some(path) if key.parse::<u64>().is_ok() => path.clone(),
            Some(path) => format!("{path}.{key}").into(),
            None => key.into(),
        });
        if names::is_rules(key) {
            self.add_field(self.name(), at, Content::Other);
        }
    }

    pub fn add_string(&mut self, text: &str, at: Position, symbols: &Symbols) {
        // This is how `solve --format json` says that there is no completion.
        if matches!(text, "conflict" | "unsolvable") && self.name().as_deref() == Some("status") {
            return self.add_field(Some("solution".into()), at, Content::EmptyList);
        }
        self.add(line::classify_value(text, at, symbols), text, at, self.depth(), symbols);
    }

    /// Adds the text of an innermost list, or what stands between its brackets and long strings.
    pub fn add_cells(&mut self, text: &str, at: Position, symbols: &Symbols) {
        let text = text.trim_end().trim_end_matches(',').replace('\n', " ");
        let (kind, text) = (line::classify(&text, at, symbols), text.as_str());
        let items = text.split(',').map(str::trim);
        let are_null = items.clone().all(|item| matches!(item, "null" | "''"));
        if are_null && self.run.is_none() && !matches!(kind, Kind::Row(_) | Kind::Boards(_)) {
            // Each may stand where a board is missing.
            return (1..=items.count())
                .for_each(|item| self.add_field(self.name(), at.onward(item), Content::Other));
        }
        self.add(kind, text, at, self.depth() - usize::from(!self.has_key()), symbols);
    }

    /// `depth` is that of the brackets that would hold the grid, if this is one of its rows.
    fn add(&mut self, kind: Kind, text: &str, at: Position, depth: usize, symbols: &Symbols) {
        // A lone row under a key is more likely an id, and short ones there are coordinates.
        let is_alone = depth > 0 && self.frames[depth - 1].key.is_some();
        let is_in_object = self.name().is_some();
        match kind {
            Kind::Ruler if text.len() >= symbols.size.cell_count() => {
                self.add_field(self.name(), at, Content::Other)
            }
            Kind::Row(cells) if !is_alone => self.run(depth, symbols).add_row(at.line, cells),
            Kind::BadRow(bad) if !(is_alone || is_in_object && bad.is_short) => {
                self.run(depth, symbols).add_bad_row(bad);
            }
            kind if is_alone || matches!(kind, Kind::Boards(_)) || text == "[]" => {
                let fields = kind.into_fields(text, self.name(), at);
                self.hold(Passage::new(at.line, Origin::Text, fields));
            }
            _ => {}
        }
    }

    /// Closes `[]`, which as an answer means "no completion".
    pub fn close_empty(&mut self) {
        let Some(Frame { start, path, .. }) = self.frames.pop() else { return };
        if self.run.is_none() {
            self.add_field(path, start, Content::EmptyList);
        }
    }

    pub fn close(&mut self) {
        if self.run.as_ref().is_some_and(|&(_, depth)| depth >= self.depth() || self.depth() == 1) {
            self.end_run();
        }
        let Some(frame) = self.frames.pop() else { return };
        if frame.key.is_some() && !frame.is_long {
            self.close_object(&frame);
        }
        if frame.is_long || self.frames.is_empty() {
            let is_long_object = frame.is_long && frame.key.is_some();
            self.hand_on(is_long_object || frame.path.is_some());
        }
    }

    /// Closes every bracket. If there was a grid in them, this error stands for what is missing.
    pub fn abandon(&mut self, error: ParseError) {
        while !self.frames.is_empty() {
            self.close();
        }
        self.ready.pop_if(|last| last.fields.iter().all(|field| field.cells().is_none()));
        if self.has_grid {
            self.ready.push(Passage::error(error));
        }
    }

    fn close_object(&mut self, frame: &Frame) {
        let inner = self.held.split_off(frame.first);
        let (mut records, mut has_own) = (0, false);
        for Passage { origin, fields, .. } in &inner {
            let is_board =
                |field: &Field| field.is_like_grid() && !names::is_solution(field.name());
            if *origin == Origin::Record && fields.iter().any(is_board) {
                records += 1;
            } else {
                has_own |= fields
                    .iter()
                    .any(|field| field.is_like_grid() || names::is_rules(field.name()));
            }
        }
        if records > 1 && !has_own {
            return self.held.extend(unwrap(inner));
        }
        let fields = inner.into_iter().flat_map(|passage| passage.fields).collect();
        let text = self.written.as_ref().and_then(|text| text.get(frame.offset..));
        let written = text.map(|text| Written { bytes: text.into(), header: None });
        self.hold(Passage { line: frame.start.line, origin: Origin::Record, fields, written });
    }

    fn add_field(&mut self, name: Option<Arc<str>>, position: Position, content: Content) {
        self.held.push(Passage::of(Field { name, position, content }));
    }

    fn hold(&mut self, passage: Passage) {
        let has_grid = passage.has_grid();
        self.held.push(passage);
        if has_grid {
            (self.has_grid, self.bytes_since_grid) = (true, 0);
            let first = self.frames.last().map_or(0, |frame| frame.first);
            if self.name().is_none() || self.held.len() > first + MOST_HELD {
                self.hand_on(self.name().is_some());
            }
        }
    }

    /// Hands on all that is held, so that memory does not grow with the list.
    fn hand_on(&mut self, is_in_object: bool) {
        let held = std::mem::take(&mut self.held);
        self.ready.extend(if is_in_object { unwrap(held) } else { held });
        for frame in &mut self.frames {
            (frame.first, frame.is_long) = (0, true);
        }
        if let Some(written) = &mut self.written {
            written.clear();
        }
    }

    fn run(&mut self, depth: usize, symbols: &Symbols) -> &mut Run {
        &mut self.run.get_or_insert_with(|| (Run::new(symbols.size), depth)).0
    }

    fn end_run(&mut self) {
        let Some((mut run, _)) = self.run.take() else { return };
        run.end();
        for mut passage in run.found {
            passage.fields[0].name = self.name();
            self.hold(passage);
        }
    }

    fn name(&self) -> Option<Arc<str>> {
        self.frames.last().and_then(|frame| frame.key.clone().or(frame.path.clone()))
    }
}

/// The boards and records in an object that wraps them, less its names and notes.
fn unwrap(mut passages: Vec<Passage>) -> Vec<Passage> {
    let fields = passages.iter().flat_map(|passage| &passage.fields);
    let names: HashSet<_> =
        fields.filter(|field| field.is_like_grid()).map(|field| field.name.clone()).collect();
    passages.retain_mut(|passage| {
        if passage.fields.iter().any(|field| names::is_rules(field.name())) {
            passage.origin = Origin::Record;
            return true;
        }
        passage.fields.iter().any(|field| names.contains(&field.name))
    });
    passages
}
