//! The main job, through the library.

use std::{collections::BTreeSet, time::Duration};

use itertools::Itertools;
use proptest::prelude::*;
use sudoku_sat::{
    Board, Count, Deadline, Method, Outcome, Status, TimedOut, candidates, check, complete_sudoku,
    completions, count, solve, solve_with,
};

use crate::{
    binary::*,
    boards::*,
    explaining::any_sample,
    oracle::{self, CLASSIC},
};

fn rows(text: &str) -> Vec<&str> {
    (0..9).map(|row| &text[9 * row..][..9]).collect()
}

#[test]
fn fills_a_nearly_full_board() {
    let board =
        "1.3456789 456.89123 789123456 2345.7891 56789.2.4 89123456. 3456789.2 678912345 .12345678";
    let answer =
        "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678";
    assert_eq!(complete_sudoku(&board.split(' ').collect_vec()).unwrap().join(" "), answer);
}

#[test]
fn a_repeated_digit_gives_the_empty_list_and_names_the_conflict() {
    assert_eq!(complete_sudoku(&rows(CONFLICT)), Ok(vec![]));
    let Outcome::Conflict(conflict) = solve(&CONFLICT.parse::<Board>().unwrap()) else { panic!() };
    assert_eq!(conflict.givens().iter().join(" "), "r1c1=3 r2c2=3");
    assert_eq!(conflict.to_string(), "box 1 has 3 twice, at r1c1 and r2c2");
}

#[test]
fn a_cell_with_no_digit_left_gives_the_empty_list_and_no_conflict() {
    assert_eq!(complete_sudoku(&rows(UNSOLVABLE)), Ok(vec![]));
    assert_eq!(solve(&UNSOLVABLE.parse::<Board>().unwrap()), Outcome::Unsolvable);
}

#[test]
fn the_empty_board_gives_the_smallest_grid() {
    assert_eq!(complete_sudoku(&["........."; 9]).unwrap(), rows(SMALLEST_GRID));
}

#[test]
fn malformed_rows_are_errors_that_say_where() {
    let with_row_5 = |row| {
        let mut board = ["........."; 9];
        board[4] = row;
        complete_sudoku(&board).unwrap_err().to_string()
    };
    assert_eq!(with_row_5("........"), "line 5, column 9: row 5 has 8 cells, expected 9");
    assert_eq!(with_row_5(".........."), "line 5, column 10: row 5 has 10 cells, expected 9");
    assert!(with_row_5("..0......").starts_with("line 5, column 3: '0' is not a cell"));
    assert!(with_row_5(".......é.").starts_with("line 5, column 8: 'é' is not a cell"));
    for count in [0, 8, 10] {
        let error = complete_sudoku(&vec!["........."; count]).unwrap_err();
        assert_eq!(error.fault.to_string(), format!("the board has {count} rows, expected 9"));
    }
}

#[test]
fn a_passed_deadline_is_a_time_out_and_a_distant_one_changes_nothing() {
    for method in [Method::Simplified, Method::Whole(Default::default())] {
        let within = |limit| solve_with(&Board::EMPTY, method, Deadline::after(limit));
        assert_eq!(within(Duration::ZERO), Err(TimedOut));
        assert_eq!(within(Duration::from_secs(3600)), Ok(solve(&Board::EMPTY)));
    }
}

#[test]
fn a_count_that_runs_out_of_time_says_how_far_it_came() {
    let arguments = "count --empty --limit 1000000000000 --timeout 0.5";
    let (text, json) = (run(arguments, ""), run(&format!("{arguments} --format json"), ""));
    let found = text.out.trim().strip_prefix("timeout after finding ").unwrap();
    assert!(text.code == 3 && found.parse::<usize>().unwrap() > 0, "{text:?}");
    assert_eq!((json.code, &json.object()["status"]), (3, &"timeout".into()));
    assert!(json.object()["found"].as_u64().unwrap() > 0);
}

