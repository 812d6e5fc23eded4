//! `grade`, with every witness checked by an evaluator that shares no code with it.

use itertools::Itertools;
use proptest::{prelude::*, sample::Index};
use serde_json::Value;
use sudoku_sat::{
    Board,
    cnf::{Encoding, Recipe},
};

use crate::{
    binary::*,
    boards::*,
    dimacs::variables,
    encodings::recipes,
    oracle::{self, CLASSIC},
};

type Clauses = Vec<Vec<i64>>;

fn clauses_of(recipe: Recipe) -> Clauses {
    let cnf = recipe.encode(&Board::EMPTY, &[]).to_cnf();
    cnf.clauses()
        .map(|clause| clause.iter().map(|literal| literal.to_dimacs() as i64).collect())
        .collect()
}

fn pairwise(encoding: Encoding) -> Clauses {
    clauses_of(Recipe { encoding, ..Recipe::default() })
}

/// One clause to a line, with no header.
pub fn dimacs(clauses: &Clauses) -> String {
    clauses.iter().map(|clause| format!("{} 0\n", clause.iter().join(" "))).join("")
}

/// Whether some values of the variables not yet set satisfy the clauses: the plain DPLL procedure.
pub fn satisfiable(mut clauses: Clauses, mut literals: Vec<i64>) -> bool {
    while !literals.is_empty() {
        let set: std::collections::HashSet<i64> =
            literals.into_iter().unique_by(|literal| literal.abs()).collect();
        clauses.retain(|clause| !clause.iter().any(|literal| set.contains(literal)));
        clauses.iter_mut().for_each(|clause| clause.retain(|literal| !set.contains(&-literal)));
        literals =
            clauses.iter().filter(|clause| clause.len() == 1).map(|clause| clause[0]).collect();
    }
    match clauses.iter().min_by_key(|clause| clause.len()).map(|clause| clause.first().copied()) {
        None => true,
        Some(None) => false,
        Some(Some(literal)) => {
            satisfiable(clauses.clone(), vec![literal]) || satisfiable(clauses, vec![-literal])
        }
    }
}

fn assignment(true_variables: &[i64], count: i64) -> Vec<i64> {
    (1..=count)
        .map(|variable| if true_variables.contains(&variable) { variable } else { -variable })
        .collect()
}

fn is_legal(true_variables: &[i64]) -> bool {
    let placed = true_variables.iter().filter(|&&variable| variable <= 729).collect_vec();
    placed.iter().map(|&variable| (variable - 1) / 9).eq(0..81)
        && !CLASSIC
            .breaks_a_rule(&placed.iter().map(|&variable| ((variable - 1) % 9 + 1) as u8).collect())
}

/// Grades the clauses, and confirms any witness.
fn graded(clauses: &Clauses) -> Value {
    let result =
        run("grade - --rules-only --numbering dense --timeout 600 --format json", dimacs(clauses));
    let report = result.object();
    let numbers = |list: &Value| {
        list.as_array().unwrap().iter().map(|number| number.as_i64().unwrap()).collect_vec()
    };
    let (weak, strong) = (&report["accepts_illegal"], &report["rejects_legal"]);
    if !weak.is_null() {
        let model = numbers(&weak["true_variables"]);
        assert!(!is_legal(&model) && satisfiable(clauses.clone(), assignment(&model, 5000)));
    }
    if !strong.is_null() {
        let grid = variables(strong["grid"].as_str().unwrap());
        let at_fault = numbers(&strong["lines"])
            .iter()
            .map(|&line| clauses[line as usize - 1].clone())
            .collect();
        assert!(is_legal(&grid) && !satisfiable(at_fault, assignment(&grid, 729)));
    }
    let is_wrong = !weak.is_null() || !strong.is_null();
    assert_eq!((report["verdict"] == "wrong", result.code), (is_wrong, is_wrong.into()));
    report
}

fn grade_encoded(encode: &str, grade: &str) -> Value {
    run(&format!("grade - --format json {grade}"), run(&format!("encode {encode}"), "").out)
        .object()
}

#[test]
fn all_fifteen_encodings_are_proved_correct_in_both_numberings() {
    for (recipe, numbering) in recipes().into_iter().cartesian_product(["dense", "rcd"]) {
        let numbering = format!("--numbering {numbering}");
        let report = grade_encoded(
            &format!(
                "--rules-only --encoding {} --amo {} {numbering}",
                recipe.encoding, recipe.amo
            ),
            "--timeout 600",
        );
        assert_eq!(
            (&report["verdict"], &report["sampled"]),
            (&"correct".into(), &Value::Null),
            "{recipe:?}"
        );
        assert!(numbering.ends_with(report["numbering"].as_str().unwrap()));
        assert_eq!(
            report["families"]["a cell has at most one digit"],
            if recipe.encoding == Encoding::Minimal { 0 } else { 81 }
        );
    }
}

