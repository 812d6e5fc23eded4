//! A CSV, TSV or Markdown table: a header, and under it a record in each row.
//!
//! A title such as "Week 3, easy" looks like a header too. So unless a column has a board's name, a
//! table is not *certain* until a row has a board in one field. The rows before that are held back.

use std::{mem, sync::Arc};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    Fault, Options, ParseError, Position, RECORD_LIMIT, Written,
    line::{self, Kind, markup},
    names,
    passage::{Origin, Passage},
    symbols::Symbols,
};
use crate::text::Line;

/// A table of one column is split at a character that it does not have.
const NO_SEPARATOR: u8 = 0;

/// After this many rows with no board, the header was a title.
const MOST_HELD: usize = 1000;

#[derive(Default)]
pub(super) struct Table {
    pub is_certain: bool,
    splitter: Box<Reader>,
    separator: u8,
    columns: Vec<Arc<str>>,
    header: Arc<[u8]>,
    /// Whether a column has a board's name, or one that was asked for.
    is_named: bool,
    held: Vec<Passage>,
    /// The row being read, which goes on from line to line while a quote is open.
    start: Position,
    row: String,
    bytes: Vec<u8>,
}

/// What a line is to a table.
pub(super) enum Verdict {
    /// It is the table's, and these records are complete.
    Records(Vec<Passage>),
    /// It is plain text, and the table may go on after it.
    Aside,
    /// It is plain text, and the table is over.
    Ended,
}

impl Table {
    /// The table that this title would be the header of.
    pub fn from_header(text: &str, line: &Line, options: &Options) -> Option<Table> {
        let is_wanted = |name: &str| {
            let mut asked = options.field.iter().chain(&options.answer_field);
            names::is_puzzle(name) || asked.any(|wanted| wanted.eq_ignore_ascii_case(name))
        };
        let count = |separator: &u8| text.bytes().filter(|byte| byte == separator).count();
        let used = b"|,;\t".iter().copied().filter(|separator| count(separator) > 0);
        let separator = used.max_by_key(count).or(is_wanted(trim(text)).then_some(NO_SEPARATOR))?;
        let mut splitter = Box::new(ReaderBuilder::new().delimiter(separator).build());
        let values = split(&mut splitter, text, Position::default())?;
        let columns: Vec<Arc<str>> = values.iter().map(|(_, name)| trim(name).into()).collect();
        let is_named = columns.iter().any(|name| is_wanted(name));
        let names = columns.iter().filter(|name| name.contains(char::is_alphabetic)).count();
        if !is_named && names < columns.iter().filter(|name| !name.is_empty()).count().max(2) {
            return None;
        }
        let header = line.bytes.into();
        Some(Table { splitter, separator, columns, header, is_named, ..Table::default() })
    }

    pub fn read(
        &mut self,
        text: &str,
        line: &Line,
        symbols: &Symbols,
        options: &Options,
    ) -> Result<Verdict, ParseError> {
        let goes_on = !self.row.is_empty();
        if !goes_on {
            self.start = Position { line: line.number, column: 1 };
        }
        self.row.push_str(text);
        self.bytes.extend(line.bytes);
        if self.row.len() > RECORD_LIMIT {
            return Err(Fault::TooLong.placed(self.start));
        }
        let may_end = !goes_on || text.matches('"').count() % 2 == 1;
        let Some(values) =
            may_end.then(|| split(&mut self.splitter, &self.row, self.start)).flatten()
        else {
            self.row.push('\n');
            return Ok(Verdict::Records(Vec::new()));
        };
        self.row.clear();
        let width = values.len();
        let mut record = self.record(values, symbols);
        if !goes_on {
            return Ok(self.judge(record, width, line, symbols, options));
        }
        // The quote that opens a later field may have been taken for the end of this one.
        let after_quote = text.rsplit('"').next().unwrap_or_default().trim_end();
        if after_quote.bytes().next().is_some_and(|next| next != self.separator) {
            record = Passage::error(Fault::Unclosed('"').placed(self.start));
        }
        Ok(self.accept(record))
    }

