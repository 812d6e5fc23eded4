//! Inputs that are long, slow or endless.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Stdio},
    thread,
};

use itertools::Itertools;
use sudoku_sat::read::{Fault, RECORD_LIMIT, Reader};

use crate::binary::*;

fn spawn(arguments: &str) -> Child {
    command(PROGRAM, arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_program_that_writes_a_board_and_waits_gets_its_answer() {
    let rows = PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect_vec();
    for threads in [1, 4] {
        let mut child = spawn(&format!("solve --format line --threads {threads}"));
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for question in [PUZZLE.into(), rows.join("\n") + "\n", format!("{rows:?}"), PUZZLE.into()]
        {
            writeln!(input, "{question}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        writeln!(input, "{}\n", ["3........"; 9].join("\n")).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "[]");
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_grid_is_answered_at_its_last_row() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut solve = command(PROGRAM, "solve --format line");
    solve.stdin(terminal.slave).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = solve.spawn().unwrap();
    let mut keyboard = std::fs::File::from(terminal.master);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let rows = PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect_vec();
    let bands = rows.chunks(3).map(|band| band.join("\n")).join("\n\n");
    for typed in [rows.join("\n"), bands, PUZZLE.into()] {
        writeln!(keyboard, "{typed}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    // One Ctrl-D is enough.
    keyboard.write_all(b"\x04").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("Reading standard input"));
}

#[test]
fn boards_inside_an_object_are_handed_on_before_it_closes() {
    /// Repeats its text for ever.
    struct Endless<'a>(std::iter::Cycle<std::str::Bytes<'a>>);
    impl Read for Endless<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    for item in [format!("{PUZZLE:?}, "), format!("{{\"puzzle\": {PUZZLE:?}}},\n")] {
        let source =
            r#"{"name": "many", "puzzles": ["#.as_bytes().chain(Endless(item.bytes().cycle()));
        let boards = Reader::new(source).take(20_000).map(|record| record.unwrap().board.unwrap());
        assert_eq!(boards.filter(|board| board.to_string() == PUZZLE).count(), 20_000);
    }
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    // The empty board takes hundreds of times as long as the rest, so later batches overtake it.
    let empty = ".".repeat(81);
    let kinds = [
        (&*empty, SMALLEST_GRID),
        (PUZZLE, SOLUTION),
        (CONFLICT, "[]"),
        (&PUZZLE[1..], "error"),
        (SMALLEST_GRID, SMALLEST_GRID),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let (boards, answers): (Vec<_>, Vec<_>) =
        (0..3000).map(|_| kinds[if random.u8(..) < 8 { 0 } else { random.usize(1..5) }]).unzip();
    for threads in [1, 2, 7] {
        let result = run(&format!("solve --format line --threads {threads}"), boards.join("\n"));
        assert_eq!(result.out.lines().collect_vec(), answers);
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly_with_the_code_earned_so_far() {
    for (first, code) in [(SOLUTION, 0), (CONFLICT, 1), (&PUZZLE[1..], 2)] {
        let mut child = spawn("solve");
        let mut input = child.stdin.take().unwrap();
        writeln!(input, "{first}").unwrap();
        thread::spawn(move || while writeln!(input, "{SOLUTION}").is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.lines().count()),
            (Some(code), usize::from(code == 2))
        );
    }
    let mut child = spawn("count --empty --list --limit 1000000000000");
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn endless_records_are_refused() {
    let table = "id,puzzle\n1,\"";
    let cases = [
        ("", b'.', Fault::TooLong),
        ("", b'[', Fault::TooDeep),
        ("[\"", b'1', Fault::TooLong),
        ("[[1, 2", b'\n', Fault::TooLong),
        (table, b'\n', Fault::TooLong),
        ("", 0, Fault::NotText),
    ];
    for (start, filler, fault) in cases {
        let records = Reader::new(start.as_bytes().chain(io::repeat(filler)));
        assert_eq!(
            records.map(|record| record.unwrap().board.unwrap_err().fault).collect_vec(),
            [fault]
        );
    }
}

#[test]
fn nothing_is_read_after_the_first_end_of_input() {
    /// Like a terminal, it has more to give after Ctrl-D.
    struct Terminal<'a>(std::slice::Iter<'a, &'a str>);
    impl Read for Terminal<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.next().expect("a read after the end").as_bytes().read(buffer)
        }
    }
    let typed = ["#\n\n", &format!("{PUZZLE}\n"), ""];
    assert_eq!(Reader::new(Terminal(typed.iter())).count(), 1);
}

#[test]
fn a_list_of_many_on_one_line_may_be_longer_than_a_record() {
    let count = 3 * RECORD_LIMIT / 81;
    let text = format!("{:?}\n{PUZZLE}\n", vec![PUZZLE; count]);
    let boards =
        Reader::new(text.as_bytes()).map(|record| record.unwrap().board.unwrap().to_string());
    assert_eq!(boards.dedup_with_count().collect_vec(), [(count + 1, PUZZLE.into())]);
}
