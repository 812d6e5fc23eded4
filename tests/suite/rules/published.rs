//! The rules of published puzzles: lines, clues outside the grid, tables, and runs of cells.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use serde_json::json;
use strum::VariantArray;
use sudoku_sat::{
    Board, Count, Deadline, Rules,
    board::{Cell, Size},
    cnf::{Recipe, RelationEncoding, SumEncoding},
    count,
    lab::{Rubric, Verdict, grade},
    rules::{Rule, RuleFault, RuleKind},
    solve,
};

use super::agrees_with_the_oracle;
use crate::{
    binary::*,
    boards::*,
    encodings::recipes,
    oracle::{self, Cells, Oracle},
};

/// Each rule with its number of 4x4 grids.
const COUNTS: [(&str, usize); 12] = [
    ("whisper 2 r1c1-r1c4", 24),
    ("renban r1c1 r2c2 r3c3", 72),
    ("equal r1c1 r3c2 r4c4", 72),
    ("between r1c1-r4c4", 24),
    ("contains 1 1 r2c2 r2c3 r3c2 r3c3", 36),
    ("equal-sums r1c1 r2c2 = r3c3", 24),
    ("sandwich 5 r1c1-r1c4", 48),
    ("skyscraper 2 r4c1-r1c1", 132),
    ("x-sum 5 r1c1-r1c4", 24),
    ("all-xv", 8),
    ("all-dots", 0),
    ("table r1c1 r2c2 1 2, 2 4", 48),
];

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

fn rules(side: usize, line: &str) -> Rules {
    Rules::new(size(side), [line.parse().unwrap()]).unwrap()
}

fn name(cell: usize, side: usize) -> String {
    format!("r{}c{}", cell / side + 1, cell % side + 1)
}

/// A rule of one kind on random cells, with random numbers.
fn random_rule(kind: usize, side: usize, random: &mut Rng) -> String {
    let mut names = (0..side * side).map(|cell| name(cell, side)).collect_vec();
    if random.bool() {
        names = names.chunks(side).nth(random.usize(..side)).unwrap().to_vec();
    }
    random.shuffle(&mut names);
    names.truncate(random.usize(3..=5));
    let (all, total) = (names.join(" "), random.usize(..3 * side));
    let mut digits = |count: usize| (0..count).map(|_| random.usize(1..=side)).join(" ");
    match kind {
        0 => format!("whisper {} {all} {}", total / 5, names[0]),
        1 => format!("renban {all}"),
        2 => format!("equal {}", names[..2 + total % 2].join(" ")),
        3 => format!("between {all}"),
        4 => format!("contains {} {all}", digits(1 + total % 3)),
        5 => format!("equal-sums {} = {}", names[..2].join(" "), names[2..].join(" ")),
        6 => format!(
            "equal-sums {0} {1} = {2} {0} = {3}",
            names[0],
            names[1],
            names[2],
            names[1 + total % 2..].join(" ")
        ),
        7 => format!("sandwich {total} {all}"),
        8 => format!("skyscraper {} {all}", total % 5),
        9 => format!("x-sum {total} {all}"),
        _ => format!("table {} {}", names[..2].join(" "), (0..side).map(|_| digits(2)).join(", ")),
    }
}

/// The lines that mark every dot, or every X and V, of a grid, and the rule that says so.
fn all_marks(grid: &Cells, side: usize, are_dots: bool) -> Vec<String> {
    let mut lines = vec![if are_dots { "all-dots" } else { "all-xv" }.to_owned()];
    for (a, b) in (0..side * side).tuple_combinations() {
        let mark = match (grid[a].min(grid[b]), grid[a].max(grid[b])) {
            _ if b != a + side && (b != a + 1 || b % side == 0) => continue,
            (low, high) if are_dots && high == low + 1 => "consecutive".into(),
            (low, high) if are_dots && high == 2 * low => "double".into(),
            (low, high) if !are_dots && [5, 10].contains(&(low + high)) => {
                format!("sum {}", low + high)
            }
            _ => continue,
        };
        let (a, b) = if grid[a] < grid[b] { (a, b) } else { (b, a) };
        lines.push(format!("{mark} {} {}", name(a, side), name(b, side)));
    }
    lines
}

