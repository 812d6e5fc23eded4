//! The fifteen encodings: their sizes, their answers, and what they propagate.

use std::{collections::HashSet, time::Duration};

use itertools::Itertools;
use proptest::prelude::*;
use strum::VariantArray;
use sudoku_sat::{
    Board, Deadline, Method,
    board::{Placement, Size},
    cnf::{AtMostOne, Cnf, Encoding, Lit, Recipe, Var},
    explain::{Cause, Ending, Inference, propagate},
    lab::Experiment,
    solve, solve_with,
};

use crate::{binary::*, boards::*};

const SIZE: Size = Size::CLASSIC;

pub fn recipes() -> Vec<Recipe> {
    let pairs = Encoding::VARIANTS.iter().cartesian_product(AtMostOne::VARIANTS);
    pairs.map(|(&encoding, &amo)| Recipe { encoding, amo, ..Recipe::default() }).collect()
}

#[test]
fn sizes_are_exact() {
    let sizes = recipes()
        .iter()
        .map(|recipe| recipe.encode(&Board::EMPTY, &[]))
        .map(|rules| (rules.variable_count(), rules.clause_count()))
        .collect_vec();
    let expected = [
        [(729, 8829), (2673, 5670), (1701, 8829), (1458, 5913), (2187, 5913)],
        [(729, 11745), (3321, 7533), (2025, 11745), (1701, 7857), (2673, 7857)],
        [(729, 11988), (3321, 7776), (2025, 11988), (1701, 8100), (2673, 8100)],
    ];
    assert_eq!(sizes, expected.concat());
}

#[test]
fn learned_clauses_are_counted_only_where_there_is_search() {
    let learned = |board: &str| {
        Experiment::new(Recipe::default())
            .measure(&board.parse::<Board>().unwrap(), Duration::MAX)
            .unwrap()
            .learned_clauses
    };
    assert!(learned(PUZZLE) > 0);
    // One decision settles these four cells, so there are unit clauses to tidy up but no conflict.
    let mut two_ways = SMALLEST_GRID.as_bytes().to_vec();
    [0, 1, 27, 28].into_iter().for_each(|cell| two_ways[cell] = b'.');
    assert_eq!(run("count", &two_ways).out, "2\n");
    assert_eq!(learned(str::from_utf8(&two_ways).unwrap()), 0);
}

/// Unit propagation by the definition: the true literals, or `None` for a conflict.
fn closure(cnf: &Cnf, mut known: HashSet<Lit>) -> Option<HashSet<Lit>> {
    loop {
        let size = known.len();
        for clause in cnf.clauses() {
            if let Ok(last) =
                clause.iter().filter(|&&literal| !known.contains(&!literal)).at_most_one()
            {
                known.insert(*last?);
            }
        }
        if known.len() == size {
            return Some(known);
        }
    }
}

fn possible(ending: &Ending) -> Option<Vec<Placement>> {
    match ending {
        Ending::Solved(grid) => Some(grid.placements().collect()),
        Ending::Stuck(open) => Some(open.clone()),
        Ending::Contradiction(_) => None,
    }
}

