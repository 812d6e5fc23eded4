//! The combinations encoding, for cells that all differ: choose a set of digits with the right total.
//!
//! A cage of 8 in three cells is {1,2,5} or {1,3,4}. Each set gets a variable, and so does each
//! statement "the cage has this digit". Here 1 is in both sets, so the cage has it; 2 and 5 come
//! and go with the first set; and no cell holds 6 or more.

use itertools::Itertools;
use varisat::Lit;

use crate::{
    board::{Cell, Placement, sets::Digits},
    cnf::{Encoder, Meaning, encoder::constant},
    rules::sum::might_hold,
};

/// Returns each set that the cells might hold, with the literal that chooses it.
pub(in crate::cnf) fn encode(
    cells: &[Cell],
    combinations: &[Digits],
    encoder: &mut Encoder,
) -> Vec<(Digits, Lit)> {
    let candidates = cells.iter().map(|&cell| encoder.candidates(cell)).collect_vec();
    let fits = |&set: &Digits| might_hold(candidates.iter().copied(), set);
    let sets = combinations.iter().copied().filter(fits).collect_vec();
    let alphabet = encoder.rules.alphabet();
    let mut variable = |set: &Digits| {
        encoder.auxiliary(|rule| {
            let names = set.iter().map(|digit| alphabet.name(digit)).join(", ");
            Meaning::new(rule, ["is", "is not"], &format!("the set {{{names}}}"))
        })
    };
    let chosen = if sets.len() == 1 {
        vec![constant(true)]
    } else {
        sets.iter().map(&mut variable).collect()
    };
    encoder.clause(&chosen);

    for digit in candidates.iter().fold(Digits::NONE, |all, &digits| all | digits).iter() {
        let (mut with, mut without) = (Vec::new(), Vec::new());
        for (set, &own) in sets.iter().zip(&chosen) {
            if set.has(digit) {
                with.push(own);
            } else {
                without.push(own);
            }
        }
        let has = match (&with[..], &without[..]) {
            ([], _) => constant(false),
            (_, []) => constant(true),
            _ => encoder.auxiliary(|rule| {
                let name = alphabet.name(digit);
                Meaning::new(rule, [has_a(&name), "has no"], &name)
            }),
        };
        // The cage has the digit exactly when a set with it is chosen...
        for (has, sets) in [(has, &with), (!has, &without)] {
            sets.iter().for_each(|&set| encoder.clause(&[!set, has]));
            encoder.clause(&[&[!has], &sets[..]].concat());
        }
        // ...and exactly when one of its cells does.
        let places =
            cells.iter().copied().filter(|&cell| encoder.candidates(cell).has(digit)).collect_vec();
        places.iter().for_each(|&cell| encoder.any_of([has], [!Placement { cell, digit }]));
        encoder.any_of([!has], places.iter().map(|&cell| Placement { cell, digit }));
        // Redundant: then a cell that sees all those places does not, wherever the digit goes.
        if places.len() > 1
            && let Some(seeing) = encoder.rules.common_peers(places.iter().copied())
        {
            for cell in seeing.iter() {
                encoder.any_of([!has], [!Placement { cell, digit }]);
            }
        }
    }
    // Redundant: a set is out as soon as some cell has none of its digits left.
    if cells.len() <= encoder.rules.tuning().most_supported && sets.len() > 1 {
        for ((set, &chosen), &cell) in sets.iter().zip(&chosen).cartesian_product(cells) {
            encoder.any_of([!chosen], set.iter().map(|digit| Placement { cell, digit }));
        }
    }
    sets.into_iter().zip(chosen).collect()
}

/// The verb and the article that go before a digit's name, as it is spoken.
fn has_a(name: &str) -> &'static str {
    let starts_with_vowel =
        matches!(name, "8" | "11" | "18") || "AEFHILMNORSX".contains(&name.to_uppercase());
    if starts_with_vowel { "has an" } else { "has a" }
}
