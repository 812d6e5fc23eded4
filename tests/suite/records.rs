//! Tables and JSON objects: one record gets one line of output.

use serde_json::json;

use crate::binary::*;

/// A letter for each line of output: the `P`uzzle, its `S`olution, the `C`onflict, or an `e`rror.
fn letters(options: &str, text: &str) -> String {
    let letter = |record: serde_json::Value| match record["board"].as_str() {
        Some(PUZZLE) => 'P',
        Some(SOLUTION) => 'S',
        Some(CONFLICT) => 'C',
        Some(other) => panic!("{other} is not in\n{text}"),
        None => 'e',
    };
    run(&format!("check --format json {options}"), text).objects().into_iter().map(letter).collect()
}

#[test]
fn each_record_keeps_its_place() {
    let (p, s, c) = (PUZZLE, SOLUTION, CONFLICT);
    let cases = [
        ("PeC", format!("puzzle,solution\n{p},{s}\n,{s}\n{c},\n,\n")),
        ("ePC", format!("id,grid,rating\n1,,3\n2,{p},2\n#3,{c},4\n")),
        ("PeC", format!("puzzle\n{p}\nnot found\n{c}\n")),
        ("PC", format!("| model | score | grid |\n|-|-|-|\n| a | 1 | {p} |\n| b | 7 % | {c} |")),
        ("eC", format!("id,puzzle,note\n1,{p},\"a\n2,{p},\"b\n3,{c},c\n")),
        ("PeC", json!([{"grid": p}, {"grid": ""}, {"grid": c}]).to_string()),
        ("PeC", json!({"data": [{"grid": p}, {"grid": null}, {"grid": c}]}).to_string()),
        ("PeC", json!([p, "", c]).to_string()),
        ("PeC", json!({"puzzle": {"0": p, "1": null, "2": c}}).to_string()),
        ("PC", json!({"data": [[p, s], [c]]}).to_string()),
        ("PeC", json!([p, null, c]).to_string()),
        ("PPC", json!({"easy": p, "fair": p, "hard": c}).to_string()),
        ("PC", json!({"easy": p, "hard": c}).to_string()),
        ("PC", json!({"easy": {"puzzle": p, "solution": s}, "hard": {"puzzle": c}}).to_string()),
        ("PC", json!({"by": {"name": "us"}, "puzzles": [p, c], "solutions": [s, s]}).to_string()),
        ("P", json!({"question": format!("Solve {p}"), "about": {"puzzle": p}}).to_string()),
        (
            "P",
            json!({"input": p, "output": s, "empty": [[0, 0], [0, 1], [0, 4], [0, 5]]}).to_string(),
        ),
        ("P", format!("print('a board', end='')\n{p}")),
    ];
    for (expected, text) in cases {
        assert_eq!(letters("", &text), expected, "{text}");
    }
}

#[test]
fn a_record_with_two_readings_is_refused_until_a_field_is_named() {
    let (p, s, c) = (PUZZLE, SOLUTION, CONFLICT);
    let cases = [
        (json!({"puzzle": p, "puzzle2": c}).to_string(), "under \"puzzle2\"", "puzzle2", "C"),
        (json!({"puzzle": p, "meta": {"puzzle": c}}).to_string(), "\"meta.puzzle\"", "puzzle", "P"),
        (format!("puzzle;state\n{p};{c}"), "under \"state\"", "STATE", "C"),
        (json!({"puzzle": p, "cages": [{"sum": 5}]}).to_string(), "\"cages\"", "puzzle", "P"),
        (json!({"rules": ["diagonal"], "grid": p}).to_string(), "\"rules\"", "grid", "P"),
        (json!({"grid": p, "killerCages": []}).to_string(), "\"killerCages\"", "grid", "P"),
        (format!("id,solution\n1,{s}"), "no board in this record", "solution", "S"),
    ];
    for (text, cause, field, expected) in cases {
        let refused = run("solve --format line", &text);
        assert_eq!((refused.code, &*refused.out), (2, "error\n"), "{text}");
        assert!(refused.err.contains(cause) && refused.err.contains("--field"), "{refused:?}");
        assert_eq!(letters(&format!("--field {field}"), &text), expected);
    }
    let misspelt = run("why --field puzle", format!("id,puzzle\n1,{p}"));
    misspelt.refused("no column or key named \"puzle\"");
}

#[test]
fn check_only_keeps_bytes_endings_and_quoted_line_breaks() {
    let scratch = Scratch::new();
    let header = "\u{feff}town,puzzle\r\n".as_bytes();
    let kept = [b"\"Z\xfcrich\r\nWest\",", PUZZLE.as_bytes(), b"\r\n"].concat();
    scratch.write("all.csv", [header, format!("Bern,{CONFLICT}\r\n").as_bytes(), &kept].concat());
    scratch.shell("sudoku-sat check --only unique all.csv > kept.csv");
    assert_eq!(std::fs::read(scratch.path().join("kept.csv")).unwrap(), [header, &kept].concat());

    let markdown = format!("| id | puzzle |\n|----|--------|\n| 1 | {PUZZLE} |\n");
    assert_eq!(run("check --only unique", &markdown).out, markdown);
    let object = format!("{{\"id\": 1,\n \"puzzle\": \"{PUZZLE}\"}}");
    let list = format!("[{{\"puzzle\": \"{CONFLICT}\"}}, {object}]");
    assert_eq!(run("check --only unique", list).out, object + "\n");
}
