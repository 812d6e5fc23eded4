//! Whole boards on one line: N² cells together, in equal pieces, or a cell to a word or field.

use itertools::Itertools;

use super::{damaged, row};
use crate::{
    read::{
        Fault, Position,
        passage::Field,
        symbols::{Code, Symbols, is_faint},
    },
    text::Word,
};

/// The board, if the text is exactly its cells. Most lines are.
pub(in crate::read) fn bare(text: &str, at: Position, symbols: &Symbols) -> Option<Field> {
    let cells = symbols.packed(text, symbols.size.cell_count())?;
    (!is_ruler(&cells)).then(|| Field::grid(at, cells, symbols.size))
}

/// The boards among a line's words, and any other word that is like a board.
pub(super) fn find(text: &str, words: &[Word], at: Position, symbols: &Symbols) -> Vec<Field> {
    let (size, count) = (symbols.size, symbols.size.cell_count());
    if words.iter().all(|word| word.length < 5) && !text.contains('|') {
        let fields = row::fields(text);
        let cells: Option<Vec<Code>> =
            fields.iter().map(|field| symbols.single(field.text)).collect();
        if let Some(cells) = cells.filter(|cells| cells.len() == count) {
            return vec![Field::grid(at, cells, size)];
        }
    }
    let mut boards = Vec::new();
    for group in groups(words, symbols) {
        let start = at.onward(group[0].column);
        let found = match group {
            [word] => in_word(word.text, symbols),
            _ => in_pieces(group, symbols),
        };
        if found.is_empty() {
            for word in group.iter().filter(|word| damaged::is_like_board(word, symbols)) {
                boards.push(Field::damaged(damaged::of_packed(&[*word], at, symbols).error));
            }
        } else if group.len() > 1 && symbols.side <= 4 && has_wide_gaps(group) {
            boards.push(Field::damaged(Fault::Misaligned.placed(start)));
        } else {
            let found = found.into_iter().filter(|cells| !is_ruler(cells));
            boards.extend(found.map(|cells| Field::grid(start, cells, size)));
        }
    }
    boards
}

fn is_ruler(cells: &[Code]) -> bool {
    cells.iter().all(|&code| is_faint(code))
}

/// Four small grids side by side have as many cells on each line as one board has.
fn has_wide_gaps(group: &[Word]) -> bool {
    group.iter().tuple_windows().any(|(one, next)| next.column > one.column + one.length + 2)
}

/// Neighbouring words belong together if each is one cell, or they are cells and equally long.
fn groups<'a>(words: &'a [Word], symbols: &Symbols) -> impl Iterator<Item = &'a [Word<'a>]> {
    let shape = |word: &Word| {
        if word.length >= symbols.size.cell_count() {
            None
        } else if symbols.single(word.text).is_some() {
            Some(1)
        } else {
            symbols.packed(word.text, word.length).map(|cells| cells.len())
        }
    };
    words.chunk_by(move |one, next| shape(one).is_some_and(|own| Some(own) == shape(next)))
}

/// A board may touch punctuation that it does not use itself: a full stop, `#` or `.html`.
fn in_word(word: &str, symbols: &Symbols) -> Vec<Vec<Code>> {
    let count = symbols.size.cell_count();
    if let Some(cells) = symbols.packed(word, count) {
        return vec![cells];
    }
    let core = word.trim_matches(['.', '*']);
    let has_no_dots = core.matches('0').count() > core.matches('.').count()
        || core.chars().all(char::is_alphanumeric);
    let is_punctuation =
        |symbol: char| !symbol.is_alphanumeric() && (has_no_dots || symbols.code(symbol).is_none());
    let long_parts = word.split(is_punctuation).filter(|part| 2 * part.len() > count);
    let boards: Option<Vec<_>> = long_parts.map(|part| symbols.packed(part, count)).collect();
    boards.unwrap_or_default()
}

/// One board in several words, or two, as a puzzle and its solution are.
fn in_pieces(group: &[Word], symbols: &Symbols) -> Vec<Vec<Code>> {
    let count = symbols.size.cell_count();
    let length = group[0].length;
    let singles: Option<Vec<Code>> = group.iter().map(|word| symbols.single(word.text)).collect();
    let may_be_numbers = length == 2 && symbols.side > 4;
    let joined = || {
        let text = group.iter().map(|word| word.text).join("");
        symbols.packed(&text, length * group.len()).filter(|_| !may_be_numbers)
    };
    let is_whole = |cells: &Vec<Code>| cells.len() == count || cells.len() == 2 * count;
    let cells = singles.filter(is_whole).or_else(|| joined().filter(is_whole)).unwrap_or_default();
    cells.chunks(count).map(Vec::from).collect()
}
