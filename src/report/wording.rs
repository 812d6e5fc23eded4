//! Phrases that several commands share.

use crate::{
    Rules,
    board::{Cell, Condition, Placement},
    cnf::{Lit, Meaning, Numbering, Numbers, Recipe},
};
use itertools::Itertools;

/// A clause is cut short after this many literals.
const MOST_LITERALS: usize = 9;

pub fn recipe(Recipe { encoding, amo, relation, sum, implied }: Recipe) -> String {
    let usual = Recipe::default();
    let mut text = format!("{encoding} encoding, {amo} at-most-one");
    if relation != usual.relation {
        text += &format!(", {relation} relations");
    }
    if sum != usual.sum {
        text += &format!(", {sum} sums");
    }
    if !implied {
        text += ", no implied sums";
    }
    text
}

/// The option that names a numbering, as a shell would take it.
pub fn numbering_flag(numbering: &Numbering) -> String {
    format!("--numbering {}", shell_words::quote(&numbering.to_string()))
}

pub fn cannot_read(name: &str) -> String {
    format!("cannot read {name}")
}

/// A user's text, made safe to print on one line.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A count and its noun: `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `2 givens and 1 rule`. A noun of which there are none is left out.
pub fn counted_together(parts: [(usize, &str); 2]) -> String {
    let present = parts.into_iter().filter(|&(count, _)| count > 0);
    present.map(|(count, noun)| counted(count, noun)).join(" and ")
}

/// The first few items, and how many more there are.
pub fn abridged(
    items: impl ExactSizeIterator<Item = String>,
    most: usize,
    between: &str,
) -> String {
    let more = items.len().saturating_sub(most);
    let mut shown = items.take(most).collect_vec();
    if more > 0 {
        shown.push(format!("({more} more)"));
    }
    shown.join(between)
}

pub fn placements(rules: &Rules, all: impl IntoIterator<Item = Placement>) -> Vec<String> {
    all.into_iter().map(|placement| rules.alphabet().placement(placement)).collect()
}

/// Puts literals into Sudoku's terms.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub rules: &'a Rules,
    pub numbers: &'a Numbers,
    /// The formula that the auxiliaries are from.
    pub recipe: Recipe,
}

impl Names<'_> {
    /// `r1c1=3`, `r1c1≠3`, or what an auxiliary says, such as `[r1c1 is at least 4]`.
    pub fn literal(self, literal: Lit) -> String {
        match self.rules.size().condition(literal) {
            Some(Condition { placement: Placement { cell, digit }, holds }) => {
                format!(
                    "{cell}{}{}",
                    if holds { '=' } else { '≠' },
                    self.rules.alphabet().name(digit)
                )
            }
            None => match self.meaning(literal) {
                Some(meaning) if literal.is_positive() => format!("[{}]", meaning.when_true),
                Some(meaning) => format!("[{}]", meaning.when_false),
                None => self.numbers.to_dimacs(literal).to_string(),
            },
        }
    }

    pub fn literals(self, clause: &[Lit]) -> Vec<String> {
        clause.iter().sorted().map(|&literal| self.literal(literal)).collect()
    }

    /// `r1c1≠3 or r2c2=4`.
    pub fn clause(self, clause: &[Lit]) -> String {
        if clause.is_empty() {
            return "the empty clause".into();
        }
        abridged(self.literals(clause).into_iter(), MOST_LITERALS, " or ")
    }

    /// The cells whose digits a clause is about.
    pub fn cells(self, clause: &[Lit]) -> Vec<Cell> {
        let cell = |&literal: &Lit| match self.rules.size().condition(literal) {
            Some(condition) => Some(condition.placement.cell),
            None => self.meaning(literal)?.cell,
        };
        clause.iter().filter_map(cell).collect()
    }

    fn meaning(self, literal: Lit) -> Option<Meaning> {
        self.recipe.translate(self.rules).meaning(self.rules, literal.var()).cloned()
    }

    pub fn numbers(self, clause: &[Lit]) -> Vec<isize> {
        clause.iter().map(|&literal| self.numbers.to_dimacs(literal)).collect()
    }
}