/// A mixture of the older rules, with some of these added. Most are kept by one of its completions.
fn wider_mixture() -> impl Strategy<Value = Sample> {
    (mixture(), any::<u64>()).prop_map(|(mut sample, seed)| {
        let (side, random) = (sample.side, &mut Rng::with_seed(seed));
        let completion = sample.oracle().any_completion(&sample.cells);
        let grid = completion.unwrap_or_else(|| patterned_grid(side, random));
        for _ in 0..random.usize(1..=side) {
            let (kind, is_blind) = (random.usize(..11), random.u8(..20) == 0);
            let is_kept = |rule: &String| {
                is_blind
                    || !Oracle::new(side, &["no-boxes".into(), rule.clone()]).breaks_a_rule(&grid)
            };
            sample.rules.extend((0..60).map(|_| random_rule(kind, side, random)).find(is_kept));
        }
        if random.u8(..6) == 0 {
            // Now and then a mark is forgotten.
            let marks = all_marks(&grid, side, random.bool());
            sample.rules.extend(marks.into_iter().filter(|_| random.u8(..60) > 0));
        }
        sample
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn wider_mixtures_agree_with_the_oracle_under_every_option(
        sample in wider_mixture(),
        base in prop::sample::select(recipes()),
    ) {
        let options = iproduct!(RelationEncoding::VARIANTS, SumEncoding::VARIANTS, [true, false]);
        let options = options.map(|(&relation, &sum, implied)| Recipe { relation, sum, implied, ..base });
        agrees_with_the_oracle(&sample, &options.collect_vec());
        for line in sample.rules {
            prop_assert_eq!(line.to_uppercase().parse::<Rule>().unwrap().to_string(), line);
        }
    }
}

#[test]
fn each_rule_leaves_its_number_of_grids() {
    for (line, grids) in COUNTS {
        let counted = run(&format!("count --size 4 --empty --rule '{line}'"), "");
        assert_eq!(counted.out, format!("{grids}\n"), "{line}");
    }
}

#[test]
fn a_run_stands_for_its_cells_in_any_direction() {
    for (short, long) in [
        ("thermo r1c3-r1c1 r2c1-r3c1", "thermo r1c3 r1c2 r1c1 r2c1 r3c1"),
        ("sum 9 R3C1-R1C3", "sum 9 r3c1 r2c2 r1c3"),
        ("renban r3c3–r1c1 r4c4-r4c4", "renban r3c3 r2c2 r1c1 r4c4"),
        ("double r1c1-r1c2", "double r1c1 r1c2"),
        ("equal-sums r1c1-r1c2=r2c1 =r3c1", "equal-sums r1c1 r1c2 = r2c1 = r3c1"),
        ("table r1c1-r1c2 1,2,2,4", "table r1c1 r1c2 1 2, 2 4"),
        ("table r1c1-r1c2 1,2 2,4", "table r1c1 r1c2 1 2, 2 4"),
    ] {
        assert_eq!(short.parse::<Rule>().unwrap(), long.parse::<Rule>().unwrap());
        assert_eq!(short.parse::<Rule>().unwrap().to_string(), long);
    }
    let cells = [Cell::new(1, 1).unwrap(), Cell::new(1, 2).unwrap()];
    assert_eq!("cage 3 r1c1-r1c2".parse::<Rule>().unwrap(), Rule::Cage(3, cells.into()));
}

#[test]
fn a_malformed_rule_is_refused_at_its_column() {
    let scratch = Scratch::new();
    for (line, cause) in [
        ("renban r1c1-r2c3", "8: r1c1-r2c3 is not straight"),
        ("renban r2c2 r1c8-r1c10", "13: r1c10 is off a 9x9 board"),
        ("renban r1c1-r1c3 r1c3-r3c3", "18: r1c3 stands twice"),
        ("whisper 5 r1c1 r1c2 r1c2", "21: r1c2 stands twice"),
        ("whisper r1c1 r1c2", "9: \"r1c1\" is not a gap"),
        ("double r1c1-r1c3", "8: this run has more cells"),
        ("one-of r1c1-r1c2 3", "8: this run has more cells"),
        ("between r1c1 r1c2", "1: the rule needs at least three cells"),
        ("contains r1c1", "10: \"r1c1\" is not a digit"),
        ("contains 1 10 r1c1", "12: 10 is out of range"),
        ("contains 1 2", "1: the rule needs a cell"),
        ("equal-sums r1c1 r1c2", "1: the rule needs two sides"),
        ("equal-sums r1c1 = = r1c2", "19: \"=\" is not a cell"),
        ("equal-sums r1c1 =", "1: the rule needs a cell"),
        ("equal-sums r1c1=r1c2 r1c2", "22: r1c2 stands twice"),
        ("table r1c1 r1c2", "1: the rule needs a digit"),
        ("table r1c1 r1c2 1 2 3", "21: this tuple is not whole"),
        ("table r1c1 r1c2 1 2 3, 4 5 6", "21: this tuple is not whole"),
        ("sandwich -1 r1c1-r1c9", "10: \"-1\" is not a total"),
        ("all-dots r1c1", "10: \"r1c1\" follows a complete rule"),
    ] {
        scratch.write("p.rules", line);
        scratch.run(PROGRAM, "why p.rules").refused(&format!("p.rules:1:{cause}"));
    }
}

#[test]
fn errors_help_and_the_manual_name_every_rule() {
    let error = "zipper r1c1".parse::<Rule>().unwrap_err().to_string();
    let manual = include_str!("../../../docs/rules.md");
    let help = run("solve --help", "").out;
    for kind in RuleKind::all() {
        assert!(help.contains(&kind.usage()), "{kind:?}");
        assert!(error.contains(kind.word()), "{kind:?}");
        assert!(manual.contains(&format!("| `{}` |", kind.usage())), "{kind:?}");
    }
}

#[test]
fn a_diagram_that_is_too_large_is_refused() {
    let digits = (1..=25).join(" ");
    let rule = format!("contains {digits} r1c1-r1c25 r2c1-r2c25").parse().unwrap();
    assert!(matches!(Rules::new(Size::LARGEST, [rule]), Err(RuleFault::LargeDiagram(_))));
    // This state remembers every digit, so no two paths meet until the end.
    let remember = |seen: &u64, digit: u32| Some(seen.wrapping_mul(10).wrapping_add(digit.into()));
    let rule = Rule::own("memory", Size::CLASSIC.cells(), 0, remember, |_| true);
    assert!(matches!(Rules::new(Size::CLASSIC, [rule]), Err(RuleFault::LargeDiagram(_))));
}

#[test]
fn a_rule_of_ones_own_is_like_any_other() {
    let step = |sum: &u32, digit| Some(sum + digit);
    let own = Rule::own("seven", size(4).cells().step_by(5).take(3), 0, step, |&sum| sum == 7);
    assert_eq!(own.to_string(), "seven r1c1 r2c2 r3c3");
    let own = Rules::new(size(4), [own]).unwrap();
    let expected = Oracle::new(4, &["sum 7 r1c1 r2c2 r3c3".into()]).completions(&vec![0; 16], 288);
    let empty = Board::empty(size(4));
    assert_eq!(count(own.puzzle(&empty).unwrap(), 288), Count::Exactly(expected.len()));

    let off_board = Rule::own("far", Cell::new(5, 5), (), |_, _| Some(()), |_| true);
    assert!(matches!(Rules::new(size(4), [off_board]), Err(RuleFault::OffBoard(..))));
    assert!(Rules::new(size(4), [Rule::own("none", None, (), |_, _| Some(()), |_| true)]).is_err());
}

#[test]
fn why_does_not_blame_all_dots_for_a_dot_that_it_left_out() {
    // Without its dots, all-dots would have no 4x4 grid. With them, only the cage is at fault.
    let marks = all_marks(&oracle::parse("1234341221434321"), 4, true).join("\n");
    let scratch = Scratch::new();
    scratch.write("p.rules", format!("size 4\n{marks}"));
    assert_eq!(scratch.run(PROGRAM, "solve p.rules").code, 0);
    scratch.write("p.rules", format!("size 4\n{marks}\ncage 2 r4c1 r4c2"));
    let blame = scratch.run(PROGRAM, "why --format json p.rules").object();
    assert_eq!(blame["rules"], json!(["cage 2 r4c1 r4c2"]));
}

#[test]
fn grade_proves_our_encodings_and_catches_a_near_miss() {
    let verdict = |encoded: &str, graded: &str| {
        let (rules, empty) = (rules(6, encoded), Board::empty(size(6)));
        let cnf = Recipe::default().encode(rules.puzzle(&empty).unwrap(), &[]).to_cnf();
        let report =
            grade(&cnf, &Rubric { rules: vec![graded.parse().unwrap()], ..Rubric::default() })
                .unwrap();
        (report.verdict, report.accepts_illegal.is_some(), report.rejects_legal.is_some())
    };
    // The first of each pair allows more than the second.
    for (weaker, stronger) in [
        ("whisper 2 r1c1-r1c3", "whisper 3 r1c1-r1c3"),
        ("different r1c1 r2c4 r3c2", "renban r1c1 r2c4 r3c2"),
        ("equal r1c1 r2c4", "equal r1c1 r2c4 r3c2"),
        ("between r1c1 r1c2 r1c4", "between r1c1-r1c4"),
        ("contains 1 r2c3 r2c4 r3c3 r3c4", "contains 1 1 r2c3 r2c4 r3c3 r3c4"),
        ("equal-sums r1c1 r1c2 = r3c3", "equal-sums r1c1 r1c2 = r3c3 = r5c5 r6c6"),
        ("sandwich 5 r1c1-r1c6", "sandwich 5 r1c1-r1c5"),
        ("skyscraper 3 r1c1-r1c3", "thermo r1c1-r1c4"),
        ("x-sum 10 r1c1-r6c6", "x-sum 10 r1c1-r4c4"),
        ("table r1c1 r3c3 1 2, 2 4, 3 3", "table r1c1 r3c3 1 2, 2 4"),
        ("sum 7 r1c1 r1c2", "table r1c1 r1c2 1 6, 3 4"),
    ] {
        assert_eq!(verdict(weaker, weaker), (Verdict::Correct, false, false), "{weaker}");
        assert_eq!(verdict(stronger, stronger), (Verdict::Correct, false, false), "{stronger}");
        assert_eq!(verdict(weaker, stronger), (Verdict::Wrong, true, false), "{weaker}");
        assert_eq!(verdict(stronger, weaker), (Verdict::Wrong, false, true), "{stronger}");
    }
}

#[test]
fn grade_proves_our_encodings_of_rules_with_very_many_tuples() {
    for line in ["sandwich 25 r1c1-r1c9", "x-sum 38 r1c1-r1c9", "equal-sums r1c1 r1c2 = r1c2 r1c1"]
    {
        let formula = run(&format!("encode --rules-only --amo product --rule '{line}'"), "").out;
        let graded = run(&format!("grade - --format json --timeout 600 --rule '{line}'"), formula);
        assert_eq!(graded.object()["verdict"], "correct", "{line}");
    }
}

#[test]
fn a_large_clue_on_a_large_board_settles_the_cells_that_it_leaves_out() {
    let first_row = |line: &str| {
        let (rules, empty) = (rules(12, line), Board::empty(size(12)));
        solve(rules.puzzle(&empty).unwrap()).completion().map(|grid| grid.rows()[0].clone())
    };
    assert_eq!(first_row("x-sum 78 r1c1-r1c12").unwrap(), "C123456789AB");
    assert_eq!(first_row("x-sum 77 r1c1-r1c12").unwrap(), "B23456789AC1");
    assert_eq!(first_row("sandwich 63 r1c1-r1c12").unwrap(), "13456789ABC2");
    assert_eq!(first_row("sandwich 64 r1c1-r1c12"), None);
    // That takes the row's total, which a proof's formula may not assume.
    let options = "--rules-only --annotate --size 12 --rule 'sandwich 63 r1c1-r1c12'";
    assert!(run(&format!("encode {options}"), "").out.contains("\nc implied by sandwich"));
    assert!(!run(&format!("encode --no-implied {options}"), "").out.contains("implied"));
}

/// A sample of each kind that has one, for the smallest grid of this size.
fn samples(side: usize, seed: u64) -> Vec<Rule> {
    let grid = solve(&Board::empty(size(side))).completion().unwrap();
    // A generator written out here, so that no library's update can change the draws.
    let mut state = seed;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let kinds = RuleKind::all().filter(|kind| kind.has_sample());
    kinds.map(|kind| kind.sample(&grid, &mut below).unwrap()).collect()
}

#[test]
fn a_sample_allows_some_grids_and_not_all() {
    for seed in 0..8 {
        for rule in samples(4, seed) {
            let grids = Oracle::new(4, &[rule.to_string()]).completions(&vec![0; 16], 288).len();
            // On so small a board, a few rules happen to follow from the units.
            assert!(grids > 1 && (grids < 288 || !rule.kind().usage().contains("TOTAL")), "{rule}");
        }
        for rule in samples(9, seed) {
            let rules = rules(9, &rule.to_string());
            assert_eq!(
                count(rules.puzzle(&Board::EMPTY).unwrap(), 50),
                Count::MoreThan(50),
                "{rule}"
            );
        }
    }
}

/// These must never change: an assignment stores only its seed.
#[test]
fn samples_are_what_they_always_were() {
    let drawn = [(4, 1), (9, 2), (16, 3)].into_iter().flat_map(|(side, seed)| samples(side, seed));
    assert_eq!(drawn.map(|rule| format!("{rule}\n")).join(""), include_str!("samples.txt"));
}

#[test]
fn generated_boards_are_proper_under_each_rule() {
    for (line, _) in COUNTS.into_iter().filter(|&(_, grids)| grids > 0) {
        let rules = rules(4, line);
        let oracle = Oracle::new(4, &[rules.variants()[0].to_string()]);
        let board = sudoku_sat::lab::Request::new(&rules, "x").board(0, Deadline::NEVER).unwrap();
        assert_eq!(oracle.completions(&cells(&board), 2).len(), 1, "{line}");
    }
}
