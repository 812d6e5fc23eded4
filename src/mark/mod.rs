//! Running a class's programs on cases made from a seed, and scoring them.
//!
//! An [`assignment`] file lists tasks. Each of the [`kinds`] of task makes its cases and judges
//! what a program answers. A [`student`]'s programs are run on them in a [`copy`] of the folder.
//!
//! A case ends in one of three ways. It passes or fails only where that is shown. Where we cannot
//! tell, it is left for the lecturer to look at.

mod assignment;
mod cases;
mod command;
mod copy;
mod kinds;
mod student;
mod task;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use self::{assignment::Assignment, student::Marker};
use crate::{
    Deadline,
    report::{
        mark::Marked,
        wording::{cannot_read, printable},
    },
};

/// How a class is marked.
#[derive(Default)]
pub struct Options<'a> {
    /// The seed, in place of the assignment's own.
    pub seed: Option<&'a str>,
    /// How many students are marked at a time. Zero counts as one.
    pub threads: usize,
    /// Called each time that a student has been marked.
    pub on_progress: Option<&'a (dyn Fn() + Sync)>,
}

/// Marks each folder as one student's work, and returns their reports in order.
///
/// # Errors
///
/// If the assignment file or the lecturer's set-up is at fault, which is found before any program
/// runs. [`TimedOut`](crate::TimedOut) if the deadline passes. Nothing that a student's program
/// does is an error.
pub fn mark(
    assignment: &Path,
    folders: &[PathBuf],
    options: &Options,
    deadline: Deadline,
) -> Result<Vec<Marked>> {
    let names = student_names(folders)?;
    let assignment = Assignment::read(assignment, options.seed, deadline)?;
    assignment.check_programs()?;
    let threads = options.threads.min(folders.len()).max(1);
    let marker = Marker::new(&assignment, threads, deadline);

    let waiting = Mutex::new(folders.iter().zip(names).enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let has_failed = AtomicBool::new(false);
    let work = || {
        let mut done = Vec::new();
        while !has_failed.load(Ordering::Relaxed)
            && let Some((place, (folder, name))) = next()
        {
            let marked = marker.mark(folder, name);
            has_failed.fetch_or(marked.is_err(), Ordering::Relaxed);
            done.push((place, marked));
            if let Some(on_progress) = options.on_progress {
                on_progress();
            }
        }
        done
    };
    let done = thread::scope(|scope| {
        let workers = (0..threads).map(|_| scope.spawn(work)).collect_vec();
        let join = |worker: thread::ScopedJoinHandle<_>| worker.join().expect("no worker panics");
        workers.into_iter().flat_map(join).collect_vec()
    });
    done.into_iter().sorted_by_key(|(place, _)| *place).map(|(_, marked)| marked).collect()
}

/// Writes the input files of every case into a new folder, and returns how many there are.
///
/// # Errors
///
/// As for [`mark`]; if the folder exists already.
pub fn write_cases(
    assignment: &Path,
    folder: &Path,
    seed: Option<&str>,
    deadline: Deadline,
) -> Result<usize> {
    let assignment = Assignment::read(assignment, seed, deadline)?;
    let cannot_write = || format!("cannot make the new folder {}", folder.display());
    fs::create_dir(folder).with_context(cannot_write)?;
    let mut count = 0;
    for task in &assignment.tasks {
        for number in 0..task.cases.len() {
            count += task.write_input(number, folder).with_context(cannot_write)?;
        }
    }
    Ok(count)
}

/// A student is known by the name of the folder, or by its path if another has that name too.
fn student_names(folders: &[PathBuf]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in folders {
        let path = printable(&folder.to_string_lossy());
        let whole = folder.canonicalize().with_context(|| cannot_read(&path))?;
        ensure!(whole.is_dir(), "{path} is not a folder; each student's work must be in one");
        let name = folder.file_name().or(whole.file_name()).unwrap_or(whole.as_os_str());
        names.push((printable(&name.to_string_lossy()), path));
    }
    let counts = names.iter().map(|(name, _)| name.clone()).counts();
    Ok(names.into_iter().map(|(name, path)| if counts[&name] > 1 { path } else { name }).collect())
}
