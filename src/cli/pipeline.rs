//! Working through a stream of items on several threads, in order and in bounded memory.
//!
//! There is no reader or writer thread. Each worker takes its turn at the supply, works on what it
//! took, and then writes whatever is due, so that every core spends its time on the items.

use std::{
    collections::BTreeMap,
    sync::{Condvar, Mutex},
    thread,
    time::{Duration, Instant},
};

use super::{
    output,
    progress::{Progress, Subject},
    transcript::Transcript,
};
use crate::report::Exit;

/// A batch should take about this long: enough to make taking turns cheap, and no visible delay.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: usize = 256;

/// How many bytes of output may wait behind a slow item before the other workers pause.
const MOST_WAITING: usize = 1 << 20;

const NO_PANIC: &str = "no worker has panicked";

/// Items that are taken a batch at a time.
pub trait Supply: Iterator<Item: Send> + Send {
    /// From one to `most` items, or none at the end.
    fn batch(&mut self, most: usize) -> Vec<Self::Item> {
        (0..most).map_while(|_| self.next()).collect()
    }

    /// Whether there are plainly several, before any is taken.
    fn is_plural(&self) -> bool {
        self.size_hint().0 > 1
    }

    /// Whether a person will be typing them.
    fn is_typed(&self) -> bool {
        false
    }
}

impl Supply for std::ops::Range<u64> {}
impl<T: Sync> Supply for std::slice::Iter<'_, T> {}

/// Works on every item, and returns the exit code that they have earned.
pub fn run<S: Supply>(
    supply: S,
    threads: usize,
    subject: Subject,
    work: impl Fn(S::Item, &mut Transcript) + Sync,
) -> Exit {
    let (progress, is_plural) = (Progress::start(subject, supply.is_typed()), supply.is_plural());
    let pipeline = Pipeline {
        work,
        is_alone: threads == 1,
        queue: Mutex::new(Queue { supply, next: Vec::new(), taken: 0 }),
        writer: Mutex::new(Writer {
            due: 0,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            heading: None,
            progress,
            has_ended: false,
        }),
        written: Condvar::new(),
    };
    // One item needs no threads.
    if is_plural
        || (pipeline.work_on_batch(1).is_some()
            && pipeline.queue.lock().expect(NO_PANIC).has_more())
    {
        // This thread only waits: while it works, the system is slow to give a new one its own core.
        thread::scope(|scope| {
            for _ in (0..threads).filter(|_| !pipeline.is_alone) {
                let _ = thread::Builder::new().spawn_scoped(scope, || pipeline.work_to_end());
            }
        });
        // Anything is left only if no thread was asked for, or the system refused them all.
        pipeline.work_to_end();
    }
    pipeline.writer.into_inner().expect(NO_PANIC).progress.finish()
}

struct Pipeline<S: Supply, W> {
    work: W,
    is_alone: bool,
    queue: Mutex<Queue<S>>,
    writer: Mutex<Writer>,
    written: Condvar,
}

impl<S: Supply, W: Fn(S::Item, &mut Transcript)> Pipeline<S, W> {
    fn work_to_end(&self) {
        let mut size = 1;
        while let Some(time) = self.work_on_batch(size) {
            size = if time < BATCH_TIME { LARGEST_BATCH.min(2 * size) } else { size.div_ceil(2) };
        }
    }

    /// How long the work took, or `None` if the supply or the output has ended.
    fn work_on_batch(&self, size: usize) -> Option<Duration> {
        let is_backed_up =
            |writer: &mut Writer| writer.waiting_bytes > MOST_WAITING && !writer.has_ended;
        if self
            .written
            .wait_while(self.writer.lock().expect(NO_PANIC), is_backed_up)
            .expect(NO_PANIC)
            .has_ended
        {
            return None;
        }
        let (number, batch) = self.queue.lock().expect(NO_PANIC).take(size)?;
        let (start, mut transcript) = (Instant::now(), Transcript::default());
        transcript.is_due = self.is_alone;
        for item in batch {
            if !transcript.is_last {
                (self.work)(item, &mut transcript);
            }
        }
        let time = start.elapsed();

        let mut writer = self.writer.lock().expect(NO_PANIC);
        writer.deliver(number, transcript);
        self.written.notify_all();
        (!writer.has_ended).then_some(time)
    }
}

/// Numbers the batches as they are taken.
struct Queue<S: Supply> {
    supply: S,
    next: Vec<S::Item>,
    taken: usize,
}

impl<S: Supply> Queue<S> {
    fn has_more(&mut self) -> bool {
        self.next = self.supply.batch(1);
        !self.next.is_empty()
    }

    fn take(&mut self, size: usize) -> Option<(usize, Vec<S::Item>)> {
        let batch = if self.next.is_empty() {
            self.supply.batch(size)
        } else {
            std::mem::take(&mut self.next)
        };
        self.taken += 1;
        (!batch.is_empty()).then_some((self.taken - 1, batch))
    }
}

/// Puts batches back in order.
struct Writer {
    due: usize,
    waiting: BTreeMap<usize, Transcript>,
    waiting_bytes: usize,
    /// The last one printed.
    heading: Option<Vec<u8>>,
    progress: Progress,
    has_ended: bool,
}

impl Writer {
    fn deliver(&mut self, number: usize, transcript: Transcript) {
        self.waiting_bytes += transcript.size();
        self.waiting.insert(number, transcript);
        while !self.has_ended
            && let Some(mut next) = self.waiting.remove(&self.due)
        {
            self.waiting_bytes -= next.size();
            self.progress
                .advance(std::mem::take(&mut next.tally), || next.write(&mut self.heading));
            self.has_ended = next.is_last || !output::is_open();
            self.due += 1;
        }
    }
}
