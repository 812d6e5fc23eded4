//! `encode` and `decode`, and DIMACS as students write it.

use std::io::{self, Read};

use itertools::Itertools;
use proptest::prelude::*;
use sudoku_sat::cnf::dimacs::{Answer, Dimacs};

use crate::{binary::*, boards::seeded};

/// The true variables of a grid in the dense numbering.
pub fn variables(grid: &str) -> Vec<i64> {
    (0..).zip(grid.bytes()).map(|(cell, digit)| 9 * cell + i64::from(digit - b'0')).collect()
}

pub fn to_rcd(dense: i64) -> i64 {
    let index = dense - 1;
    100 * (index / 81 + 1) + 10 * (index / 9 % 9 + 1) + index % 9 + 1
}

#[test]
fn givens_are_unit_clauses_in_either_numbering_even_if_they_conflict() {
    let dense = run("encode", CONFLICT);
    assert!(
        dense.code == 0
            && dense.out.starts_with("p cnf 729 11990\n1 2 3 4 5 6 7 8 9 0\n")
            && dense.out.ends_with("\n3 0\n93 0\n")
    );
    let rcd = run("encode --numbering rcd --amo sequential", CONFLICT).out;
    assert!(
        rcd.starts_with("p cnf 3591 7778\n111 112 113 114 115 116 117 118 119 0\n-111 1000 0\n")
            && rcd.ends_with("\n113 0\n223 0\n")
    );
}

#[test]
fn annotations_are_comments_and_dropped_units_leave_no_clause() {
    let annotated = run("encode --rules-only --annotate --without row1,box5", "").out;
    assert!(annotated.contains("\nc row 3 has 7 at most once\n-169 -178 0\n"));
    assert!(!annotated.contains("c row 1 ") && !annotated.contains("c box 5 "));
    let plain = run("encode --rules-only --without row1,box5", "").out;
    assert_eq!(
        annotated.lines().filter(|line| !line.starts_with('c')).collect_vec(),
        plain.lines().collect_vec()
    );
    assert_eq!(plain.lines().count(), 1 + 11988 - 2 * 9 * 37);
}

#[test]
fn decode_reads_every_style_of_model() {
    let only_true = variables(SOLUTION);
    let all = (1..=800)
        .map(|number| if only_true.contains(&number) || number > 750 { number } else { -number })
        .collect_vec();
    let answers = [
        format!("SAT\n{} 0\n", all.iter().join(" ")),
        format!(
            "c a solver\r\ns SATISFIABLE\r\n{}v 0\r\nc exit 10\r\n",
            all.chunks(20).map(|line| format!("v {}\r\n", line.iter().join(" "))).join("")
        ),
        format!("\u{feff}{}", only_true.iter().join("\n")),
        format!("SATISFIABLE\nSAT\n{} 0\n57\n", all.iter().join(" ")),
        format!("{all:?}"),
        only_true.iter().map(|&number| to_rcd(number)).join("\t"),
    ];
    for answer in answers {
        assert_eq!(run("decode --format line", &answer).out, format!("{SOLUTION}\n"), "{answer}");
    }
}

#[test]
fn decode_tells_unsatisfiable_from_unknown() {
    let cases = [
        ("UNSAT\n", 1, "[]\n"),
        ("s UNSATISFIABLE\n", 1, "[]\n"),
        ("INDET\n", 3, "unknown\n"),
        ("s UNKNOWN\n", 3, "unknown\n"),
        ("c CaDiCaL\nc UNKNOWN\nc exit 0\n", 3, "unknown\n"),
        ("UNSATISFIABLE\nUNSAT\n57\n", 1, "[]\n"),
        ("None\n", 1, "[]\n"),
        ("timeout\n", 3, "unknown\n"),
        (
            "WARNING: for repeatability\n|  Number of variables:  729  |\nrestarts : 1\n\nUNSATISFIABLE\n",
            1,
            "[]\n",
        ),
    ];
    for (answer, code, out) in cases {
        let result = run("decode --format line", answer);
        assert_eq!((result.code, &*result.out), (code, out));
    }
}

#[test]
fn decode_says_why_a_model_is_no_grid() {
    let model = variables(SMALLEST_GRID);
    let cases = [
        ("", format!("{} 260", model.iter().join(" ")), "r4c2 holds both 1 and 8"),
        ("", model[1..].iter().join(" "), "r1c1 holds no digit"),
        (
            "",
            variables(&"123456789".repeat(9)).iter().join(" "),
            "column 1 has 1 twice, at r1c1 and r2c1",
        ),
        ("--numbering rcd", model.iter().join(" "), "it is one with --numbering dense"),
        ("", "1 2\n-1".into(), ":2: the model has both 1 and -1"),
        ("", "restarts : 1\nSATISFIABLE\n".into(), "a result file"),
        ("", "c nothing\n".into(), "no model found"),
        ("--size 4", model.iter().join(" "), "pass --size 9"),
        (&format!("--givens {PUZZLE}"), model.iter().join(" "), "no completion of the board"),
        ("", "p cnf 1 1\n1 0\n".into(), "this is a formula"),
    ];
    for (options, answer, cause) in cases {
        run(&format!("decode {options}"), answer).refused(cause);
    }
}

