//! Dropping what cannot be a cell: tags, LaTeX commands, the start of a link, and comments.

use std::{borrow::Cow, sync::LazyLock};

use regex_lite::{Captures, Regex};

use super::damaged;
use crate::{
    read::symbols::{Symbols, is_between_cells},
    text::{self, pattern},
};

/// The text with spaces in place of its markup, and `&` between the cells of an HTML table.
pub(super) fn without_tags<'a>(text: &'a str, symbols: &Symbols) -> Cow<'a, str> {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"<(/?[A-Za-z][\w:]*)[^<>]*>|\[/?[A-Za-z]{2,5}\]|&nbsp;|&#160;|/\*.*?\*/|^> |\[ \]",
            r"|\\(?:begin|end|cline)(?:\{[^{}]*\})+|\\[a-z]{2,}|\\\\|\$|^\*\*Row \d+:\*\*",
        ))
    });
    // The pattern is slow, so it is tried only on a line that has the start of a match.
    let starts =
        ["<", "> ", "\\", "$", "[ ]", "[c", "[C", "[p", "[b", "[/", "/*", "&n", "&#", "://", "**R"];
    if !text.bytes().any(|byte| b"<>\\$[/&R".contains(&byte))
        || !starts.iter().any(|start| text.contains(start))
    {
        return text.into();
    }
    // The first question mark of a link starts its query, and is no blank.
    let text = if text.contains("://") { text.replacen('?', " ", 1) } else { text.into() };
    let mut has_cell = false;
    let replaced = MARKUP.replace_all(&text, |found: &Captures| {
        let whole = &found[0];
        let holds_board = || {
            let words = text::words(whole, is_between_cells);
            words.iter().any(|word| damaged::is_like_board(word, symbols))
        };
        let kept = match found.get(1).map(|tag| tag.as_str().to_lowercase()).as_deref() {
            Some("td" | "th") if std::mem::replace(&mut has_cell, true) => "&",
            // These hide a digit, or change what it means.
            Some("input" | "s" | "del" | "strike" | "sup" | "sub" | "small") => whole,
            Some(_) if holds_board() => &whole[1..whole.len() - 1],
            None if whole == "[ ]" => "[.]",
            _ => "",
        };
        " ".repeat(whole.chars().count() - kept.chars().count()) + kept
    });
    replaced.into_owned().into()
}

/// Whether a whole line is a comment. `#12` may be an id, so `#` needs a space after it.
pub(in crate::read) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let is_hash = text.starts_with('#') && text.trim_start_matches('#').starts_with([' ', '\t']);
    is_hash || text.starts_with('%') || text.starts_with("//")
}

/// Whether a line is a cell of an HTML table, and so still under all of that table's headings.
pub(in crate::read) fn is_table_cell(text: &str) -> bool {
    text.contains("</td>") || text.contains("</th>")
}

/// The text before the marker of a comment that ends a line, and that marker.
pub(super) fn split_comment(text: &str) -> Option<(&str, &str)> {
    let mut markers = text.match_indices(['#', '%', '/']);
    let (start, marker) = markers.find(|&(start, marker)| {
        let is_whole = marker != "/" || text[start..].starts_with("//");
        is_whole && text[..start].ends_with([' ', '\t', ','])
    })?;
    Some((&text[..start], marker))
}
