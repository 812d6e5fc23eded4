//! Finding the passages of a text, by sending each line to a list, a table or a run of rows.

use itertools::Itertools;

use super::{
    Fault, Options, ParseError, Position, Written,
    grid::Run,
    line::{self, Kind, foreign, markup},
    list::{self, List},
    names,
    passage::{Content, Field, Origin, Passage, is_full},
    symbols::{CLOSERS, OPENERS, Symbols},
    table::{Table, Verdict},
};
use crate::{
    board::Alphabet,
    text::{Line, without_colours},
};

pub(crate) struct Scanner {
    pub has_ended: bool,
    options: Options,
    symbols: Symbols,
    /// Its queue holds every passage, so that they stay in order.
    run: Run,
    table: Option<Table>,
    list: Option<List>,
    /// Where the next piece of a line that is over the limit starts.
    next_piece: Option<Position>,
    /// Whether this section of a `.sdk` file has a game's progress, and so is not read.
    is_skipping: bool,
}

impl Scanner {
    pub fn new(options: Options) -> Scanner {
        Scanner {
            has_ended: false,
            symbols: Symbols::new(options.alphabet),
            run: Run::new(options.alphabet.size()),
            table: None,
            list: None,
            next_piece: None,
            is_skipping: false,
            options,
        }
    }

    /// Everything in a text that is read on its own, as if it were all on this line.
    pub fn fields_of(text: &str, number: usize, alphabet: Alphabet) -> Vec<Field> {
        let mut scanner = Scanner::new(alphabet.into());
        for text in text.lines() {
            scanner.read(&Line { number, text: text.into(), bytes: &[], is_cut: false });
        }
        scanner.finish();
        scanner.run.found.into_iter().flat_map(|passage| passage.fields).collect()
    }

    pub fn is_in_list(&self) -> bool {
        self.list.is_some()
    }

