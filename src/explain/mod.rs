//! Answers that a learner can watch and a sceptic can check.
//!
//! ```
//! use sudoku_sat::{Board, explain::{Diagnosis, why}};
//!
//! // Row 1 lacks only a 9, and column 9 has one already. The 5 in row 9 is innocent.
//! let board: Board = format!("{:.<44}9{:.<35}5", "12345678.", "").parse()?;
//! let Diagnosis::NoCompletion(blame) = why(&board) else { unreachable!() };
//! assert_eq!(blame.givens.len(), 9);
//! # Ok::<(), sudoku_sat::ParseError>(())
//! ```

mod assumed;
mod blame;
mod proof;
mod propagate;
pub(crate) mod propagator;
pub(crate) mod redundant;
mod stepwise;
mod trace;
mod why;

pub use blame::{Blame, Repair};
pub use proof::{Refutation, refute};
pub use propagate::{
    Cause, Deduction, Ending, Failure, Inference, Narrowing, Propagation, Quote, Removals,
    propagate,
};
pub use redundant::{redundant_givens, redundant_rules};
pub use trace::{DecidedBy, Step, Trace, trace};
pub use why::{Diagnosis, why, why_with};
