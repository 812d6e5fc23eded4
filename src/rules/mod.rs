//! What makes a grid legal: the units of a size, and any variant rules.
//!
//! ```
//! use sudoku_sat::{Board, Count, Rules, board::Size, count, rules::Rule};
//!
//! let size = Size::new(4).unwrap();
//! let rules = Rules::new(size, [Rule::Diagonal])?;
//! assert_eq!(count(rules.puzzle(&Board::empty(size))?, 1000), Count::Exactly(48));
//! # Ok::<(), sudoku_sat::rules::RuleFault>(())
//! ```
//!
//! A [`Rule`] is what a person writes. Each stands for some constraints of just four kinds (all
//! different, relation, sum and clause), and the rest of the crate knows only those.

mod conflict;
pub(crate) mod constraint;
mod fault;
mod file;
mod implied;
mod puzzle;
mod rule;
mod rulebook;
mod statement;
pub(crate) mod sum;
mod tuning;

pub use conflict::Conflict;
pub use fault::{RuleError, RuleFault};
pub(crate) use file::placement;
pub use file::{RULES_LIMIT, RulesFile};
pub use puzzle::Puzzle;
pub use rule::Rule;
pub(crate) use rulebook::Source;
pub use rulebook::{CLAUSE_LIMIT, Rules};
pub(crate) use statement::{Group, Statement};
pub(crate) use tuning::Tuning;