#[test]
fn redundant_units_may_go_and_others_may_not() {
    let cases = [
        ("row1", "correct"),
        ("row1,row4,row7,col1,col4,col7", "correct"),
        ("box1,box2", "correct"),
        ("row1,row2", "wrong"),
    ];
    for (encoding, (without, verdict)) in
        ["minimal", "efficient", "extended"].into_iter().cartesian_product(cases)
    {
        assert_eq!(
            grade_encoded(&format!("--rules-only --encoding {encoding} --without {without}"), "")["verdict"],
            verdict
        );
    }
}

#[test]
fn the_dual_of_minimal_is_correct_in_any_order() {
    let mut dual = pairwise(Encoding::Extended);
    dual.retain(|clause| {
        clause.iter().map(|literal| (literal.abs() - 1) / 9).all_equal() == (clause.len() == 2)
    });
    fastrand::Rng::with_seed(1).shuffle(&mut dual);
    assert_eq!(graded(&dual)["verdict"], "correct");
}

#[test]
fn a_puzzle_in_the_file_is_set_aside() {
    let report = grade_encoded(&format!("{PUZZLE} --amo product"), "--timeout 600");
    assert_eq!((&report["verdict"], &report["board"]), (&"correct".into(), &PUZZLE.into()));
    assert_eq!(grade_encoded(PUZZLE, "--rules-only")["verdict"], "wrong");
    let givens = format!("--givens {PUZZLE}");
    assert_eq!(grade_encoded(PUZZLE, &givens)["verdict"], "correct");
    assert!(
        grade_encoded("--rules-only", &givens)["accepts_illegal"]["reason"]
            .as_str()
            .unwrap()
            .contains("is not kept")
    );
    assert!(
        grade_encoded(PUZZLE, &format!("--givens {:.<81}", &PUZZLE[..27]))["rejects_legal"]
            .is_object()
    );
}

#[test]
fn a_file_that_is_right_for_its_puzzle_alone_is_not_correct() {
    let spelled_out =
        assignment(&variables(SOLUTION), 729).into_iter().map(|literal| vec![literal]).collect();
    let nearly_full = SOLUTION.replace('1', ".");
    let without_boxes =
        run(&format!("encode {nearly_full} --without box1,box2,box3,box4,box5,box6"), "").out;
    for (formula, givens) in [(dimacs(&spelled_out), PUZZLE), (without_boxes, &nearly_full)] {
        let result = run(&format!("grade - --format json --givens {givens}"), formula);
        assert_eq!((result.code, &result.object()["verdict"]), (1, &"puzzle-only".into()));
        assert!(result.object()["accepts_illegal"].is_object());
    }
}

#[test]
fn a_triple_forbidden_through_an_auxiliary_is_found() {
    let clauses =
        [pairwise(Encoding::Extended), vec![vec![-1, -11, -21, 730], vec![-730]]].concat();
    assert_eq!(graded(&clauses)["rejects_legal"]["lines"], serde_json::json!([11989, 11990]));
}

#[test]
fn a_named_numbering_is_graded_as_told_and_a_better_one_is_pointed_out() {
    for (actual, named) in [("rcd", "dense"), ("dense", "rcd")] {
        let report = grade_encoded(
            &format!("--rules-only --numbering {actual}"),
            &format!("--numbering {named}"),
        );
        assert_eq!(report["verdict"], "wrong");
        assert!(report["notes"][0].as_str().unwrap().ends_with(&format!("--numbering {actual}")));
    }
    let shared = grade_encoded("--rules-only", "--numbering '64*(r-1) + 8*(c-1) + d'");
    assert!(
        shared["verdict"] == "wrong" && shared["notes"][0].as_str().unwrap().contains("gives both"),
        "{shared}"
    );
}

#[test]
fn other_sizes_are_recognised_and_variant_rules_are_graded() {
    for side in [4, 6, 12, 16] {
        let report = grade_encoded(
            &format!("--rules-only --size {side} --encoding minimal --numbering rcd"),
            "--timeout 600",
        );
        assert_eq!((&report["verdict"], &report["size"]), (&"correct".into(), &side.into()));
    }
    for rule in [
        "diagonal",
        "non-consecutive",
        "'cage 7 r1c1 r1c2'",
        "'thermo r1c1 r1c2 r2c3'",
        "'arrow r1c1 r2c2 r3c3'",
        "'one-of r1c1 2 4'",
    ] {
        let flag = format!("--rule {rule} --timeout 600");
        assert_eq!(
            grade_encoded(&format!("--rules-only --rule {rule}"), &flag)["verdict"],
            "correct",
            "{rule}"
        );
        assert!(grade_encoded("--rules-only", &flag)["accepts_illegal"].is_object(), "{rule}");
        assert!(
            grade_encoded(&format!("--rules-only --rule {rule}"), "")["rejects_legal"].is_object(),
            "{rule}"
        );
    }
}

#[test]
fn rules_that_are_not_symmetric_are_graded_the_right_way_round() {
    let killer = include_str!("../../docs/boards/killer.rules")
        .lines()
        .skip(1)
        .take(12)
        .map(|rule| format!("--rule '{rule}'"))
        .join(" ");
    let jigsaw = "--size 4 --rule no-boxes --rule 'different r1c1 r1c2 r1c3 r2c1'";
    for (rules, numbering) in [&killer, jigsaw, "--rule 'thermo r1c1 r1c2'"]
        .into_iter()
        .cartesian_product(["dense", "81*c + 9*r + d", "100*d + 10*c + r"])
    {
        let report = grade_encoded(
            &format!("--rules-only {rules} --numbering '{numbering}'"),
            &format!("{rules} --timeout 600"),
        );
        assert_eq!(
            (&report["verdict"], &report["numbering"]),
            (&"correct".into(), &numbering.into()),
            "{rules}"
        );
    }
}

