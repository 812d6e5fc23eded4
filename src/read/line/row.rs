//! A row of a grid: N cells, once what cannot be a cell is dropped.

use itertools::Itertools;

use super::boxed;
use crate::{
    read::symbols::{
        Code, DOT, EMPTY, QUOTES, STRANGER, Symbols, is_bar, is_between_cells, is_bracket, is_faint,
    },
    text::{self, Word},
};

/// A spreadsheet's row may have this many fields, its margins included.
const WIDEST_SHEET: usize = 64;

/// The row, if the text is exactly its cells. Most are, so this is tried first.
pub(super) fn bare(text: &str, symbols: &Symbols) -> Option<Vec<Code>> {
    symbols.packed(text, symbols.side).filter(|_| !is_date(text))
}

pub(super) fn read(text: &str, symbols: &Symbols) -> Option<Vec<Code>> {
    // What stands before `=` or `:` is a name, unless what follows could be any number.
    if let Some((name, rest)) = text.rsplit_once(['=', ':'])
        && name.len() < 40
        && name.contains(char::is_alphabetic)
        && let Some(cells) = unnamed(rest, symbols)
    {
        let is_number = rest.trim().parse::<f64>().is_ok();
        return (!is_number || label(name.trim(), symbols).is_some()).then_some(cells);
    }
    // So is a function, as in `listOf(5, 3, ...)`.
    let is_name = |symbol: char| symbol.is_alphabetic() || symbol == '.';
    let call = text.trim_start().trim_start_matches(is_name).strip_prefix('(');
    unnamed(call.filter(|rest| rest.contains(',')).unwrap_or(text), symbols)
}

fn unnamed(text: &str, symbols: &Symbols) -> Option<Vec<Code>> {
    // Where there are separators or bars enough, they say where a cell is, and the words do not.
    let separators = text.bytes().filter(|byte| b"&\t;,".contains(byte)).count();
    let bars = text.matches(is_bar).count();
    let mut cells = None;
    if (symbols.side..=WIDEST_SHEET).contains(&(separators + 1)) && separators > bars {
        cells = of_fields(&fields(text).iter().map(|field| field.text).collect_vec(), symbols);
    } else if bars > symbols.side {
        cells = boxed::read(text, symbols);
    }
    if cells.is_none() && separators < 2 * symbols.side {
        cells = in_words(text, symbols).or_else(|| boxed::read(text, symbols));
    }
    let mut cells = cells?;
    // No ruler is drawn with commas, so `*, *, *, *` is surely an empty row.
    if text.contains(',') && cells.iter().all(|&code| is_faint(code) && code != EMPTY) {
        cells.fill(DOT);
    }
    Some(cells)
}

/// The fields of a line, by the separator that it has most of.
pub(super) fn fields(text: &str) -> Vec<Word<'_>> {
    let is_edge = |symbol: char| symbol.is_whitespace() || is_bar(symbol) || is_bracket(symbol);
    let count = |separator: &u8| text.bytes().filter(|byte| byte == separator).count();
    let separator = b"|&\t;,".iter().copied().max_by_key(count).unwrap_or_default();
    let mut fields = text::split(text, |symbol| symbol == separator.into()).collect_vec();
    for field in &mut fields {
        field.text = field.text.trim_matches(is_edge);
        field.length = field.text.trim_matches('"').chars().count();
    }
    fields
}

/// A cell to a field, if they lie within N columns and a label. An empty field is a blank or a margin.
pub(super) fn of_fields(fields: &[&str], symbols: &Symbols) -> Option<Vec<Code>> {
    let mut cells = Vec::with_capacity(fields.len());
    for field in fields {
        // Spaces in quotes may be the blanks of a whole row.
        if field.starts_with(QUOTES) && field.contains("  ") {
            return None;
        }
        let may_be_label = cells.is_empty() && fields.len() > symbols.side;
        let code =
            symbols.single(field).or_else(|| label(field, symbols).filter(|_| may_be_label))?;
        // A sheet that quotes every field has no other way to write an empty one.
        cells.push(if *field == "\"\"" { EMPTY } else { code });
    }
    let filled = cells.iter().positions(|&code| code != EMPTY).minmax().into_option();
    let is_narrow = filled.is_none_or(|(first, last)| last - first <= symbols.side);
    (is_narrow && cells.len() >= symbols.side).then_some(cells)
}

/// A cell to a word, or packed a box or a row to a word, after any label or bullet.
fn in_words(text: &str, symbols: &Symbols) -> Option<Vec<Code>> {
    let side = symbols.side;
    let words = text.split(is_between_cells).filter(|word| !word.is_empty());
    let words = words.take(side + 2).collect_vec();
    let cells = |words: &[&str]| {
        if words.len() == side {
            return words.iter().map(|word| symbols.single(word)).collect();
        }
        let length = words.iter().map(|word| word.chars().count()).all_equal_value().ok()?;
        // Pairs of digits may be numbers, a time or a date.
        let may_be_numbers = length == 2 && (side > 9 || text.contains([':', '/']));
        if length * words.len() != side || may_be_numbers || is_date(words[0]) {
            return None;
        }
        symbols.packed(&words.concat(), side)
    };
    if let Some(cells) = cells(&words) {
        return Some(cells);
    }
    match words.split_first()? {
        (&("-" | "*"), rest) if rest.len() == 1 || text.contains("- [") => cells(rest),
        (first, rest) => Some([vec![label(first, symbols)?], cells(rest)?].concat()),
    }
}

/// A row's label, such as `3`, `C` or `r3`, as a code that counts up from row to row.
fn label(word: &str, symbols: &Symbols) -> Option<Code> {
    let word = word.trim_matches('"');
    let number =
        word.trim_start_matches(['r', 'R']).trim_start_matches("ow").trim_matches([' ', '.']);
    let letter = || word.chars().exactly_one().ok()?.to_digit(36);
    let value = number.parse().ok().or_else(letter).filter(|&value| value < 36)? as Code;
    match symbols.single(word) {
        Some(code) if code == value => Some(code),
        Some(DOT) => None,
        _ => Some(STRANGER + 1 + value),
    }
}

/// Whether a word is a date or a span of years, such as `2024-2025` or `2.1.2027`. As a row, it
/// would repeat a digit or mix its blanks.
pub(super) fn is_date(word: &str) -> bool {
    let parts = word.split(['-', '.']);
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_number = |part: &str| part.len() <= 4 && part.parse::<u16>().is_ok();
    let repeats = || !word.bytes().filter(u8::is_ascii_digit).all_unique();
    word.len() > 4
        && parts.clone().all(is_number)
        && parts.clone().any(is_year)
        && (word.contains('0') || repeats())
}