#[test]
fn candidates_prints_a_record_for_each_board() {
    let open = format!("{:.<81}", "1234567");
    let boards = [&open, PUZZLE, UNSOLVABLE, CONFLICT].join("\n");
    let result = run("candidates --format json", boards);
    let objects = result.objects();
    let statuses = objects.iter().map(|object| object["status"].as_str().unwrap()).collect_vec();
    assert_eq!((result.code, statuses), (1, vec!["multiple", "unique", "unsolvable", "conflict"]));
    let [open, proper, unsolvable, _] = [0, 1, 2, 3].map(|board| {
        let cells = objects[board]["candidates"].as_array().unwrap();
        cells.iter().map(|cell| cell.as_str().unwrap()).collect_vec()
    });
    assert_eq!(open[6..11], ["7", "89", "89", "456789", "456789"]);
    assert_eq!(proper.concat(), SOLUTION);
    assert_eq!(unsolvable, [""; 81]);
}

/// Each placement that the oracle finds a completion with.
fn true_candidates(sample: &Sample) -> Vec<(usize, u8)> {
    let (oracle, mut found) = (sample.oracle(), BTreeSet::new());
    if !oracle.has_completion(&sample.cells) {
        return Vec::new();
    }
    for (cell, digit) in (0..sample.cells.len()).cartesian_product(1..=sample.side as u8) {
        if [0, digit].contains(&sample.cells[cell]) && !found.contains(&(cell, digit)) {
            let completion = oracle.any_completion(&oracle::with(&sample.cells, cell, digit));
            found.extend(completion.into_iter().flatten().enumerate());
        }
    }
    found.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn candidates_are_the_digits_of_the_oracles_completions(sample in any_sample()) {
        let (rules, board) = sample.read();
        let (puzzle, expected) = (rules.puzzle(&board).unwrap(), true_candidates(&sample));
        let found = candidates(puzzle);
        let cells = board.size().cells().enumerate();
        let digits = cells.flat_map(|(index, cell)| found.digits(cell).map(move |digit| (index, digit.value())));
        prop_assert_eq!(&digits.collect_vec(), &expected);
        prop_assert_eq!(found.status(), check(puzzle));
        let forced = expected.iter().counts_by(|(cell, _)| cell).into_values().filter(|&digits| digits == 1);
        prop_assert_eq!(found.backbone().count(), forced.count());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_answer_is_the_smallest_completion_or_none_exists(cells in any_board()) {
        let expected = CLASSIC.completions(&cells, 1).iter().map(oracle::text).join("");
        prop_assert_eq!(complete_sudoku(&rows(&oracle::text(&cells))).unwrap().concat(), expected);
        prop_assert_eq!(matches!(solve(&board(&cells)), Outcome::Conflict(_)), CLASSIC.breaks_a_rule(&cells));
    }

    #[test]
    fn simplifying_changes_no_answer(cells in any_board()) {
        let board = board(&cells);
        prop_assert_eq!(solve_with(&board, Method::Whole(Default::default()), Deadline::NEVER), Ok(solve(&board)));
    }

    #[test]
    fn checks_counts_and_lists_agree_with_the_oracle(cells in any_board(), limit in 1..20_usize) {
        let (board, expected) = (board(&cells), CLASSIC.completions(&cells, limit + 1));
        let listed = completions(&board).take(limit + 1).map(|grid| grid.to_string()).collect_vec();
        prop_assert_eq!(listed, expected.iter().map(oracle::text).collect_vec());
        let counted = if expected.len() > limit { Count::MoreThan(limit) } else { Count::Exactly(expected.len()) };
        prop_assert_eq!(count(&board, limit), counted);
        let found = match check(&board) {
            Status::Conflict(_) | Status::Unsolvable => 0,
            Status::Unique => 1,
            Status::Multiple => 2,
        };
        prop_assert_eq!(found, expected.len().min(2));
    }

    #[test]
    fn one_stray_character_is_refused_where_it_stands(cells in completable(30..=60), place in 0..81_usize, stray in "[^1-9.]") {
        let text = oracle::text(&cells);
        let mut rows = rows(&text).into_iter().map(String::from).collect_vec();
        rows[place / 9].replace_range(place % 9..=place % 9, &stray);
        let position = complete_sudoku(&rows).unwrap_err().position;
        prop_assert_eq!((position.line, position.column), (place / 9 + 1, place % 9 + 1));
    }
}
