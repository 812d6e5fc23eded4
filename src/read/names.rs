//! What the name of a column or key, or a heading, says about the grid under it.
//!
//! A key in a nested object is named by its path, as in `metadata.puzzle`.

use super::passage::Field;

const PUZZLE: [&str; 8] =
    ["puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "board", "boards"];
const SOLUTION: [&str; 3] = ["solution", "solutions", "solved"];
const ANSWER: [&str; 2] = ["answer", "answers"];
const RULES: [&str; 7] =
    ["cages", "killercage", "regions", "constraints", "rules", "thermos", "arrows"];

pub(crate) fn is_puzzle(name: &str) -> bool {
    is_one_of(name.rsplit('.').next().unwrap_or(name), &PUZZLE)
}

pub(crate) fn is_solution(name: &str) -> bool {
    (has_word(name, &SOLUTION) || has_word(name, &ANSWER)) && !is_puzzle(name)
}

/// The word may end a longer one, as in `killerCages`.
pub(crate) fn is_rules(name: &str) -> bool {
    let ends_with = |word: &str, rules: &str| {
        let end = word.get(word.len().saturating_sub(rules.len())..);
        end.is_some_and(|end| end.eq_ignore_ascii_case(rules))
    };
    words(name).any(|word| RULES.iter().any(|rules| ends_with(word, rules)))
}

/// Whether a name is the one that was asked for, or has it on its path.
pub(crate) fn is_under(name: &str, wanted: &str) -> bool {
    is_one_of(name, &[wanted]) || name.split('.').any(|key| is_one_of(key, &[wanted]))
}

/// Keeps the fields that have this name, or if none has, those that have it on their path.
pub(crate) fn keep_named(fields: &mut Vec<Field>, wanted: &str) {
    let is_exact = fields.iter().any(|field| field.name() == wanted);
    fields.retain(|field| field.name() == wanted || (!is_exact && is_under(field.name(), wanted)));
}

/// "Answer 3" heads a solution, and "Please answer these" does not.
pub(crate) fn heads_solution(text: &str) -> bool {
    has_word(text, &SOLUTION) || words(text).next().is_some_and(|first| is_one_of(first, &ANSWER))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty())
}

pub(crate) fn has_word(text: &str, known: &[&str]) -> bool {
    words(text).any(|word| is_one_of(word, known))
}

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|name| name.eq_ignore_ascii_case(word))
}
