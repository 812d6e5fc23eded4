//! What is to blame for there being no completion, as `why` and `trace` both show it.

use itertools::Itertools;
use serde::Serialize;

use super::{
    Document, Picture,
    record::strings,
    wording::{self, counted},
};
use crate::{
    Puzzle, Rules,
    explain::{Blame, Repair},
};

/// All but the givens, whose key differs.
#[derive(Serialize)]
pub struct BlameFields {
    rules: Vec<String>,
    repairs: Vec<String>,
}

impl BlameFields {
    pub fn of(rules: &Rules, blame: &Blame) -> BlameFields {
        let repairs = wording::placements(rules, blame.repairs.iter().map(|repair| repair.given));
        BlameFields { rules: strings(&blame.rules), repairs }
    }
}

/// Introduces the minimal set.
pub fn sentence(blame: &Blame) -> String {
    let parts = [(blame.givens.len(), "marked given"), (blame.rules.len(), "rule")];
    let culprits = parts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| counted(count, noun))
        .join(" and ");
    if blame.givens.len() + blame.rules.len() == 1 {
        "This rule alone has no completion".into()
    } else {
        format!("The {culprits} already have no completion, and each is needed for that")
    }
}

/// Introduces the repairs, or says that there is none.
pub fn advice(blame: &Blame) -> Option<&'static str> {
    match (&blame.givens[..], &blame.repairs[..]) {
        ([], _) => None,
        (_, []) => {
            Some("No single given is to blame: with any one removed there is still no completion.")
        }
        _ => Some("Removing any one of these makes the whole board completable:"),
    }
}

/// Adds the board with the givens to blame marked, and what would repair it.
pub fn append(puzzle: Puzzle, blame: &Blame, document: &mut Document) {
    let rules = puzzle.rules();
    document.draw(Picture::marked(rules, puzzle.board().givens(), &blame.givens));
    document.paragraph(sentence(blame) + ":", 0);
    if !blame.givens.is_empty() {
        let givens = wording::placements(rules, blame.givens.clone());
        document.paragraph(format!("  {}", givens.join(" ")), 2);
    }
    for rule in &blame.rules {
        document.paragraph(format!("  {rule}"), 2);
    }
    if let Some(advice) = advice(blame) {
        document.lines(format!("{advice}\n"));
    }
    for &Repair { given, instead } in &blame.repairs {
        let (given, instead) = (rules.alphabet().placement(given), rules.alphabet().name(instead));
        document.lines(format!("  {given}  ({instead} would fit there)\n"));
    }
}
