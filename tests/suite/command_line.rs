//! Output formats, messages and exit codes of the real program.

use itertools::Itertools;
use serde_json::json;

use crate::binary::*;

const COMMANDS: [&str; 12] = [
    "solve",
    "check",
    "count",
    "encode",
    "decode",
    "compare",
    "trace",
    "propagate",
    "why",
    "grade",
    "generate",
    "verify",
];

fn mixed() -> String {
    format!("{PUZZLE}\n{CONFLICT}\n{}\n{UNSOLVABLE}\n", &PUZZLE[1..])
}

#[test]
fn a_bad_record_keeps_its_place_in_every_format() {
    let line = run("solve --format line", mixed());
    assert_eq!((line.code, line.out), (2, format!("{SOLUTION}\n[]\nerror\n[]\n")));
    assert_eq!(line.err, "error: <stdin>:3:1: the board has 80 cells, expected 81\n");

    let rows = (0..9).map(|row| &SOLUTION[9 * row..][..9]).collect_vec();
    assert_eq!(run("solve", mixed()).out, format!("{}\n[]\nnull\n[]\n", json!(rows)));

    let objects = run("solve --format json", mixed()).objects();
    assert_eq!(
        objects[0],
        json!({"status": "solved", "board": PUZZLE, "solution": SOLUTION, "source": "<stdin>", "line": 1})
    );
    assert_eq!(
        objects.iter().map(|object| &object["status"]).collect_vec(),
        ["solved", "conflict", "malformed", "unsolvable"]
    );

    assert_eq!(run("count", mixed()).out, "1\n0\nerror\n0\n");
    assert_eq!(run("count --list", mixed()).out, format!("{SOLUTION}\n\n\nerror\n\n"));
}

#[test]
fn breaking_a_rule_and_having_no_completion_are_worded_apart() {
    for command in
        ["solve --format pretty", "solve --format json", "check", "why", "trace", "propagate"]
    {
        let words = |board| run(command, board).out.split_whitespace().join(" ");
        assert!(
            words(CONFLICT).contains("break a rule: box 1 has 3 twice, at r1c1 and r2c2"),
            "{command}"
        );
        assert!(words(UNSOLVABLE).contains("break no rule, but cannot be completed"), "{command}");
        assert_eq!(
            [CONFLICT, UNSOLVABLE, PUZZLE].map(|board| run(command, board).code),
            [1, 1, 0],
            "{command}"
        );
    }
    assert_eq!(run("solve --format pretty", CONFLICT).out.matches(">3<").count(), 2);
}

#[test]
fn check_names_all_four_statuses() {
    let objects =
        run("check --format json", [CONFLICT, UNSOLVABLE, PUZZLE, &".".repeat(81)].join("\n"))
            .objects();
    assert_eq!(
        objects.iter().map(|object| &object["status"]).collect_vec(),
        ["conflict", "unsolvable", "unique", "multiple"]
    );
}

#[test]
fn a_time_out_is_never_printed_as_no_completion() {
    let hurried = |format: &str, boards: &str| {
        run(&format!("solve --encoding minimal --timeout 0.000001 --format {format}"), boards)
    };
    assert_eq!(hurried("list", PUZZLE).out, "null\n");
    assert_eq!(hurried("json", PUZZLE).object()["status"], "timeout");
    let outranks_1 = hurried("line", &format!("{CONFLICT}\n{PUZZLE}"));
    assert_eq!((outranks_1.code, &*outranks_1.out), (3, "[]\ntimeout\n"));
    assert_eq!(hurried("line", &mixed()).code, 2);
    assert_eq!(run("trace --timeout 0.000001", PUZZLE).code, 3);
    let compared = run("compare --encoding minimal --timeout 0.000001 --format json", PUZZLE);
    assert_eq!((compared.code, &compared.object()["timeouts"]), (3, &json!(1)));
}

#[test]
fn a_board_can_be_the_argument_whatever_its_blanks() {
    for blank in [".", "0", "-", "x"] {
        assert_eq!(
            run(&format!("solve {}2 --format line", blank.repeat(80)), "").out,
            run("solve --format line", format!("{:.>81}", 2)).out
        );
        assert_eq!(
            run(&format!("solve --format line {}", PUZZLE.replace('.', blank)), "").out,
            format!("{SOLUTION}\n")
        );
    }
    assert!(
        run(&format!("solve {}", &PUZZLE[1..]), "")
            .err
            .contains("<argument>:1:1: the board has 80 cells")
    );
}

#[test]
fn an_input_that_fails_is_named_and_the_others_are_answered() {
    let scratch = Scratch::new();
    scratch.write("good.txt", PUZZLE);
    scratch.write("empty.txt", "");
    std::fs::create_dir(scratch.path().join("folder")).unwrap();
    let result = scratch.run(PROGRAM, "solve --format line missing.txt folder empty.txt good.txt");
    assert_eq!((result.code, result.out), (2, format!("{SOLUTION}\n")));
    let causes = ["cannot read missing.txt", "cannot read folder", "empty.txt: no board found"];
    assert!(
        result.err.lines().zip_eq(causes).all(|(line, cause)| line.contains(cause)),
        "{}",
        result.err
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = command(PROGRAM, &format!("solve {PUZZLE}")).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("cannot write to standard output: No space left")
    );
}

