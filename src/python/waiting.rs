//! Working without the interpreter's lock, so that other threads run and Ctrl-C is heard.

use std::{
    panic,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyKeyboardInterrupt, prelude::*};
use rayon::prelude::*;

use crate::{Deadline, Rules, report::Limit};

/// How often Python is asked whether a signal has come.
const PATIENCE: Duration = Duration::from_millis(25);

/// As much as a program's first thread has.
const STACK_BYTES: usize = 8 << 20;

/// The most items that a thread takes at once, so that a slow stretch is shared out.
const BATCH: usize = 256;

/// What tells a search to stop: the user's time limit, and Ctrl-C.
#[derive(Clone, Copy)]
pub struct Stop {
    pub limit: Limit,
    pub interrupt: &'static AtomicBool,
}

impl Stop {
    /// The deadline of a board that is started now.
    pub fn deadline(self, rules: &Rules) -> Deadline {
        self.limit.deadline(rules).or_when(self.interrupt)
    }

    /// The deadline of a search that takes a classic board milliseconds at most. Such a search is
    /// left to finish, because one that can be stopped is slower.
    pub fn brief_deadline(self, rules: &Rules) -> Deadline {
        if self.limit.deadline(rules) == Deadline::NEVER {
            return Deadline::NEVER;
        }
        self.deadline(rules)
    }

    /// Works on the items numbered up to `count`, on this many threads, until one fails or Ctrl-C comes.
    pub fn each<T: Send>(
        self,
        count: usize,
        threads: usize,
        work: impl Fn(usize) -> PyResult<T> + Sync,
    ) -> PyResult<Vec<T>> {
        let work = |number| match self.interrupt.load(Ordering::Relaxed) {
            true => Err(PyKeyboardInterrupt::new_err(())),
            false => work(number),
        };
        // A pool that outlived the call would hang in a process that Python forks.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        let pool = pool.build().map_err(std::io::Error::other)?;
        pool.install(|| {
            (0..count).into_par_iter().with_max_len(BATCH.min(count / 64 + 1)).map(work).collect()
        })
    }
}

/// Does a job on another thread while this one listens for Ctrl-C, which stops the job.
pub fn wait_for<T: Send>(
    py: Python,
    limit: Limit,
    job: impl FnOnce(Stop) -> PyResult<T> + Send,
) -> PyResult<T> {
    thread_local! {
        static INTERRUPT: &'static AtomicBool = Box::leak(Box::default());
    }
    let interrupt = INTERRUPT.with(|&flag| flag);
    interrupt.store(false, Ordering::Relaxed);
    let (while_working, has_ended) = mpsc::channel::<()>();
    let has_ended = Mutex::new(has_ended);
    let wait = || has_ended.lock().map(|channel| channel.recv_timeout(PATIENCE)).ok();
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            let _while_working = while_working;
            job(Stop { limit, interrupt })
        })?;
        let mut signal = Ok(());
        while py.detach(wait) == Some(Err(RecvTimeoutError::Timeout)) {
            if signal.is_ok() {
                signal = py.check_signals();
                interrupt.store(signal.is_err(), Ordering::Relaxed);
            }
        }
        let outcome = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        signal.and(outcome)
    })
}

/// [`wait_for`] for a search with a [brief deadline](Stop::brief_deadline), which on a classic
/// board takes less time than starting a thread.
pub fn wait_for_search<T: Send>(
    py: Python,
    limit: Limit,
    rules: &Rules,
    search: impl FnOnce(Deadline) -> T + Send,
) -> PyResult<T> {
    if limit.deadline(rules) == Deadline::NEVER {
        return Ok(py.detach(|| search(Deadline::NEVER)));
    }
    wait_for(py, limit, |stop| Ok(search(stop.deadline(rules))))
}
