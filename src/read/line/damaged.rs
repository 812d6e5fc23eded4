//! A line that is no row and no board: whether it is like one, and if so, what is wrong with it.
//!
//! It is like one if it is mostly cells, or has a row's worth of cells in one word. Nothing here
//! guesses what it was meant to be.

use itertools::Itertools;

use super::{Kind, row};
use crate::{
    read::{
        Fault, ParseError, Position,
        passage::Field,
        symbols::{Symbols, is_bar},
    },
    text::{Word, excerpt},
};

/// The lengths of the rows and boards that have letters among their digits.
const LARGE_LENGTHS: [usize; 6] = [12, 16, 25, 144, 256, 625];

/// Something like a row that is not one.
pub(in crate::read) struct BadRow {
    pub error: ParseError,
    /// Whether it has only a few cells, as `17` has. Unless many such stand together, it is a title.
    pub is_short: bool,
    cells: usize,
}

pub(super) fn judge(text: &str, words: &[Word], at: Position, symbols: &Symbols) -> Kind {
    let length = |words: &[Word]| words.iter().map(|word| word.length).sum::<usize>();
    let is_short = |word: &&Word| word.length <= 2;
    let like = words.iter().copied().filter(|word| is_like_cells(word, symbols)).collect_vec();
    let longest = like.iter().max_by_key(|word| word.length);
    let is_number = longest.is_some_and(|word| is_number(word.text));
    let fields = row::fields(text);
    let is_sheet = fields.len() > words.len() && is_like_sheet(&fields, symbols);
    // A row's cells stand together but for a slip or two. In a sentence, numbers are scattered.
    let stretches = words.iter().map(|word| is_like_cells(word, symbols)).dedup();
    let is_scattered =
        like.len() < symbols.side && stretches.filter(|&is_like| is_like).count() > 3;
    let has_few_cells = like.len() + 1 < symbols.side.max(8) || is_scattered;
    let is_wordy = !text.contains(|symbol| symbols.code(symbol).is_some() || symbol.is_numeric())
        || like.is_empty()
        || (3 * length(&like) < 2 * length(words) && has_few_cells)
        || (is_number && like.len() == 1 && words.len() > 1);

    // A label is not to blame for the row after it.
    let label =
        text.split_once(':').map(|(name, _)| name).filter(|name| row::is_label(name, symbols));
    let start = words.iter().position(|word| word.column > label.map_or(0, str::len));
    let words = &words[start.unwrap_or(0)..];
    let mut bad = if is_sheet {
        of_cells(&fields, at, symbols)
    } else if is_wordy {
        match longest.filter(|word| word.length + 1 >= symbols.side.max(7) && !is_number) {
            Some(&word) => of_packed(&[word], at, symbols),
            None => return Kind::Title,
        }
    } else if 2 * words.iter().filter(is_short).count() > words.len() {
        of_cells(words, at, symbols)
    } else {
        of_packed(words, at, symbols)
    };
    bad.is_short &= !text.contains("..") && !text.contains(is_bar);
    let is_row_with_gaps = words.len() < symbols.side && text.trim().contains("   ");
    let is_board_with_gaps = text.len() == symbols.size.cell_count() && text.contains("  ");
    if !is_sheet && (is_row_with_gaps || is_board_with_gaps) {
        bad.error.fault = Fault::Misaligned;
    }
    if bad.cells >= shortest_board(symbols) {
        Kind::Boards(vec![Field::damaged(bad.error)])
    } else {
        Kind::BadRow(bad)
    }
}

/// One field like a cell is enough, since an empty row could take the place of a supposed title.
fn is_like_sheet(fields: &[Word], symbols: &Symbols) -> bool {
    let is_value = |text: &str| text.starts_with(['#', '=']) || text.parse::<f64>().is_ok();
    fields.len() >= symbols.side
        && fields.iter().any(|field| matches!(field.length, 1 | 2) || is_value(field.text))
}

/// What is wrong with some words that should have a cell in each character.
pub(super) fn of_packed(words: &[Word], at: Position, symbols: &Symbols) -> BadRow {
    let mut cells = Vec::new();
    for word in words {
        for (column, text) in (word.column..).zip(word.text.matches(|_| true)) {
            cells.push(Word { text, column, length: 1 });
        }
    }
    of_cells(&cells, at, symbols)
}

/// What is wrong with some words that should be a cell each. If none is at fault, their number is.
fn of_cells(words: &[Word], at: Position, symbols: &Symbols) -> BadRow {
    let (size, cells) = (symbols.size, words.len());
    let odd = words.iter().find(|word| symbols.single(word.text).is_none());
    let fault = match odd {
        Some(word) => match word.text.parse() {
            Ok(symbol) => Fault::Character(symbol, size),
            Err(_) => Fault::WideCell(excerpt(word.text), size),
        },
        None if cells == size.cell_count() || cells == size.side() => Fault::Misaligned,
        None if cells == size.placement_count() && size.side() > 4 => Fault::Candidates(size),
        None if cells >= shortest_board(symbols) => Fault::CellCount(cells, size),
        None => Fault::RowLength { row: 1, cells, size },
    };
    let error = fault.placed(at.onward(odd.unwrap_or(&words[0]).column));
    BadRow { error, is_short: 2 * cells <= size.side(), cells }
}

/// Most of a small board, or more than any row has.
fn shortest_board(symbols: &Symbols) -> usize {
    let count = symbols.size.cell_count();
    (3 * count / 4).min((count / 4).max(26)).max(symbols.side + 1)
}

/// Whether a word is a damaged board, rather than an id, a rating or a ruler.
pub(super) fn is_like_board(word: &Word, symbols: &Symbols) -> bool {
    let mut strangers = word.text.chars().filter(|&symbol| symbols.code(symbol).is_none());
    word.length >= shortest_board(symbols)
        && is_like_cells(word, symbols)
        && word.text.contains(char::is_alphanumeric)
        && (word.length >= 25 || strangers.all_equal())
}

/// Whether a word is cells, but for a slip or two, a blank that is not ours, or a larger size.
fn is_like_cells(word: &Word, symbols: &Symbols) -> bool {
    let Word { text, length, .. } = *word;
    if length == 1 || symbols.single(text).is_some() {
        return true;
    } else if length <= 3 && text.starts_with(['c', 'C', 'V']) {
        // It names a column.
        return false;
    }
    let is_larger = |symbol: char| {
        symbol.is_numeric() || (symbol.is_ascii_uppercase() && LARGE_LENGTHS.contains(&length))
    };
    let strangers =
        text.chars().filter(|&symbol| symbols.code(symbol).is_none() && !is_larger(symbol));
    // With hardly a numeral or a blank, it is a word, unless it is long and has only digits.
    let marks = text.matches(|symbol: char| symbol.is_numeric() || ".-_*?".contains(symbol));
    if 9 * marks.count() < length {
        return length + 1 >= symbols.side && length > 8 && strangers.count() <= length / 12;
    }
    !row::is_date(text)
        && (8 * strangers.clone().count() <= length || strangers.clone().all_equal())
}

/// Whether a word is a number as people write them, with no 0 before it.
fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && (word.starts_with("0.") || !word.starts_with(['0', '.']))
}
