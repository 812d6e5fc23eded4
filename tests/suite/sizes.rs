//! Boards of every size, and other symbols.

use itertools::Itertools;
use sudoku_sat::{Deadline, Method, solve_with};

use crate::{binary::*, boards::*, encodings::recipes, oracle, rules::agrees_with_the_oracle};

#[test]
fn every_size_agrees_with_the_oracle() {
    for (side, seed) in
        (2..=25).cartesian_product(0..6).filter(|&(side, seed)| side <= 12 || seed < 2)
    {
        agrees_with_the_oracle(
            &plain_sample(side, 100 * seed + side as u64),
            &[Default::default()],
        );
    }
}

#[test]
fn every_encoding_serves_every_shape_of_box() {
    for side in [2, 4, 5, 6, 8, 12] {
        let (rules, board) = plain_sample(side, 1).read();
        let solved =
            |method| solve_with(rules.puzzle(&board).unwrap(), method, Deadline::NEVER).unwrap();
        assert!(
            recipes()
                .into_iter()
                .all(|recipe| solved(Method::Whole(recipe)) == solved(Method::Simplified)),
            "{side}"
        );
    }
}

#[test]
fn empty_boards_have_the_known_numbers_of_completions() {
    let cases = [
        ("--size 4", 288),
        ("--size 4 --rule no-boxes", 576),
        ("--size 5 --rule no-boxes", 161_280),
        ("--size 4 --rule diagonal", 48),
        ("--rule anti-knight --rule anti-king --rule non-consecutive", 72),
    ];
    for (options, count) in cases {
        assert_eq!(
            run(&format!("count --empty --limit 200000 --timeout 600 {options}"), "").out,
            format!("{count}\n")
        );
    }
}

#[test]
fn any_completion_of_the_largest_empty_board_is_legal() {
    let grid = oracle::parse(run("solve --size 25 --empty --any --format line", "").out.trim());
    assert!(
        grid.len() == 625
            && !grid.contains(&0)
            && !oracle::Oracle::new(25, &[]).breaks_a_rule(&grid)
    );
}

#[test]
fn the_smallest_latin_square_of_a_power_of_two_is_the_table_of_exclusive_or() {
    let grid = run("solve --size 16 --rule no-boxes --empty --format line", "").out;
    let table = (0..16).cartesian_product(0..16).map(|(row, column)| (row ^ column) + 1);
    assert_eq!(oracle::parse(grid.trim()), table.collect_vec());
}

#[test]
fn the_largest_empty_board_has_a_smallest_completion_within_the_time_limit() {
    let grid = run("solve --size 25 --empty --format line", "").out;
    let start = "123456789ABCDEFGHIJKLMNOP6789A12345GHIJKLMNOPBCDEFBCDEFGHIJKLMNOP123456789A";
    assert!(grid.starts_with(start), "{grid}");
    let grid = oracle::parse(grid.trim());
    assert!(!grid.contains(&0) && !oracle::Oracle::new(25, &[]).breaks_a_rule(&grid));
}

/// The whole formula is asked about one digit at a time, with no simplifier.
#[test]
fn runs_of_digits_change_no_answer_on_sparse_boards() {
    let cases = [
        (10, "no-boxes"),
        (12, "anti-knight"),
        (12, "anti-king"),
        (11, "no-boxes"),
        (12, "diagonal"),
    ];
    for ((side, rule), seed) in cases.into_iter().cartesian_product(0..4) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut cells = patterned_grid(side, &mut random);
        cells.iter_mut().filter(|_| random.u8(..12) > 0).for_each(|cell| *cell = 0);
        let sample = Sample { side, rules: vec![rule.into()], cells };
        let (rules, board) = sample.read();
        let solved = |method| solve_with(rules.puzzle(&board).unwrap(), method, Deadline::NEVER);
        assert_eq!(
            solved(Method::Simplified),
            solved(Method::Whole(Default::default())),
            "{sample:?}"
        );
    }
}

#[test]
fn a_time_out_outside_classic_names_the_ways_out() {
    let result = run("solve --size 25 --empty --timeout 0.001 --format line", "");
    assert!(
        result.code == 3
            && result.out == "timeout\n"
            && result.err.contains("--timeout")
            && result.err.contains("--any"),
        "{result:?}"
    );
    for command in [
        "check",
        "candidates",
        "count",
        "count --list",
        "why",
        "trace",
        "propagate --failed-literals",
        "generate --seed 1",
    ] {
        let input = if command.starts_with("generate") { "" } else { "--empty" };
        assert_eq!(
            run(&format!("{command} --size 25 {input} --timeout 0.000001"), "").code,
            3,
            "{command}"
        );
    }
}

#[test]
fn other_symbols_are_read_and_written() {
    let shifted = |text: &str| {
        text.bytes()
            .map(|byte| char::from(if byte == b'.' { byte } else { byte - 1 }))
            .collect::<String>()
    };
    assert_eq!(
        run("solve --digits 012345678 --format line", shifted(PUZZLE)).out.trim(),
        shifted(SOLUTION)
    );
    assert!(run("solve", shifted(PUZZLE)).err.contains("--digits 012345678"));
    assert_eq!(
        run("solve --size 4 --digits WORD d...............", "").out,
        "[\"DWOR\",\"ORWD\",\"WDRO\",\"RODW\"]\n"
    );
    assert!(run("check --size 4 --digits WORD DD..............", "").out.contains("has D twice"));
    run("solve --digits 0123", PUZZLE).refused("there are 4 symbols");
}

#[test]
fn the_size_is_never_guessed() {
    for (side, told) in [4, 6, 9, 12, 16, 25]
        .into_iter()
        .cartesian_product([4, 9, 16])
        .filter(|&(side, told)| side != told && side * side != told)
    {
        let text = oracle::text(&plain_sample(side, 2).cells);
        for form in
            [text.clone(), text.as_bytes().chunks(side).map(String::from_utf8_lossy).join("\n")]
        {
            let result = run(&format!("solve --size {told} --format line"), &form);
            assert!(
                result.code == 2
                    && result.err.contains("--size")
                    && result.out.lines().all(|line| line == "error"),
                "{told}\n{form}\n{result:?}"
            );
        }
    }
    run("solve --size 5 --empty", "").refused("no-boxes");
}

#[test]
fn what_solve_prints_at_any_size_reads_back() {
    for (side, format) in
        [4, 6, 8, 12, 16, 25].into_iter().cartesian_product(["pretty", "list", "line", "json"])
    {
        let mut cells = patterned_grid(side, &mut fastrand::Rng::with_seed(3));
        let grid = oracle::text(&cells);
        cells[..side].fill(0);
        let printed =
            run(&format!("solve --size {side} --format {format}"), oracle::text(&cells)).out;
        assert_eq!(
            run(&format!("solve --size {side} --format line"), &printed).out.trim(),
            grid,
            "{printed}"
        );
    }
}
