//! The functions. Each reads its arguments, builds one report, and returns it.

use std::{path::PathBuf, sync::Arc};

use itertools::Itertools;
use pyo3::{exceptions::PyValueError, prelude::*};

use super::{
    arguments::Arguments,
    bad_input, exception,
    input::{Input, OwnPuzzle, shared_rules},
    result::Reported,
    waiting::{Stop, wait_for, wait_for_search},
};
use crate::{
    Deadline, Method, Puzzle, TimedOut,
    board::Unit,
    check_with,
    cnf::dimacs::{self, Dimacs},
    completions_with,
    explain::Inference,
    lab::{self, Givens, Request, Rubric},
    report::{
        self, Encoded, Exit, Finding, Report, StatusWord,
        answer::Answer,
        candidates::CandidatesFound,
        check::Checked,
        count::{Counted, USUAL_LIMIT},
        decode::Decoded,
        generate::{Generated, new_seed},
        grade::{Graded, NotGraded},
        propagate::Propagated,
        reading,
        trace::Traced,
        verify::Verified,
        why::Explained,
    },
    solve_any, solve_with,
};

/// The completion whose 81 digits, read row by row, form the smallest string.
///
/// The board is nine strings of nine characters, each `1` to `9` or `.`, and so is the result. It
/// is the empty list if there is no completion. Any other board raises `ValueError`.
#[pyfunction]
pub fn complete_sudoku(board: &Bound<PyAny>) -> PyResult<Vec<String>> {
    let Ok(rows) = board.extract::<Vec<pyo3::pybacked::PyBackedStr>>() else {
        return Err(PyValueError::new_err("the board must be a list of nine strings"));
    };
    board.py().detach(|| crate::complete_sudoku(&rows)).map_err(bad_input)
}

/// What `solve` is asked to do with each board.
fn solver(
    arguments: &Arguments,
) -> PyResult<impl Fn(&OwnPuzzle, Deadline) -> Reported + Sync + use<>> {
    let (method, is_any) = (arguments.method()?, arguments.flag("any")?);
    Ok(move |own: &OwnPuzzle, deadline| {
        let search = if is_any { solve_any } else { solve_with };
        let answer = Answer::of(own.puzzle(), search(own.puzzle(), method, deadline));
        Reported::of_answer(answer, own.rules.clone())
    })
}

fn checker(own: &OwnPuzzle, deadline: Deadline) -> Reported {
    let checked = Checked::of(own.puzzle(), check_with(own.puzzle(), deadline));
    Reported::of_check(checked, own.rules.clone())
}

#[pyfunction]
pub fn solve(arguments: Arguments) -> PyResult<Reported> {
    one(&arguments, solver(&arguments)?)
}

#[pyfunction]
pub fn solve_many(arguments: Arguments) -> PyResult<Vec<Reported>> {
    many(&arguments, solver(&arguments)?)
}

#[pyfunction]
pub fn check(arguments: Arguments) -> PyResult<Reported> {
    one(&arguments, checker)
}

#[pyfunction]
pub fn check_many(arguments: Arguments) -> PyResult<Vec<Reported>> {
    many(&arguments, checker)
}

fn one(
    arguments: &Arguments,
    search: impl Fn(&OwnPuzzle, Deadline) -> Reported + Sync,
) -> PyResult<Reported> {
    let (py, own, limit) = (arguments.py(), arguments.puzzle()?, arguments.limit()?);
    let reported = if arguments.method()? == Method::Simplified {
        wait_for_search(py, limit, &own.rules, |deadline| search(&own, deadline))?
    } else {
        wait_for(py, limit, |stop| Ok(search(&own, stop.deadline(&own.rules))))?
    };
    if reported.has_timed_out() {
        return Err(exception(Finding::timed_out(&own.rules)));
    }
    Ok(reported)
}

fn many(
    arguments: &Arguments,
    search: impl Fn(&OwnPuzzle, Deadline) -> Reported + Sync,
) -> PyResult<Vec<Reported>> {
    let boards: Vec<Input> = arguments.get("boards", "a list of boards")?.unwrap_or_default();
    let (setting, threads) = (arguments.setting()?, arguments.threads()?);
    let rules = shared_rules(&setting).map_err(bad_input)?;
    let is_brief = arguments.method()? == Method::Simplified;
    let deadline = if is_brief { Stop::brief_deadline } else { Stop::deadline };
    wait_for(arguments.py(), arguments.limit()?, |stop| {
        stop.each(boards.len(), threads, |place| {
            let input = &boards[place];
            let own = if input.is_puzzle() { input.puzzle(&setting) } else { input.under(&rules) };
            match own {
                Ok(own) => Ok(search(&own, deadline(stop, &own.rules))),
                Err(error) => Ok(Reported::of(&Finding::malformed(format!("{error:#}")))),
            }
        })
    })
}