#[test]
fn decode_finds_any_linear_numbering_and_says_which_it_took() {
    let numberings: [fn(i64, i64, i64) -> i64; 4] = [
        |r, c, d| 81 * d + 9 * r + c + 1,
        |r, c, d| 100 * (d + 1) + 10 * r + c,
        |r, c, d| 100 * (9 * r + c) + d + 1,
        |r, c, d| 81 * c + 9 * r + d + 1,
    ];
    for numbering in numberings {
        let model = (0..)
            .zip(SOLUTION.bytes())
            .map(|(cell, digit)| numbering(cell / 9, cell % 9, i64::from(digit - b'1')))
            .join(" ");
        let told = run(&format!("decode --format json --givens {PUZZLE}"), &model);
        assert_eq!((&told.object()["solution"], &*told.err), (&SOLUTION.into(), ""));
        let named = format!(
            "decode --format line --numbering '{}'",
            told.object()["numbering"].as_str().unwrap()
        );
        assert_eq!(run(&named, &model).out.trim(), SOLUTION);
        let untold = run("decode --format json", &model);
        assert!(
            untold.code == 0 && untold.err.contains(untold.object()["numbering"].as_str().unwrap()),
            "{untold:?}"
        );
    }
}

#[test]
fn a_map_serves_for_writing_and_reading() {
    let scratch = Scratch::new();
    let mut numbers = (1..=64).collect_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut numbers);
    let lines = numbers.iter().enumerate().map(|(index, number)| {
        format!("{number} r{}c{}={}\n", index / 16 + 1, index / 4 % 4 + 1, index % 4 + 1)
    });
    scratch.write("map.txt", lines.collect::<String>());
    scratch.write(
        "f.cnf",
        scratch.run(PROGRAM, "encode --size 4 --empty --amo sequential --map map.txt").out,
    );
    assert_eq!(
        scratch.run(PROGRAM, "grade f.cnf --map map.txt --format json").object()["verdict"],
        "correct"
    );
    let unmapped = scratch.run(PROGRAM, "grade f.cnf --format json");
    assert_eq!((unmapped.code, &unmapped.object()["status"]), (2, &"unrecognised".into()));
    assert!(
        unmapped.object()["verdict"].is_null()
            && unmapped.err.contains("--numbering")
            && unmapped.err.contains("--map")
    );
    let grid = "1234341221434321";
    scratch.write(
        "model.txt",
        grid.bytes()
            .enumerate()
            .map(|(cell, digit)| numbers[4 * cell + usize::from(digit - b'1')])
            .join(" "),
    );
    assert_eq!(
        scratch.run(PROGRAM, "decode model.txt --size 4 --map map.txt --format line").out.trim(),
        grid
    );
    scratch.write("map.txt", "1 r1c1=1\n2 r1c1\n");
    scratch.run(PROGRAM, "grade f.cnf --map map.txt").refused("map.txt:2: ");
}

#[test]
fn formulas_are_read_as_students_write_them() {
    let text = "\u{feff}c mine\r\n  c indented\r\np  cnf\t3 9\r\n1\t-2\r\n 3 0 -1 0\r\n\r\n2 0\r\n%\r\n0\r\n";
    let formula = Dimacs::read(text.as_bytes()).unwrap();
    let clauses =
        formula.cnf.clauses().enumerate().map(|(index, clause)| {
            format!("{}: {}", formula.cnf.line(index), clause.iter().join(" "))
        });
    assert_eq!(clauses.collect_vec(), ["4: 1 -2 3", "5: -1", "7: 2"]);
    assert!(!formula.header_is_right());
}

#[test]
fn anything_else_is_an_error_with_its_line() {
    let cases = [
        ("1 2 0\n1 x 0\n", "line 2: \"x\" is not a literal"),
        ("1 2 0\n3\n4\n", "line 2: the clause that starts here is not ended by 0"),
        ("1 -1000001 0", "line 1: variable 1000001 is above the limit"),
        ("99999999999999999999999 0", "is above the limit"),
        ("p cnf 1 1\np cnf 1 1\n", "line 2: a second header"),
        ("1 0\n%\n2 0\n", "line 3: clauses follow the %"),
        ("c nothing\n", "no formula found"),
        ("p cnf 3 3\n1 2\n-1 3\n2 3\n", "line 2: the clauses lack their closing zeros"),
    ];
    for (text, cause) in cases {
        assert!(Dimacs::read(text.as_bytes()).unwrap_err().to_string().contains(cause), "{text}");
    }
    assert!(
        Dimacs::read(b"c".chain(io::repeat(b' ')))
            .unwrap_err()
            .to_string()
            .contains("larger than the limit")
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_is_read_has_no_variable_past_the_limit(text in "(-?[0-9]{1,8}|0|p cnf|SAT|[cvs%é]|[ \n\r\t]| ){0,12}") {
        prop_assert!(Dimacs::read(text.as_bytes()).ok().is_none_or(|formula| formula.cnf.variable_count() <= 1_000_000));
        if let Ok(Answer::Model(variables)) = Answer::read(text.as_bytes()) {
            prop_assert!(variables.iter().all(|variable| (1..=1_000_000).contains(variable)));
        }
    }
}

#[test]
fn a_model_that_ignores_a_given_is_not_mirrored_to_fit_it() {
    let model = format!("SAT {} 0", variables(SOLUTION).iter().join(" "));
    run(&format!("decode --givens {:.<81}", "1"), model).refused("r1c1=1");
}