#[test]
fn commands_for_one_board_refuse_several_and_offer_a_choice() {
    let two = format!("{CONFLICT}\n{PUZZLE}\n");
    for command in ["encode", "trace", "propagate", "why"] {
        let refused = run(command, &two);
        assert!(
            refused.code == 2 && refused.out.is_empty() && refused.err.contains("--board N"),
            "{refused:?}"
        );
        assert_eq!(run(&format!("{command} --board 2"), &two).out, run(command, PUZZLE).out);
        assert!(
            run(&format!("{command} --board 3"), &two).err.contains("no board 3: the input has 2")
        );
    }
}

#[test]
fn bad_usage_exits_2() {
    for arguments in [
        "",
        "solve --threads 0",
        "solve --timeout -1",
        "solve --timeout nan",
        "encode --without row0",
        "count --limit 0",
        "encode --rules-only -",
        "encode --without row10",
        "solve --empty -",
        "solve --size 26",
        "check --only solved",
    ] {
        let result = run(arguments, PUZZLE);
        assert_eq!((result.code, &*result.out), (2, ""), "{arguments}");
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let is_coloured = |variables: &[&str]| {
        let mut command = command(PROGRAM, "solve --format pretty");
        command.envs(variables.iter().map(|name| (name, "1")));
        Run::of(command, PUZZLE).out.contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn drawings_and_help_fit_80_columns() {
    let help = COMMANDS.map(|command| (format!("{command} --help"), ""));
    let empty = ".".repeat(81);
    let drawings = ["propagate", "trace", "why", "solve --format pretty", "compare"]
        .into_iter()
        .cartesian_product([PUZZLE, UNSOLVABLE, &empty]);
    for (arguments, board) in
        help.into_iter().chain(drawings.map(|(command, board)| (command.into(), board)))
    {
        let result = run(&arguments, board);
        let widest = result.out.lines().map(|line| line.chars().count()).max();
        assert!(
            result.code < 2 && widest.is_some_and(|widest| (20..=80).contains(&widest)),
            "{arguments}: {result:?}"
        );
    }
}

#[test]
fn every_command_takes_the_size_and_rules_under_one_heading() {
    for command in COMMANDS {
        let help = run(&format!("{command} -h"), "").out;
        let section =
            help.split("\n\n").find(|section| section.starts_with("Size and rules:")).unwrap();
        let flags =
            section.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
        assert_eq!(flags.collect_vec(), ["size", "digits", "rule", "rules"], "{command}");
    }
}

#[test]
fn the_version_prints() {
    assert_eq!(run("--version", "").out, format!("sudoku-sat {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_commands_options_and_values() {
    let complete = |words: &str| {
        let script = format!(
            "source <(sudoku-sat completions bash); COMP_WORDS=(sudoku-sat {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             $(complete -p sudoku-sat | grep -o '_[^ ]*') sudoku-sat ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[*]}}"
        );
        Scratch::new().shell(&script).out
    };
    assert_eq!(
        ["gen", "solve --fo", "encode --amo pr"].map(complete),
        ["generate\n", "--format\n", "product\n"]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn any_number_of_threads_fits_a_gigabyte() {
    let result = Scratch::new().shell(&format!(
        "ulimit -v 1000000; yes {PUZZLE} | head -3000 | sudoku-sat count --threads 1024"
    ));
    assert_eq!((result.code, result.out), (0, "1\n".repeat(3000)));
}

#[test]
#[cfg(unix)]
fn control_characters_in_a_path_never_reach_the_terminal() {
    let scratch = Scratch::new();
    scratch.write("a\x1b[2J\n.txt", PUZZLE);
    for arguments in [
        "check 'a\x1b[2J\n.txt' 'b\x1b.txt'",
        "why 'a\x1b[2J\n.txt' --proof 'p\x1b'",
        "trace 'a\x1b[2J\n.txt' --html 'no\x1b/p'",
        "grade 'a\x1b[2J\n.txt' '\x1b'",
    ] {
        let result = scratch.run(PROGRAM, arguments);
        assert!(
            result.err.contains('\u{fffd}') && !(result.out + &result.err).contains('\x1b'),
            "{arguments}"
        );
    }
}

#[test]
fn check_only_keeps_each_record_as_it_was_written() {
    let table = format!("id,puzzle,note\n1,{CONFLICT},a\n2,{PUZZLE},\"b, c\"\n3,{UNSOLVABLE},d\n");
    let kept = run("check --only unique,unsolvable", &table);
    assert_eq!(
        (kept.code, kept.out),
        (1, format!("id,puzzle,note\n2,{PUZZLE},\"b, c\"\n3,{UNSOLVABLE},d\n"))
    );
    assert_eq!(run("check --only multiple", &table).out, "id,puzzle,note\n");
    let grid = PUZZLE.as_bytes().chunks(9).map(String::from_utf8_lossy).join("\n");
    assert_eq!(
        run("check --only unique", format!("#7 {PUZZLE} hard\n\n{grid}\n")).out,
        format!("#7 {PUZZLE} hard\n{PUZZLE}\n")
    );
    let long = format!("id,puzzle\n{}", format!("1,{PUZZLE}\n").repeat(3000));
    assert_eq!(run("check --only unique", &long).out, long);
}

#[test]
fn a_list_that_runs_out_of_time_says_how_long_it_is() {
    let result = run("count --list --empty --limit 1000000000000 --timeout 0.05", "");
    let listed = result.out.lines().count() - 1;
    assert_eq!(result.out.lines().last(), Some(&*format!("timeout after finding {listed}")));
    assert_eq!(result.code, 3);
}
