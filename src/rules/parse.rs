//! Reading one line of a rules file. The [table](super::table) says what each rule's line holds.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Rule, RuleError, RuleFault, RuleKind, RuleLine, kind::Part, line::Argument};
use crate::{
    board::{Cell, Condition, Digit, Placement, Size},
    text::{self, Word, excerpt},
};

/// A line that is not empty.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    line: usize,
    /// Where its word starts, and then each argument.
    columns: Vec<usize>,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Size(Size),
    Givens(Vec<Placement>),
    Rule(Rule),
}

impl Entry {
    /// Reads the line with this number. `None` if it has nothing but a comment.
    pub fn read(line: usize, text: &str) -> Result<Option<Entry>, RuleError> {
        let code = text.split('#').next().unwrap_or_default().to_lowercase();
        let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | '\u{feff}');
        let mut words = VecDeque::from(text::words(&code, is_gap));
        let Some(first) = words.pop_front() else { return Ok(None) };
        let mut parser = Parser { line, code: &code, words, columns: vec![first.column] };
        let content = match first.text {
            "size" => Content::Size(parser.next("a size from 2 to 25", size)?),
            "given" => Content::Givens(parser.givens()?),
            word => match RuleKind::named(word) {
                Some(kind) => Content::Rule(parser.rule(kind)?),
                None => return Err(RuleFault::UnknownWord(excerpt(word)).at(line, first.column)),
            },
        };
        match parser.words.front() {
            Some(word) => Err(RuleFault::Extra(excerpt(word.text)).at(line, word.column)),
            None => Ok(Some(Entry { line, columns: parser.columns, content })),
        }
    }

    /// A fault at a place in the line: 0 is its word, and 1 its first argument.
    pub fn error(&self, place: usize, fault: RuleFault) -> RuleError {
        fault.at(self.line, self.columns[place])
    }
}

const CELL: &str = "a cell of the board, such as r1c2";
const DIGIT: &str = "a digit of the board, written as a number from 1";
const GIVEN: &str = "a cell and a digit of the board, such as r1c2=3";
const LITERAL: &str = "a literal on the board, such as r1c2=3 or -r1c2=3";

struct Parser<'a> {
    line: usize,
    code: &'a str,
    /// Those that are still to be read.
    words: VecDeque<Word<'a>>,
    /// Of the first word, and of each argument so far.
    columns: Vec<usize>,
}

