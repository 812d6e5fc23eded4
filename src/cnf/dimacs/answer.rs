//! Reading what another solver printed.

use std::{collections::BTreeSet, io::Read};

use itertools::Itertools;

use super::{DimacsError, DimacsFault, scan};

/// What a SAT solver said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// There is a model, and these variables are true in it.
    Model(BTreeSet<usize>),
    /// There is no model.
    Unsatisfiable,
    /// The solver gave up.
    Unknown,
}

impl Answer {
    /// Reads a MiniSat result file, competition output (`c`, `s` and `v` lines) or a bare list of
    /// literals. A variable that is not listed is false. Where a result is stated, the solver's
    /// other chatter is passed over.
    ///
    /// # Errors
    ///
    /// Anything else, with its line; a variable or a size past the limits; I/O.
    pub fn read(source: impl Read) -> Result<Answer, DimacsError> {
        let (mut stated, mut gave_up, mut chatter) = (None, false, None);
        let (mut literals, mut is_finished) = (BTreeSet::new(), false);
        let last_line = scan::lines(source, |text, line| {
            let words = text.split(|symbol: char| symbol.is_whitespace() || ",[]".contains(symbol));
            let words = words.filter(|word| !word.is_empty()).collect_vec();
            let (result, rest) = match &words[..] {
                ["p", "cnf", ..] => return Err(DimacsFault::NotAnAnswer),
                // CaDiCaL says that it gave up in a comment only.
                ["c", "UNKNOWN"] => {
                    gave_up = true;
                    return Ok(());
                }
                _ if scan::is_comment(text) => return Ok(()),
                ["s", word, rest @ ..] | [word, rest @ ..] if result_named(word).is_some() => {
                    (result_named(word), rest)
                }
                ["v", rest @ ..] | rest => (None, rest),
            };
            let numbers = rest.iter().filter(|&&word| word != "v").map(|word| scan::literal(word));
            let numbers: Vec<_> = match numbers.try_collect() {
                Err(fault @ DimacsFault::NotALiteral(_)) if !is_model_line(&words) => {
                    chatter.get_or_insert(fault.at(line));
                    return Ok(());
                }
                numbers => numbers?,
            };
            if result.is_some() {
                // MiniSat states its result on the screen, and again in its file.
                if stated.is_some() && (stated != result || !literals.is_empty()) {
                    return Err(DimacsFault::SecondResult);
                }
                is_finished = result == Some(Answer::Unsatisfiable);
                stated = result;
            } else if is_finished && words.len() == 1 {
                // A count or a time follows the answer.
                return Ok(());
            }
            is_finished |= stated.is_some() && numbers.contains(&None);
            for literal in numbers.into_iter().flatten() {
                if literals.contains(&!literal) {
                    return Err(DimacsFault::BothSigns(literal.index() + 1));
                }
                literals.insert(literal);
            }
            Ok(())
        })?;
        let is_true = literals.iter().filter(|literal| literal.is_positive());
        match (stated, chatter, literals.is_empty()) {
            (None, _, true) if gave_up => Ok(Answer::Unknown),
            (None, Some(error), _) => Err(error),
            (None, None, true) => Err(DimacsFault::NoModel.at(last_line)),
            (Some(Answer::Model(_)), _, true) => Err(DimacsFault::ModelElsewhere.at(last_line)),
            (None | Some(Answer::Model(_)), _, false) => {
                Ok(Answer::Model(is_true.map(|literal| literal.index() + 1).collect()))
            }
            (Some(result), _, true) => Ok(result),
            (Some(_), _, false) => Err(DimacsFault::SecondResult.at(last_line)),
        }
    }
}

/// Whether a line starts as part of a model does, so that a stray word in it is a fault.
fn is_model_line(words: &[&str]) -> bool {
    let numbers = words.iter().take_while(|word| word.parse::<i64>().is_ok()).count();
    words.first() == Some(&"v") || numbers > 2
}

fn result_named(word: &str) -> Option<Answer> {
    match &*word.to_ascii_uppercase() {
        "SAT" | "SATISFIABLE" => Some(Answer::Model(BTreeSet::new())),
        // PySAT has `None` in place of a model.
        "UNSAT" | "UNSATISFIABLE" | "NONE" => Some(Answer::Unsatisfiable),
        "UNKNOWN" | "INDET" | "INDETERMINATE" | "TIMEOUT" => Some(Answer::Unknown),
        _ => None,
    }
}
