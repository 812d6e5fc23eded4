//! Building one student's work, running it on each case, and adding up what it earns.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{MAIN_SEPARATOR, Path},
    process::{Command, Stdio},
    sync::{PoisonError, RwLock},
    time::Duration,
};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::{
    assignment::Assignment,
    command::{Slot, Template},
    copy::Copy,
    kinds::{Outcome, Seen},
    task::Task,
};
use crate::{
    Deadline,
    cnf::dimacs::SIZE_LIMIT,
    report::mark::{Failure, Marked, TaskMark},
    run::{self, End, Scratch},
};

/// How long judging one answer may take, after which the lecturer is asked.
const JUDGING_TIME: Duration = Duration::from_secs(60);

/// SAT solvers exit with 10 for satisfiable and 20 for unsatisfiable.
const GOOD_STATUSES: [i32; 3] = [0, 10, 20];

pub struct Marker<'a> {
    assignment: &'a Assignment,
    /// Every run holds this, and a run that must have the machine to itself holds it alone.
    machine: RwLock<()>,
    is_parallel: bool,
    deadline: Deadline,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    Shared,
    Alone,
}

/// What a program did.
#[derive(Default)]
struct Attempt {
    /// Why it did not run to its end, if it did not.
    failure: Option<String>,
    has_timed_out: bool,
    /// Whether it could not start for lack of memory, processes or disk, which is not its fault.
    lacked_room: bool,
    /// Its exit status, if it did.
    status: Option<i32>,
    answer: Vec<u8>,
    errors: Vec<String>,
}