#[test]
fn feedback_on_a_long_clause_fits_a_screen() {
    let long = assignment(&variables(SOLUTION), 729).into_iter().map(|literal| -literal).collect();
    let result = run("grade -", dimacs(&[pairwise(Encoding::Extended), vec![long]].concat()));
    assert!(
        result.code == 1 && result.out.contains("line 11989") && result.out.lines().count() <= 40,
        "{}",
        result.out
    );
}

#[test]
fn running_out_of_time_is_undecided() {
    let result =
        run("grade - --timeout 0.000001 --format json", run("encode --rules-only", "").out);
    assert_eq!((result.code, &result.object()["verdict"]), (3, &"undecided".into()));
}

#[test]
fn a_class_gets_a_line_each() {
    let scratch = Scratch::new();
    scratch.write("a.cnf", run("encode", Board::EMPTY.to_string()).out);
    scratch.write("b.cnf", "1 two 0");
    scratch.write("c.cnf", dimacs(&[vec![vec![]], pairwise(Encoding::Minimal)].concat()));
    let result = scratch.run(PROGRAM, "grade a.cnf b.cnf c.cnf");
    let starts = [
        "a.cnf: correct",
        "b.cnf: unreadable",
        "c.cnf: wrong: too strong (line 1); the header is missing",
    ];
    assert!(
        result.code == 2
            && result.out.lines().zip_eq(starts).all(|(line, start)| line.starts_with(start)),
        "{result:?}"
    );
    assert!(result.err.ends_with("3 files: 1 correct, 1 wrong, 1 unreadable\n"), "{result:?}");
    scratch.write("=1+2,x.cnf", scratch.read("a.cnf").unwrap());
    let sheet = scratch.run(PROGRAM, "grade --format csv =1+2,x.cnf b.cnf").out;
    let expected = [
        "file,verdict,numbering,size,givens,variables,auxiliaries,clauses,fault,warnings",
        "\"'=1+2,x.cnf\",correct,dense,9,0,729,0,11988,,",
        "b.cnf,unreadable,,,,,,,\"line 1: \"\"two\"\" is not a literal; write whole numbers, and start a comment line with c\",",
    ];
    assert_eq!(sheet.lines().collect_vec(), expected);
}

fn literal() -> impl Strategy<Value = i64> {
    prop_oneof![1..=729_i64, -729..=-1_i64]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_witness_against_a_mutant_is_confirmed(
        recipe in prop::sample::select(recipes()),
        mutations in prop::collection::vec((0..4, any::<Index>(), prop::collection::vec(literal(), 1..4)), 1..4),
    ) {
        let mut clauses = clauses_of(recipe);
        for (kind, place, literals) in mutations {
            let place = place.index(clauses.len());
            match kind {
                0 => drop(clauses.drain(place..clauses.len().min(place + 400))),
                1 => clauses.insert(place, literals),
                2 => clauses[place][0] = literals[0],
                _ => clauses[place][0] *= -1,
            }
        }
        prop_assert_ne!(&graded(&clauses)["verdict"], "undecided");
    }

    #[test]
    fn a_clause_against_a_legal_grid_is_always_found(grid in grid(), length in 1..=81_usize, place in any::<Index>()) {
        let mut clauses = pairwise(Encoding::Efficient);
        let place = place.index(clauses.len());
        clauses.insert(place, variables(&oracle::text(&grid))[..length].iter().map(|variable| -variable).collect());
        prop_assert_eq!(&graded(&clauses)["rejects_legal"]["lines"], &serde_json::json!([place + 1]));
    }

    #[test]
    fn a_pair_forbidden_through_an_auxiliary_is_always_found(grid in grid(), one in 0..81_usize, other in 0..81_usize) {
        let (mut clauses, grid) = (pairwise(Encoding::Minimal), variables(&oracle::text(&grid)));
        clauses.extend([vec![-grid[one], 4000], vec![-grid[other], -4000]]);
        prop_assert_eq!(&graded(&clauses)["rejects_legal"]["lines"], &serde_json::json!([8830, 8831]));
    }

    #[test]
    fn a_hole_made_for_an_illegal_assignment_is_always_found(
        grid in grid(),
        flipped in 1..=729_i64,
        encoding in prop::sample::select(&[Encoding::Minimal, Encoding::Extended][..]),
    ) {
        let mut illegal = assignment(&variables(&oracle::text(&grid)), 729);
        illegal[flipped as usize - 1] *= -1;
        let mut clauses = pairwise(encoding);
        clauses.retain(|clause| clause.iter().any(|&literal| illegal[literal.unsigned_abs() as usize - 1] == literal));
        prop_assert!(graded(&clauses)["accepts_illegal"].is_object());
    }
}
