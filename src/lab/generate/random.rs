//! Random choices that are the same on every platform and in every release.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// The SipHash values of 1, 2, 3 and so on, under a key that comes from the seed.
pub(crate) struct Random {
    hasher: SipHasher13,
    drawn: u64,
}

impl Random {
    pub fn new(seed: &str, number: u64, attempt: u64) -> Random {
        let mut text = SipHasher13::new_with_keys(number, attempt);
        text.write(seed.as_bytes());
        Random { hasher: SipHasher13::new_with_keys(text.finish(), number), drawn: 0 }
    }

    /// A number from 0 up to the bound, which it never reaches.
    pub fn below(&mut self, bound: usize) -> usize {
        self.drawn += 1;
        (self.hasher.hash(&self.drawn.to_le_bytes()) % bound as u64) as usize
    }

    /// The Fisher–Yates shuffle.
    pub fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
