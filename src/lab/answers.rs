//! Somebody's answers to some boards, paired with them in order.
//!
//! If there is one line for each board, line i is the answer to board i, whatever it holds.
//! Otherwise there must be one grid or one record for each.

use std::{iter, sync::Arc};

use itertools::Itertools;

use crate::{
    board::{Alphabet, Board, Size},
    read::{
        Fault, Options, ParseError, Position, RECORD_LIMIT, names,
        passage::{Content, Field, Origin, Passage},
        scanner::Scanner,
    },
    text::{Lines, excerpt},
};

/// Besides a solution's, the names under which somebody's answer may stand.
const ATTEMPT: [&str; 8] =
    ["prediction", "predictions", "predicted", "pred", "output", "response", "guess", "attempt"];

/// What somebody gave as the answer to a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly every answer is a grid")]
pub enum Answer {
    /// A grid, which may be unfinished or wrong.
    Grid(Board),
    /// `[]`, which says that there is no completion.
    NoCompletion,
    /// Anything else.
    Unreadable(ParseError),
}

/// An answer for each of some boards. It yields them in order, each with its line.
pub struct Answers {
    size: Size,
    fields: std::vec::IntoIter<Field>,
}

/// Why answers cannot be paired with their boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnswersError {
    /// There are this many, which is not one for each board.
    #[error("the number of answers is {0}, which is not the number of boards")]
    Count(usize),
    /// The columns or keys of these two names may both hold the answers.
    #[error("the answers may be under \"{0}\" or under \"{1}\"")]
    TwoFields(String, String),
    /// No record has the column or key that was asked for.
    #[error("there is no column or key named \"{0}\"")]
    MissingField(String),
}

impl Answer {
    /// The answer to one board in a program's output. Other text and copies of the board are skipped.
    pub fn parse(text: &[u8], board: &Board, alphabet: impl Into<Alphabet>) -> Answer {
        let alphabet = alphabet.into();
        let (passages, _) = scan(text, alphabet.into());
        let fields = passages.into_iter().flat_map(|passage| passage.fields).collect();
        let fields =
            without_question(fields, |grid| Board::from_values(alphabet.size(), grid) == *board);
        let nothing = || Field::damaged(Fault::NoBoard(alphabet.size()).at(1, 1));
        Answer::of(only_grid(fields).unwrap_or_else(nothing), alphabet.size())
    }

    fn of(field: Field, size: Size) -> Answer {
        match &field.content {
            Content::Grid(cells) => Answer::Grid(Board::from_values(size, cells)),
            Content::EmptyList => Answer::NoCompletion,
            Content::Damaged(error) => Answer::Unreadable(error.clone()),
            Content::Other if field.name.is_some() => {
                Answer::Unreadable(Fault::EmptyField(excerpt(field.name())).placed(field.position))
            }
            Content::Other => Answer::Unreadable(Fault::EmptyRecord.placed(field.position)),
        }
    }
}

impl Answers {
    /// Reads the answers to `count` boards. `is_board(i, grid)` says whether a grid's values,
    /// with 0 for a blank, are those of board i, counted from 0, since many programs print the board before its answer.
    ///
    /// # Errors
    ///
    /// If there is not one answer for each board, or it is unclear where in a record it is.
    pub fn read(
        text: &[u8],
        options: &Options,
        count: usize,
        is_board: impl Fn(usize, &[u8]) -> bool,
    ) -> Result<Answers, AnswersError> {
        let size = options.alphabet.size();
        let (mut passages, is_table) = scan(text, options.clone());
        let is_in_step = passages.len() == count
            && (passages.iter().all(|passage| passage.origin == Origin::Record)
                || passages.iter().zip(1..).all(|(passage, line)| passage.line == line));
        if !is_in_step && !is_table && has_line_for_each(text, count) {
            passages = line_by_line(text, options.alphabet, count);
        } else if passages.len() == 2 * count {
            passages = join_questions(passages, &is_board);
        }
        for (index, passage) in passages.iter_mut().enumerate() {
            if options.answer_field.is_none() {
                let fields = std::mem::take(&mut passage.fields);
                passage.fields = without_question(fields, |grid| is_board(index, grid));
            }
        }
        let name = answer_field(&passages, options)?;
        let mut answers = Vec::with_capacity(passages.len());
        for Passage { line, mut fields, .. } in passages {
            if let Some(name) = &name
                && fields.iter().any(|field| field.name.is_some())
            {
                names::keep_named(&mut fields, name);
            }
            if fields.len() > 1 && fields.iter().all(|field| field.position == fields[0].position) {
                let is_copy =
                    |field: &Field| field.cells().is_some_and(|grid| is_board(answers.len(), grid));
                if let Some(index) = fields.iter().position(is_copy) {
                    fields.remove(index);
                }
            }
            // A key may hold a whole list of answers.
            if fields.iter().all(|field| field.name.is_some() && field.name == fields[0].name)
                && fields.iter().map(|field| field.position).dedup().count() > 1
            {
                answers.extend(fields);
                continue;
            }
            let position = Position { line, column: 1 };
            let nothing = Field { name: name.clone(), position, content: Content::Other };
            answers.push(only_grid(fields).unwrap_or(nothing));
        }
        if answers.len() != count {
            return Err(AnswersError::Count(answers.len()));
        }
        Ok(Answers { size, fields: answers.into_iter() })
    }
}

impl Iterator for Answers {
    type Item = (usize, Answer);

    fn next(&mut self) -> Option<(usize, Answer)> {
        let field = self.fields.next()?;
        Some((field.position.line, Answer::of(field, self.size)))
    }
}

