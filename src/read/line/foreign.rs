//! Other programs' formats, which are known by their look and must not be read as boards.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use crate::{
    read::{Fault, ParseError, Position, names},
    rules::{Rule, RuleKind, RulesFile},
    text::{Word, excerpt, pattern},
};

/// The error for a line that stands for one board, in a form that is not read.
pub(super) fn refuse_line(text: &str, at: Position) -> Option<ParseError> {
    static KNOWN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"\b(\d(?:[.,]\d+)?[eE]\+(?:1[2-9]|[2-9]\d|\d{3}))\b",
            // OpenSudoku's notes, and HoDoKu's list of candidates that are struck out.
            r"|(version: \d[^|]*\||[\d.+]{81}:\d{3}(?: \d{3})*:)",
            r"|(f-puzzles\.com/\?|(?:sudokupad\.[a-z.]+|crackingthecryptic\.com)/\S)",
        ))
    });
    // The pattern is slow, so it is tried only on a line that has a part of it.
    let parts = ["E+", "e+", "version: ", "::", "f-puzzles", "sudokupad", "cryptic"];
    if !text.contains(['+', ':', '/']) || !parts.iter().any(|part| text.contains(part)) {
        return None;
    }
    let found = KNOWN.captures(text)?;
    let (group, part) =
        found.iter().skip(1).enumerate().find_map(|(group, part)| Some((group, part?)))?;
    let fault = match group {
        0 => Fault::Exponent(excerpt(part.as_str())),
        1 => Fault::PencilMarks,
        _ => Fault::Link,
    };
    Some(fault.placed(at.after(&text[..part.start()])))
}

/// The error for a rule among the words of a board's line, unless it is in the middle of a sentence.
pub(super) fn refuse_rule(words: &[Word], at: Position) -> Option<ParseError> {
    let is_prose = |word: &Word| word.text.chars().all(char::is_alphabetic);
    let is_keyword =
        |word: &Word| word.length < 25 && RuleKind::named(&word.text.to_lowercase()).is_some();
    let (index, word) = words.iter().find_position(|word| is_keyword(word))?;
    let (before, after) = (&words[..index], &words[index + 1..]);
    let is_in_sentence = before.last().is_some_and(is_prose) && after.first().is_some_and(is_prose);
    let rest = words[index..].iter().map(|word| word.text).join(" ");
    let rule = [word.text, &rest].into_iter().find(|text| text.parse::<Rule>().is_ok())?;
    (!is_in_sentence).then(|| Fault::Rule(excerpt(rule)).placed(at.onward(word.column)))
}

/// Refuses a line that shows the whole input to be a formula, or boards with variant rules.
pub(in crate::read) fn refuse_file(text: &str, at: Position) -> Result<(), ParseError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let literals: Vec<i64> = words.iter().map_while(|word| word.parse().ok()).collect();
    // -1 may be a blank, and -2 is not.
    let is_clause = literals.iter().any(|&literal| literal < -1)
        && literals.iter().position(|&literal| literal == 0) == Some(words.len() - 1);
    if is_clause || words.starts_with(&["p", "cnf"]) {
        return Err(Fault::Formula.placed(at));
    }
    // It may be the first of several, as in "Rules: diagonal, anti-king".
    let named = text.split_once(':').filter(|(name, _)| names::has_word(name, &["rule", "rules"]));
    let rules = named.map_or(text, |(_, rules)| rules);
    let rule = rules.split([',', ';', ':']).next().unwrap_or_default().trim();
    let is_numbered_title = words.len() == 2 && words[1].parse::<u64>().is_ok();
    if !is_numbered_title && RulesFile::is_in(rule) {
        return Err(Fault::Rule(excerpt(rule)).placed(at));
    }
    Ok(())
}

/// The name in a heading such as `[State]`, in lower case.
pub(in crate::read) fn section(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then(|| name.to_lowercase())
}