impl Parser<'_> {
    fn givens(&mut self) -> Result<Vec<Placement>, RuleError> {
        let mut givens = vec![self.next(GIVEN, placement)?];
        while !self.words.is_empty() {
            givens.push(self.next(GIVEN, placement)?);
        }
        Ok(givens)
    }

    fn rule(&mut self, kind: &'static RuleKind) -> Result<Rule, RuleError> {
        let mut arguments = Vec::new();
        for (place, &part) in kind.takes.iter().enumerate() {
            // A list runs to the end of the line, or to where cells give way to numbers or the reverse.
            let is_last = place + 1 == kind.takes.len();
            let goes_on = |parser: &Parser| {
                parser.words.front().is_some_and(|word| {
                    is_last || number(word.text).is_some() == (part == Part::Digits)
                })
            };
            match part {
                Part::Number { example, .. } => {
                    arguments.push(Argument::Number(self.next(example, number)?))
                }
                // The cells of a run may fill several such parts.
                Part::Cell if arguments.len() > place => {}
                Part::Cell => self.cells(&mut arguments)?,
                Part::Sides => self.sides(&mut arguments)?,
                Part::Tuples => self.tuples(&mut arguments)?,
                Part::Cells { .. } | Part::Walk | Part::Digits | Part::Literals => loop {
                    if part == Part::Digits {
                        arguments.push(Argument::Digit(self.next(DIGIT, digit)?));
                    } else if part == Part::Literals {
                        arguments.push(Argument::Literal(self.next(LITERAL, literal)?));
                    } else {
                        self.cells(&mut arguments)?;
                    }
                    if !goes_on(self) {
                        break;
                    }
                },
            }
        }
        let line = RuleLine::new(kind, arguments);
        let room = kind.takes.iter().filter(|&&part| part == Part::Cell).count();
        if room > 0 && line.cells().len() > room {
            return Err(RuleFault::LongRun.at(self.line, self.columns[room + 1]));
        }
        Ok(Rule::of_line(line))
    }

    /// Reads a word, which an error would say should be `what`.
    fn next<T>(&mut self, what: &'static str, read: fn(&str) -> Option<T>) -> Result<T, RuleError> {
        let Some(word) = self.words.pop_front() else {
            return Err(RuleFault::Missing(what).at(self.line, self.columns[0]));
        };
        self.columns.push(word.column);
        read(word.text).ok_or_else(|| self.at_latest(RuleFault::Expected(excerpt(word.text), what)))
    }

    fn at_latest(&self, fault: RuleFault) -> RuleError {
        fault.at(self.line, self.columns[self.columns.len() - 1])
    }

    /// Reads a cell, or a run of cells.
    fn cells(&mut self, arguments: &mut Vec<Argument>) -> Result<(), RuleError> {
        let (first, last) = self.next(CELL, ends)?;
        let run =
            run(first, last).ok_or_else(|| self.at_latest(RuleFault::BentRun(first, last)))?;
        arguments.extend(run.into_iter().map(Argument::Cell));
        self.columns.resize(arguments.len() + 1, self.columns[self.columns.len() - 1]);
        Ok(())
    }

    fn sides(&mut self, arguments: &mut Vec<Argument>) -> Result<(), RuleError> {
        // An equals sign is a word of its own, even with no space beside it.
        for word in std::mem::take(&mut self.words) {
            for piece in text::split(word.text, |symbol| symbol == '=') {
                let column = word.column + piece.column - 1;
                if piece.column > 1 {
                    self.words.push_back(Word { text: "=", column: column - 1, length: 1 });
                }
                if piece.length > 0 {
                    self.words.push_back(Word { column, ..piece });
                }
            }
        }
        self.cells(arguments)?;
        while let Some(word) = self.words.front() {
            if word.text == "=" {
                arguments.push(self.next("=", |_| Some(Argument::Equals))?);
            }
            self.cells(arguments)?;
        }
        if !arguments.contains(&Argument::Equals) {
            return Err(
                RuleFault::Missing("two sides, with = between them").at(self.line, self.columns[0])
            );
        }
        Ok(())
    }

    /// Reads digits for the cells that have been read, as many at a time as there are cells.
    fn tuples(&mut self, arguments: &mut Vec<Argument>) -> Result<(), RuleError> {
        let width = arguments.len();
        for _ in 0..self.words.len().max(1) {
            arguments.push(Argument::Digit(self.next(DIGIT, digit)?));
        }
        // The columns of the digits, in the groups that commas make.
        let commas = self.code.chars().positions(|symbol| symbol == ',').collect_vec();
        let commas_before = |column: usize| commas.partition_point(|&comma| comma < column);
        let columns = &self.columns[1 + width..];
        let mut groups =
            columns.chunk_by(|&a, &b| commas_before(a) == commas_before(b)).collect_vec();
        // If a digit stands alone, the commas are just gaps, and say nothing about tuples.
        if groups.iter().any(|group| group.len() == 1) {
            groups = vec![columns];
        }
        match groups.iter().find(|group| !group.len().is_multiple_of(width)) {
            Some(group) => {
                let stray = group[group.len() - group.len() % width];
                Err(RuleFault::BrokenTuple(width).at(self.line, stray))
            }
            None => Ok(()),
        }
    }
}

fn number(word: &str) -> Option<u32> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(u32::MAX))
}

fn size(word: &str) -> Option<Size> {
    Size::new(number(word)? as usize)
}

fn digit(word: &str) -> Option<Digit> {
    Digit::new(number(word)?.try_into().ok()?)
}

fn cell(word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Cell::new(number(row)? as usize, number(column)? as usize)
}

/// Reads `r1c1-r1c9`. One cell is a run that starts and ends there.
fn ends(word: &str) -> Option<(Cell, Cell)> {
    let (first, last) = word.split_once(['-', '–', '−']).unwrap_or((word, word));
    Some((cell(first)?, cell(last)?))
}

/// The cells from one to another, if they share a row, a column or a diagonal.
fn run(first: Cell, last: Cell) -> Option<Vec<Cell>> {
    let (height, width) =
        (first.row().abs_diff(last.row()), first.column().abs_diff(last.column()));
    if height != 0 && width != 0 && height != width {
        return None;
    }
    // A row or a column number, this many steps along the way.
    let along = |from: usize, to: usize, steps: usize| {
        if from < to { from + steps } else { from.saturating_sub(steps).max(to) }
    };
    let cell = |steps| {
        Cell::new(
            along(first.row(), last.row(), steps),
            along(first.column(), last.column(), steps),
        )
    };
    (0..=height.max(width)).map(cell).collect()
}

/// Reads `r1c2=3`, in lower case.
pub(crate) fn placement(word: &str) -> Option<Placement> {
    let (place, value) = word.split_once('=')?;
    Some(Placement { cell: cell(place)?, digit: digit(value)? })
}

fn literal(word: &str) -> Option<Condition> {
    match word.strip_prefix(['-', '−']) {
        Some(rest) => placement(rest).map(|placement| !placement),
        None => Some(placement(word)?.into()),
    }
}
