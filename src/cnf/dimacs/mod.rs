//! DIMACS, the text format of SAT solvers: formulas out and in, and solvers' answers in.
//!
//! A variable is a positive number, a negative number is its negation, and `0` ends a clause.

mod answer;
#[cfg(feature = "cli")]
mod chatter;
mod decode;
mod error;
mod read;
mod scan;
mod write;

pub use answer::Answer;
pub use decode::decode;
pub use error::{DimacsError, DimacsFault};
pub use read::{Dimacs, Header};
pub use write::{Comments, write};

pub use super::numbering::recognise::fitting_numbering;

/// The largest variable number that is read.
pub const VARIABLE_LIMIT: usize = 1_000_000;

/// The most text that is read, in bytes.
pub const SIZE_LIMIT: usize = 32 << 20;
