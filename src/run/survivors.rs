//! Ending the processes that left a program's group, as a daemon does.
//!
//! Each run puts a tag in its environment, which every process that it starts inherits. Linux
//! shows the environment of each process. On Windows no process can leave its job.

use std::{
    process::{self, Command},
    sync::atomic::{AtomicU64, Ordering},
};

/// The name of an environment variable that only the processes of one run have.
pub struct Tag(String);

impl Tag {
    pub fn put_on(command: &mut Command) -> Tag {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let number = RUNS.fetch_add(1, Ordering::Relaxed);
        let tag = Tag(format!("SUDOKU_SAT_RUN_{}_{number}_", process::id()));
        command.env(&tag.0, "1");
        tag
    }

    #[cfg(not(target_os = "linux"))]
    pub fn kill_all(self) {}

    #[cfg(target_os = "linux")]
    pub fn kill_all(self) {
        use std::fs;

        use nix::{
            sys::signal::{Signal, kill},
            unistd::Pid,
        };

        /// A process may start another while we look, so we look again, up to this many times.
        const MOST_ROUNDS: usize = 1000;

        for _ in 0..MOST_ROUNDS {
            let mut has_found = false;
            for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
                let Ok(id) = entry.file_name().to_string_lossy().parse() else { continue };
                let environment = fs::read(entry.path().join("environ")).unwrap_or_default();
                if memchr::memmem::find(&environment, self.0.as_bytes()).is_some() {
                    has_found |= kill(Pid::from_raw(id), Signal::SIGKILL).is_ok();
                }
            }
            if !has_found {
                return;
            }
        }
    }
}
