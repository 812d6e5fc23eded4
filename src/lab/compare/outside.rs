//! Timing another SAT solver on our formulas, and checking its answers.

use std::{
    collections::BTreeSet,
    fs::File,
    io,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use super::{CHECKING_LIMIT, ExperimentError, Figures};
use crate::{
    cnf::{
        Formula, Numbering, Numbers,
        dimacs::{self, Answer, Comments, DimacsError},
    },
    rules::Puzzle,
    run::{self, End, Run, Scratch},
    solve::{Candidates, Deadline},
};

const FORMULA: &str = "{cnf}";
const RESULT: &str = "{out}";

/// A program that is given the path of a DIMACS file, and prints its answer.
///
/// In its arguments, `{cnf}` stands for that path, which otherwise comes last. `{out}` stands for a
/// file that it writes its answer to. A program whose last line is just `SATISFIABLE`, as
/// MiniSat's is, gets such a file as a further argument.
#[derive(Debug)]
pub struct OutsideSolver {
    program: String,
    arguments: Vec<String>,
    is_like_minisat: AtomicBool,
}

/// A run, and what the solver said in it.
struct Reply {
    run: Run,
    answer: Result<Answer, DimacsError>,
}

impl OutsideSolver {
    /// The program and its arguments. No shell is involved.
    pub fn new(program: String, mut arguments: Vec<String>) -> OutsideSolver {
        if !arguments.iter().any(|argument| argument.contains(FORMULA)) {
            arguments.push(FORMULA.into());
        }
        OutsideSolver { program, arguments, is_like_minisat: AtomicBool::new(false) }
    }

    /// Times the solver on a formula, as a whole process. It has all the time that the
    /// deadline allowed, counted from when it starts.
    ///
    /// # Errors
    ///
    /// If it cannot be run, is interrupted, prints no answer, or gives a wrong one.
    pub fn measure(
        &self,
        formula: &Formula,
        deadline: impl Into<Deadline>,
    ) -> Result<Figures, ExperimentError> {
        let deadline = deadline.into();
        let limit = deadline.span();
        let puzzle = Puzzle { rules: formula.rules, board: &formula.givens };
        let numbers = Numbering::Dense.numbers(puzzle.size()).map_err(io::Error::other)?;
        let Reply { run, answer } = self.ask(formula, &numbers, limit, deadline)?;
        let has_completion = match (run.end, answer) {
            (End::Interrupted, _) => return Err(ExperimentError::Stopped),
            (End::TimedOut, _) | (End::Exited(_), Ok(Answer::Unknown)) => {
                return Ok(Figures::default().timed_out(limit.min(run.time)));
            }
            (End::Flooded, _) => return Err(no_answer(&run, "")),
            (End::Exited(_), Err(error)) => return Err(no_answer(&run, &format!(" ({error})"))),
            (End::Exited(_), Ok(Answer::Model(model))) => {
                check_model(&model, formula, &numbers)?;
                true
            }
            (End::Exited(_), Ok(Answer::Unsatisfiable)) => {
                check_refusal(puzzle, deadline.renewed(limit.max(CHECKING_LIMIT)))?;
                false
            }
        };
        Ok(Figures::default().finished(has_completion, run.time, limit))
    }

    fn ask(
        &self,
        formula: &Formula,
        numbers: &Numbers,
        limit: Duration,
        deadline: Deadline,
    ) -> io::Result<Reply> {
        let scratch = Scratch::new()?;
        let [cnf, result] = ["board.cnf", "result.txt"].map(|name| scratch.path().join(name));
        dimacs::write(formula, numbers, Comments::None, File::create(&cnf)?)?;
        let run_with = |last: Option<&str>| {
            let mut command = Command::new(&self.program);
            for argument in self.arguments.iter().map(String::as_str).chain(last) {
                let argument = argument.replace(FORMULA, &cnf.to_string_lossy());
                command.arg(argument.replace(RESULT, &result.to_string_lossy()));
            }
            run::run(command, Stdio::null(), deadline.renewed(limit))
                .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", self.program)))
        };
        let is_like_minisat = self.is_like_minisat.load(Ordering::Relaxed);
        let mut run = run_with(is_like_minisat.then_some(RESULT))?;
        let mut printed = run.printed()?;
        if !is_like_minisat && !result.exists() && printed.lines().last() == Some("SATISFIABLE") {
            if let Ok(answer) = Answer::read(printed.as_bytes()) {
                return Ok(Reply { run, answer: Ok(answer) });
            }
            run = run_with(Some(RESULT))?;
            printed = run.printed()?;
            self.is_like_minisat.fetch_or(result.exists(), Ordering::Relaxed);
        }
        let answer = match File::open(&result) {
            Ok(file) => Answer::read(file),
            Err(_) => Answer::read(printed.as_bytes()),
        };
        Ok(Reply { run, answer })
    }
}

/// What is known of a run that gave no answer: how it ended, and its last words.
fn no_answer(run: &Run, cause: &str) -> ExperimentError {
    let mut reason = format!("it {}{cause}", run.end);
    if !run.errors.is_empty() {
        reason += &format!(". Its standard error ends:\n    {}", run.errors.join("\n    "));
    }
    ExperimentError::NoAnswer(reason)
}

/// A model must satisfy every clause. A variable that the solver does not list counts as false.
fn check_model(
    model: &BTreeSet<usize>,
    formula: &Formula,
    numbers: &Numbers,
) -> Result<(), ExperimentError> {
    let cnf = formula.to_cnf();
    let mut falsified = cnf.falsified_by(model);
    if let Some(first) = falsified.next() {
        return Err(ExperimentError::WrongAnswer(format!(
            "its model falsifies {} of the clauses, such as \"{}0\"",
            1 + falsified.count(),
            String::from_iter(
                cnf.clause(first).iter().map(|literal| format!("{} ", literal.to_dimacs()))
            ),
        )));
    }
    match dimacs::decode(model, numbers, Puzzle { rules: formula.rules, board: &formula.givens }) {
        Ok(_) => Ok(()),
        Err(conflict) => Err(ExperimentError::WrongAnswer(format!(
            "the formula has a model in which {conflict}; grade it"
        ))),
    }
}

fn check_refusal(puzzle: Puzzle, deadline: Deadline) -> Result<(), ExperimentError> {
    match Candidates::new(puzzle).any(deadline)? {
        None => Ok(()),
        Some(_) => Err(ExperimentError::WrongAnswer(
            "it says unsatisfiable, but there is a completion".into(),
        )),
    }
}
