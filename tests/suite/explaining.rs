//! `trace` and `why`, against the independent solver.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::json;
use sudoku_sat::{
    Board, Deadline,
    board::Placement,
    explain::{DecidedBy, Diagnosis, redundant_givens, redundant_rules, refute, trace, why},
    solve,
};

use crate::{
    binary::*,
    boards::*,
    oracle::{self, Oracle},
};

fn has_completion(oracle: &Oracle, placements: impl IntoIterator<Item = Placement>) -> bool {
    oracle.has_completion(&cells(
        &Board::new(sudoku_sat::board::Size::new(oracle.side).unwrap(), placements).unwrap(),
    ))
}

pub fn any_sample() -> impl Strategy<Value = Sample> {
    let classic = prop_oneof![mistyped(34..=50), any_board()].prop_map(|cells| Sample {
        side: 9,
        rules: Vec::new(),
        cells,
    });
    prop_oneof![1 => classic, 2 => mixture()]
}

#[test]
fn why_and_trace_print_the_documented_json() {
    let blame = run("why --format json", CONFLICT).object();
    assert_eq!(
        (&blame["status"], &blame["givens"]),
        (&json!("conflict"), &json!(["r1c1=3", "r2c2=3"]))
    );
    assert_eq!(run("why --format json", PUZZLE).object()["status"], "unique");
    assert_eq!(run("why --format json", ".".repeat(81)).object()["solutions"][0], SMALLEST_GRID);

    let traced = run("trace --format json", format!("{:.<81}", "1")).object();
    assert_eq!(traced["solution"], SMALLEST_GRID);
    let refusal = json!({"cell": "r1c2", "digit": 1, "variable": 10, "satisfiable": false, "decided_by": "solver", "blamed": ["r1c1=1"], "learned": 0, "shortest": []});
    assert_eq!(traced["steps"][0], refusal);
}

#[test]
fn why_names_a_redundant_rule() {
    let why = |rules: &str, format: &str| {
        run(&format!("why --size 4 {rules} --format {format}"), "12343412.1.3.3.1")
    };
    let (one, two) =
        ("--rule 'thermo r3c1 r3c3'", "--rule 'thermo r3c1 r3c3' --rule 'cage 3 r1c1 r1c2'");
    assert_eq!(why(one, "json").object()["redundant_rules"], json!([]));
    assert_eq!(why(two, "json").object()["redundant_rules"], json!(["cage 3 r1c1 r1c2"]));
    assert!(why(two, "text").out.ends_with("\n  cage 3 r1c1 r1c2\n"));
}

#[test]
fn a_clash_blames_just_its_two_givens() {
    let mut board = include_str!("../../docs/boards/draft.txt").replace('\n', "");
    board.replace_range(63..64, "3");
    assert_eq!(run("trace --format json", &board).object()["blamed"], json!(["r7c2=3", "r8c1=3"]));
    assert_eq!(run("trace", &board).out.matches(">3<").count(), 2);
    assert_eq!(run("trace", &board).out.matches('>').count(), 2);
    let typo = include_str!("../../docs/boards/typo.txt");
    let (traced, blame) =
        (run("trace --format json", typo).object(), run("why --format json", typo).object());
    assert_eq!((&traced["blamed"], &traced["repairs"]), (&blame["givens"], &blame["repairs"]));
}

#[test]
fn givens_that_break_a_rule_stay_marked_though_fewer_would_do() {
    // One dot is forgotten, and a 6x6 board cannot do with so few dots.
    let dots = "--size 6 --rule all-dots --rule 'consecutive r1c1 r1c2'";
    for command in ["why", "trace"] {
        let out = run(&format!("{command} {dots}"), format!("{:.<36}", "12....34")).out;
        assert!(out.contains(">2<") && out.contains(">4<"), "{out}");
        assert!(out.contains("The 2 marked givens break this rule:\n  r1c2=2 r2c2=4\n"), "{out}");
        assert!(out.contains("also has no completion on an empty board"), "{out}");
    }
    let out = run("why --size 4 --rule 'thermo r1c1 r1c2'", format!("{:.<16}", "42")).out;
    assert!(out.contains(">4<") && out.contains(">2<"), "{out}");
    assert!(out.contains("Even with only r1c1=4, it has no completion."), "{out}");
}

#[test]
fn why_points_at_the_rules_that_contradict_each_other() {
    let rules = "--rule 'thermo r1c1 r1c2' --rule 'thermo r1c2 r1c1'";
    let out = run(&format!("why --size 4 {rules}"), ".".repeat(16)).out;
    assert!(out.contains("These 2 rules already have no completion"), "{out}");
}

#[test]
fn equal_sums_of_the_same_cells_are_never_blamed() {
    let rule = "--rule 'equal-sums r1c1 r1c2 = r1c2 r1c1'";
    let found = run(&format!("why --size 4 {rule} --format json"), ".".repeat(16)).object();
    assert_eq!(found["status"], "multiple");
}

