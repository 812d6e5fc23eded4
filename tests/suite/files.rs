//! No command loses or mixes up a file.
#![cfg(target_os = "linux")]

use std::{fs, os::unix::fs::PermissionsExt};

use crate::binary::*;

fn folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("p.txt", UNSOLVABLE);
    scratch.write("good.txt", PUZZLE);
    scratch.write("old", "precious");
    scratch.write("r.txt", "diagonal");
    assert_eq!(scratch.shell("ln p.txt hard; ln -s p.txt soft; ln -s new dangling").code, 0);
    scratch
}

/// The name and contents of everything in the folder.
fn contents(scratch: &Scratch) -> String {
    scratch.shell("ls -A; cat * 2> /dev/null").out
}

#[test]
fn an_output_that_is_an_input_or_another_output_is_refused_with_nothing_written() {
    let scratch = folder();
    let before = contents(&scratch);
    for line in [
        "why p.txt --proof ./p.txt",
        "why --proof p.txt < p.txt",
        "trace --html p.txt < p.txt",
        "trace p.txt --html hard",
        "propagate soft --html p.txt",
        "compare good.txt p.txt --html soft",
        "why p.txt --cnf o --proof ./o",
        "why p.txt --cnf new --proof dangling",
        "why p.txt --cnf old --proof r.txt --rules r.txt",
        "why p.txt --proof old >> old",
        "solve good.txt p.txt >> p.txt",
        "solve < p.txt >> hard",
        "grade old --givens p.txt >> p.txt",
        "verify p.txt old >> old",
    ] {
        scratch.shell(&format!("sudoku-sat {line}")).refused("are the same file");
        assert_eq!(contents(&scratch), before, "{line}");
    }
    assert_eq!(
        (scratch.shell("sudoku-sat solve p.txt 2>> p.txt").code, contents(&scratch)),
        (2, before)
    );
}

#[test]
fn no_output_replaces_boards_or_rules_or_takes_a_folders_name() {
    let scratch = folder();
    scratch.write("small.txt", "Week 1\n.3..\n4...\n.4..\n1.3.\n");
    scratch.write("zeros.txt", "1 2 3 4 5 6 7 0 0\n".repeat(9));
    scratch.write("mistyped.txt", &PUZZLE[1..]);
    scratch.write("slip.rules", "cgae 3 r1c1 r1c2\ncage 7 r2c1 r2c2\n");
    scratch.write("late.txt", "# a comment that goes on\n".repeat(50_000) + PUZZLE);
    scratch.write("greek.txt", "α..β............");
    let before = contents(&scratch);
    scratch
        .run(PROGRAM, "trace --empty --size 4 --digits αβγδ --html greek.txt")
        .refused("boards or rules");
    scratch.run(PROGRAM, "trace p.txt --html late.txt").refused("boards or rules");
    scratch.run(PROGRAM, "why p.txt --cnf - --proof -").refused("the output - and the output -");
    for option in
        ["compare p.txt --html", "trace p.txt --html", "why p.txt --cnf", "why p.txt --proof"]
    {
        for file in ["good.txt", "r.txt", "small.txt", "zeros.txt", "mistyped.txt", "slip.rules"] {
            scratch.run(PROGRAM, &format!("{option} {file}")).refused("boards or rules");
        }
        for folder in ["fresh/", "fresh/.", "."] {
            scratch.run(PROGRAM, &format!("{option} {folder}")).refused("is a folder");
        }
    }
    assert_eq!(contents(&scratch), before);
}

#[test]
fn our_own_outputs_can_be_written_again() {
    let scratch = folder();
    scratch.write("typo.txt", include_str!("../../docs/boards/typo.txt"));
    for line in [
        "why typo.txt --cnf f.cnf --proof f.drat",
        "why p.txt --cnf f.cnf --proof f.drat",
        "trace typo.txt --html page.html",
        "propagate p.txt --html page.html",
        "compare p.txt --timeout 600 --html page.html",
    ] {
        for _ in 0..2 {
            assert_eq!(scratch.run(PROGRAM, line).code, 1, "{line}");
        }
    }
}

#[test]
fn where_nothing_is_written_it_is_said_and_nothing_is_lost() {
    let scratch = folder();
    let before = contents(&scratch);
    for (line, code) in [
        ("why good.txt --proof old --cnf new", 0),
        ("trace good.txt --html old --timeout 0.000001", 3),
        ("compare r.txt --html old", 2),
    ] {
        let result = scratch.run(PROGRAM, line);
        assert!(
            result.code == code && result.err.contains(", so no ") && result.err.contains("old"),
            "{result:?}"
        );
        assert_eq!(contents(&scratch), before);
    }
}

#[test]
fn a_write_that_fails_leaves_every_old_file() {
    let scratch = folder();
    let before = contents(&scratch);
    scratch
        .shell("trap '' XFSZ; ulimit -f 8; sudoku-sat why p.txt --cnf old")
        .refused("cannot write old");
    scratch
        .shell("sudoku-sat why p.txt --cnf old --proof missing/p")
        .refused("cannot write missing/p");
    assert_eq!(contents(&scratch), before);
}

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    let scratch = folder();
    assert_eq!(
        scratch
            .shell(
                "chmod 640 old; ln -s old link; sudoku-sat why p.txt --cnf link --proof dangling"
            )
            .code,
        1
    );
    assert_eq!(scratch.read("old"), Some(run("encode", UNSOLVABLE).out));
    assert_eq!(scratch.read("new").unwrap().lines().last(), Some("0"));
    assert_eq!(
        fs::metadata(scratch.path().join("old")).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(scratch.path().join("link").is_symlink());
}

#[test]
fn pipes_and_devices_are_written_to_and_a_broken_one_is_a_failure() {
    let (scratch, formula) = (folder(), run("encode", UNSOLVABLE).out);
    for line in [
        "sudoku-sat why p.txt --cnf /dev/stdout --proof /dev/null",
        "sudoku-sat why p.txt --cnf /dev/stdout > new; cat new",
        "sudoku-sat why p.txt --cnf - --proof /dev/null; ls ./- 2> /dev/null",
        "mkfifo pipe; sudoku-sat why p.txt --cnf pipe > /dev/null & cat pipe",
    ] {
        assert!(scratch.shell(line).out == formula, "{line}");
    }
    scratch
        .shell("head -c 1 pipe > /dev/null & sudoku-sat why p.txt --cnf pipe")
        .refused("cannot write pipe: Broken pipe");
}
