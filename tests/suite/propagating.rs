//! Each step of `propagate` has a reason, and the reason holds.

use std::collections::HashSet;

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::json;
use sudoku_sat::{
    Deadline,
    board::{Placement, Size},
    cnf::{Encoding, Lit, Recipe, SumEncoding},
    explain::{Cause, Deduction, Ending, Inference, Quote, Removals, propagate},
};

use crate::{binary::*, boards::*};

/// The placements that the steps so far have made true or false.
#[derive(Clone)]
struct Told {
    size: Size,
    known: HashSet<Lit>,
}

impl Told {
    /// Every placement in the clause is false, but for the literal that it forces.
    fn check_clause(&self, clause: &Quote, forced: Option<Lit>) {
        assert!(forced.is_none_or(|literal| clause.literals.contains(&literal)), "{clause:?}");
        for &literal in &clause.literals {
            if self.size.condition(literal).is_some() && Some(literal) != forced {
                assert!(self.known.contains(&!literal), "{literal} is open in {clause:?}");
            }
        }
    }

    fn learn(&mut self, literal: Lit) {
        assert!(!self.known.contains(&!literal) && self.known.insert(literal), "{literal} again");
    }

    fn remove(&mut self, placements: &[Placement]) {
        placements.iter().for_each(|&placement| self.learn(self.size.literal(!placement)));
    }

    fn follow_removals(&mut self, removals: &Removals) {
        self.remove(&removals.at_once);
        for turn in &removals.by_rule {
            self.check_clause(&turn.clause, Some(turn.literal));
            assert!(turn.clause.rule.starts_with(turn.rule.trim_end_matches('…')), "{turn:?}");
            self.remove(&turn.removed);
        }
    }

    fn follow(&mut self, removals: &Removals, deductions: &[Deduction]) {
        self.follow_removals(removals);
        for deduction in deductions {
            if let Cause::FailedLiteral(failure) = &deduction.cause {
                let mut supposing = self.clone();
                supposing.learn(!deduction.literal);
                supposing.follow(&failure.removals, &failure.deductions);
                supposing.check_clause(&failure.conflict, None);
            } else {
                self.check_clause(deduction.cause.clause().unwrap(), Some(deduction.literal));
            }
            self.learn(deduction.literal);
            self.follow_removals(&deduction.removals);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_clause_is_unit_by_the_steps_before_it(
        sample in mixture(),
        encoding in prop::sample::select(vec![Encoding::Minimal, Encoding::Extended]),
        sum in prop::sample::select(vec![SumEncoding::Combinations, SumEncoding::Order]),
    ) {
        let (rules, board) = sample.read();
        let (size, recipe) = (board.size(), Recipe { encoding, sum, ..Recipe::default() });
        let found = propagate(rules.puzzle(&board).unwrap(), recipe, Inference::FailedLiterals, Deadline::NEVER).unwrap();
        let mut told = Told { size, known: board.givens().map(|given| size.literal(given)).collect() };
        told.follow(&found.removals, &found.deductions);
        if let Ending::Contradiction(clause) = &found.ending {
            told.check_clause(clause, None);
        }
        // Backtracking takes too long over a few rules on a large board that is nearly empty.
        if sample.side < 6 {
            for completion in sample.oracle().completions(&sample.cells, 3) {
                let grid = crate::binary::board(&completion);
                let mut conditions = told.known.iter().filter_map(|&literal| size.condition(literal));
                prop_assert!(conditions.all(|condition| grid.holds(condition.placement) == condition.holds));
                prop_assert!(!matches!(found.ending, Ending::Contradiction(_)));
            }
        }
    }
}

#[test]
fn a_thermometer_is_credited_with_what_it_removes() {
    let options = "propagate --size 4 --empty --rule 'thermo r1c1-r1c3'";
    let removals = run(&format!("{options} --format json"), "").object()["removals"].clone();
    assert_eq!(removals[0]["rule"], "thermo r1c1 r1c2 r1c3");
    let removed =
        removals[0]["removed"].as_array().unwrap().iter().map(|one| one.as_str().unwrap());
    assert_eq!(removed.sorted().join(" "), "r1c1=3 r1c1=4 r1c2=1 r1c2=4 r1c3=1 r1c3=2");
    assert!(
        run(options, "")
            .out
            .contains("r1c3 removes 6 candidates\n        r1c1≠3,4 r1c2≠1,4 r1c3≠1,2\n")
    );
}

#[test]
fn a_sum_is_credited_though_another_made_the_bounds_of_its_cell() {
    let rules = "--rule 'sum 10 r1c1 r5c5' --rule 'sum 4 r1c1 r9c9'";
    let found = run(&format!("propagate --empty --no-implied {rules} --format json"), "").object();
    let removes =
        |turn: &&serde_json::Value| turn["removed"].as_array().unwrap().contains(&json!("r1c1=9"));
    assert_eq!(
        found["removals"].as_array().unwrap().iter().find(removes).unwrap()["rule"],
        "sum 4 r1c1 r9c9"
    );
}

#[test]
fn the_words_and_the_marks_of_a_contradiction_are_about_one_clash() {
    let board = "....9..877..26.......5.3.......1..5....8....14.3..3...3......1.24..3....8.79....4";
    let text = run("propagate", board).out;
    assert!(text.contains("column 6 has 3 twice") && !text.contains("row 6"), "{text}");
    assert!(text.contains("r3c6≠3 or r6c6≠3") && text.matches(">3<").count() == 2, "{text}");
    let clause = json!({"rule": "column 6 has 3 at most once", "clause": [-210, -453], "meanings": ["r3c6≠3", "r6c6≠3"]});
    assert_eq!(run("propagate --format json", board).object()["contradiction"], clause);
    assert!(!run("propagate --amo sequential", board).out.contains("twice"));
}

#[test]
fn probing_says_why_it_ended() {
    let words = |options: &str, board: &str| run(options, board).out.split_whitespace().join(" ");
    let probed = words("propagate --failed-literals", PUZZLE);
    assert!(
        probed.contains("with the help of 12 failed literals") && !probed.contains("no search")
    );
    assert!(
        words("propagate --failed-literals --encoding minimal", PUZZLE)
            .contains("no open literal fails")
    );
    assert!(words("propagate --failed-literals", SOLUTION).contains("with no need to probe"));
}

#[test]
fn auxiliaries_are_shown_by_what_they_mean() {
    let rule = "--size 4 --rule 'cage 5 r1c1 r1c2' --no-implied";
    let found = run(&format!("propagate {rule} --format json"), format!("{:.<16}", "..1")).object();
    let text = run(&format!("propagate {rule}"), format!("{:.<16}", "2")).out;
    assert_eq!(found["removals"][0]["rule"], "cage 5 r1c1 r1c2");
    assert!(text.contains("r1c2=2 or r1c2=3 or [cage 5 (r1c1 to r1c2) is not the set"), "{text}");

    let traced = run("trace --encoding minimal --amo sequential --format json", PUZZLE).object();
    let learned =
        traced["shortest"].as_array().unwrap().iter().flat_map(|clause| clause.as_array().unwrap());
    let auxiliaries = learned
        .map(|literal| literal.as_str().unwrap())
        .filter(|words| !words.starts_with('r'))
        .collect_vec();
    assert!(
        !auxiliaries.is_empty() && auxiliaries.iter().all(|words| words.contains(" hold")),
        "{traced}"
    );
}