#[test]
fn learned_clauses_hold_in_the_completion() {
    let traced = run("trace --encoding minimal --format json", PUZZLE).object();
    let clauses = traced["shortest"].as_array().unwrap();
    assert!(clauses.len() == 3 && traced["learned"].as_u64().unwrap() > 3);
    let holds = |literal: &serde_json::Value| {
        let [_, row, _, column, sign, digit] =
            literal.as_str().unwrap().chars().collect_array().unwrap();
        let cell = 9 * (row as usize - '1' as usize) + column as usize - '1' as usize;
        SOLUTION[cell..].starts_with(digit) == (sign == '=')
    };
    assert!(
        clauses.iter().all(|clause| clause.as_array().unwrap().iter().any(holds)),
        "{clauses:?}"
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn why_is_true_minimal_and_complete(sample in any_sample()) {
        let (oracle, (rules, board)) = (sample.oracle(), sample.read());
        let (puzzle, givens) = (rules.puzzle(&board).unwrap(), board.givens().collect_vec());
        let smallest = oracle.completions(&sample.cells, 2).iter().map(oracle::text).collect_vec();
        prop_assert_eq!(refute(puzzle, Deadline::NEVER).unwrap().is_some(), smallest.is_empty());
        match why(puzzle) {
            Diagnosis::Unique(grid) => {
                prop_assert_eq!(smallest, [grid.to_string()]);
                let can_go = |given: &Placement| oracle.completions(&cells(&board.without(given.cell)), 2).len() == 1;
                prop_assert_eq!(redundant_givens(puzzle, &grid, Deadline::NEVER).unwrap(), givens.into_iter().filter(can_go).collect_vec());
                let can_delete = |line: &String| {
                    let rest = sample.rules.iter().filter(|&other| other != line).cloned().collect_vec();
                    Oracle::new(sample.side, &rest).completions(&sample.cells, 2) == [cells(grid.as_board())]
                };
                let expected = sample.rules.iter().unique().filter(|&line| line != "no-boxes" && can_delete(line));
                let expected = expected.map(|line| line.parse().unwrap()).unique().collect_vec();
                prop_assert_eq!(redundant_rules(puzzle, &grid, Deadline::NEVER).unwrap(), expected);
            }
            Diagnosis::Multiple(grids) => prop_assert_eq!(smallest, grids.map(|grid| grid.to_string())),
            Diagnosis::NoCompletion(blame) => {
                let without = |oracle: &Oracle, givens: &[Placement], dropped| has_completion(oracle, givens.iter().copied().filter(|&given| given != dropped));
                let blamed = blame.rules.iter().map(ToString::to_string).collect_vec();
                let with_rules = |dropped: &str| {
                    let kept = sample.rules.iter().filter(|&rule| rule == "no-boxes" || (blamed.contains(rule) && rule != dropped));
                    Oracle::new(sample.side, &kept.cloned().collect_vec())
                };
                let core = with_rules("");
                // Backtracking takes too long over a few rules on a large board that is nearly empty.
                if sample.side < 6 || blamed.is_empty() {
                prop_assert!(blame.givens.iter().all(|&given| givens.contains(&given) && without(&core, &blame.givens, given)));
                prop_assert!(blamed.iter().all(|rule| has_completion(&with_rules(rule), blame.givens.clone())));
                    prop_assert!(!has_completion(&core, blame.givens.clone()));
                }
                let repairs = givens.iter().copied().filter(|&given| without(&oracle, &givens, given)).collect_vec();
                prop_assert_eq!(blame.repairs.iter().map(|repair| repair.given).collect_vec(), repairs);
                for repair in blame.repairs {
                    prop_assert!(has_completion(&oracle, board.givens().chain([Placement { digit: repair.instead, ..repair.given }])), "{repair:?}");
                }
            }
        }
    }

    #[test]
    fn every_step_of_a_trace_is_true(sample in any_sample()) {
        let (oracle, (rules, board)) = (sample.oracle(), sample.read());
        let traced = trace(rules.puzzle(&board).unwrap(), Default::default(), Deadline::NEVER).unwrap();
        prop_assert_eq!(&traced.outcome, &solve(rules.puzzle(&board).unwrap()));
        let (mut fixed, mut next_digit) = (board, 1);
        for step in &traced.steps {
            let first_open = board.size().cells().find(|&cell| fixed[cell].is_none());
            prop_assert_eq!((Some(step.placement.cell), step.placement.digit.value()), (first_open, next_digit));
            prop_assert_eq!(step.satisfiable, has_completion(&oracle, fixed.givens().chain([step.placement])));
            if step.satisfiable {
                fixed = Board::new(board.size(), fixed.givens().chain([step.placement])).unwrap();
                next_digit = 1;
            } else {
                prop_assert_eq!(step.decided_by, DecidedBy::Solver);
                prop_assert!(step.blamed.iter().all(|&blamed| fixed.holds(blamed)));
                if sample.side < 6 || sample.rules.is_empty() {
                    prop_assert!(!has_completion(&oracle, step.blamed.iter().copied().chain([step.placement])));
                }
                next_digit += 1;
            }
        }
        prop_assert_eq!(traced.outcome.completion().map(Board::from), traced.blame.is_none().then_some(fixed));
    }
}
