//! Time limits. Whatever can take long takes one as its last argument.

use std::{
    ptr,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

/// The moment at which a search gives up.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    end: Option<Instant>,
    /// How far off the end was when it was set.
    span: Duration,
    interrupt: Option<&'static AtomicBool>,
}

impl Deadline {
    /// No time limit.
    pub const NEVER: Deadline = Deadline { end: None, span: Duration::MAX, interrupt: None };

    /// This long from now.
    pub fn after(limit: Duration) -> Deadline {
        Deadline::NEVER.within(limit)
    }

    /// This deadline, or that long from now if that is sooner.
    pub fn within(self, limit: Duration) -> Deadline {
        match (Instant::now().checked_add(limit), self.end) {
            (Some(new), Some(old)) if old <= new => self,
            (None, _) => self,
            (end, _) => Deadline { end, span: limit, ..self },
        }
    }

    /// This deadline, which also passes as soon as another thread sets the flag, as on Ctrl-C.
    pub fn or_when(self, interrupt: &'static AtomicBool) -> Deadline {
        Deadline { interrupt: Some(interrupt), ..self }
    }

    /// That long from now, whenever this one was. The same flag still interrupts it.
    pub(crate) fn renewed(self, limit: Duration) -> Deadline {
        Deadline { interrupt: self.interrupt, ..Deadline::after(limit) }
    }

    /// The time that it allowed when it was set.
    pub(crate) fn span(self) -> Duration {
        self.span
    }

    /// The moment halfway between now and this one.
    pub(crate) fn halfway(self) -> Deadline {
        match self.end {
            Some(end) => self.within(end.saturating_duration_since(Instant::now()) / 2),
            None => self,
        }
    }

    pub(crate) fn is_interrupted(self) -> bool {
        self.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub(crate) fn check(self) -> Result<(), TimedOut> {
        if self.is_interrupted() || self.end.is_some_and(|end| Instant::now() >= end) {
            return Err(TimedOut);
        }
        Ok(())
    }

    /// [`Deadline::check`] for a loop of small steps: it looks at the clock once in a while.
    pub(crate) fn check_at(self, step: usize) -> Result<(), TimedOut> {
        if step % 256 == 255 { self.check() } else { Ok(()) }
    }
}

impl From<Duration> for Deadline {
    fn from(limit: Duration) -> Deadline {
        Deadline::after(limit)
    }
}

impl PartialEq for Deadline {
    fn eq(&self, other: &Deadline) -> bool {
        self.end == other.end
            && self.interrupt.map(ptr::from_ref) == other.interrupt.map(ptr::from_ref)
    }
}

impl Eq for Deadline {}

/// The deadline passed. This says nothing about whether there is a completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("time ran out before the search finished")]
pub struct TimedOut;

/// Runs a search with no deadline, so that it cannot time out.
pub(crate) fn unlimited<T>(search: impl FnOnce(Deadline) -> Result<T, TimedOut>) -> T {
    search(Deadline::NEVER).expect("only a deadline stops a search")
}
