//! A row of a grid: N cells, once what cannot be a cell is dropped.

use itertools::Itertools;

use super::boxed;
use crate::{
    read::symbols::{
        CLOSERS, Code, DOT, EMPTY, QUOTES, Symbols, is_bar, is_between_cells, is_bracket, is_faint,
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
        return (!is_number || is_label(name.trim(), symbols)).then_some(cells);
    }
    // So are a function, as in `listOf(5, 3, ...)`, and YAML's dash before a list.
    let text = text.strip_suffix("\" +").unwrap_or(text);
    let is_name = |symbol: char| symbol.is_alphabetic() || ". []".contains(symbol);
    let call = text.trim_start_matches(is_name).strip_prefix(['(', '{']);
    let list = call.filter(|rest| rest.contains(',')).or(text.trim_start().strip_prefix("- ["));
    unnamed(list.unwrap_or(text), symbols)
}

fn unnamed(text: &str, symbols: &Symbols) -> Option<Vec<Code>> {
    // After a bracket, a comma ends the row, and no empty field follows it.
    let before_comma = text.trim_end().strip_suffix([',', ';']);
    let text = before_comma.filter(|row| row.ends_with(CLOSERS)).unwrap_or(text);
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
    let mut fields = text::split(text, |symbol| symbol == char::from(separator)).collect_vec();
    for field in &mut fields {
        field.text = field.text.trim_matches(is_edge);
        field.length = field.text.trim_matches('"').chars().count();
    }
    fields
}

/// A cell to a field, if they lie within N columns. An empty field is a blank or a margin.
pub(super) fn of_fields(fields: &[&str], symbols: &Symbols) -> Option<Vec<Code>> {
    let mut cells = Vec::with_capacity(fields.len());
    for field in fields {
        // Spaces in quotes may be the blanks of a whole row.
        if field.starts_with(QUOTES) && field.contains("  ") {
            return None;
        }
        // A sheet that quotes every field has no other way to write an empty one.
        cells.push(if *field == "\"\"" { EMPTY } else { symbols.single(field)? });
    }
    let filled = cells.iter().positions(|&code| code != EMPTY).minmax().into_option();
    let is_narrow = filled.is_none_or(|(first, last)| last - first < symbols.side);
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
        (&("-" | "*"), rest) if rest.len() == 1 => cells(rest),
        (first, rest) => cells(rest).filter(|_| is_label(first, symbols) && !text.contains(',')),
    }
}

/// Whether a word names a row, as `C` and `Row 3` do. A label that could be a cell is not one.
pub(super) fn is_label(word: &str, symbols: &Symbols) -> bool {
    let number = word.strip_prefix(['r', 'R']).map(|rest| rest.trim_start_matches("ow").trim());
    let is_letter = matches!(word.as_bytes(), [b'A'..=b'P']) && symbols.single(word).is_none();
    is_letter || number.is_some_and(|number| number.parse::<u8>().is_ok())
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
