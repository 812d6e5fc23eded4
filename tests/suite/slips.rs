//! What `grade` makes of unusual styles, odd sizes and the usual slips.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::{binary::*, grading::dimacs};

type Clauses = Vec<Vec<i64>>;

const KILLER: &str = include_str!("../../docs/boards/killer.rules");

/// The minimal encoding, with boxes of this height and width. `number` counts r, c and d from 0.
fn minimal(boxes: (i64, i64), number: impl Fn(i64, i64, i64) -> i64) -> Clauses {
    let (height, width) = boxes;
    let cells = iproduct!(0..height * width, 0..height * width).collect_vec();
    let digits = || 0..height * width;
    let mut clauses =
        cells.iter().map(|&(r, c)| digits().map(|d| number(r, c, d)).collect()).collect_vec();
    for (&(r, c), &(s, e)) in cells.iter().tuple_combinations() {
        if r == s || c == e || (r / height, c / width) == (s / height, e / width) {
            clauses.extend(digits().map(|d| vec![-number(r, c, d), -number(s, e, d)]));
        }
    }
    clauses
}

fn dense(side: i64) -> impl Fn(i64, i64, i64) -> i64 {
    move |r, c, d| side * side * r + side * c + d + 1
}

fn classic() -> Clauses {
    minimal((3, 3), dense(9))
}

/// The row, column and digit of each given, from 0.
fn givens(board: &str) -> impl Iterator<Item = (i64, i64, i64)> {
    let filled = (0..).zip(board.bytes()).filter(|&(_, symbol)| symbol != b'.');
    filled.map(|(cell, symbol)| (cell / 9, cell % 9, i64::from(symbol - b'1')))
}

fn with_header(clauses: &Clauses) -> String {
    let highest = clauses.iter().flatten().map(|literal| literal.abs()).max().unwrap();
    format!("p cnf {highest} {}\n{}", clauses.len(), dimacs(clauses))
}

fn grade(options: &str, clauses: &Clauses) -> Value {
    run(&format!("grade - --format json --timeout 600 {options}"), with_header(clauses)).object()
}

fn first_line(options: &str, formula: &str) -> String {
    let out = run(&format!("grade - --timeout 600 {options}"), formula).out;
    out.lines().next().unwrap().into()
}

#[test]
fn givens_written_as_negative_unit_clauses_are_a_puzzle() {
    let mut clauses = classic();
    for (r, c, given) in givens(PUZZLE) {
        clauses.extend((0..9).filter(|&d| d != given).map(|d| vec![-dense(9)(r, c, d)]));
    }
    for options in [String::new(), format!("--givens {PUZZLE}")] {
        let report = grade(&options, &clauses);
        assert_eq!((&report["verdict"], &report["board"]), (&"correct".into(), &PUZZLE.into()));
    }
    assert_eq!(grade("--rules-only", &clauses)["verdict"], "wrong");
    // Seven of them are no given.
    clauses.pop();
    assert_eq!(grade("", &clauses)["verdict"], "wrong");
}

#[test]
fn givens_that_are_simplified_away_are_right_for_their_puzzle() {
    let placed = givens(PUZZLE).map(|(r, c, d)| dense(9)(r, c, d)).collect_vec();
    let simplified = |placed: &[i64]| {
        let mut settled = placed.to_vec();
        for clause in
            classic().iter().filter(|clause| clause.iter().any(|one| placed.contains(&one.abs())))
        {
            settled
                .extend(clause.iter().map(|one| -one.abs()).filter(|one| !placed.contains(&-one)));
        }
        let mut clauses = classic();
        clauses.retain(|clause| !clause.iter().any(|literal| settled.contains(literal)));
        for clause in &mut clauses {
            clause.retain(|literal| !settled.contains(&-literal));
        }
        clauses
    };
    let options = format!("--givens {PUZZLE}");
    assert_eq!(grade(&options, &simplified(&placed))["verdict"], "puzzle-only");
    assert_eq!(grade(&options, &simplified(&placed[1..]))["verdict"], "wrong");
    // Unit propagation fills this board, so a formula that is simplified away could be empty.
    let options = format!("--givens {}", SOLUTION.replace('1', "."));
    for junk in [vec![vec![1, 2]], vec![vec![1], vec![-1]], minimal((2, 2), dense(4))] {
        assert_eq!(grade(&options, &junk)["status"], "unrecognised");
    }
}

