//! Running someone else's program, which may hang, flood its output, crash or start others.
//!
//! This is no sandbox: the program can do whatever its user can.

mod interrupt;
mod scratch;
mod survivors;
mod words;

use std::{
    fmt,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::RwLock,
    thread,
    time::{Duration, Instant},
};

pub use interrupt::clean_up_on_signals;
use process_wrap::std::{ChildWrapper, CommandWrap};
pub use scratch::Scratch;
pub use words::split;

use crate::{Deadline, cnf::dimacs};

/// The most that a program may write to standard output, and to standard error, in bytes.
const OUTPUT_LIMIT: u64 = dimacs::SIZE_LIMIT as u64;
const ERRORS_LIMIT: u64 = 8 * OUTPUT_LIMIT;

/// How much of the end of standard error is kept.
const KEPT_BYTES: u64 = 2000;
const KEPT_LINES: usize = 10;

/// A program is looked at after each hundredth of its time so far, within these bounds.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// What a program did.
pub struct Run {
    pub end: End,
    pub time: Duration,
    /// Its standard output, to be read from the start.
    pub output: File,
    /// The last lines of its standard error, safe to print.
    pub errors: Vec<String>,
}

impl Run {
    /// Its standard output as text. Bytes that are not UTF-8 become U+FFFD.
    pub fn printed(&self) -> io::Result<String> {
        let mut bytes = Vec::new();
        (&self.output).take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

/// How a program came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself, well or badly.
    Exited(ExitStatus),
    /// It was ended at the deadline.
    TimedOut,
    /// It was ended for writing more than the limit.
    Flooded,
    /// It was ended because the user interrupted us, so the run says nothing about it.
    Interrupted,
}

/// A clause that can follow the program's name, as in "the solver exited with status 1".
impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            End::Exited(status) => match status.code() {
                Some(code) => write!(f, "exited with status {code}"),
                None => write!(f, "was killed by {}", status.to_string().replace(':', "")),
            },
            End::TimedOut => write!(f, "ran out of time"),
            End::Flooded => write!(f, "wrote more than {} MiB", OUTPUT_LIMIT >> 20),
            End::Interrupted => write!(f, "was interrupted"),
        }
    }
}

/// Runs a command on this standard input. On return, it and all that it started have ended.
///
/// Its output goes to files and not to pipes, so that nothing it leaves behind can keep us waiting.
///
/// # Errors
///
/// If it cannot be started, or the files for its output cannot be made.
pub fn run(command: Command, input: Stdio, deadline: Deadline) -> io::Result<Run> {
    run_writing(command, input, None, deadline)
}

/// [`run`], for a program that may write its answer to this file, which has the same limit.
pub fn run_writing(
    mut command: Command,
    input: Stdio,
    answer: Option<&Path>,
    deadline: Deadline,
) -> io::Result<Run> {
    let _running = interrupt::hold_off_exit();
    let (mut output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let tag = survivors::Tag::put_on(&mut command);
    let start = Instant::now();
    let mut group = spawn_in_group(command)?;
    let end = loop {
        let status = group.try_wait();
        if interrupt::has_come() || deadline.is_interrupted() {
            break Ok(End::Interrupted);
        } else if is_longer(&output, OUTPUT_LIMIT)
            || is_longer(&errors, ERRORS_LIMIT)
            || answer.is_some_and(|path| path.metadata().is_ok_and(|own| own.len() > OUTPUT_LIMIT))
        {
            break Ok(End::Flooded);
        } else if let Some(status) = status.transpose() {
            break status.map(End::Exited);
        } else if deadline.check().is_err() {
            break Ok(End::TimedOut);
        }
        thread::sleep((start.elapsed() / 100).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    };
    let time = start.elapsed();
    // These fail only if no process of the group is left.
    let _ = group.start_kill();
    tag.kill_all();
    let _ = group.wait();
    output.rewind()?;
    Ok(Run { end: end?, time, output, errors: last_lines(errors)? })
}

/// Held while a program is being started.
static STARTING: RwLock<()> = RwLock::new(());

/// Waits until the files that this thread has written can be run. While another thread starts a
/// program, that program holds all our open files, and a file that is open for writing cannot be run.
pub fn wait_for_starts() {
    drop(STARTING.write());
}

/// Starts a command so that it can be ended together with the processes that it starts.
fn spawn_in_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let _starting = STARTING.read();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn is_longer(file: &File, limit: u64) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.len() > limit)
}

fn last_lines(mut file: File) -> io::Result<Vec<String>> {
    let mut end = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_BYTES)))?;
    file.take(KEPT_BYTES).read_to_end(&mut end)?;
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(&end)).to_string();
    let lines = Vec::from_iter(text.lines().map(str::trim_end).filter(|line| !line.is_empty()));
    let last = &lines[lines.len().saturating_sub(KEPT_LINES)..];
    Ok(last.iter().map(|line| line.replace(char::is_control, " ")).collect())
}
