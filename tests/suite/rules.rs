//! Variant rules: their files, and their answers against the independent solver.

mod published;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use serde_json::json;
use strum::VariantArray;
use sudoku_sat::{
    Board, Count, Deadline, Method, Outcome, Rules,
    board::Size,
    cnf::{Recipe, RelationEncoding, SumEncoding},
    completions, count,
    rules::{RULES_LIMIT, Rule, RuleError, RulesFile},
    solve, solve_any, solve_with,
};

use crate::{binary::*, boards::*, encodings::recipes, oracle};

#[track_caller]
pub fn agrees_with_the_oracle(sample: &Sample, recipes: &[Recipe]) {
    let (oracle, (rules, board)) = (sample.oracle(), sample.read());
    let puzzle = rules.puzzle(&board).unwrap();
    let expected = oracle.completions(&sample.cells, 4).iter().map(oracle::text).collect_vec();
    let file = sample.file();
    assert_eq!(
        completions(puzzle).take(4).map(|grid| grid.to_string()).collect_vec(),
        expected,
        "{file}"
    );
    assert_eq!(
        count(puzzle, 3),
        if expected.len() > 3 { Count::MoreThan(3) } else { Count::Exactly(expected.len()) },
        "{file}"
    );
    assert!(
        !oracle.breaks_a_rule(&sample.cells) || matches!(solve(puzzle), Outcome::Conflict(_)),
        "{file}"
    );
    for method in recipes.iter().map(|&recipe| Method::Whole(recipe)).chain([Method::Simplified]) {
        let smallest = solve_with(puzzle, method, Deadline::NEVER).unwrap().completion();
        assert_eq!(
            smallest.map(|grid| grid.to_string()).as_ref(),
            expected.first(),
            "{method:?}\n{file}"
        );
        let any = solve_any(puzzle, method, Deadline::NEVER).unwrap().completion();
        let is_completion = |grid: sudoku_sat::Grid| {
            board.givens().all(|given| grid.holds(given))
                && !oracle.breaks_a_rule(&cells(grid.as_board()))
        };
        assert_eq!(any.map(is_completion), smallest.map(|_| true), "{method:?}\n{file}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mixtures_agree_with_the_oracle_under_every_option(sample in mixture(), base in prop::sample::select(recipes())) {
        let options = iproduct!(RelationEncoding::VARIANTS, SumEncoding::VARIANTS, [true, false]);
        agrees_with_the_oracle(&sample, &options.map(|(&relation, &sum, implied)| Recipe { relation, sum, implied, ..base }).collect_vec());
    }

    #[test]
    fn a_rule_displays_as_the_line_that_it_was_read_from(sample in mixture()) {
        for line in sample.rules {
            prop_assert_eq!(line.to_uppercase().replace(' ', " ,\t").parse::<Rule>().unwrap().to_string(), line);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_solved_or_refused_at_a_place_within_it(
        text in "((size|given|cage|sum|arrow|thermo|double|one-of|clause|different|windoku|whisper|renban|equal|between|contains|equal-sums|sandwich|skyscraper|x-sum|table|all-dots|é)( (-?r[0-5]c[1-4](=[0-5]|-r[1-4]c[1-5])?|r[1-4]c[1-4]|[1-4]|[0-9]{1,2}|9{12}|=|#|\u{feff})){0,4}(\n|\r\n|\r)){1,3}",
    ) {
        let size = Size::new(4).unwrap();
        match RulesFile::read(text.as_bytes()).and_then(|file| file.puzzle(size)) {
            Ok((board, rules)) => {
                let rules = Rules::new(size, rules).unwrap();
                let puzzle = rules.puzzle(&board).unwrap();
                prop_assert_eq!(Ok(solve(puzzle)), solve_with(puzzle, Method::Whole(Recipe::default()), Deadline::NEVER));
            }
            Err(error) => {
                let RuleError::Text { line, column, .. } = error else { panic!("{error}") };
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                let at = text.lines().nth(line - 1).unwrap().chars().nth(column - 1);
                prop_assert!(at.is_some_and(|symbol| symbol != ' '), "{error}");
            }
        }
    }
}

#[test]
fn windoku_has_its_four_blocks() {
    let mut cells = vec![0; 81];
    cells[..9].copy_from_slice(&[9, 1, 8, 2, 7, 3, 6, 4, 5]);
    agrees_with_the_oracle(
        &Sample { side: 9, rules: vec!["windoku".into()], cells },
        &[Recipe::default()],
    );
}

#[test]
fn each_fault_is_named_with_its_file_line_and_column() {
    let scratch = Scratch::new();
    let cases = [
        ("killer 7 r1c1", "2:1: \"killer\" is not a rule"),
        ("cage 7 r1c1 r10c2", "2:13: r10c2 is off a 9x9 board"),
        ("thermo r1c1, r1c1", "2:14: r1c1 stands twice"),
        ("one-of r1c1 10", "2:13: 10 is out of range"),
        ("double r1c1", "2:1: the rule needs a cell"),
        ("cage r1c1", "2:6: \"r1c1\" is not a total"),
        ("diagonal r1c1", "2:10: \"r1c1\" follows a complete rule"),
    ];
    for (line, cause) in cases {
        scratch.write("p.rules", format!("# a puzzle\n{line}"));
        scratch.run(PROGRAM, "why p.rules").refused(&format!("p.rules:{cause}"));
        scratch.run(PROGRAM, "solve --empty --rules p.rules").refused(&format!("p.rules:{cause}"));
    }
    scratch.write("p.rules", "size 4\ngiven r1c1=1");
    scratch.run(PROGRAM, "solve --empty --rules p.rules").refused("p.rules: it has givens");
    scratch
        .run(PROGRAM, "why --size 9 p.rules")
        .refused("p.rules:1:6: the size is 4x4 here and 9x9 elsewhere");
    scratch.write("p.rules", "#".repeat(RULES_LIMIT + 1));
    scratch.run(PROGRAM, "why p.rules").refused("larger than the limit");
    scratch.write("p.rules", "# nothing");
    scratch.run(PROGRAM, "why p.rules").refused("no rule and no given");
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let (scratch, text) =
        (Scratch::new(), "\u{feff}SIZE 4 # small\r\nCage 7, R1C1, r1c2\rgiven r1c3=2\n");
    scratch.write("a.rules", text);
    scratch.write("b.RULES", text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec());
    assert_eq!(
        scratch.run(PROGRAM, "solve --format line a.rules b.RULES").out,
        "3421123421434312\n".repeat(2)
    );
}

#[test]
fn a_rule_that_cannot_hold_is_no_completion_and_a_broken_one_is_named() {
    let hopeless = run("why --empty --rule diagonal --rule 'cage 2 r1c1 r1c2' --format json", "");
    assert_eq!((hopeless.code, &hopeless.object()["rules"]), (1, &json!(["cage 2 r1c1 r1c2"])));
    let broken = run("check --rule 'thermo r1c4 r1c3' --format json", PUZZLE).object();
    assert_eq!(
        broken["reason"],
        "the givens break a rule: \"thermo r1c4 r1c3\" does not allow r1c4=9 r1c3=5"
    );
}

#[test]
fn clauses_name_the_rule_behind_them() {
    let options = "--size 4 --empty --rule 'thermo r1c1 r1c2 r1c3 r1c4' --rule 'cage 7 r2c1 r3c1'";
    let annotated = run(&format!("encode --annotate {options}"), "").out;
    assert!(
        annotated.contains("\nc thermo r1c1 r1c2 r1c3 r1c4 on r1c1 r1c2\n")
            && annotated.contains("\nc cage 7 r2c1 r3c1\n")
    );
    let annotated =
        run("encode --annotate --rules-only --rule 'cage 18 r1c1-r1c3' --numbering rcd", "").out;
    assert!(
        annotated.contains("\nc   1000 means \"cage 18 (r1c1 to r1c3) is the set {1, 8, 9}\"\n")
    );
    assert!(annotated.contains(" means \"cage 18 (r1c1 to r1c3) has an 8\"\n"));
    let contradiction =
        run("propagate --size 4 --rule 'double r1c1 r1c2' --format json 31..............", "")
            .object();
    assert_eq!(contradiction["contradiction"]["rule"], "double r1c1 r1c2");
}

#[test]
fn a_sum_of_any_length_stays_polynomial() {
    let size = Size::CLASSIC;
    let extra = |length: usize| {
        let rules =
            Rules::new(size, [Rule::Sum(5 * length as u32, size.cells().take(length).collect())])
                .unwrap();
        Recipe::default().encode(rules.puzzle(&Board::EMPTY).unwrap(), &[]).clause_count() - 11988
    };
    assert!((extra(40)..5 * extra(40)).contains(&extra(80)) && extra(80) < 80 * 80 * 81);
}