#[test]
fn a_right_formula_of_another_size_is_unrecognised() {
    for boxes in [(1, 3), (1, 5), (2, 5), (2, 7)] {
        let side = boxes.0 * boxes.1;
        let spaced = |r, c, d| 10_000 * r + 100 * c + d + 1;
        for mut clauses in [minimal(boxes, dense(side)), minimal(boxes, spaced)] {
            let report = grade("", &clauses);
            assert_eq!(report["status"], "unrecognised", "{side}: {report}");
            assert!(report["reason"].as_str().unwrap().contains(&format!("{side}x{side}")));
            assert_eq!(grade("--size 9", &clauses)["status"], "unrecognised", "{side}");
            // Now the lists no longer show the size by themselves.
            clauses.push(vec![999_998, 999_999]);
            assert_eq!(grade("", &clauses)["status"], "unrecognised", "{side}");
        }
    }
    assert_eq!(grade("--rule no-boxes", &minimal((1, 3), dense(3)))["verdict"], "correct");
}

#[test]
fn a_right_formula_of_size_36_is_unrecognised() {
    let (number, mut clauses, mut flag) = (dense(36), Vec::new(), 36 * 36 * 36);
    for (one, other) in iproduct!(0..36, 0..36) {
        clauses.push((0..36).map(|d| number(one, other, d)).collect());
        let (top, left) = (one / 6 * 6, one % 6 * 6);
        let units: [&dyn Fn(i64) -> (i64, i64); 3] =
            [&|at| (one, at), &|at| (at, one), &|at| (top + at / 6, left + at % 6)];
        for unit in units {
            for ((r, c), (s, e)) in (0..36).map(unit).tuple_windows() {
                flag += 1;
                clauses.extend([vec![-number(r, c, other), flag], vec![-flag, flag + 1]]);
                clauses.push(vec![-flag, -number(s, e, other)]);
            }
            flag += 1;
        }
    }
    let report = grade("", &clauses);
    assert!(report["status"] == "unrecognised" && report["reason"].to_string().contains("36x36"));
}

#[test]
fn a_right_formula_whose_cells_are_numbered_box_by_box_is_not_wrong() {
    let by_box = |r, c, d| dense(9)(r / 3 * 3 + c / 3, r % 3 * 3 + c % 3, d);
    let mut clauses = minimal((3, 3), by_box);
    assert_eq!(grade("", &clauses)["status"], "unrecognised");
    for (one, other, d) in iproduct!(0..9, 0..9, 0..9).filter(|(one, other, _)| one < other) {
        clauses.push(vec![-by_box(one, one, d), -by_box(other, other, d)]);
        clauses.push(vec![-by_box(one, 8 - one, d), -by_box(other, 8 - other, d)]);
    }
    assert_eq!(grade("--rule diagonal", &clauses)["status"], "unrecognised");
}

#[test]
fn rivals_that_are_hidden_behind_auxiliaries_do_not_hide_a_right_formula() {
    let mut clauses = minimal((2, 2), |r, c, d| 100 * d + 10 * c + r + 7);
    for clause in &mut clauses {
        clause.push(-1000);
    }
    clauses.push(vec![1000]);
    let scratch = Scratch::new();
    scratch.write("f.cnf", dimacs(&clauses));
    assert_eq!(scratch.run(PROGRAM, "compare --size 4 --empty --formula f.cnf").code, 0);
    assert_eq!(grade("", &clauses)["verdict"], "correct");
}

