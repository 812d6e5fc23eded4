//! `compare`: its rows, a student's formula, and outside solvers.

use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use serde_json::json;
use sudoku_sat::{
    Board, Deadline,
    cnf::Recipe,
    lab::{ExperimentError, OutsideSolver},
};

use crate::{binary::*, dimacs::variables};

#[test]
fn json_and_csv_have_the_same_figures() {
    let input = [PUZZLE, SOLUTION, &SOLUTION.replace('1', ".")].join("\n");
    let rows =
        run("compare --encoding minimal,extended --amo pairwise,product --format json", &input)
            .objects();
    assert_eq!(rows.iter().map(|row| &row["clauses"]).collect_vec(), [8829, 5913, 11988, 8100]);
    assert!(rows.iter().all(|row| row["boards"] == 3 && row["solved_by_propagation"] == 2));
    let csv = run("compare --encoding minimal --format csv", &input).out;
    let (header, values) = csv.lines().collect_tuple().unwrap();
    assert!(header.starts_with("encoding,amo,variables,"));
    for (key, value) in
        header.split(',').zip_eq(values.split(',')).filter(|&(key, _)| key != "seconds")
    {
        assert_eq!(rows[0][key].to_string().trim_matches('"'), value);
    }
}

#[test]
fn each_board_gets_rows_in_order_that_add_up_to_the_totals() {
    let (input, options) = (
        include_str!("../../docs/boards/forty.txt"),
        "compare --encoding minimal,extended --timeout 600 --format json",
    );
    let (rows, totals) =
        (run(&format!("{options} --each"), input).objects(), run(options, input).objects());
    let places =
        rows.iter().map(|row| json!([row["source"], row["line"], row["givens"], row["encoding"]]));
    let expected = (1..).zip(input.lines()).cartesian_product(["minimal", "extended"]);
    assert!(places.eq(expected.map(|((line, board), encoding)| json!([
        "<stdin>",
        line,
        81 - board.matches('.').count(),
        encoding
    ]))));
    assert_eq!(
        totals[0]["learned_clauses"],
        rows.iter().step_by(2).map(|row| row["learned_clauses"].as_u64().unwrap()).sum::<u64>()
    );
}

#[test]
fn relations_and_sums_take_lists() {
    let options =
        "--size 6 --empty --rule non-consecutive --rule 'cage 6 r1c1 r1c2' --encoding extended";
    let rows = run(
        &format!(
            "compare {options} --relation support,conflict --sum combinations,order --format json"
        ),
        "",
    )
    .objects();
    let choices =
        rows.iter().map(|row| format!("{} {}", row["relation"], row["sum"]).replace('"', ""));
    assert_eq!(
        choices.collect_vec(),
        ["support combinations", "support order", "conflict combinations", "conflict order"]
    );
    assert!(rows.iter().map(|row| row["literals"].as_u64()).all_unique());
}

#[test]
fn the_table_says_which_rows_are_first() {
    let table = run("compare --size 4 --encoding minimal,extended 1234341221434321", "").out;
    assert!(table.contains("≈ marks") != table.contains("* marks"), "{table}");
    assert!(!run("compare --encoding extended", PUZZLE).out.contains(['≈', '*']));
}