/// Works on the board among the arguments, within its time limit.
fn on_board<T: Send>(
    arguments: &Arguments,
    own: &OwnPuzzle,
    work: impl FnOnce(Puzzle, Deadline) -> Result<T, TimedOut> + Send,
) -> PyResult<T> {
    wait_for(arguments.py(), arguments.limit()?, |stop| {
        work(own.puzzle(), stop.deadline(&own.rules))
            .map_err(|_| exception(Finding::timed_out(&own.rules)))
    })
}

#[pyfunction]
pub fn count(arguments: Arguments) -> PyResult<Reported> {
    let (own, limit) = (arguments.puzzle()?, arguments.positive("limit")?);
    wait_for(arguments.py(), arguments.limit()?, |stop| {
        let limit = limit.unwrap_or(USUAL_LIMIT);
        let deadline = if limit <= USUAL_LIMIT { Stop::brief_deadline } else { Stop::deadline };
        match Counted::of(own.puzzle(), limit.get(), deadline(stop, &own.rules)) {
            Ok(counted) => Ok(Reported::of(&counted)),
            Err(partial) => Err(exception(Finding::new(StatusWord::Timeout, partial.to_string()))),
        }
    })
}

#[pyfunction]
pub fn candidates(arguments: Arguments) -> PyResult<Reported> {
    let own = arguments.puzzle()?;
    let found = wait_for_search(arguments.py(), arguments.limit()?, &own.rules, |deadline| {
        CandidatesFound::of(own.puzzle(), deadline).map(|found| Reported::of(&found))
    })?;
    found.map_err(|_| exception(Finding::timed_out(&own.rules)))
}

#[pyfunction]
pub fn completions(arguments: Arguments) -> PyResult<Vec<String>> {
    let limit = arguments.positive("limit")?.unwrap_or(USUAL_LIMIT).get();
    on_board(&arguments, &arguments.puzzle()?, |puzzle, deadline| {
        let grids = completions_with(puzzle, deadline).take(limit);
        grids.map_ok(|grid| puzzle.rules().alphabet().packed(grid.as_board())).collect()
    })
}

#[pyfunction]
pub fn why(arguments: Arguments) -> PyResult<Reported> {
    on_board(&arguments, &arguments.puzzle()?, |puzzle, deadline| {
        Ok(Reported::of(&Explained::of(puzzle, deadline)?))
    })
}

#[pyfunction]
pub fn trace(arguments: Arguments) -> PyResult<Reported> {
    let own = arguments.puzzle()?;
    let (recipe, numbers) = (arguments.recipe()?, &arguments.numbers(&own.rules)?);
    on_board(&arguments, &own, |puzzle, deadline| {
        Ok(Reported::of_steps(&Traced::of(Encoded { puzzle, recipe, numbers }, deadline)?))
    })
}

#[pyfunction]
pub fn propagate(arguments: Arguments) -> PyResult<Reported> {
    let own = arguments.puzzle()?;
    let (recipe, numbers) = (arguments.recipe()?, &arguments.numbers(&own.rules)?);
    let inference = if arguments.flag("failed_literals")? {
        Inference::FailedLiterals
    } else {
        Inference::UnitPropagation
    };
    on_board(&arguments, &own, |puzzle, deadline| {
        let encoded = Encoded { puzzle, recipe, numbers };
        Ok(Reported::of_steps(&Propagated::of(encoded, inference, deadline)?))
    })
}

#[pyfunction]
pub fn encode(arguments: Arguments) -> PyResult<Vec<Vec<isize>>> {
    let own = arguments.puzzle()?;
    let (recipe, numbers) = (arguments.recipe()?, arguments.numbers(&own.rules)?);
    let names: Vec<String> = arguments.get("without", "a list of units")?.unwrap_or_default();
    let without: Vec<Unit> =
        names.iter().map(|name| name.parse()).try_collect().map_err(bad_input)?;
    arguments.py().detach(|| {
        let cnf =
            report::encode::formula(own.puzzle(), recipe, &without).map_err(bad_input)?.to_cnf();
        let in_numbers = |clause: &[_]| clause.iter().map(|&one| numbers.to_dimacs(one)).collect();
        Ok(cnf.clauses().map(in_numbers).collect())
    })
}

