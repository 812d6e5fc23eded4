//! Lists and objects, in JSON, Python or C spelling.
//!
//! A list is cut into *pieces*: its innermost lists, and its strings that are longer than a cell.
//! Each piece is read as a line is, so `[5, 3, 0, ...]` and `"53..7...."` are rows like any other.
//! This file does the cutting, and `contents` makes boards and records of the pieces.

mod contents;

use self::contents::Contents;
use super::{
    Fault, NESTING_LIMIT, ParseError, Position, RECORD_LIMIT,
    symbols::{CLOSERS, OPENERS, QUOTES, Symbols, is_between_cells},
};

/// Where a list starts in a line, if one does: at a bracket that another bracket or a string
/// follows, or that ends the line. Any other bracket is only a border.
pub(super) fn opening(text: &str) -> Option<(usize, char)> {
    let starts = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes());
    let mut brackets = starts.map(|start| (start, char::from(text.as_bytes()[start])));
    brackets.find(|&(start, bracket)| match text[start + 1..].trim_start().chars().next() {
        Some(next) => OPENERS.contains(&next) || QUOTES.contains(&next),
        // After a word, a brace opens a block of code.
        None => bracket == '[' || !text[..start].trim_end().ends_with(|last| last != '='),
    })
}

pub(super) struct List {
    pub contents: Contents,
    opener: (char, Position),
    state: State,
    previous: char,
    /// The text since the last piece, and where it starts.
    text: String,
    start: Position,
    /// The last string and its place, until the next character shows whether it is a key.
    string: Option<(String, Position)>,
}

#[derive(Clone, Copy)]
enum State {
    Plain,
    /// Inside this quote.
    String(char),
    /// The same, just after a backslash.
    Escape(char),
    Comment,
}

impl List {
    pub fn new(bracket: char, start: Position, keeps_text: bool) -> List {
        let mut contents = Contents::default();
        contents.written = keeps_text.then(|| bracket.into());
        contents.open(start);
        let (text, string) = Default::default();
        let (opener, state) = ((bracket, start), State::Plain);
        List { contents, opener, state, previous: bracket, text, start, string }
    }

    /// Reads a line, or a piece cut from one. If the list ends there, returns how many bytes it took.
    pub fn read(
        &mut self,
        text: &str,
        mut at: Position,
        is_cut: bool,
        symbols: &Symbols,
    ) -> Result<Option<usize>, ParseError> {
        let line_end = (!is_cut).then_some((text.len(), '\n'));
        for (offset, symbol) in text.char_indices().chain(line_end) {
            if self.contents.count(symbol) > RECORD_LIMIT {
                return Err(Fault::TooLong.placed(self.opener.1));
            }
            self.state = self.read_symbol(symbol, at, symbols);
            if self.contents.depth() > NESTING_LIMIT {
                return Err(Fault::TooDeep.placed(at));
            } else if self.contents.depth() == 0 {
                return Ok(Some(text.len().min(offset + 1)));
            }
            self.previous = symbol;
            at.column += 1;
        }
        Ok(None)
    }

    /// Gives up on the brackets that are still open. That is an error if they held anything.
    pub fn abandon(&mut self, symbols: &Symbols) {
        self.cut(symbols);
        self.contents.abandon(Fault::Unclosed(self.opener.0).placed(self.opener.1));
    }

    fn read_symbol(&mut self, symbol: char, at: Position, symbols: &Symbols) -> State {
        let (kept, quote) = match (self.state, symbol) {
            (State::Plain, _) | (State::Comment, '\n') => {
                return self.read_plain(symbol, at, symbols);
            }
            (State::Comment, _) => return State::Comment,
            (_, '\n') => {
                self.abandon(symbols);
                return State::Plain;
            }
            (State::String(quote), '\\') => return State::Escape(quote),
            (State::String('“' | '‘'), '”' | '’') => return State::Plain,
            (State::String(quote), _) if symbol == quote => return State::Plain,
            (State::Escape(quote), 'n') => ('\n', quote),
            (State::Escape(quote), 't') => ('\t', quote),
            (State::Escape(quote), 'r') => (' ', quote),
            (State::String(quote) | State::Escape(quote), _) => (symbol, quote),
        };
        self.string.get_or_insert_default().0.push(kept);
        State::String(quote)
    }

    fn read_plain(&mut self, symbol: char, at: Position, symbols: &Symbols) -> State {
        let is_in_word = self.previous.is_alphanumeric();
        if symbol == ':' {
            let key = self.string.take().map_or_else(|| self.take_word(), |(key, _)| key);
            self.cut(symbols);
            self.contents.set_key(&key, at);
        } else if (symbol == '#' && !is_in_word) || (symbol == '/' && self.previous == '/') {
            return State::Comment;
        } else if symbol == '"' || (QUOTES.contains(&symbol) && !is_in_word) {
            self.end_string(symbols);
            self.string = Some((String::new(), at.onward(2)));
            return State::String(symbol);
        } else if OPENERS.contains(&symbol) {
            self.cut(symbols);
            self.contents.open(at);
        } else if symbol == ']' && self.previous == '[' {
            self.contents.close_empty();
        } else if CLOSERS.contains(&symbol) {
            self.cut(symbols);
            self.contents.close();
        } else if symbol == ',' && self.contents.has_key() {
            self.cut(symbols);
        } else {
            if !symbol.is_whitespace() {
                self.end_string(symbols);
            }
            self.keep(symbol.encode_utf8(&mut [0; 4]), at);
        }
        State::Plain
    }

    fn keep(&mut self, text: &str, at: Position) {
        if self.text.is_empty() {
            self.start = at;
        }
        if !self.text.is_empty() || !matches!(text.trim(), "" | ",") {
            self.text.push_str(text);
        }
    }

    /// Takes the last word off the text.
    fn take_word(&mut self) -> String {
        let before = self.text.trim_end().trim_end_matches(|symbol| !is_between_cells(symbol));
        self.text.split_off(before.len()).trim_end().into()
    }

    /// A string is a piece of its own, unless it is short enough to be one cell of a row.
    fn end_string(&mut self, symbols: &Symbols) {
        let Some((string, at)) = self.string.take() else { return };
        let is_cell = string.len() != symbols.side && symbols.single(&string).is_some();
        if is_cell || (string.chars().count() < symbols.side.min(3) && string != "[]") {
            self.keep(&format!("'{string}'"), at);
        } else {
            self.cut(symbols);
            self.contents.add_string(&string, at, symbols);
        }
    }

    /// Cuts off all that is waiting.
    fn cut(&mut self, symbols: &Symbols) {
        self.end_string(symbols);
        if !self.text.is_empty() {
            self.contents.add_cells(&self.text, self.start, symbols);
            self.text.clear();
        }
    }
}