#[test]
fn a_students_formula_gets_a_row_and_a_wrong_one_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("boards.txt", format!("{PUZZLE}\n{}", ".".repeat(81)));
    scratch.write(
        "mine.cnf",
        run("encode --encoding minimal --numbering '81*(d-1) + 9*(r-1) + c'", CONFLICT).out,
    );
    let rows = scratch
        .run(
            PROGRAM,
            "compare boards.txt --encoding minimal --formula mine.cnf --timeout 600 --format json",
        )
        .objects();
    assert_eq!(
        (&rows[1]["encoding"], &rows[1]["clauses"], &rows[1]["boards"]),
        (&json!("mine.cnf"), &json!(8829), &json!(2))
    );
    scratch.write(
        "mine.cnf",
        run("encode --rules-only --without box1,box2,box3,box4,box5,box6", "").out,
    );
    let result = scratch.run(PROGRAM, "compare boards.txt --formula mine.cnf --timeout 600");
    assert!(
        result.code == 2 && result.err.contains(": varisat on mine.cnf: wrong answer"),
        "{result:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn an_outside_solver_is_checked_and_leaves_nothing_behind() {
    let scratch = Scratch::new();
    scratch.write("p.txt", PUZZLE);
    let compare = |script: &str, limit: &str| {
        scratch.write("my solver.sh", script);
        let line = format!(
            "mkdir -p tmp; TMPDIR=tmp sudoku-sat compare p.txt --encoding extended --format json --timeout {limit} --solver \"sh 'my solver.sh'\""
        );
        let result = scratch.shell(&line);
        assert_eq!(scratch.shell("ls -A tmp").out, "");
        result
    };
    let printing = |grid| {
        format!(
            "grep -q '^p cnf 729 12010' \"$1\" && echo SAT {}",
            variables(grid).iter().join(" ")
        )
    };
    let right = compare(&printing(SOLUTION), "600");
    assert_eq!(
        (right.code, &right.objects()[1]["solver"], &right.objects()[1]["calls"]),
        (0, &json!("sh 'my solver.sh'"), &json!(null))
    );
    for (script, cause) in [
        (&*printing(SMALLEST_GRID), "p.txt:1: sh 'my solver.sh' on extended: wrong answer"),
        ("echo UNSAT", "there is a completion"),
        ("echo one >&2; echo Boom >&2; exit 7", "exited with status 7"),
        ("echo one >&2; echo Boom >&2; exit 7", "ends:\n    one\n    Boom\n"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("head -c 40000000 /dev/zero", "wrote more than 32 MiB"),
        // Only MiniSat's way of ending gets a second path, which CaDiCaL would take for a proof's.
        ("echo s SATISFIABLE; [ $# = 1 ] || echo again >&2", "exited with status 0"),
    ] {
        let failed = compare(script, "600");
        assert!(failed.code == 2 && failed.err.contains(cause), "{failed:?}");
        assert!(!failed.err.contains("again"), "{failed:?}");
    }
    let gave_up = compare("echo s UNKNOWN", "600").objects().remove(1);
    assert!(gave_up["timeouts"] == 1 && gave_up["seconds"] != 600.0, "{gave_up}");
    let in_file = format!("echo SATISFIABLE; [ $# = 1 ] || {} > $2", printing(SOLUTION));
    assert_eq!(compare(&in_file, "600").code, 0);
    let has_ended = || {
        // A process that has ended has no command line, even before it is reaped.
        let wait = "while grep -qs sleep /proc/$(cat child)/cmdline; do :; done";
        scratch.shell(&format!("timeout 60 sh -c '{wait}' && [ -s child ] && rm child")).code == 0
    };
    for start in ["sleep 600", "setsid sleep 600"] {
        let slow = compare(&format!("{start} & echo $! > child; wait"), "1");
        assert_eq!((slow.code, &slow.objects()[1]["timeouts"]), (3, &json!(1)));
        assert!(has_ended(), "{start}");
    }
    for (signal, code) in [("INT", 130), ("QUIT", 131), ("TERM", 143)] {
        let script = format!("sleep 600 & echo $! > child; kill -{signal} $PPID; wait");
        let interrupted = compare(&script, "600");
        assert_eq!((interrupted.code, &*interrupted.out, &*interrupted.err), (code, "", ""));
        assert!(has_ended(), "{signal}");
    }
    scratch.write("hup.sh", format!("kill -HUP $PPID; sleep 0.2; {}", printing(SOLUTION)));
    let line =
        "nohup sudoku-sat compare p.txt --encoding extended --timeout 600 --solver 'sh hup.sh'";
    assert_eq!(scratch.shell(line).code, 0);
}

#[cfg(unix)]
#[test]
fn a_failure_counts_in_its_own_row_and_is_explained_once() {
    let scratch = Scratch::new();
    scratch.write("p.txt", [PUZZLE, UNSOLVABLE, PUZZLE, PUZZLE].join("\n"));
    scratch.write("no.sh", "echo UNSAT > $1");
    let result = scratch.shell(
        "sudoku-sat compare p.txt --encoding extended --timeout 600 --format json \
         --solver 'sh no.sh {out} {cnf}'",
    );
    let rows = result.objects();
    let counts = rows.iter().map(|row| json!([row["boards"], row["failures"], row["timeouts"]]));
    assert_eq!(counts.collect_vec(), [json!([4, 0, 0]), json!([4, 3, 0])]);
    assert_eq!((result.code, result.err.matches("error").count()), (2, 1));
    assert!(result.err.contains("p.txt:1:") && result.err.contains("2 more times"), "{result:?}");
}

#[cfg(unix)]
#[test]
fn a_model_with_the_right_grid_must_still_satisfy_every_clause() {
    let scratch = Scratch::new();
    scratch.write("p.txt", PUZZLE);
    scratch.write("grid.sh", format!("echo SAT {}", variables(SOLUTION).iter().join(" ")));
    let result = scratch.shell(
        "sudoku-sat compare p.txt --encoding extended --amo sequential --timeout 600 \
         --solver 'sh grid.sh'",
    );
    assert!(result.code == 2 && result.err.contains("its model falsifies"), "{result:?}");
}

#[test]
fn no_board_counts_as_finished_with_a_time_over_the_limit() {
    let input = include_str!("../../docs/boards/forty.txt");
    for limit in [0.00001, 0.0005] {
        let line = format!("compare --each --encoding extended --format json --timeout {limit}");
        for row in run(&line, input).objects() {
            let seconds = row["seconds"].as_f64().unwrap();
            assert!(seconds <= limit && (row["timeouts"] == 0 || seconds == limit), "{row}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_solver_is_not_counted_as_out_of_time() {
    static STOP: AtomicBool = AtomicBool::new(true);
    let solver = OutsideSolver::new("sh".into(), vec!["-c".into(), "sleep 600".into()]);
    let formula = Recipe::default().encode(&Board::EMPTY, &[]);
    let measured = solver.measure(&formula, Deadline::NEVER.or_when(&STOP));
    assert!(matches!(measured, Err(ExperimentError::Stopped)), "{measured:?}");
}

#[cfg(unix)]
#[test]
fn an_outside_solver_gets_all_of_a_students_formula() {
    let scratch = Scratch::new();
    scratch.write("p.txt", PUZZLE);
    scratch.write(
        "solver.sh",
        format!("cp \"$1\" last.cnf; echo SAT {}", variables(SOLUTION).iter().join(" ")),
    );
    let compared = scratch.shell(
        "sudoku-sat encode --rules-only --encoding minimal > mine.cnf; \
         sudoku-sat compare p.txt --encoding extended --formula mine.cnf --solver 'sh solver.sh' --timeout 600",
    );
    assert_eq!(compared.code, 0, "{compared:?}");
    assert_eq!(scratch.shell("cat last.cnf").out, run("encode --encoding minimal", PUZZLE).out);
}