#[test]
fn failed_literals_fail_and_go_further_than_propagation() {
    let (board, recipe): (Board, _) = (PUZZLE.parse().unwrap(), Recipe::default());
    assert!(matches!(
        propagate(&board, recipe, Inference::UnitPropagation, Deadline::NEVER).unwrap().ending,
        Ending::Stuck(_)
    ));
    let probed = propagate(&board, recipe, Inference::FailedLiterals, Deadline::NEVER).unwrap();
    assert!(matches!(probed.ending, Ending::Solved(grid) if grid.to_string() == SOLUTION));
    let mut known: HashSet<Lit> = board.givens().map(|given| SIZE.literal(given)).collect();
    for failed in probed.deductions.iter().filter(|deduction| deduction.cause.failure().is_some()) {
        assert_eq!(
            closure(
                &recipe.encode(&Board::EMPTY, &[]).to_cnf(),
                known.iter().copied().chain([!failed.literal]).collect()
            ),
            None
        );
        known.insert(failed.literal);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn all_fifteen_give_the_same_answer(cells in any_board()) {
        let board = board(&cells);
        for recipe in recipes() {
            prop_assert_eq!(solve_with(&board, Method::Whole(recipe), Deadline::NEVER), Ok(solve(&board)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn propagation_is_what_its_definition_says(cells in any_board(), recipe in prop::sample::select(recipes())) {
        let board = board(&cells);
        let found = propagate(&board, recipe, Inference::UnitPropagation, Deadline::NEVER).unwrap();
        let known = closure(&recipe.encode(&board, &[]).to_cnf(), HashSet::new());
        let is_left = |known: &HashSet<Lit>, placement: Placement| {
            let rivals = SIZE.digits().map(|digit| Placement { digit, ..placement }).filter(|&other| other != placement);
            !rivals.map(|rival| SIZE.literal(rival)).chain([SIZE.literal(!placement)]).any(|literal| known.contains(&literal))
        };
        let expected = known.as_ref().map(|known| SIZE.placements().filter(|&placement| is_left(known, placement)).collect());
        prop_assert_eq!(possible(&found.ending), expected);
        for (deduction, known) in found.deductions.iter().cartesian_product(&known) {
            let Cause::Forced(clause) = &deduction.cause else { panic!("nothing was probed") };
            let not_false = clause.literals.iter().filter(|&&literal| !known.contains(&!literal));
            prop_assert_eq!(not_false.map(|literal| literal.var()).collect::<Vec<Var>>(), [deduction.literal.var()]);
        }
    }
}

/// Whether the formula for these options has a model in which these placements hold.
fn allows(options: &str, placements: &[(usize, usize, isize)]) -> bool {
    let text = run(&format!("encode --rules-only {options}"), "").out;
    let mut cnf = Cnf::new();
    for line in text.lines().skip(1) {
        let numbers = line.split(' ').map(|word| word.parse().unwrap());
        cnf.add_clause(&numbers.filter(|&number| number != 0).map(Lit::from_dimacs).collect_vec());
    }
    for &(row, column, digit) in placements {
        cnf.add_clause(&[Lit::from_dimacs((81 * (row - 1) + 9 * (column - 1)) as isize + digit)]);
    }
    cnf.solve().is_some()
}

#[test]
fn nothing_is_deduced_from_a_dropped_unit() {
    for sum in ["combinations", "order"] {
        let options = format!("--rule 'sum 10 r1c1 r1c4' --sum {sum}");
        let fives = [(1, 1, 5), (1, 4, 5)];
        assert!(!allows(&options, &fives));
        assert!(allows(&format!("{options} --without row1,row2"), &fives), "{sum}");
    }
    // The cage has a 1, but its row no longer keeps 1 from r1c9.
    assert!(allows("--rule 'cage 3 r1c1 r1c2' --without row1,row2", &[(1, 9, 1)]));
    for (units, pair) in
        [("row1,row2", [(1, 3, 5), (1, 4, 5)]), ("col1,col2", [(3, 1, 5), (4, 1, 5)])]
    {
        assert!(allows(&format!("--without {units}"), &pair));
        assert!(!allows(&format!("--rule anti-king --without {units}"), &pair));
    }
    assert!(!allows("--encoding minimal --without row1,col1,box1", &[(1, 1, 1), (1, 1, 2)]));
}

/// Writes the formula and the proof for three cages that leave row 1 short of 45.
fn short_row() -> Scratch {
    let scratch = Scratch::new();
    let cages = "cage 15 r1c1 r1c2 r1c3\ncage 15 r1c4 r1c5 r1c6\ncage 14 r1c7 r1c8 r1c9";
    scratch.write("k.rules", cages);
    assert_eq!(scratch.run(PROGRAM, "why k.rules --cnf k.cnf --proof k.drat").code, 1);
    scratch
}

#[test]
fn the_formula_of_a_proof_states_only_the_rules() {
    let scratch = short_row();
    let formula = scratch.read("k.cnf").unwrap();
    assert_eq!(formula, scratch.run(PROGRAM, "encode --no-implied k.rules").out);
    assert!(!formula.lines().contains(&"0"));
    assert_ne!(scratch.read("k.drat").unwrap(), "0\n");
}

#[test]
#[ignore = "needs rate"]
fn a_killers_proof_is_verified_and_is_needed() {
    let scratch = short_row();
    let is_verified = || scratch.run("rate", "k.cnf k.drat").out.lines().contains(&"s VERIFIED");
    assert!(is_verified());
    scratch.write("k.drat", "0\n");
    assert!(!is_verified());
}
