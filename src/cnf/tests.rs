//! Truth tables: each encoding accepts an assignment, for some values of its auxiliaries, exactly
//! when the constraint holds.

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::*;
use crate::{
    board::{Board, Cell, Digit, Placement, Size},
    explain::propagator::Propagator,
    rules::{Rule, Rules, Statement, constraint::Constraint},
    solve::{Deadline, sat::Sat},
};

fn solver(cnf: &Cnf) -> impl FnMut(&[Lit]) -> bool + use<> {
    let mut sat = Sat::new(Deadline::NEVER);
    sat.add_formula(cnf).unwrap();
    move |assumptions| sat.solve(assumptions).unwrap().is_some()
}

/// Literals of either sign, so that no scheme can take them to be positive.
fn at_most_one(scheme: AtMostOne, length: usize) -> (Vec<Lit>, Cnf) {
    let (literals, mut cnf) =
        ((0..length).map(|index| Lit::from_index(index, index % 3 > 0)).collect_vec(), Cnf::new());
    scheme.encode(&literals, &mut cnf);
    (literals, cnf)
}

#[test]
fn every_scheme_allows_at_most_one_of_any_number() {
    for (&scheme, length) in iproduct!(AtMostOne::VARIANTS, 0..=12) {
        let (literals, cnf) = at_most_one(scheme, length);
        let mut accepts = solver(&cnf);
        for row in 0..1_u32 << length {
            let values =
                (0..).zip(&literals).map(|(bit, &literal)| literal ^ (row >> bit & 1 == 0));
            assert_eq!(
                accepts(&values.collect_vec()),
                row.count_ones() <= 1,
                "{scheme} on {row:0length$b}"
            );
        }
    }
}

#[test]
fn under_every_scheme_a_true_literal_propagates_the_others_false() {
    for (&scheme, length) in iproduct!(AtMostOne::VARIANTS, 1..=25) {
        let (literals, cnf) = at_most_one(scheme, length);
        let occurrences = Occurrences::new(&cnf);
        for &one in &literals {
            let falsified = |state: &Propagator| {
                literals.iter().filter(|&&other| state.is_true(!other)).count()
            };
            assert_eq!(
                Propagator::new(&cnf, &occurrences).probe([one], falsified),
                Some(length - 1),
                "{scheme}"
            );
        }
    }
}

#[test]
fn the_schemes_have_their_stated_sizes() {
    let sizes = AtMostOne::VARIANTS
        .iter()
        .map(|&scheme| at_most_one(scheme, 9).1)
        .map(|cnf| (cnf.clause_count(), cnf.variable_count() - 9));
    assert_eq!(sizes.collect_vec(), [(36, 0), (23, 8), (36, 4), (24, 3), (24, 6)]);
}

const SIZE: Size = Size::CLASSIC;

/// The clauses of one rule's relations or sum alone.
fn clauses_of(rule: &Rule, recipe: Recipe) -> Cnf {
    let rules = Rules::new(SIZE, [rule.clone()]).unwrap();
    let mut encoder = Encoder::whole(&rules, recipe);
    (27..rules.constraints().len()).for_each(|place| encoder.state(Statement::Constraint(place)));
    encoder.cnf
}

/// Tries each of these rows of digits in the rule's cells.
fn check_table(
    line: &str,
    recipe: Recipe,
    rows: impl Iterator<Item = Vec<u8>>,
    holds: impl Fn(&[u8]) -> bool,
) {
    let rule: Rule = line.parse().unwrap();
    let mut accepts = solver(&clauses_of(&rule, recipe));
    for row in rows {
        let values = iproduct!(rule.cells().iter().zip(&row), SIZE.digits());
        let values = values.map(|((&cell, &own), digit)| {
            SIZE.literal(Placement { cell, digit }) ^ (digit.value() != own)
        });
        assert_eq!(accepts(&values.collect_vec()), holds(&row), "{line} on {row:?} by {recipe:?}");
    }
}

fn all_rows(length: usize) -> impl Iterator<Item = Vec<u8>> {
    std::iter::repeat_n(1..=9, length).multi_cartesian_product()
}

#[test]
fn support_and_conflict_allow_the_same_pairs() {
    for &relation in RelationEncoding::VARIANTS {
        let recipe = Recipe { relation, ..Recipe::default() };
        check_table("thermo r1c1 r5c5 r9c9", recipe, all_rows(3), |d| d[0] < d[1] && d[1] < d[2]);
        check_table("consecutive r1c1 r5c5", recipe, all_rows(2), |d| d[0].abs_diff(d[1]) == 1);
        check_table("double r1c1 r5c5", recipe, all_rows(2), |d| {
            d[0] == 2 * d[1] || d[1] == 2 * d[0]
        });
    }
}

