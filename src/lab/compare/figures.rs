//! What an experiment finds.

use std::{ops::AddAssign, time::Duration};

/// Timings of the same work on an ordinary machine differ by about this share, and by this much.
const NOISE_SHARE: f64 = 0.25;
const NOISE_TIME: Duration = Duration::from_millis(5);

/// What one encoding and one solver did on some boards. Figures add up with `+=`.
///
/// For an outside solver, only `boards`, `time`, `timeouts` and
/// `no_completion` are measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// How many boards were measured.
    pub boards: u64,
    /// How many of them unit propagation filled.
    pub solved_by_propagation: u64,
    /// How many it filled with the help of failed literals, or without.
    pub solved_by_failed_literals: u64,
    /// The clauses that varisat learned from conflicts in the completion loop.
    pub learned_clauses: u64,
    /// How often that loop called varisat.
    pub calls: u64,
    /// The time to load the formula and run that loop, or to run the outside solver.
    pub time: Duration,
    /// How many boards ran out of time. `time` includes theirs, up to the limit.
    pub timeouts: u64,
    /// How many boards turned out to have no completion.
    pub no_completion: u64,
}

impl Figures {
    /// Whether this time is longer than another by more than noise: a quarter, and 5 ms.
    pub fn is_slower_than(&self, other: &Figures) -> bool {
        self.time > other.time.mul_f64(1.0 + NOISE_SHARE).max(other.time + NOISE_TIME)
    }

    /// The figures of one board that was answered in this time, which may be too late.
    pub(super) fn finished(self, has_completion: bool, time: Duration, limit: Duration) -> Figures {
        if time > limit {
            return self.timed_out(limit);
        }
        Figures { boards: 1, time, no_completion: (!has_completion).into(), ..self }
    }

    /// The figures of one board that was given up after this time.
    pub(super) fn timed_out(self, time: Duration) -> Figures {
        Figures { boards: 1, time, timeouts: 1, ..self }
    }
}

impl AddAssign for Figures {
    fn add_assign(&mut self, more: Figures) {
        self.boards += more.boards;
        self.solved_by_propagation += more.solved_by_propagation;
        self.solved_by_failed_literals += more.solved_by_failed_literals;
        self.learned_clauses += more.learned_clauses;
        self.calls += more.calls;
        self.time = self.time.saturating_add(more.time);
        self.timeouts += more.timeouts;
        self.no_completion += more.no_completion;
    }
}