/// Every passage of a text, and whether it is a table. A word such as `timeout` is a passage too.
fn scan(text: &[u8], options: Options) -> (Vec<Passage>, bool) {
    let (mut lines, mut scanner) = (Lines::new(text, RECORD_LIMIT), Scanner::new(options));
    while let Ok(Some(line)) = lines.next() {
        scanner.read(&line);
        let words = line.text.trim();
        let starts = |start: &&str| {
            words.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
        };
        let is_stand_in = ["timeout", "error", "null", "none", "unsolvable"].contains(&words)
            || ["no solution", "no completion", "no answer"].iter().any(starts);
        if is_stand_in && !scanner.is_in_list() && !scanner.is_in_table() {
            scanner.add(Passage::error(Fault::NoAnswer(excerpt(words)).at(line.number, 1)));
        }
    }
    let is_table = scanner.is_in_table();
    scanner.finish();
    (iter::from_fn(|| scanner.next()).collect(), is_table)
}

/// Whether there are this many lines and no header, not counting any further empty ones.
fn has_line_for_each(text: &[u8], count: usize) -> bool {
    let (mut lines, mut last) = (Lines::new(text, RECORD_LIMIT), 0);
    while let Ok(Some(line)) = lines.next() {
        last = line.number;
        let text = line.text.trim();
        let is_header =
            last == 1 && !text.contains(|symbol: char| !symbol.is_alphabetic()) && is_attempt(text);
        if is_header || (last > count && !text.is_empty()) {
            return false;
        }
    }
    last >= count
}

/// A passage for each line, with all that the line holds when it is read on its own.
fn line_by_line(text: &[u8], alphabet: Alphabet, count: usize) -> Vec<Passage> {
    let (mut lines, mut passages) = (Lines::new(text, RECORD_LIMIT), Vec::<Passage>::new());
    while let Ok(Some(line)) = lines.next() {
        if line.number > count || line.number == passages.len() {
            continue;
        }
        let mut fields = Scanner::fields_of(&line.text, line.number, alphabet);
        if fields.is_empty() {
            let fault = Fault::NoAnswer(excerpt(line.text.trim()));
            fields.push(Field::damaged(fault.at(line.number, 1)));
        }
        passages.push(Passage::new(line.number, Origin::Text, fields));
    }
    passages
}

/// Drops every other passage, if each of those is the board that the next one answers.
fn join_questions(passages: Vec<Passage>, is_board: impl Fn(usize, &[u8]) -> bool) -> Vec<Passage> {
    let is_question = |(index, passage): (usize, &Passage)| match &passage.fields[..] {
        [only] => only.cells().is_some_and(|cells| is_board(index, cells)),
        _ => false,
    };
    if passages.iter().step_by(2).enumerate().all(is_question) {
        passages.into_iter().skip(1).step_by(2).collect()
    } else {
        passages
    }
}

/// Drops the copies of the board from among some fields, unless nothing else could be the answer.
fn without_question(mut fields: Vec<Field>, is_board: impl Fn(&[u8]) -> bool) -> Vec<Field> {
    fields.retain(|field| !matches!(field.content, Content::Other) || field.name.is_some());
    let may_be_answer =
        |field: &&Field| !matches!(field.content, Content::Other) || is_attempt(field.name());
    let is_question = |field: &Field| {
        names::is_puzzle(field.name())
            || (!is_attempt(field.name()) && field.cells().is_some_and(&is_board))
    };
    while fields.iter().filter(may_be_answer).count() > 1
        && let Some(index) = fields.iter().position(is_question)
    {
        fields.remove(index);
    }
    fields
}

/// The name under which records have their answers. It is the same for all of them.
fn answer_field(passages: &[Passage], options: &Options) -> Result<Option<Arc<str>>, AnswersError> {
    let mut fields = passages.iter().flat_map(|passage| &passage.fields);
    if let Some(wanted) = &options.answer_field {
        if !fields.any(|field| names::is_under(field.name(), wanted)) {
            return Err(AnswersError::MissingField(excerpt(wanted)));
        }
        return Ok(Some(wanted.as_str().into()));
    }
    let candidates = fields.filter(|field| field.is_like_grid() || is_attempt(field.name()));
    let names = candidates.filter_map(|field| field.name.clone()).dedup().unique().collect_vec();
    // A record that has only its board has no answer, if the others have theirs elsewhere.
    let (questions, others): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|name| names::is_puzzle(name));
    match &others[..] {
        [one, other, ..] => Err(AnswersError::TwoFields(excerpt(one), excerpt(other))),
        [only] => Ok(Some(only.clone())),
        [] => Ok(questions.into_iter().next()),
    }
}

fn is_attempt(name: &str) -> bool {
    names::is_solution(name) || names::has_word(name, &ATTEMPT)
}

/// The one grid or `[]` among some fields, however often it is repeated, or else an error.
fn only_grid(mut fields: Vec<Field>) -> Option<Field> {
    fields.retain(|field| !matches!(field.content, Content::Other));
    fields.dedup_by(|later, earlier| later.cells().is_some() && later.cells() == earlier.cells());
    let is_damaged = |field: &Field| matches!(field.content, Content::Damaged(_));
    if let Some(index) = fields.iter().position(is_damaged) {
        return Some(fields.swap_remove(index));
    }
    match fields.get(1) {
        Some(second) => Some(Field::damaged(Fault::SecondBoard.placed(second.position))),
        None => fields.pop(),
    }
}
