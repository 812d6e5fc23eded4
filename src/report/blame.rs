//! What is to blame for there being no completion, as `why` and `trace` both show it.

use itertools::Itertools;
use serde::Serialize;

use super::{
    Document, Picture,
    record::strings,
    wording::{self, counted_together},
};
use crate::{
    Puzzle, Rules,
    board::Placement,
    explain::{Blame, Repair},
    rules::{Conflict, Rule},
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

/// What a report shows as the cause, and what it says of that.
pub struct Culprits<'a> {
    /// The givens to mark, in reading order.
    pub givens: Vec<Placement>,
    pub rules: Vec<&'a Rule>,
    /// Introduces both.
    pub sentence: String,
    /// Says how few of those givens it takes, if it takes fewer than all.
    pub remark: Option<String>,
}

impl<'a> Culprits<'a> {
    /// The minimal set, unless that would leave out a given that breaks a rule.
    pub fn of(rules: &Rules, blame: &'a Blame) -> Culprits<'a> {
        if let Some(conflict) = &blame.conflict
            && conflict.givens().len() > blame.givens.len()
        {
            return Culprits::of_conflict(rules, conflict, &blame.givens);
        }
        let both =
            counted_together([(blame.givens.len(), "marked given"), (blame.rules.len(), "rule")]);
        let have_none = "already have no completion, and each is needed for that";
        let sentence = match (blame.givens.len(), blame.rules.len()) {
            (0, 1) => "This rule alone has no completion".into(),
            (0, _) => format!("These {both} {have_none}"),
            _ => format!("The {both} {have_none}"),
        };
        let (givens, rules) = (blame.givens.clone(), blame.rules.iter().collect());
        Culprits { givens, rules, sentence, remark: None }
    }

    fn of_conflict(rules: &Rules, conflict: &'a Conflict, needed: &[Placement]) -> Culprits<'a> {
        let givens = conflict.givens().iter().copied().sorted().collect_vec();
        let sentence = match givens.len() {
            1 => "The marked given breaks this rule".into(),
            count => format!("The {count} marked givens break this rule"),
        };
        let remark = if needed.is_empty() {
            "The rule also has no completion on an empty board, so look for a missing or mistyped \
             line among the rules."
                .into()
        } else {
            let needed = wording::placements(rules, needed.iter().copied()).join(" ");
            format!("Even with only {needed}, it has no completion.")
        };
        Culprits { givens, rules: Vec::from_iter(conflict.rule()), sentence, remark: Some(remark) }
    }
}

/// Introduces the repairs, or says that there is none.
pub fn advice(blame: &Blame) -> Option<&'static str> {
    match (&blame.givens[..], &blame.repairs[..]) {
        ([], _) => None,
        (_, []) => {
            Some("No single given is to blame: with any one removed there is still no completion.")
        }
        _ => Some("Removing any one of these givens makes the whole board completable:"),
    }
}

/// Adds the board with the givens to blame marked, and what would repair it.
pub fn append(puzzle: Puzzle, blame: &Blame, document: &mut Document) {
    let rules = puzzle.rules();
    let culprits = Culprits::of(rules, blame);
    document.draw(Picture::marked(rules, puzzle.board().givens(), &culprits.givens));
    document.paragraph(culprits.sentence + ":", 0);
    list(&wording::placements(rules, culprits.givens), &strings(culprits.rules), document);
    if let Some(remark) = culprits.remark {
        document.paragraph(remark, 0);
    }
    if let Some(advice) = advice(blame) {
        document.lines(format!("{advice}\n"));
    }
    for &Repair { given, instead } in &blame.repairs {
        let (given, instead) = (rules.alphabet().placement(given), rules.alphabet().name(instead));
        document.lines(format!("  {given}  ({instead} would fit there)\n"));
    }
}

/// Adds some givens on one line, and then a line for each rule.
pub fn list(givens: &[String], rules: &[String], document: &mut Document) {
    if !givens.is_empty() {
        document.paragraph(format!("  {}", givens.join(" ")), 2);
    }
    for rule in rules {
        document.paragraph(format!("  {rule}"), 2);
    }
}