#[test]
fn a_killer_is_recognised_and_said_to_leave_one_grid() {
    let scratch = Scratch::new();
    scratch.write("killer.rules", KILLER);
    let dropped = KILLER.replace("cage 5 r4c9\n", "");
    scratch.write("dropped.rules", dropped);
    for puzzle in ["killer", "dropped"] {
        let formula =
            scratch.run(PROGRAM, &format!("encode --encoding minimal {puzzle}.rules")).out;
        scratch.write("f.cnf", formula);
        let graded = |format| {
            scratch.run(
                PROGRAM,
                &format!("grade f.cnf --timeout 600 --rules killer.rules --format {format}"),
            )
        };
        let report = graded("json").object();
        assert_eq!((&report["verdict"], &report["legal_grids"]), (&"correct".into(), &1.into()));
        assert!(graded("text").out.lines().next().unwrap().contains("only one grid"));
        assert!(graded("csv").out.contains("only one grid"));
    }
    let unnamed = scratch.run(PROGRAM, "grade f.cnf --timeout 600 --format json").object();
    assert!(unnamed["verdict"] == "wrong" && unnamed["notes"][0].to_string().contains("--rules"));
}

#[test]
fn a_puzzle_with_no_completion_is_pointed_out() {
    for (board, completions) in
        [(UNSOLVABLE, 0), (CONFLICT, 0), (PUZZLE, 1), (&PUZZLE.replace('5', "."), 2)]
    {
        let formula = run(&format!("encode {board}"), "").out;
        let report = run("grade - --format json", &formula).object();
        assert_eq!(report["verdict"], "correct");
        assert_eq!(
            (&report["legal_grids"], &report["completions"]),
            (&2.into(), &completions.into())
        );
        let is_warned = |text: String| text.contains("no completion");
        assert_eq!(is_warned(first_line("", &formula)), completions == 0);
        assert_eq!(is_warned(run("grade - --format csv", &formula).out), completions == 0);
    }
}

#[test]
fn the_sheet_says_when_solvers_would_refuse_the_header() {
    for header in [
        "",
        "p cnf 729 1\n",
        "p cnf 728 7371\n",
        "p cnf\n",
        "P CNF 729 7371\n",
        "\u{feff}p cnf 729 7371\n",
        "1 -1 0\np cnf 729 7372\n",
        "p cnf 999 7371\n",
    ] {
        let sheet = run("grade - --format csv", header.to_owned() + &dimacs(&classic())).out;
        assert!(sheet.contains(",correct,"));
        assert_eq!(sheet.contains("solvers refuse its header"), !header.contains("999"), "{sheet}");
    }
}

#[test]
fn variant_rules_that_fit_only_when_transposed_are_pointed_out() {
    for (encoded, is_swapped) in [("r1c1 r1c2", false), ("r1c1 r2c1", true)] {
        let formula = run(&format!("encode --rules-only --rule 'thermo {encoded}'"), "").out;
        let line = first_line("--rule 'thermo r1c1 r1c2'", &formula);
        assert!(line.contains(": correct"));
        assert_eq!(line.contains("rows and columns swapped"), is_swapped, "{line}");
    }
    let mut clauses = classic();
    clauses.extend(givens(PUZZLE).map(|(r, c, d)| vec![dense(9)(c, r, d)]));
    assert!(first_line(&format!("--givens {PUZZLE}"), &dimacs(&clauses)).contains("swapped"));
}

#[test]
fn variables_counted_from_0_are_named() {
    for number in [|r, c, d| 81 * r + 9 * c + d, |r, c, d| 100 * r + 10 * c + d] {
        let clauses = minimal((3, 3), number);
        let report = grade("", &clauses);
        assert!(report["verdict"] == "wrong" && report["notes"][0].to_string().contains("from 0"));
        assert!(report["board"].is_null());
        run("grade -", dimacs(&clauses).replace("\n0 -", "\n-0 -")).refused("counted from 0");
    }
}

