//! `verify`, against the independent solver.

use itertools::Itertools;
use proptest::prelude::*;

use crate::{binary::*, boards::*, oracle};

fn verify(options: &str, boards: &str, answers: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("boards.txt", boards);
    scratch.write("answers.txt", answers);
    scratch.run(PROGRAM, &format!("verify boards.txt answers.txt {options}"))
}

#[test]
fn what_solve_prints_is_smallest_in_any_format() {
    let boards = [PUZZLE, CONFLICT, &".".repeat(81), UNSOLVABLE, SOLUTION].join("\n");
    for format in ["line", "list", "json"] {
        let result =
            verify("--smallest", &boards, &run(&format!("solve --format {format}"), &boards).out);
        assert_eq!(
            (result.code, &*result.err),
            (0, "5 answers: 5 smallest\n"),
            "{format}: {result:?}"
        );
    }
    let table = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n");
    assert_eq!(verify("--smallest", &table, &table).code, 0);
}

#[test]
fn the_reason_names_the_first_fault() {
    let empty = ".".repeat(81);
    let swapped = format!("27{}", &SOLUTION[2..]);
    let cases = [
        (PUZZLE, SMALLEST_GRID, "invalid", "the given r1c3=5 is not kept"),
        (PUZZLE, &swapped, "invalid", "has 2 twice"),
        (PUZZLE, PUZZLE, "invalid", "r1c1 holds no digit"),
        (PUZZLE, "[]", "invalid", "but there is one"),
        (PUZZLE, &SOLUTION[1..], "invalid", "80 cells"),
        (PUZZLE, "timeout", "invalid", "in place of an answer"),
        (&empty, SOLUTION, "valid", "a smaller one has r1c1=1"),
    ];
    for (board, answer, status, reason) in cases {
        let result = verify("--format json", board, answer);
        assert!(
            result.object()["status"] == status
                && result.object()["reason"].as_str().unwrap().contains(reason),
            "{result:?}"
        );
        assert_eq!(
            (result.code, verify("--smallest", board, answer).code),
            ((status == "invalid").into(), 1)
        );
    }
    assert_eq!(run("verify --empty --smallest -", SMALLEST_GRID).code, 0);
}

#[test]
fn unequal_numbers_are_an_error_before_any_mark() {
    verify("", &[PUZZLE; 3].join("\n"), &[SOLUTION; 2].join("\n"))
        .refused("has 3 boards and answers.txt has 2 answers");
    verify("", PUZZLE, &[SOLUTION; 2].join("\n"))
        .refused("has 1 board and answers.txt has 2 answers");
    run("verify - -", PUZZLE).refused("only one");
}

fn statuses(result: &Run) -> String {
    result.objects().iter().map(|mark| mark["status"].as_str().unwrap()).join(" ")
}

#[test]
fn with_a_line_for_each_board_no_answer_shifts_another() {
    let boards = [PUZZLE; 3].join("\n");
    let two = format!("{SOLUTION} {SMALLEST_GRID}");
    for odd in
        ["", "I cannot solve this.", PUZZLE, &SOLUTION[..9], "[[7, 2,", "# no", "diagonal", &two]
    {
        let result = verify("--format json", &boards, &format!("{SOLUTION}\n{odd}\n{SOLUTION}\n"));
        assert_eq!((result.code, &*statuses(&result)), (1, "smallest invalid smallest"), "{odd}");
    }
}

#[test]
fn a_copy_of_the_board_before_its_answer_is_skipped() {
    let grid = |board: &str| board.as_bytes().chunks(9).map(String::from_utf8_lossy).join("\n");
    let output = format!("Read:\n{}\nFound in 0.0012345 s:\n{}\n", grid(PUZZLE), grid(SOLUTION));
    let result = verify("--format json", &[PUZZLE; 2].join("\n"), &output.repeat(2));
    assert_eq!(statuses(&result), "smallest smallest");
    let board = PUZZLE.parse().unwrap();
    let answer = sudoku_sat::lab::Answer::parse(output.as_bytes(), &board, board.size());
    assert_eq!(answer, sudoku_sat::lab::Answer::Grid(SOLUTION.parse().unwrap()));
}

#[test]
fn a_right_answer_may_stand_in_other_text() {
    let cases = [
        (PUZZLE, format!("The answer is {SOLUTION}.")),
        (PUZZLE, format!("**{SOLUTION}**")),
        (PUZZLE, format!("Given:\n{PUZZLE}\nI found:\n{SOLUTION}")),
        (CONFLICT, "[]".into()),
    ];
    for (board, answer) in cases {
        let record = serde_json::json!({"puzzle": board, "out": answer}).to_string();
        assert_eq!(statuses(&run("verify - --answer-field out --format json", record)), "smallest");
    }
    verify("", &[PUZZLE; 2].join("\n"), &format!("prediction\n{SOLUTION}")).refused("1 answer");
}

#[test]
fn a_record_is_marked_by_the_field_that_is_named() {
    let guesses = [SOLUTION, "", SMALLEST_GRID, "[]"];
    let rows = guesses.map(|guess| format!("{PUZZLE},{SOLUTION},{guess}\n"));
    let table = format!("puzzle,solution,prediction\n{}", rows.concat());
    let object =
        |guess| serde_json::json!({"puzzle": PUZZLE, "solution": SOLUTION, "prediction": guess});
    for text in [table, guesses.map(object).iter().join("\n")] {
        verify("", &text, &text).refused("--answer-field");
        let options = "--format json --answer-field prediction";
        for result in [run(&format!("verify - {options}"), &text), verify(options, &text, &text)] {
            assert_eq!((result.code, &*statuses(&result)), (1, "smallest invalid invalid invalid"));
        }
        run("verify - --answer-field guess", &text).refused("no column or key named \"guess\"");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn marks_agree_with_the_oracle(sample in mixture(), choice in 0..4_usize) {
        let (scratch, all) = (Scratch::new(), sample.oracle().completions(&sample.cells, 3));
        let answer = all.get(choice).map_or("[]".into(), oracle::text);
        scratch.write("p.rules", sample.file());
        scratch.write("answer.txt", answer);
        let expected = if all.is_empty() || choice == 0 { "smallest" } else if choice < all.len() { "valid" } else { "invalid" };
        let marks = scratch.run(PROGRAM, "verify p.rules answer.txt --format json").objects();
        prop_assert_eq!(marks.iter().map(|mark| &mark["status"]).collect_vec(), [expected]);
    }
}
