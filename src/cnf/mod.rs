//! From the rules of Sudoku to a formula in conjunctive normal form, and back.
//!
//! A *variable* is true or false; ours say that a cell holds a digit. A *literal* is a variable or
//! its negation, a *clause* is an OR of literals, and a formula in *CNF* is an AND of clauses. A
//! *model* gives every variable a value that makes the formula true.
//!
//! A [`Recipe`] translates a puzzle:
//!
//! ```
//! use sudoku_sat::{Board, cnf::{Encoding, Recipe}};
//!
//! let recipe = Recipe { encoding: Encoding::Minimal, ..Recipe::default() };
//! assert_eq!(recipe.encode(&Board::EMPTY, &[]).clause_count(), 8829);
//! ```
//!
//! Or build a [`Cnf`] of your own, and write, solve or grade it. This one forgets the boxes:
//!
//! ```
//! use sudoku_sat::{cnf::{AtMostOne, Cnf, Lit}, lab::{Rubric, Verdict, grade}};
//!
//! let x = |r: isize, c: isize, d: isize| Lit::from_dimacs(16 * r + 4 * c + d + 1);
//! let mut cnf = Cnf::with_variables(64);
//! for (a, b) in (0..16).map(|pair| (pair / 4, pair % 4)) {
//!     cnf.add_clause(&[0, 1, 2, 3].map(|d| x(a, b, d)));
//!     AtMostOne::Pairwise.encode(&[0, 1, 2, 3].map(|c| x(a, c, b)), &mut cnf);
//!     AtMostOne::Sequential.encode(&[0, 1, 2, 3].map(|r| x(r, a, b)), &mut cnf);
//! }
//! assert!(cnf.to_string().starts_with("p cnf 112 240\n1 2 3 4 0\n") && cnf.solve().is_some());
//! assert_eq!(grade(&cnf, &Rubric::default())?.verdict, Verdict::Wrong);
//! # Ok::<(), sudoku_sat::lab::Ungraded>(())
//! ```

/// Declares one of the choices in a [`Recipe`]: an enum that knows its variants' names.
macro_rules! choice {
    ($item:item) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            Hash,
            strum::Display,
            strum::EnumString,
            strum::VariantNames,
            strum::VariantArray,
        )]
        #[strum(serialize_all = "lowercase")]
        #[non_exhaustive]
        $item
    };
}

mod at_most_one;
mod clauses;
mod diagram;
pub mod dimacs;
mod encoder;
mod formula;
mod meaning;
mod numbering;
mod occurrences;
mod recipe;
mod relation;
mod sum;
#[cfg(test)]
mod tests;
mod variable;

pub use at_most_one::AtMostOne;
pub use clauses::Cnf;
pub(crate) use encoder::Encoder;
pub use formula::Formula;
pub(crate) use formula::Translation;
pub use meaning::Meaning;
pub(crate) use numbering::{Linear, recognise};
pub use numbering::{Numbering, NumberingError, Numbers};
pub(crate) use occurrences::Occurrences;
pub use recipe::{Encoding, Recipe};
pub use relation::RelationEncoding;
pub use sum::SumEncoding;
#[doc(no_inline)]
pub use varisat::{Lit, Var};