    pub fn is_in_table(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_certain)
    }

    /// The next passage among the lines read so far.
    pub fn next(&mut self) -> Option<Passage> {
        self.run.found.pop_front()
    }

    pub fn read(&mut self, line: &Line) {
        let was_in_list = self.is_in_list();
        if !self.has_ended
            && let Err(error) = self.route(line)
        {
            if error.fault == Fault::Formula {
                // Its first clauses may have looked like rows.
                self.run.clear();
            }
            self.add(Passage::error(error));
            self.has_ended = true;
        }
        let is_whole_line = !was_in_list && !self.is_in_list() && !self.is_in_table();
        let own = self.run.found.iter_mut().rev().take_while(|passage| passage.line == line.number);
        if self.options.keep_text
            && is_whole_line
            && let Ok(passage) = own.exactly_one()
        {
            passage.written = Some(Written { bytes: line.bytes.into(), header: None });
        }
    }

    pub fn finish(&mut self) {
        if !self.has_ended {
            let unclosed = self.table.take().and_then(Table::unclosed_quote);
            self.add_all(unclosed.map(Passage::error));
            if let Some(mut list) = self.list.take() {
                list.abandon(&self.symbols);
                self.add_all(list.contents.ready);
            }
            self.run.end();
            self.has_ended = true;
        }
    }

    pub fn add(&mut self, mut passage: Passage) {
        self.run.end();
        if passage.origin == Origin::Text {
            passage.origin = self.run.heading;
        }
        self.run.found.push_back(passage);
    }

    fn add_all(&mut self, passages: impl IntoIterator<Item = Passage>) {
        passages.into_iter().for_each(|passage| self.add(passage));
    }

    /// An error here ends the input.
    fn route(&mut self, line: &Line) -> Result<(), ParseError> {
        let at = self.next_piece.take().unwrap_or(Position { line: line.number, column: 1 });
        let is_plain = self.list.is_none() && self.table.is_none() && !self.is_skipping;
        if is_plain && let Some(board) = line::bare_board(&line.text, at, &self.symbols) {
            self.add(Passage::of(board));
            return Ok(());
        }
        let text = &*without_colours(&line.text);
        if text.contains('\0') {
            return Err(Fault::NotText.placed(at));
        }
        // Only a list can be read without knowing where its line ends.
        if line.is_cut || self.list.is_some() {
            self.next_piece = line.is_cut.then(|| at.after(text));
            return self.read_lists(text, at);
        }
        if let Some(table) = &mut self.table {
            match table.read(text, line, &self.symbols, &self.options)? {
                Verdict::Records(records) => {
                    self.add_all(records);
                    return Ok(());
                }
                Verdict::Aside => {}
                Verdict::Ended => self.table = None,
            }
        }
        if let Some(name) = foreign::section(text) {
            self.is_skipping = matches!(&*name, "state" | "pencilmarks");
        }
        if self.is_skipping { Ok(()) } else { self.read_plain(text, line, at) }
    }

    /// Reads a line that is in no list and no table yet.
    fn read_plain(&mut self, text: &str, line: &Line, at: Position) -> Result<(), ParseError> {
        // Enough tabs are a spreadsheet's empty row.
        let is_empty = text.trim().is_empty() && text.matches('\t').count() + 1 < self.symbols.side;
        if is_empty || markup::is_comment(text) {
            self.run.add_empty_line();
            self.set_heading(text);
            return Ok(());
        }
        // Brackets that a row opens and closes itself are only its borders.
        let is_row = || {
            text.matches(OPENERS).count() <= text.matches(CLOSERS).count()
                && !text.contains("\":")
                && !text.contains("[[")
                && matches!(line::classify(text, at, &self.symbols), Kind::Row(_))
        };
        if list::opening(text).is_some() && !is_row() {
            return self.read_lists(text, at);
        }
        let kind = line::classify(text, at, &self.symbols);
        if text.trim() == "[]" {
            self.add(Passage::of(Field::new(at, Content::EmptyList)));
        } else if matches!(kind, Kind::Title | Kind::BadRow(_)) {
            foreign::refuse_file(text, at)?;
        }
        if matches!(kind, Kind::Title) && self.table.is_none() {
            self.table = Table::from_header(text, line, &self.options);
        }
        self.take(kind, text, at);
        Ok(())
    }

    fn take(&mut self, kind: Kind, text: &str, at: Position) {
        match kind {
            // A tag such as `<solution>` is all markup, and still a heading.
            Kind::Ruler if !names::heads_solution(text) => {}
            Kind::Ruler | Kind::Title => {
                self.run.end();
                self.set_heading(text);
            }
            Kind::Row(cells) => {
                self.run.add_row(at.line, cells);
                if self.options.interactive {
                    self.run.end_if_whole();
                }
            }
            Kind::BadRow(bad) => self.run.add_bad_row(bad),
            Kind::Boards(fields) => {
                let is_solution =
                    fields[0].cells().is_some_and(is_full) && names::heads_solution(text);
                let origin = if is_solution { Origin::UnderSolution } else { Origin::Text };
                self.add(Passage::new(at.line, origin, fields));
            }
        }
    }

    /// Reads text that has lists in it, or goes on with one. Boards may stand around them too.
    fn read_lists(&mut self, mut text: &str, mut at: Position) -> Result<(), ParseError> {
        let is_cut = self.next_piece.is_some();
        loop {
            let length = if let Some(list) = &mut self.list {
                let end = list.read(text, at, is_cut, &self.symbols);
                let passages = std::mem::take(&mut list.contents.ready);
                self.add_all(passages);
                let Some(length) = end? else { return Ok(()) };
                self.list = None;
                length
            } else if let Some((start, bracket)) = list::opening(text) {
                self.take_beside_list(&text[..start], at);
                self.list =
                    Some(List::new(bracket, at.after(&text[..start]), self.options.keep_text));
                start + 1
            } else if is_cut {
                return Err(Fault::TooLong.at(at.line, 1));
            } else {
                self.take_beside_list(text, at);
                return Ok(());
            };
            (text, at) = (&text[length..], at.after(&text[..length]));
        }
    }

    /// The words around a list may name it or be a board, and are no damaged row.
    fn take_beside_list(&mut self, text: &str, at: Position) {
        match line::classify(text, at, &self.symbols) {
            Kind::BadRow(_) => {}
            kind => self.take(kind, text, at),
        }
    }

    fn set_heading(&mut self, text: &str) {
        if names::heads_solution(text) {
            self.run.heading = Origin::UnderSolution;
        } else if text.contains(char::is_alphabetic) && !markup::is_table_cell(text) {
            self.run.heading = Origin::Text;
        }
    }
}
