//! The time and the threads that a user allows, and what applies if they do not say.

use std::{num::NonZero, thread, time::Duration};

use crate::{Deadline, Rules};

/// The time for one board outside classic Sudoku, where a search can take hours.
const OUTSIDE_CLASSIC: Duration = Duration::from_secs(60);

/// The time allowed for each board or file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limit(Option<Duration>);

impl Limit {
    /// This many seconds.
    pub fn of_seconds(seconds: f64) -> Result<Limit, &'static str> {
        match Duration::try_from_secs_f64(seconds) {
            Ok(duration) if !duration.is_zero() => Ok(Limit(Some(duration))),
            _ => Err("expected a number of seconds above zero, such as 2 or 0.5"),
        }
    }

    /// The deadline of a board that is started now. A classic board has none by default.
    pub fn deadline(self, rules: &Rules) -> Deadline {
        match self.0 {
            None if rules.is_classic() => Deadline::NEVER,
            asked => Deadline::after(asked.unwrap_or(OUTSIDE_CLASSIC)),
        }
    }

    /// The time allowed, for a command that has a default of its own on classic boards.
    pub fn or_if_classic(self, is_classic: bool, usual: Duration) -> Duration {
        self.0.unwrap_or(if is_classic { usual } else { OUTSIDE_CLASSIC })
    }
}

/// How many threads to work on: as many as were asked for, up to one for each core.
pub fn threads(asked: Option<NonZero<usize>>) -> usize {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    match asked.map(NonZero::get) {
        Some(1) => 1,
        asked => cores().min(asked.unwrap_or(usize::MAX)),
    }
}