    pub fn unclosed_quote(self) -> Option<ParseError> {
        (!self.row.is_empty()).then(|| Fault::Unclosed('"').placed(self.start))
    }

    /// Whether one line, which makes this record of this many fields, is a row of the table.
    fn judge(
        &mut self,
        record: Passage,
        width: usize,
        line: &Line,
        symbols: &Symbols,
        options: &Options,
    ) -> Verdict {
        let (text, is_one_column) = (line.text.trim(), self.columns.len() == 1);
        let has_width = width == self.columns.len() && !is_one_column;
        let is_empty = text.chars().all(|symbol| " -:=|,;\t".contains(symbol));
        if is_empty && !self.is_certain && text.contains("--") {
            self.header = [&self.header, line.bytes].concat().into();
        } else if is_empty && self.is_certain && width > 1 {
            return Verdict::Records(Vec::new());
        }
        if is_empty || (!has_width && markup::is_comment(text)) {
            let is_over = is_one_column && text.is_empty() && options.field.is_none();
            return if is_over { Verdict::Ended } else { Verdict::Aside };
        }
        let is_ragged_row =
            width > 1 && (self.is_certain || self.is_named) && !text.starts_with(['[', '{']);
        if !(has_width || is_one_column || is_ragged_row) {
            return if self.is_certain && width == 1 { Verdict::Aside } else { Verdict::Ended };
        } else if record.has_grid() {
            return self.accept(record);
        }
        let is_row = match line::classify(text, self.start, symbols) {
            Kind::Title if is_one_column => {
                !names::heads_solution(text) && !names::is_puzzle(trim(text))
            }
            Kind::Title => Table::from_header(text, line, options).is_none_or(|new| {
                !new.is_named && new.columns != self.columns && (self.is_certain || self.is_named)
            }),
            Kind::BadRow(bad) => has_width || bad.is_short,
            Kind::Ruler => self.is_certain || text.starts_with('#'),
            Kind::Row(_) | Kind::Boards(_) => has_width && self.is_certain,
        };
        let may_be_title = is_one_column && text.starts_with(char::is_alphabetic);
        if !is_row || self.held.len() == MOST_HELD {
            return Verdict::Ended;
        } else if self.is_certain || (self.is_named && !may_be_title) {
            return self.accept(record);
        }
        self.held.push(record);
        Verdict::Aside
    }

    fn accept(&mut self, record: Passage) -> Verdict {
        self.is_certain = true;
        self.held.push(record);
        Verdict::Records(mem::take(&mut self.held))
    }

    fn record(&mut self, mut values: Vec<(Position, String)>, symbols: &Symbols) -> Passage {
        values.resize(values.len().max(self.columns.len()), (self.start, String::new()));
        let mut record = Passage::new(self.start.line, Origin::Record, Vec::new());
        for (index, (at, value)) in values.into_iter().enumerate() {
            let name = self.columns.get(index).cloned().unwrap_or_default();
            let kind = line::classify_value(&value, at, symbols);
            record.fields.extend(kind.into_fields(&value, Some(name), at));
        }
        let header = Some(self.header.clone());
        record.written = Some(Written { bytes: mem::take(&mut self.bytes), header });
        record
    }
}

fn trim(name: &str) -> &str {
    name.trim_matches([' ', '"', '\'', '*', '`', '#', '\u{a0}'])
}

/// The fields of a row, each with its place, unless a quote is still open.
fn split(splitter: &mut Reader, text: &str, mut at: Position) -> Option<Vec<(Position, String)>> {
    let text = [if text.is_empty() { " " } else { text }, "\n"].concat();
    let (mut rest, mut values, mut buffer) = (&*text, Vec::new(), vec![0; text.len()]);
    splitter.reset();
    loop {
        let (result, read, written) = splitter.read_field(rest.as_bytes(), &mut buffer);
        let ReadFieldResult::Field { record_end } = result else { return None };
        let value = str::from_utf8(&buffer[..written]).ok()?.to_owned();
        values.push((if rest.starts_with('"') { at.onward(2) } else { at }, value));
        if record_end {
            return Some(values);
        }
        (at, rest) = (at.after(&rest[..read]), &rest[read..]);
    }
}