impl<'a> Marker<'a> {
    pub fn new(assignment: &'a Assignment, threads: usize, deadline: Deadline) -> Marker<'a> {
        Marker { assignment, machine: RwLock::new(()), is_parallel: threads > 1, deadline }
    }

    pub fn mark(&self, folder: &Path, student: String) -> Result<Marked> {
        let mut built = None;
        let mut setback = None;
        if let Some(build) = &self.assignment.build {
            match self.build(build, folder)? {
                Ok(copy) => built = Some(copy),
                Err(failure) => setback = Some(failure),
            }
        }
        let source = built.as_ref().map_or(folder.into(), Copy::path);
        let mut tasks = Vec::new();
        for task in &self.assignment.tasks {
            let mut mark = TaskMark::new(task.name.clone(), task.points, task.cases.len());
            match setback.clone().map_or_else(|| self.copy(&source), |failure| Ok(Err(failure)))? {
                Ok(copy) => self.run_cases(task, &copy.path(), &mut mark)?,
                Err(failure) => mark.fail_all(failure),
            }
            tasks.push(mark);
        }
        Ok(Marked { student, subfolder: only_subfolder(folder), tasks })
    }

    fn copy(&self, folder: &Path) -> Result<Result<Copy, Failure>> {
        let copy = Copy::of(folder, self.deadline);
        self.deadline.check()?;
        Ok(copy.map_err(|error| Failure {
            is_undecided: true,
            ..Failure::new(format!("the folder could not be copied: {error}"))
        }))
    }

    fn build(&self, build: &Template, folder: &Path) -> Result<Result<Copy, Failure>> {
        let copy = match self.copy(folder)? {
            Ok(copy) => copy,
            Err(failure) => return Ok(Err(failure)),
        };
        let (scratch, limit) = (Scratch::new()?, self.assignment.build_timeout);
        let mut command = build.command(&copy.path(), |_| scratch.path().into());
        command.env("TMPDIR", scratch.path());
        let attempt = self.run(command, Stdio::null(), None, limit, Company::Shared)?;
        let status = attempt.status.filter(|&code| code != 0);
        let Some(end) = attempt.failure.or(status.map(|code| format!("exited with status {code}")))
        else {
            return Ok(Ok(copy));
        };
        Ok(Err(Failure {
            is_undecided: attempt.lacked_room,
            replay: vec![shell_words::join(build.words(|_| Default::default()))],
            ..Failure::of_program(format!("the build {end}"), attempt.errors)
        }))
    }

    fn run_cases(&self, task: &Task, folder: &Path, mark: &mut TaskMark) -> Result<()> {
        let (mut seen, mut is_slow_alone) = (Seen::default(), !self.is_parallel);
        for (number, case) in task.cases.iter().enumerate() {
            let mut attempt = self.attempt(task, number, folder, Company::Shared)?;
            // Another student's program may have taken the processors.
            if attempt.has_timed_out && !is_slow_alone {
                attempt = self.attempt(task, number, folder, Company::Alone)?;
                is_slow_alone = attempt.has_timed_out;
            }
            let outcome = match attempt.failure {
                Some(_) => None,
                None => {
                    Some(case.judge(&attempt.answer, &mut seen, self.deadline.within(JUDGING_TIME)))
                }
            };
            self.deadline.check()?;
            let Some(mut failure) = attempt.failure_with(outcome, case.input().expects_no()) else {
                seen.has_passed = true;
                mark.passed += 1;
                continue;
            };
            failure.reason =
                format!("case {} ({}): {}", number + 1, case.input().about(), failure.reason);
            (failure.question, failure.replay) = (case.input().shown(), task.replay(number));
            mark.fail_one(failure);
        }
        mark.notes = seen.notes.into_iter().collect();
        Ok(())
    }

    /// The input files are new for each run, so that no program can change another's.
    fn attempt(
        &self,
        task: &Task,
        case: usize,
        folder: &Path,
        company: Company,
    ) -> Result<Attempt> {
        let scratch = Scratch::new().context("cannot make a temporary folder")?;
        let path_of = |slot| scratch.path().join(task.file_name(case, slot));
        task.write_input(case, scratch.path()).context("cannot write a temporary file")?;
        let input = match task.standard_input(case) {
            Some(slot) => File::open(path_of(slot))?.into(),
            None => Stdio::null(),
        };
        let mut command = task.run.command(folder, path_of);
        command.env("TMPDIR", scratch.path());
        let out = task.run.has(Slot::Out).then(|| path_of(Slot::Out));
        self.run(command, input, out.as_deref(), task.timeout, company)
    }

    fn run(
        &self,
        command: Command,
        input: Stdio,
        out: Option<&Path>,
        limit: Duration,
        company: Company,
    ) -> Result<Attempt> {
        let _turn = match company {
            Company::Shared => {
                (Some(self.machine.read().unwrap_or_else(PoisonError::into_inner)), None)
            }
            Company::Alone => {
                (None, Some(self.machine.write().unwrap_or_else(PoisonError::into_inner)))
            }
        };
        let program = Path::new(command.get_program()).file_name().unwrap_or_default().to_owned();
        let folders = temporary_folders(&command);
        let run = run::run_writing(command, input, out, self.deadline.within(limit));
        self.deadline.check()?;
        let mut attempt = Attempt::default();
        let run = match run {
            Ok(run) => run,
            Err(error) => {
                attempt.lacked_room = matches!(
                    error.kind(),
                    ErrorKind::OutOfMemory | ErrorKind::WouldBlock | ErrorKind::StorageFull
                );
                attempt.failure =
                    Some(format!("could not be started ({}: {error})", program.display()));
                return Ok(attempt);
            }
        };
        attempt.has_timed_out = run.end == End::TimedOut;
        match run.end {
            End::Exited(status) if status.code().is_some() => attempt.status = status.code(),
            End::TimedOut => attempt.failure = Some(format!("ran out of time after {limit:?}")),
            End::Exited(_) | End::Flooded | End::Interrupted => {
                attempt.failure = Some(run.end.to_string())
            }
        }
        attempt.errors = run.errors.into_iter().map(|line| without(&folders, line)).collect();
        let answer = match out {
            // Opening a named pipe would wait for ever.
            Some(path) if path.is_file() => File::open(path).ok(),
            Some(_) => None,
            None => Some(run.output),
        };
        if let Some(file) = answer.filter(|_| attempt.failure.is_none()) {
            file.take(SIZE_LIMIT as u64).read_to_end(&mut attempt.answer)?;
        }
        Ok(attempt)
    }
}

impl Attempt {
    /// Why the case is not passed, given how its answer was judged, if it got that far.
    fn failure_with(self, outcome: Option<Outcome>, expects_no: bool) -> Option<Failure> {
        let bad_status = self.status.filter(|code| !GOOD_STATUSES.contains(code));
        let end = self.failure.or(bad_status.map(|code| format!("exited with status {code}")));
        let is_silent = self.answer.trim_ascii().is_empty();
        let crash =
            |end: &str| Failure::of_program(format!("the program {end}"), self.errors.clone());
        let mut failure = match (outcome, end) {
            (Some(Outcome::Pass), None) => return None,
            // Exit 1 is a usual way to say no, and is ours too.
            (Some(Outcome::Pass), Some(_)) if expects_no && bad_status == Some(1) => return None,
            (Some(Outcome::Pass), Some(end)) => {
                Failure { is_undecided: true, ..crash(&format!("gave a right answer, but {end}")) }
            }
            (Some(Outcome::Not(failure)), Some(_)) if !is_silent && self.errors.is_empty() => {
                failure
            }
            (Some(_), Some(end)) if is_silent && expects_no && bad_status == Some(1) => {
                crash(&format!("gave no answer (standard error does not count), and {end}"))
            }
            (_, Some(end)) => crash(&end),
            (Some(Outcome::Not(failure)), None) if !is_silent => failure,
            (_, None) => crash("gave no answer"),
        };
        failure.is_undecided |= self.lacked_room;
        failure.errors = self.errors;
        Some(failure)
    }
}

/// The folders that a command runs in and keeps its files in.
fn temporary_folders(command: &Command) -> Vec<String> {
    let of_files =
        command.get_envs().find(|(name, _)| *name == "TMPDIR").and_then(|(_, path)| path);
    let folders = command.get_current_dir().into_iter().chain(of_files.map(Path::new));
    folders.map(|folder| folder.to_string_lossy().into_owned()).collect()
}

/// Temporary folders have random names, but one seed must always give the same report.
fn without(folders: &[String], mut line: String) -> String {
    for folder in folders {
        line = line.replace(&format!("{folder}{MAIN_SEPARATOR}"), "").replace(folder, ".");
    }
    line
}

/// The one thing in a folder, if that is another folder, as when an archive has been unpacked.
fn only_subfolder(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    let names = names.map(|name| name.to_string_lossy().into_owned());
    let only =
        names.filter(|name| !name.starts_with('.') && name != "__MACOSX").exactly_one().ok()?;
    folder.join(&only).is_dir().then_some(only)
}
