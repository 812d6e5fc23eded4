//! `mark`, on classes whose programs are shell scripts around our own binary.
#![cfg(unix)]

use std::{
    fs,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::binary::*;

/// An assignment of one task, in which each student's `p.sh` is run with these arguments.
pub fn one_task(kind: &str, arguments: &str, more: &str) -> String {
    let run = format!("run = \"sh p.sh {arguments}\"");
    format!("seed = \"s\"\n[[task]]\nname = \"t\"\nkind = \"{kind}\"\n{run}\npoints = 10\n{more}\n")
}

pub fn class(assignment: &str, scripts: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.toml", assignment);
    for (student, script) in scripts {
        fs::create_dir_all(scratch.path().join("class").join(student)).unwrap();
        scratch.write(&format!("class/{student}/p.sh"), script);
    }
    scratch
}

/// Checks what each script earns. The text after its score must be in its reason, and a score
/// followed by `?` must be one that the lecturer is asked to look at.
#[track_caller]
fn assert_marks(assignment: &str, expected: &[(&str, &str)]) {
    let names = (0..expected.len()).map(|place| format!("s{place:02}")).collect_vec();
    let scripts = names.iter().zip(expected).map(|(name, (script, _))| (&**name, *script));
    let result = class(assignment, &scripts.collect_vec())
        .shell("sudoku-sat mark a.toml class/* --format json");
    assert!(result.code < 2, "{result:?}");
    for (report, (script, mark)) in result.objects().iter().zip_eq(expected) {
        assert_mark(report, mark, script);
    }
}

#[track_caller]
pub fn assert_mark(report: &Value, mark: &str, context: &str) {
    let (score, reason) = mark.split_once(' ').unwrap_or((mark, ""));
    let asks = if report["review"].is_null() { "" } else { "?" };
    assert_eq!(format!("{}{asks}", report["score"]), score, "{context}: {report}");
    let own = report["tasks"][0]["reason"].as_str();
    assert!(own.unwrap_or_default().contains(reason), "{context}: {report}");
    assert_eq!(own.is_none(), report["tasks"][0]["score"] == report["tasks"][0]["max_score"]);
}

#[test]
fn encoders_get_what_they_have_earned() {
    assert_marks(
        &one_task("encoder", "{board}", ""),
        &[
            ("sudoku-sat encode $1", "10"),
            (
                "sudoku-sat encode $1 --encoding minimal --amo commander --numbering '500*d + 30*c + r'",
                "10",
            ),
            (
                "echo Puzzle; tr . 0 < $1; sudoku-sat encode $1 --numbering rcd; echo 1 file written",
                "10",
            ),
            ("sudoku-sat encode $1 | tail -n +2; echo p cnf 729 0", "10"),
            ("sudoku-sat encode --rules-only", "0 is not kept"),
            (
                "sudoku-sat encode $1 --without box1,box2,box4,box5 --encoding minimal",
                "0 too weak (box",
            ),
            ("sed 's/.$/./' $1 | sudoku-sat encode", "4 the given r9c9"),
            ("sudoku-sat encode $1; echo -1 -11 0", "8 too strong"),
            ("echo p cnf 1 1; echo 0", "2 fewer variables"),
            ("echo p cnf 0 0", "0"),
            ("echo hello", "0 not DIMACS"),
            ("true", "0 gave no answer"),
            ("sudoku-sat encode $1; exit 3", "0? right answer, but exited with status 3"),
        ],
    );
}

#[test]
fn a_task_may_name_the_numbering_and_the_encoding() {
    let more = "numbering = 'dense'\nencoding = 'efficient'\nlayout = 'spaced'\nblank = '0'";
    assert_marks(
        &one_task("encoder", "{out}", more),
        &[
            ("sudoku-sat encode --encoding efficient --amo sequential > $1", "10"),
            ("sudoku-sat encode --encoding minimal > $1", "0 rules that a cell has at most one"),
            ("sudoku-sat encode > $1", "0 also states that a row has each digit at least once"),
            (
                "sudoku-sat encode --encoding efficient --numbering '81*c + 9*r + d - 90' > $1",
                "2 right only in",
            ),
            ("sudoku-sat encode --encoding efficient", "0 gave no answer"),
            ("echo p cnf 0 0 > $1", "0 fewer variables"),
            ("mkfifo $1", "0 gave no answer"),
        ],
    );
}

#[test]
fn each_serves_every_rule_that_takes_cells() {
    let kinds = sudoku_sat::rules::RuleKind::all().filter(|kind| kind.has_sample());
    let words = kinds.map(|kind| kind.word()).collect_vec();
    assert!(words.len() >= 19);
    assert_marks(
        &one_task("encoder", "{board} {rules}", &format!("size = 6\ncases = 2\neach = {words:?}")),
        &[
            ("sudoku-sat encode --size 6 $1 --rules $2", "10"),
            ("sudoku-sat encode --size 6 $1", "0 too weak"),
        ],
    );
}

#[test]
fn each_catches_what_a_whole_puzzle_would_hide() {
    let encode = |change: &str| format!("{change} $1 | sudoku-sat encode --empty --rules -");
    assert_marks(
        &one_task("encoder", "{rules}", "each = ['cage', 'thermo']"),
        &[
            (&encode("cat"), "10"),
            (&encode("sed s/cage/sum/"), "5 too weak"),
            (&encode("grep -e thermo -e 'r.*r.*r'"), "9 too weak"),
            (&encode("head -1"), "4 too weak"),
        ],
    );
}

#[test]
fn solvers_get_what_they_have_earned() {
    assert_marks(
        &one_task("solver", "{board}", "layout = 'grid'"),
        &[
            ("sudoku-sat solve $1", "10"),
            ("sudoku-sat solve $1 --any --format line", "10"),
            (
                "echo Puzzle:; cat $1; echo Answer:; sudoku-sat solve $1 --format pretty; echo 0.12 s",
                "10",
            ),
            ("sudoku-sat solve $1 --format json | sed 's/.*unsolvable.*/No solution/'", "10"),
            ("sudoku-sat solve $1 --format line | sed 's/\\[]/Keine Loesung/'", "8? and not []"),
            ("sudoku-sat solve $1 | grep 1 || cat $1", "8 no completion"),
            ("echo UNSAT means no; sudoku-sat solve $1 | grep 1 || cat $1", "8 no completion"),
            ("echo UNSAT means no; sudoku-sat solve $1", "10"),
            ("echo []", "2 but there is one"),
            ("sudoku-sat solve --empty", "0 is not kept"),
            ("cat $1", "0 holds no digit"),
            ("echo hello", "0 holds no grid"),
        ],
    );
    let largest = "tr 1-9 987654321 < $1 | sudoku-sat solve | tr 1-9 987654321";
    assert_marks(
        &one_task("solver", "{board}", "smallest = true"),
        &[("sudoku-sat solve $1", "10"), (largest, "6 a smaller one has")],
    );
}

#[test]
fn variant_solvers_must_keep_the_rules() {
    for more in ["rules = ['diagonal']", "each = ['arrow']"] {
        let assignment = one_task("solver", "{board} {rules}", more);
        let scripts = [("a", "sudoku-sat solve $1 --rules $2"), ("b", "sudoku-sat solve $1")];
        let reports = class(&assignment, &scripts)
            .shell("sudoku-sat mark a.toml class/* --format json")
            .objects();
        assert!(
            reports[0]["score"] == 10 && reports[1]["score"].as_u64() <= Some(4),
            "{reports:?}"
        );
    }
}

#[test]
fn generators_get_what_they_have_earned() {
    let generate = "sudoku-sat generate --size 4 --format line";
    assert_marks(
        &one_task("generator", "", "size = 4\ncases = 2"),
        &[
            (generate, "10"),
            (&format!("{generate} | tee b; echo Solution:; sudoku-sat solve --size 4 b"), "10"),
            (&format!("{generate} --kind multiple"), "0 more than one"),
            ("echo 1234341221434321", "0? no empty cell"),
            ("echo hello", "0 no board"),
        ],
    );
}

#[test]
fn a_sat_solver_must_show_its_model() {
    assert_marks(
        &one_task("sat", "{cnf}", "cases = 11").replace("10", "20"),
        &[
            ("echo UNSAT; exit 20", "8 there is a model"),
            ("echo SAT", "1 says satisfiable"),
            ("echo s UNKNOWN", "0 gave up"),
            ("echo 1 -1 0", "0 both 1 and -1"),
        ],
    );
    // Variable 1 is left unassigned.
    let scratch = class(
        &one_task("sat", "", "formulas = ['own.cnf']"),
        &[("a", "grep -q 77 && echo thinking && echo SAT 77 -2")],
    );
    scratch.write("own.cnf", "p cnf 77 2\n1 77 0\n-2 -1 0\n");
    let passed = |scratch: &Scratch| {
        scratch.run(PROGRAM, "mark a.toml class/a --format json").object()["tasks"][0]["passed"]
            .clone()
    };
    assert_eq!(passed(&scratch), 1);
    scratch.write("own.cnf", "p cnf 77 2\n1 77 0\n2 -77 0\n");
    assert_eq!(passed(&scratch), 0);
}

fn mixed_class() -> Scratch {
    let assignment = one_task("solver", "{board}", "")
        + "[[task]]\nname = '=cnf, v2'\nkind = 'encoder'\nrun = './encode'\npoints = 2.5\ncases = 3";
    let scripts =
        [("ada", "sudoku-sat solve $1"), ("bo", "echo oops >&2; echo no luck >&2; exit 4")];
    let scratch = class(&assignment, &scripts);
    // It is not executable, as after unpacking a zip file.
    scratch.write("class/ada/encode", "#!/bin/sh\nexec sudoku-sat encode");
    fs::create_dir_all(scratch.path().join("class/cy")).unwrap();
    fs::create_dir_all(scratch.path().join("class/di/week5")).unwrap();
    scratch
}

#[test]
fn a_class_gets_a_row_each_in_every_format() {
    let scratch = mixed_class();
    let sheet = scratch.shell("sudoku-sat mark a.toml class/* --format csv");
    let expected = [
        "student,t,\"'=cnf, v2\",total,review",
        "ada,10,2.5,12.5,",
        "bo,0,0,0,",
        "cy,0,0,0,",
        "di,0,0,0,\"please look at the subfolder week5, which may hold the work\"",
    ];
    assert_eq!((sheet.code, sheet.out.lines().collect_vec()), (1, expected.into()));
    let table = scratch.shell("sudoku-sat mark a.toml class/*/").out;
    assert!(table.lines().nth(2).unwrap().ends_with("exited with status 4: no luck"), "{table}");
    let report = scratch.shell("cd class/ada; sudoku-sat mark ../../a.toml . --format json");
    assert_eq!((report.code, &report.object()["student"]), (0, &"ada".into()));
    assert_eq!(report.object()["max_score"], 12.5);

    let results = scratch.shell("sudoku-sat mark a.toml class/bo --format gradescope").object();
    assert_eq!((&results["score"], &results["output_format"]), (&0.into(), &"text".into()));
    let test = &results["tests"][1];
    assert_eq!(
        [&test["name"], &test["score"], &test["max_score"], &test["status"]],
        [&json!("=cnf, v2"), &json!(0), &json!(2.5), &json!("failed")]
    );
    assert!(test["output"].as_str().unwrap().contains("could not be started"));
    scratch.shell("sudoku-sat mark a.toml class/* --format gradescope").refused("one folder");
}

#[test]
fn feedback_shows_the_case_and_how_to_run_it_again() {
    let script = "echo careful >&2; cat $1 > seen.txt; sudoku-sat encode $1 --without row1,row2";
    let scratch = class(&one_task("encoder", "{board}", "layout = 'grid'"), &[("a", script)]);
    let feedback = scratch.shell("sudoku-sat mark a.toml class/a").out;
    for part in ["The board:", "Too weak", "standard error:\n  careful"] {
        assert!(feedback.contains(part), "{feedback}");
    }
    assert_eq!(scratch.read("class/a/seen.txt"), None);
    let replay = feedback.split_once("in your folder:\n").unwrap().1;
    scratch.shell(&format!("sudoku-sat mark a.toml --write-cases all; cd class/a\n{replay}"));
    assert_eq!(
        scratch.read("class/a/seen.txt").unwrap(),
        scratch.read("all/task1-case1.txt").unwrap()
    );
    scratch.shell("sudoku-sat mark a.toml --write-cases all").refused("new folder");
}

#[test]
fn a_report_has_no_temporary_path_and_keeps_student_numbers() {
    let script = "echo cannot open $PWD/x.py or $1 >&2; exit 2";
    let assignment = one_task("solver", "{board}", "cases = 1");
    let scratch = class(&assignment, &[("007", script), ("20231234", script)]);
    let report = scratch.run(PROGRAM, "mark a.toml class/007 --format json").object();
    assert_mark(&report, "0 cannot open x.py or task1-case1.txt", script);
    let sheet = scratch.shell("sudoku-sat mark a.toml class/* --format csv").out;
    assert!(sheet.ends_with("\n'007,0,0,\n20231234,0,0,\n"), "{sheet}");
}

#[test]
fn the_build_runs_once_and_each_task_starts_from_what_it_left() {
    let task = one_task("solver", "{board}", "cases = 1");
    let second = task.replace("seed = \"s\"", "").replace("\"t\"", "\"u\"");
    let scratch = class(
        &format!("build = 'sh make.sh'\n{task}{second}"),
        &[("a", ""), ("b", "sudoku-sat solve $1")],
    );
    scratch.write("class/a/make.sh", "echo 'rm p.sh; echo x > link; sudoku-sat solve $1' >> p.sh");
    scratch.write("class/a/notes", "mine");
    std::os::unix::fs::symlink(
        scratch.path().join("class/a/notes"),
        scratch.path().join("class/a/link"),
    )
    .unwrap();
    scratch.write("class/b/make.sh", "echo 'p.c:3: syntax error' >&2; exit 2");
    let reports = scratch.shell("sudoku-sat mark a.toml class/* --format json").objects();
    assert_mark(&reports[0], "20", "a");
    assert_mark(&reports[1], "0 the build exited with status 2: p.c:3: syntax error", "b");
    assert_eq!(
        [scratch.read("class/a/p.sh").unwrap(), scratch.read("class/a/notes").unwrap()],
        ["", "mine"]
    );
}

#[test]
fn unruly_programs_harm_only_their_own_marks() {
    assert_marks(
        &one_task("solver", "{board} {out}", "cases = 1\ntimeout = 3"),
        &[
            ("sleep 20", "0 ran out of time"),
            ("head -c 40000000 /dev/zero", "0 wrote more than"),
            ("head -c 40000000 /dev/zero > $2", "0 wrote more than"),
            ("kill -SEGV $$", "0 SIGSEGV"),
            ("rm $1 p.sh", "0 gave no answer"),
            ("sleep 20 & sleep 20 & sudoku-sat solve $1 > $2", "10"),
            ("sudoku-sat solve $1 > $2", "10"),
        ],
    );
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let scratch = class(
        &one_task("solver", "", "timeout = 30"),
        &[("a", "sleep 30 & echo $! > $PID_FILE; wait")],
    );
    let temporary = scratch.path().join("tmp");
    fs::create_dir(&temporary).unwrap();
    let mut mark = command(PROGRAM, "mark a.toml class/a");
    mark.current_dir(scratch.path())
        .env("TMPDIR", &temporary)
        .env("PID_FILE", scratch.path().join("pid"));
    let mut mark = mark.stdout(Stdio::null()).spawn().unwrap();
    let start = Instant::now();
    while scratch.read("pid").is_none_or(|text| text.is_empty()) && start.elapsed().as_secs() < 30 {
        thread::sleep(Duration::from_millis(10));
    }
    scratch.shell(&format!("kill -INT {}", mark.id()));
    assert_eq!(mark.wait().unwrap().code(), Some(130));
    let state = scratch.shell("ps -o stat= -p $(cat pid)");
    assert!(
        state.err.is_empty() && matches!(state.out.chars().next(), None | Some('Z')),
        "{state:?}"
    );
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
fn a_slip_in_the_assignment_is_an_error_with_its_line_before_anything_runs() {
    let good = one_task("encoder", "{board}", "");
    let with = |line: &str| format!("{}{line}", good.trim_end().to_owned() + "\n");
    for (assignment, cause) in [
        (with("point = 3"), ":7: unknown key `point`"),
        (format!("sed = 1\n{good}"), ":1: unknown key `sed`"),
        (with("cases = 0"), ":7: expected a number from 1"),
        (with("timeout = -1"), ":7: expected a number"),
        (with("smallest = true"), ":7: a task of kind encoder takes no smallest"),
        (with("rules = [\n'diagonal',\n'cage 3 r1c10']"), ":9: r1c10 is off a 9x9 board"),
        (with("rules = ['cage 2 r1c1 r1c2']"), ":3: cannot make this task's cases"),
        (with("size = 10"), ":7: a 10x10 board has no boxes"),
        (with("each = ['cage']"), ":7: each needs {rules}"),
        (
            with("each = ['diagonal']").replace("{board}", "{rules}"),
            ":7: each takes the rules that have cells",
        ),
        (with("numbering = 'r + c + d'"), ":7: the numbering gives both"),
        (with("encoding = 'full'"), ":7: an encoding is"),
        (with("layout = 'rows'"), ":7: unknown variant `rows`"),
        (with("blank = '1'"), ":7: the blank must"),
        (with(&good.replace("seed = \"s\"\n", "")), ":8: each task needs a name of its own"),
        (good.replace("{board}", "{bord}"), ":5: {bord} stands for no file"),
        (good.replace("{board}", "< {board}"), ":5: a command is run with no shell"),
        (good.replace("sh p.sh", "no-such-program"), ":5: \"no-such-program\" is not installed"),
        (
            format!("needs = ['no-such-program']\n{good}"),
            ":1: \"no-such-program\" is not installed",
        ),
        (good.replace("points = 10", ""), ":2: missing key `points`"),
        (good.replace("\"t\"", "t"), ":3: "),
        ("seed = 's'".into(), "there is no task"),
        (one_task("sat", "", "formulas = ['none.cnf']"), ":7: cannot read none.cnf"),
    ] {
        let scratch = class(&assignment, &[("a", "touch $RAN")]);
        scratch.shell("RAN=$PWD/ran sudoku-sat mark a.toml class/a").refused(cause);
        assert_eq!(scratch.read("ran"), None);
    }
    let scratch = class(&good, &[]);
    scratch.run(PROGRAM, "mark a.toml nobody").refused("cannot read nobody");
    scratch.write("b.toml", format!("\u{feff}{}", good.replace('\n', "\r\n")));
    assert_eq!(scratch.run(PROGRAM, "mark b.toml --write-cases out").code, 0);
}

/// Lecturers keep only their seeds. If this fails, mend the code: the expected text never changes.
#[test]
fn a_seed_gives_the_same_cases_for_ever() {
    let scratch = Scratch::new();
    scratch.write("a.toml", include_str!("marking_cases.toml"));
    let cases = |folder: &str, options: &str| {
        let write = format!("sudoku-sat mark a.toml --write-cases {folder} {options}");
        let show =
            "for f in $(ls | LC_ALL=C sort); do echo $f $(head -c 110 $f) $(cksum < $f); done";
        scratch.shell(&format!("{write} && cd {folder} && {show}")).out
    };
    let pinned = cases("one", "");
    snapbox::Assert::new().normalize_paths(false).eq(&pinned, include_str!("marking_cases.txt"));
    assert_ne!(cases("other", "--seed other"), pinned);
}
