//! Every command and library entry, at four sizes and with rules, on one board and on longer files.

use std::{hint::black_box, time::Duration};

use itertools::Itertools;
use sudoku_sat::{
    Board, Deadline, Method, Puzzle, Rules,
    board::Size,
    candidates, check,
    cnf::{
        Numbering, Recipe,
        dimacs::{self, Answer, Comments, Dimacs},
    },
    complete_sudoku, completions, count,
    explain::{Inference, propagate, refute, trace, why},
    lab::{Experiment, Kind, Level, Request, Rubric, Verdict, grade, verify},
    read::Reader,
    rules::RulesFile,
    solve, solve_any, solve_with,
};

use crate::{
    generate,
    timing::{Contender, PROGRAM, calls, file_of, process, race, saved},
};

const RULES: &str = "anti-king\ncage 17 r1c1 r1c2 r2c1\ncage 22 r4c4 r4c5 r5c5 r6c5\nthermo r7c1 r8c1 r9c1 r9c2\n\
                     arrow r3c9 r2c8 r1c7\ndouble r8c8 r8c9\nsum 20 r6c1 r7c2 r8c3 r9c4";

/// One column of the table.
struct Workload {
    name: String,
    rules: Rules,
    /// Each has a completion.
    boards: Vec<Board>,
    /// One that has none.
    mistyped: Board,
}

impl Workload {
    fn new(side: usize, rules: &str, count: usize, seed: u64) -> Workload {
        let size = Size::new(side).unwrap();
        let name = if rules.is_empty() { size.to_string() } else { "rules".into() };
        let rules =
            Rules::new(size, RulesFile::read(rules.as_bytes()).unwrap().rules(size).unwrap())
                .unwrap();
        let boards = match side {
            16 => generate::thinned(&rules, 0.48, count.max(10), seed),
            25 => generate::thinned(&rules, 0.56, count.max(10), seed),
            _ => generate::of_kind(&rules, Kind::Unique, count.max(10), seed),
        };
        let added = size.placements().filter(|wrong| boards[0][wrong.cell].is_none());
        let mut changed =
            added.map(|wrong| Board::new(size, boards[0].givens().chain([wrong])).unwrap());
        let mistyped = changed
            .find(|board| check(rules.puzzle(board).unwrap()) == sudoku_sat::Status::Unsolvable)
            .unwrap();
        Workload { name, rules, boards, mistyped }
    }

    fn puzzle<'a>(&'a self, board: &'a Board) -> Puzzle<'a> {
        self.rules.puzzle(board).unwrap()
    }

    fn options(&self) -> String {
        let rules = self.rules.variants().iter().map(|rule| format!(" --rule '{rule}'"));
        format!("--size {}{}", self.rules.size().side(), rules.format(""))
    }

    fn formula(&self, board: &Board) -> Vec<u8> {
        let (numbers, mut text) = (Numbering::Dense.numbers(board.size()).unwrap(), Vec::new());
        dimacs::write(
            &Recipe::default().encode(self.puzzle(board), &[]),
            &numbers,
            Comments::None,
            &mut text,
        )
        .unwrap();
        text
    }

    fn completion(&self, board: &Board) -> Board {
        solve(self.puzzle(board)).completion().unwrap().into()
    }

    fn model(&self) -> String {
        self.completion(&self.boards[0])
            .givens()
            .map(|placement| self.rules.size().literal(placement))
            .join(" ")
    }
}

struct Table {
    workloads: Vec<Workload>,
    rounds: usize,
}

impl Table {
    fn row(&self, name: &str, time: impl Fn(&Workload) -> Option<f64>) {
        let cell =
            |workload| time(workload).map_or("-".into(), |seconds| format!("{:.3}", seconds * 1e3));
        println!(
            "{name:42}{}",
            self.workloads.iter().map(|workload| format!("{:>11}", cell(workload))).join("")
        );
    }

    fn time(&self, contender: Contender) -> Option<f64> {
        race(&[contender], self.rounds)[0]
    }

    /// A command on this text as its standard input.
    fn command(
        &self,
        workload: &Workload,
        arguments: &str,
        input: impl AsRef<[u8]>,
    ) -> Option<f64> {
        self.time(process(PROGRAM, &format!("{arguments} {}", workload.options()), &saved(input)))
    }

    /// The time of one call, from its mean over a share of the boards.
    fn entry<T>(&self, name: &str, share: usize, call: impl Fn(&Workload, Puzzle) -> T) {
        self.row(name, |workload| {
            let boards = &workload.boards[..workload.boards.len().div_ceil(share)];
            Some(
                self.time(calls(boards, |board| call(workload, workload.puzzle(board))))?
                    / boards.len() as f64,
            )
        });
    }
}

pub fn run(boards: usize, seed: u64, rounds: usize) {
    let kinds = [(4, "", 1), (9, "", 1), (16, "", 10), (25, "", 100), (9, RULES, 20)];
    let workloads =
        kinds.map(|(side, rules, share)| Workload::new(side, rules, boards / share, seed));
    println!(
        "\n{:42}{}",
        "Milliseconds on one thread",
        workloads.iter().map(|own| format!("{:>11}", own.name)).join("")
    );
    println!(
        "{:42}{}",
        "boards in all",
        workloads.iter().map(|own| format!("{:>11}", own.boards.len())).join("")
    );
    let table = Table { workloads: workloads.into(), rounds };
    commands(&table);
    println!("Library, for one board");
    entries(&table);
}

