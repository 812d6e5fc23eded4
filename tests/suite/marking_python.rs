//! `mark`, on programs that share no code with ours: those in `tests/solutions`.
#![cfg(unix)]

use std::fs;

use itertools::Itertools;

use crate::{binary::*, marking::*};

fn assignment(name: &str) -> String {
    fs::read_to_string(format!("docs/assignments/{name}.toml")).unwrap()
}

#[test]
#[ignore = "needs python3 and minisat"]
fn each_ready_assignment_gives_full_marks_to_its_solution() {
    for name in ["round-trip", "encodings", "variants", "dpll"] {
        let result = run(&format!("mark docs/assignments/{name}.toml tests/solutions"), "");
        assert!(result.code == 0 && result.out.starts_with("solutions: 20 of 20"), "{result:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_solution_with_one_slip_loses_marks() {
    for (name, file, right, slip, mark) in [
        (
            "variants",
            "variant.py",
            "max(d, e) == 2 * min(d, e)",
            "max(d, e) == 2 * min(d, e) or {d, e} == {5, 7}",
            "17.5",
        ),
        ("variants", "variant.py", "max(d, e) == 2 * min(d, e)", "d == 2 * e", "17.5"),
        (
            "variants",
            "variant.py",
            "permutations(DIGITS, len(cells))",
            "product(DIGITS, repeat=len(cells))",
            "10",
        ),
        (
            "variants",
            "variant.py",
            "(int(word[1]), int(word[3]))",
            "(int(word[3]), int(word[1]))",
            "5",
        ),
        (
            "encodings",
            "encode.py",
            "9 * cell + d] for cell, d",
            "81 * (cell % 9) + 9 * (cell // 9) + d] for cell, d",
            "4 right only in",
        ),
        ("dpll", "dpll.py", ", -abs(clauses[0][0]))", ",)", "12 there is a model"),
    ] {
        let scratch = class(&assignment(name), &[("a", "")]);
        let solution = fs::read_to_string(format!("tests/solutions/{file}")).unwrap();
        assert!(solution.contains(right));
        scratch.write(&format!("class/a/{file}"), solution.replace(right, slip));
        assert_mark(
            &scratch.run(PROGRAM, "mark a.toml class/a --format json").object(),
            mark,
            slip,
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn right_encoders_in_any_style_get_full_marks_and_the_usual_bugs_do_not() {
    let styles = [
        ("chatty", "10"),
        ("negative digit-first", "10"),
        ("sequential extended offset", "10"),
        ("guarded digit-first", "10"),
        ("simplified", "10"),
        ("simplified offset extended", "10"),
        ("simplified sequential digit-first", "10"),
        ("propagated extended digit-first", "10"),
        // This is a right encoder whose numbering counts columns first.
        ("transposed", "10"),
        ("box-by-box", "2? no numbering"),
        ("pool", "2? no numbering"),
        ("simplified compact", "2? no numbering"),
        ("missed-boxes", "0 too weak (box"),
        ("missed-boxes simplified", "0 too weak (box"),
        ("from-0", "2 counted from 0"),
        ("colliding", "2 share one variable"),
        ("no-givens", "0 is not kept"),
        ("no-last-cell simplified", "4 r9c9"),
    ];
    let script = format!("exec python3 {}/tests/solutions/styles.py", env!("CARGO_MANIFEST_DIR"));
    let names = (0..styles.len()).map(|place| format!("s{place:02}")).collect_vec();
    let scratch = class(
        &one_task("encoder", "", ""),
        &names.iter().map(|name| (&**name, &*script)).collect_vec(),
    );
    for (name, (style, _)) in names.iter().zip(styles) {
        scratch.write(&format!("class/{name}/style"), style);
    }
    let reports = scratch.shell("sudoku-sat mark a.toml class/* --format json").objects();
    for (report, (style, mark)) in reports.iter().zip_eq(styles) {
        assert_mark(report, mark, style);
    }
}