#[test]
fn only_support_removes_a_digit_that_has_lost_its_partners() {
    let placement = |column, digit| Placement {
        cell: Cell::new(1, column).unwrap(),
        digit: Digit::new(digit).unwrap(),
    };
    let removes = |relation| {
        let cnf = clauses_of(
            &"thermo r1c1 r1c2".parse().unwrap(),
            Recipe { relation, ..Recipe::default() },
        );
        let lost = [8, 9].map(|digit| SIZE.literal(!placement(2, digit)));
        Propagator::new(&cnf, &Occurrences::new(&cnf))
            .probe(lost, |state| state.is_true(SIZE.literal(!placement(1, 7))))
    };
    assert_eq!(
        [RelationEncoding::Support, RelationEncoding::Conflict].map(removes),
        [Some(true), Some(false)]
    );
}

#[test]
fn combinations_and_order_allow_the_same_digits() {
    for (&sum, total) in iproduct!(SumEncoding::VARIANTS, 0..=28) {
        let (recipe, adds_up) =
            (Recipe { sum, ..Recipe::default() }, |d: &[u8]| d.iter().sum::<u8>() == total);
        check_table(
            &format!("cage {total} r1c1 r5c5 r9c9"),
            recipe,
            (1..=9).permutations(3),
            adds_up,
        );
        check_table(&format!("sum {total} r1c1 r5c5 r9c9"), recipe, all_rows(3), adds_up);
        check_table(&format!("sum {total} r1c1"), recipe, all_rows(1), adds_up);
    }
    check_table("arrow r1c1 r4c4 r7c7 r2c5", Recipe::default(), all_rows(4), |d| {
        d[0] == d[1] + d[2] + d[3]
    });
}

/// Whether a row of digits keeps a rule, by the rule's own words.
type Definition = fn(&[u8]) -> bool;