#[test]
fn two_placements_with_one_variable_are_named() {
    let linear: [fn(i64, i64, i64) -> i64; 3] = [
        |r, c, d| 64 * r + 8 * c + d + 1,
        |r, c, d| 9 * r + 9 * c + d + 1,
        |r, c, d| 80 * d + 9 * r + c + 1,
    ];
    for number in linear {
        let report = grade("", &minimal((3, 3), number));
        assert_eq!(report["verdict"], "wrong");
        assert!(report["notes"][0].to_string().contains("share one variable"), "{report}");
    }
    let product = grade("", &minimal((3, 3), |r, c, d| (r + 1) * (c + 1) * (d + 1)));
    assert!(product["reason"].to_string().contains("share one variable"), "{product}");
}

#[test]
fn a_latin_square_and_extra_rules_are_named() {
    let latin = minimal((1, 9), dense(9));
    assert!(grade("", &latin)["notes"][0].to_string().contains("--rule no-boxes"));
    assert_eq!(grade("--rule no-boxes", &latin)["verdict"], "correct");
    let diagonal = run("encode --rules-only --rule diagonal", "").out;
    assert!(run("grade -", diagonal).out.contains("--rules"));
    assert_eq!(grade("", &classic())["notes"], serde_json::json!([]));
    let mut without_nine = classic();
    without_nine[..81].iter_mut().for_each(|digits| digits.truncate(8));
    let report = grade("", &without_nine);
    assert!(report["verdict"] == "wrong" && report["notes"] == serde_json::json!([]), "{report}");
}

#[test]
fn a_whole_puzzle_serves_as_the_rules() {
    let scratch = Scratch::new();
    let puzzle = "size 6\nthermo r1c1 r1c2 r2c2\ngiven r3c4=5 r6c1=2\n";
    scratch.write("p.rules", puzzle);
    let verdict = |encoded: &str, options: &str| {
        scratch.write("e.rules", encoded);
        scratch.write("f.cnf", scratch.run(PROGRAM, "encode e.rules").out);
        let grade = format!("grade f.cnf --rules p.rules --format json {options}");
        scratch.run(PROGRAM, &grade).object()["verdict"].clone()
    };
    assert_eq!(verdict(puzzle, ""), "correct");
    assert_eq!(verdict(&puzzle.replace("=5", "=4"), ""), "wrong");
    assert_eq!(verdict(&puzzle.replace("given", "#"), ""), "wrong");
    assert_eq!(verdict(&puzzle.replace("given", "#"), "--rules-only"), "correct");
    scratch.run(PROGRAM, "grade f.cnf --rules p.rules --size 9").refused("p.rules:1:6");
    scratch.run(PROGRAM, "solve --empty --rules p.rules").refused("p.rules: it has givens");
    scratch.write("p.rules", puzzle.replace("given", "#"));
    assert_eq!(verdict(puzzle, ""), "wrong");
    run("solve --empty --rule 'equal-sums r1c1 r1c2 = 100'", "").refused("…'");
}

/// Each placement's auxiliary is tied to all the others by a chain of parities, so no values of them
/// serve two grids, and the proof cannot finish.
#[test]
fn a_formula_whose_grids_can_only_be_sampled_has_no_fault_found() {
    let mut clauses = minimal((2, 3), dense(6));
    for placement in 1..=216 {
        let (before, after) = (999 + placement, 1000 + placement);
        clauses.extend([vec![-placement, -before, -after], vec![-placement, before, after]]);
        clauses.extend([vec![placement, -before, after], vec![placement, before, -after]]);
    }
    let result = run("grade - --timeout 6 --format json", with_header(&clauses));
    assert_eq!((result.code, &result.object()["verdict"]), (0, &"no-fault-found".into()));
    assert!(result.object()["sampled"].as_str().unwrap().ends_with("random legal grids"));
}