#[pyfunction]
pub fn decode(arguments: Arguments) -> PyResult<Reported> {
    let (model, named) = (arguments.required("model")?, arguments.numbering()?);
    let (setting, givens) = (arguments.setting()?, arguments.input("givens")?);
    let decode = || {
        let own = match &givens {
            Some(input) => input.puzzle(&setting)?,
            None => {
                setting.whole().map(|(board, rules)| OwnPuzzle { board, rules: Arc::new(rules) })?
            }
        };
        let said = dimacs::Answer::read(model.open()?)
            .map_err(|error| reading::in_dimacs(&model.name(), error))?;
        let decoded = Decoded::of(&said, own.puzzle(), givens.is_some(), named.as_ref());
        anyhow::Ok(Reported::of(&decoded.map_err(|error| error.context(model.name()))?))
    };
    arguments.py().detach(decode).map_err(bad_input)
}

#[pyfunction]
pub fn grade(arguments: Arguments) -> PyResult<Reported> {
    let (formula, setting) = (arguments.required("formula")?, arguments.setting()?);
    let mut rubric = match arguments.input("givens")? {
        Some(input) => Rubric::of_puzzle(input.puzzle(&setting).map_err(bad_input)?.puzzle()),
        None => setting.rubric().map_err(bad_input)?,
    };
    if arguments.flag("rules_only")? {
        rubric.givens = Givens::None;
    }
    rubric.numbering = arguments.numbering()?;
    wait_for(arguments.py(), arguments.limit()?, |stop| {
        let deadline =
            Deadline::after(report::grade::time_for(&rubric, stop.limit)).or_when(stop.interrupt);
        let graded = Dimacs::read(formula.open().map_err(bad_input)?)
            .map_err(|error| NotGraded::unreadable(formula.name(), error))
            .and_then(|read| Graded::of(formula.name(), read, &rubric, deadline));
        match graded {
            Ok(graded) if graded.exit() != Exit::TimedOut => Ok(Reported::of(&graded)),
            Ok(graded) => {
                Err(exception(Finding::new(StatusWord::Timeout, graded.one_line().trim_end())))
            }
            Err(ungraded) => Err(exception(Finding::new(ungraded.status, ungraded.message()))),
        }
    })
}

#[pyfunction]
pub fn generate(arguments: Arguments) -> PyResult<Vec<String>> {
    let rules = shared_rules(&arguments.setting()?).map_err(bad_input)?;
    let count: usize = arguments.get("count", "a whole number")?.unwrap_or(1);
    let seed = arguments.get("seed", "text")?.unwrap_or_else(new_seed);
    let mut request = Request::new(&rules, &seed);
    (request.kind, request.level) =
        (arguments.named("kind")?.unwrap_or_default(), arguments.named("level")?);
    let threads = arguments.threads()?;
    wait_for(arguments.py(), arguments.limit()?, |stop| {
        stop.each(count, threads, |number| {
            let made = Generated::of(&request, number as u64, stop.brief_deadline(&rules));
            made.map(|made| rules.alphabet().packed(&made.board)).map_err(exception)
        })
    })
}

#[pyfunction]
pub fn verify(arguments: Arguments) -> PyResult<Reported> {
    let (own, input) = (arguments.puzzle()?, arguments.required("answer")?);
    let text = input.text().map_err(bad_input)?;
    let answer = lab::Answer::parse(text.as_bytes(), &own.board, *own.rules.alphabet());
    let verified = wait_for_search(arguments.py(), arguments.limit()?, &own.rules, |deadline| {
        Verified::of_answer(own.puzzle(), &answer, &input.name(), deadline)
    })?;
    if verified.exit() == Exit::TimedOut {
        return Err(exception(verified.finding));
    }
    Ok(Reported::of(&verified))
}

#[pyfunction]
pub fn mark(arguments: Arguments) -> PyResult<Vec<Reported>> {
    let assignment: PathBuf = arguments.get("assignment", "a path")?.unwrap_or_default();
    let folders: Vec<PathBuf> = arguments.get("folders", "paths")?.unwrap_or_default();
    let (seed, threads) = (arguments.get::<String>("seed", "text")?, arguments.threads()?);
    wait_for(arguments.py(), arguments.limit()?, |stop| {
        let options = crate::mark::Options { seed: seed.as_deref(), threads, on_progress: None };
        let deadline = Deadline::NEVER.or_when(stop.interrupt);
        let class = crate::mark::mark(&assignment, &folders, &options, deadline);
        Ok(class.map_err(bad_input)?.iter().map(Reported::of).collect())
    })
}