#[test]
fn unit_propagation_on_a_diagram_removes_exactly_the_digits_that_no_tuple_has() {
    let cases: [(&str, Definition); 6] = [
        ("between r1c1-r4c4", |d| {
            d[1..3].iter().all(|&x| d[0].min(d[3]) < x && x < d[0].max(d[3]))
        }),
        ("contains 2 2 7 r1c1-r4c4", |d| {
            d.contains(&7) && d.iter().filter(|&&x| x == 2).count() > 1
        }),
        ("skyscraper 3 r1c1-r4c4", |d| {
            (0..4).filter(|&i| d[..i].iter().all(|&x| x < d[i])).count() == 3
        }),
        ("x-sum 12 r1c1-r4c4", |d| {
            d.get(..d[0].into()).is_some_and(|x| x.iter().sum::<u8>() == 12)
        }),
        ("sandwich 7 r1c1-r4c4", |d| {
            let crusts = d.iter().positions(|&x| x == 1 || x == 9).collect_tuple();
            crusts.is_some_and(|(a, b)| d[a] != d[b] && d[a + 1..b].iter().sum::<u8>() == 7)
        }),
        ("table r1c1-r4c4 1 2 3 4, 1 2 4 4, 5 2 3 4, 9 9 9 9", |d| {
            matches!(d, [1, 2, 3 | 4, 4] | [5, 2, 3, 4] | [9, 9, 9, 9])
        }),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for (line, holds) in cases {
        let rule: Rule = line.parse().unwrap();
        check_table(line, Recipe::default(), all_rows(4), holds);
        let placements = |row: Vec<u8>| {
            let digits = row.into_iter().map(|digit| Digit::new(digit).unwrap());
            rule.cells()
                .iter()
                .zip(digits)
                .map(|(&cell, digit)| Placement { cell, digit })
                .collect_vec()
        };
        let tuples = all_rows(4).filter(|row| holds(row)).map(placements).collect_vec();
        let all = SIZE.placements().filter(|one| rule.cells().contains(&one.cell)).collect_vec();
        let cnf = clauses_of(&rule, Recipe::default());
        let occurrences = Occurrences::new(&cnf);
        for round in 0..200 {
            let lost = all.iter().copied().filter(|_| random.u8(..10) < round % 8).collect_vec();
            let left = tuples.iter().filter(|tuple| tuple.iter().all(|one| !lost.contains(one)));
            let expected = left.flatten().copied().sorted().dedup().collect_vec();
            // That each cell has a digit is said by the cells' own clauses, which are not here.
            if rule
                .cells()
                .iter()
                .any(|&cell| lost.iter().filter(|one| one.cell == cell).count() == 9)
            {
                continue;
            }
            let mut propagator = Propagator::new(&cnf, &occurrences);
            let found = match propagator.start(lost.iter().map(|&one| SIZE.literal(!one))) {
                Ok(()) => all
                    .iter()
                    .copied()
                    .filter(|&one| !propagator.is_true(SIZE.literal(!one)))
                    .collect(),
                Err(_) => Vec::new(),
            };
            assert_eq!(found, expected, "{line} without {lost:?}");
        }
    }
}

#[test]
fn equal_sums_allow_the_same_digits_either_way() {
    for &sum in SumEncoding::VARIANTS {
        let recipe = Recipe { sum, ..Recipe::default() };
        check_table("equal-sums r1c1 r5c5 = r9c9", recipe, all_rows(3), |d| d[0] + d[1] == d[2]);
        check_table("equal-sums r1c1-r1c3 = r9c9", recipe, (1..=9).permutations(4), |d| {
            d[0] + d[1] + d[2] == d[3]
        });
        check_table("equal-sums r1c1 r5c5 r9c9 = r2c4", recipe, all_rows(4), |d| {
            d[0] + d[1] + d[2] == d[3]
        });
        check_table("equal-sums r1c1 r5c5 = r9c9 r2c4", recipe, all_rows(4), |d| {
            d[0] + d[1] == d[2] + d[3]
        });
    }
}

#[test]
fn every_auxiliary_has_a_meaning_and_it_is_true() {
    let lines = ["cage 8 r1c1-r1c3", "arrow r4c4-r4c6", "renban r7c1-r7c2", "sandwich 5 r9c1-r9c9"];
    let rules = Rules::new(SIZE, lines.map(|line| line.parse().unwrap())).unwrap();
    for &amo in AtMostOne::VARIANTS {
        let formula =
            Recipe { amo, ..Recipe::default() }.encode(rules.puzzle(&Board::EMPTY).unwrap(), &[]);
        let model = formula.to_cnf().solve().unwrap();
        let grid = model.grid(SIZE);
        let held = grid.placements().map(|one| one.to_string()).collect_vec();
        let value = |cell: &str| {
            grid.placements().find(|one| one.cell.to_string() == cell).unwrap().digit.value()
        };
        let mut checked = 0;
        for variable in (729..formula.variable_count()).map(Var::from_index) {
            let meaning = &formula.meaning(variable).unwrap().when_true;
            let last = meaning.rsplit(' ').next().unwrap().parse::<u8>();
            let is_true = if meaning.ends_with(" holds") {
                meaning.split([' ', ',']).any(|word| held.iter().any(|one| one == word))
            } else if let Some((sum, _)) = meaning.split_once(" is at least ") {
                sum.split(" + ").map(value).sum::<u8>() >= last.unwrap()
            } else if meaning.starts_with("cage 8 (r1c1 to r1c3) has a") {
                ["r1c1", "r1c2", "r1c3"].map(value).contains(&last.unwrap())
            } else {
                continue;
            };
            assert_eq!(model.satisfies(variable.positive()), is_true, "{meaning}");
            checked += 1;
        }
        assert!(checked > 20);
        assert_eq!(formula.meaning(Var::from_index(formula.variable_count())), None);
    }
}

#[test]
fn implied_sums_are_the_rule_of_45_and_hold_in_every_grid() {
    let rules = |size, lines: &[&str]| {
        Rules::new(size, lines.iter().map(|line| line.parse().unwrap())).unwrap()
    };
    let row = rules(SIZE, &["cage 16 r1c1 r1c2 r1c3", "cage 21 r1c4 r1c5 r1c6", "cage 3 r1c7"]);
    assert!(
        (0..row.implied_sums().len())
            .any(|place| row.describe(Statement::Implied(place)) == "implied sum r1c8 + r1c9 = 5")
    );

    let size = Size::new(4).unwrap();
    let killer =
        rules(size, &["cage 7 r1c1 r1c2 r2c1", "cage 5 r2c2 r3c2", "sum 7 r3c4 r4c4 r4c3"]);
    let (empty, mut checked) = (Board::empty(size), 0);
    for grid in crate::completions(&empty)
        .filter(|grid| killer.grid(|placement| grid.holds(placement)).is_ok())
    {
        for sum in killer.implied_sums() {
            assert_eq!(Constraint::Sum(sum.clone()).broken_by(grid.as_board()), None, "{sum:?}");
            checked += 1;
        }
    }
    assert!(checked > 10);
}