fn commands(table: &Table) {
    let batches = [
        "solve",
        "solve --any",
        "solve --format json",
        "solve --no-simplify",
        "check",
        "check --only unique",
        "candidates --format json",
        "count --limit 10",
        "count --list --limit 10",
        "compare --encoding extended",
        "verify",
        "generate --seed 1 --level easy",
    ];
    for (arguments, (part, share)) in
        batches.into_iter().cartesian_product([("one", usize::MAX), ("a tenth", 10), ("all", 1)])
    {
        table.row(&format!("{arguments}: {part}"), |workload| {
            let boards = &workload.boards[..workload.boards.len().div_ceil(share)];
            let answers = file_of(
                &boards
                    .iter()
                    .filter(|_| arguments == "verify")
                    .map(|board| workload.completion(board))
                    .collect_vec(),
            );
            let more = match arguments.split(' ').next() {
                Some("verify") => format!("- '{}'", answers.path().display()),
                Some("generate") => format!("--count {}", boards.len()),
                _ => String::new(),
            };
            table.command(
                workload,
                &format!("{arguments} {more} --threads 1"),
                boards.iter().join("\n"),
            )
        });
    }
    for arguments in ["encode", "propagate --failed-literals", "trace", "why"] {
        table.row(arguments, |workload| {
            table.command(workload, arguments, workload.boards[0].to_string())
        });
    }
    for arguments in ["solve --empty", "candidates --empty"] {
        table.row(arguments, |workload| table.command(workload, arguments, ""));
    }
    table.row("why, with no completion", |workload| {
        table.command(workload, "why", workload.mistyped.to_string())
    });
    table.row("decode", |workload| table.command(workload, "decode", workload.model()));
    table.row("grade", |workload| {
        table.command(workload, "grade -", workload.formula(&workload.boards[0]))
    });
}

fn entries(table: &Table) {
    let (recipe, never) = (Recipe::default(), Deadline::NEVER);
    table.row("complete_sudoku", |Workload { rules, boards, .. }| {
        let all = calls(boards, |board| complete_sudoku(&rules.alphabet().rows(board)).unwrap());
        Some(rules.is_classic().then(|| table.time(all))?? / boards.len() as f64)
    });
    table.entry("solve", 1, |_, puzzle| solve(puzzle));
    table.entry("solve_any", 1, |_, puzzle| solve_any(puzzle, Method::Simplified, never));
    table.entry("solve_with, whole formula", 10, |_, puzzle| {
        solve_with(puzzle, Method::Whole(recipe), never)
    });
    table.entry("check", 1, |_, puzzle| check(puzzle));
    table.entry("candidates", 1, |_, puzzle| candidates(puzzle));
    table.entry("count, up to 10", 1, |_, puzzle| count(puzzle, 10));
    table.entry("completions, up to 10", 1, |_, puzzle| completions(puzzle).take(10).count());
    table.entry("solve and verify", 1, |own, puzzle| {
        verify(puzzle, Some(&own.completion(puzzle.board())), never)
    });
    table.entry("Reader, a line", 1, |_, puzzle| {
        Reader::with(puzzle.board().to_string().as_bytes(), puzzle.size()).count()
    });
    table.entry("encode and dimacs::write", 10, |own, puzzle| own.formula(puzzle.board()));
    table.entry("propagate, with failed literals", 10, |_, puzzle| {
        propagate(puzzle, recipe, Inference::FailedLiterals, never)
    });
    table.entry("trace", 10, |_, puzzle| trace(puzzle, recipe, never));
    table.entry("why, with no completion", 100, |own, _| why(own.puzzle(&own.mistyped)));
    table.entry("refute", 100, |own, _| refute(own.puzzle(&own.mistyped), never).is_ok());
    table.entry("Experiment::measure", 10, |_, puzzle| {
        Experiment::new(recipe).measure(puzzle, Duration::MAX)
    });
    table.entry("Request::board, easy", 10, |own, puzzle| {
        let seed = puzzle.board().to_string();
        let mut request = Request::new(&own.rules, &seed);
        request.level = Some(Level::Easy);
        request.board(0, never)
    });
    table.row("Answer::read and decode", |own| {
        let (model, numbers) = (own.model(), Numbering::Dense.numbers(own.rules.size()).unwrap());
        let decodes = |model| black_box(dimacs::decode(&model, &numbers, own.puzzle(&own.boards[0]))).is_ok();
        table.time(Box::new(|| matches!(Answer::read(model.as_bytes()), Ok(Answer::Model(model)) if decodes(model.clone()))))
    });
    table.row("Dimacs::read and grade", |own| {
        let (text, rubric) = (
            own.formula(&own.boards[0]),
            Rubric { rules: own.rules.variants().into(), ..Rubric::default() },
        );
        table.time(Box::new(|| {
            grade(&Dimacs::read(&text[..]).unwrap().cnf, &rubric).unwrap().verdict
                == Verdict::Correct
        }))
    });
}
