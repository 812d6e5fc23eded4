//! Equal sums, by giving their total a variable for each value that it could have.
//!
//! Under `equal-sums r1c1 r2c2 = r4c1 r4c2 r4c3`, the total is from 6 to 18. Each side is then tied
//! to those variables, and needs to know nothing of the others:
//!
//! - Cells that all differ choose a set of digits, as a [cage](super::combinations) does. The set
//!   {1, 2, 4} implies "the total is 7", and that total implies one of the sets that make it.
//! - For two cells, any two of the three numbers imply the third. If the total is 7 and r1c1=3,
//!   then r2c2=4.
//!
//! A longer side whose cells may repeat is left to the [order encoding](super::order).

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use varisat::Lit;

use super::{combinations, order};
use crate::{
    board::{Cell, Digit, Placement, sets::Digits},
    cnf::{AtMostOne, Encoder, Meaning},
    rules::sum::{EqualSums, might_hold},
};

/// For each value that a number can have, the literal which says that it does.
type Values = BTreeMap<i32, Lit>;

/// A side that can be tied to the total.
enum Side<'a> {
    Single(Cell),
    Pair([Cell; 2]),
    /// With each set of digits that the cells might hold.
    AllDifferent(&'a [Cell], Vec<Digits>),
}

pub(super) fn encode(sums: &EqualSums, encoder: &mut Encoder) {
    let sides = sums.sides.iter().map(|cells| Side::of(cells, encoder)).collect_vec();
    for (side, difference) in sides[1..].iter().zip(&sums.differences) {
        if side.is_none() || sides[0].is_none() {
            order::encode(difference, encoder);
        }
    }
    let sides = sides.into_iter().flatten().collect_vec();
    if sides.len() < 2 {
        return;
    }
    let possible = sides.iter().map(|side| side.totals(encoder)).reduce(|all, own| &all & &own);
    let mut total = Values::new();
    for value in possible.unwrap_or_default() {
        let verbs = ["has", "does not have"];
        let meaning = |rule: &str| Meaning::new(rule, verbs, &format!("the total {value}"));
        total.insert(value, encoder.auxiliary(meaning));
    }
    let literals = total.values().copied().collect_vec();
    encoder.clause(&literals);
    AtMostOne::Pairwise.encode(&literals, &mut encoder.cnf);
    for side in sides {
        side.tie(&total, encoder);
    }
}

impl<'a> Side<'a> {
    fn of(cells: &'a [Cell], encoder: &Encoder) -> Option<Side<'a>> {
        match *cells {
            [cell] => return Some(Side::Single(cell)),
            [first, second] => return Some(Side::Pair([first, second])),
            _ if !encoder.rules.all_differ(cells) => return None,
            _ => {}
        }
        let candidates = cells.iter().map(|&cell| encoder.candidates(cell));
        let digits: Digits = candidates.clone().flat_map(Digits::iter).collect();
        let most = encoder.rules.tuning().most_sets_of_side;
        let sets = digits.iter().combinations(cells.len()).take(most + 1);
        let mut sets = sets.map(Digits::from_iter).collect_vec();
        if sets.len() > most {
            return None;
        }
        sets.retain(|&set| might_hold(candidates.clone(), set));
        Some(Side::AllDifferent(cells, sets))
    }

    fn totals(&self, encoder: &Encoder) -> BTreeSet<i32> {
        let values = |cell| encoder.candidates(cell).iter().map(value);
        match self {
            Side::Single(cell) => values(*cell).collect(),
            Side::Pair([a, b]) => {
                values(*a).cartesian_product(values(*b)).map(|(a, b)| a + b).collect()
            }
            Side::AllDifferent(_, sets) => sets.iter().copied().map(total_of).collect(),
        }
    }

    fn tie(self, total: &Values, encoder: &mut Encoder) {
        match self {
            Side::Single(cell) => {
                tie_choices(&Vec::from_iter(digit_of(cell, encoder)), total, encoder)
            }
            Side::Pair(pair) => tie_pair(pair, total, encoder),
            Side::AllDifferent(cells, mut sets) => {
                sets.retain(|&set| total.contains_key(&total_of(set)));
                let chosen = combinations::encode(cells, &sets, encoder);
                let choices = chosen.into_iter().map(|(set, literal)| (total_of(set), literal));
                tie_choices(&choices.collect_vec(), total, encoder);
            }
        }
    }
}

/// Each choice implies the total that it makes, and each total implies a choice that makes it.
fn tie_choices(choices: &[(i32, Lit)], total: &Values, encoder: &mut Encoder) {
    for &(value, choice) in choices {
        encoder.implies_any(choice, total.get(&value).copied().as_slice());
    }
    for (&value, &literal) in total {
        let own = choices.iter().filter(|choice| choice.0 == value).map(|choice| choice.1);
        encoder.implies_any(literal, &own.collect_vec());
    }
}

fn tie_pair(pair: [Cell; 2], total: &Values, encoder: &mut Encoder) {
    let may_repeat = !encoder.rules.all_differ(&pair);
    // With the total's sign changed, the three add up to 0, and can be treated alike.
    let negated = total.iter().map(|(&value, &literal)| (-value, literal)).collect();
    let numbers = [digit_of(pair[0], encoder), digit_of(pair[1], encoder), negated];
    for (first, second) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        let third = 3 - first - second;
        for (&value, &literal) in &numbers[first] {
            let mut partners = Vec::new();
            for (&other_value, &other) in &numbers[second] {
                let mut values = [-value - other_value; 3];
                (values[first], values[second]) = (value, other_value);
                let is_allowed = may_repeat || values[0] != values[1];
                let last = numbers[third].get(&values[third]).copied().filter(|_| is_allowed);
                if first < second {
                    encoder.clause(&[&[!literal, !other], last.as_slice()].concat());
                }
                if last.is_some() {
                    partners.push(other);
                }
            }
            // Redundant: a value is out as soon as it has no partner left, as in the support encoding.
            if partners.len() < numbers[second].len() {
                encoder.implies_any(literal, &partners);
            }
        }
    }
}

fn digit_of(cell: Cell, encoder: &Encoder) -> Values {
    let literal = |digit| encoder.literal(Placement { cell, digit });
    encoder.candidates(cell).iter().map(|digit| (value(digit), literal(digit))).collect()
}

fn value(digit: Digit) -> i32 {
    digit.value().into()
}

fn total_of(set: Digits) -> i32 {
    set.iter().map(value).sum()
}
