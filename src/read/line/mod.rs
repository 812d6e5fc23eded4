//! What one line is, on its own: boards, a row, something like either, a ruler or a title.

mod boards;
mod boxed;
mod damaged;
pub(super) mod foreign;
pub(super) mod markup;
mod row;

use std::sync::Arc;

pub(super) use self::{boards::bare as bare_board, damaged::BadRow};
use super::{
    Position,
    passage::{Content, Field},
    scanner::Scanner,
    symbols::{Code, OPENERS, Symbols, is_between_cells, is_faint},
};
use crate::text;

/// The longest name that may stand before a row.
const LONGEST_NAME: usize = 30;

pub(super) enum Kind {
    /// At least one board, or what should have been one.
    Boards(Vec<Field>),
    /// There may be more than N cells: a spreadsheet's empty fields on either side.
    Row(Vec<Code>),
    BadRow(BadRow),
    /// Nothing but lines, borders and markup.
    Ruler,
    Title,
}

/// What a line is that starts at this place.
pub(super) fn classify(text: &str, at: Position, symbols: &Symbols) -> Kind {
    if let Some(cells) = row::bare(text, symbols) {
        return Kind::Row(cells);
    }
    if let Some(board) = boards::bare(text, at, symbols) {
        return Kind::Boards(vec![board]);
    }
    if let Some(error) = foreign::refuse_line(text, at) {
        return Kind::Boards(vec![Field::damaged(error)]);
    }
    let text = text::plain(text);
    let text = markup::without_tags(&text, symbols);
    // A marker starts a comment only where the text before it stands by itself.
    if let Some((before, marker)) = markup::split_comment(&text) {
        match classify_plain(before, at, symbols) {
            Kind::Boards(_) if marker == "%" => {}
            kind @ (Kind::Boards(_) | Kind::Row(_)) => return kind,
            Kind::BadRow(_) | Kind::Ruler | Kind::Title => {}
        }
    }
    match classify_plain(&text, at, symbols) {
        Kind::Title if text.starts_with('#') => Kind::Ruler,
        kind => kind,
    }
}

fn classify_plain(text: &str, at: Position, symbols: &Symbols) -> Kind {
    let words = text::words(text, is_between_cells);
    let has_long_word = words.iter().any(|word| word.length > symbols.side.max(LONGEST_NAME));
    if !has_long_word && let Some(cells) = row::read(text, symbols) {
        return Kind::Row(cells);
    }
    let is_drawn =
        |symbol: char| !symbol.is_alphanumeric() && symbols.code(symbol).is_none_or(is_faint);
    if text.chars().all(is_drawn) {
        return Kind::Ruler;
    }
    let boards = boards::find(text, &words, at, symbols);
    if boards.is_empty() {
        return damaged::judge(text, &words, at, symbols);
    }
    Kind::Boards(
        foreign::refuse_rule(&words, at).map_or(boards, |error| vec![Field::damaged(error)]),
    )
}

/// What a table's field or a string is. Unlike a line, it may hold a whole grid or a list.
pub(super) fn classify_value(text: &str, at: Position, symbols: &Symbols) -> Kind {
    if 2 * text.len() <= symbols.side {
        return Kind::Title;
    }
    // Its ends are known, so spaces may be its blanks.
    if text.len() == symbols.side
        && let Some(cells) = row::bare(&text.replace(' ', "."), symbols)
    {
        return Kind::Row(cells);
    }
    if !text.contains('\n') && !text.contains(OPENERS) {
        return classify(text, at, symbols);
    } else if let Some(cells) = row::read(text, symbols) {
        return Kind::Row(cells);
    }
    let mut fields = Scanner::fields_of(text, at.line, symbols.alphabet);
    fields.retain(Field::is_like_grid);
    if fields.is_empty() { Kind::Title } else { Kind::Boards(fields) }
}

impl Kind {
    /// What a value of this kind gives its record: at least one field, and all at its own place.
    pub fn into_fields(self, text: &str, name: Option<Arc<str>>, position: Position) -> Vec<Field> {
        let mut fields = match self {
            Kind::Boards(fields) => fields,
            _ if text.trim() == "[]" => vec![Field::new(position, Content::EmptyList)],
            _ => vec![Field::new(position, Content::Other)],
        };
        for field in &mut fields {
            (field.name, field.position) = (name.clone(), position);
        }
        fields
    }
}
