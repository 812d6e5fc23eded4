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
//! A [`Rule`] is what a person writes, and `table.rs` has a row for each. A rule stands for some
//! *constraints*, and the rest of the crate knows only those. They are of a few kinds: all different,
//! relation, sum, equal sums, combination, clause and decision diagram.
//! [`Rule::own`] makes a rule of your own.

mod builder;
mod complement;
mod conflict;
pub(crate) mod constraint;
pub(crate) mod diagram;
mod drawing;
mod fault;
mod file;
mod implied;
mod kind;
mod line;
mod own;
mod parse;
mod puzzle;
pub(crate) mod relation;
mod remainder;
mod rule;
mod rulebook;
mod sample;
mod statement;
pub(crate) mod sum;
mod table;
mod tuning;

pub use conflict::Conflict;
pub use diagram::DIAGRAM_LIMIT;
pub use drawing::{Colour, Drawing, LineEnd};
pub use fault::{RuleError, RuleFault};
pub use file::{RULES_LIMIT, RulesFile};
pub use kind::RuleKind;
pub use line::RuleLine;
pub use own::OwnRule;
pub(crate) use parse::placement;
pub use puzzle::Puzzle;
pub use rule::Rule;
pub(crate) use rulebook::Source;
pub use rulebook::{CLAUSE_LIMIT, Rules};
pub(crate) use statement::{Group, Statement};
pub(crate) use tuning::Tuning;
