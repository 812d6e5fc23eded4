//! How long `mark` takes on 100 students, with a classic encoder task of five cases.
//!
//! Each student's program only prints a formula that was made beforehand, so nearly all the time is
//! ours. The class has several numberings and encodings, and one student in five has a bug.

use std::{fs, path::Path, process::Command, time::Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-sat");
const STUDENTS: usize = 100;
const CASES: usize = 5;

/// The options with which each sort of student encodes. The last is wrong.
const STYLES: [&str; 5] = [
    "--encoding minimal",
    "--encoding extended --numbering rcd",
    "--encoding efficient --numbering 81*d+9*r+c",
    "--encoding extended --amo sequential",
    "--encoding minimal --without box1,box2,box4,box5",
];

const ASSIGNMENT: &str = r#"
seed = "benchmark"

[[task]]
name = "encoder"
kind = "encoder"
run = "sh print.sh {board}"
points = 10
"#;

fn run(folder: &Path, arguments: &str) -> String {
    let output = Command::new(PROGRAM).args(arguments.split(' ')).current_dir(folder).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::write(folder.join("a.toml"), ASSIGNMENT).unwrap();
    run(folder, "mark a.toml --write-cases cases");
    for (style, options) in STYLES.iter().enumerate() {
        for case in 1..=CASES {
            let board = format!("task1-case{case}.txt");
            let formula = run(folder, &format!("encode cases/{board} {options}"));
            fs::write(folder.join(format!("{style}-{board}")), formula).unwrap();
        }
    }
    let students = Vec::from_iter((0..STUDENTS).map(|number| format!("student-{number}")));
    for (number, student) in students.iter().enumerate() {
        let start = folder.join((number % STYLES.len()).to_string());
        fs::create_dir(folder.join(student)).unwrap();
        let script = format!("exec cat \"{}-${{1##*/}}\"", start.display());
        fs::write(folder.join(student).join("print.sh"), script).unwrap();
    }

    let start = Instant::now();
    let sheet =
        run(folder, &format!("mark a.toml --threads 2 --format csv {}", students.join(" ")));
    let seconds = start.elapsed().as_secs_f64();
    let full_marks = sheet.lines().filter(|row| row.ends_with(",10,10,")).count();
    assert_eq!(full_marks, STUDENTS - STUDENTS / STYLES.len(), "{sheet}");
    println!("mark, {STUDENTS} students with {CASES} cases each, on two threads: {seconds:.1} s");
}
