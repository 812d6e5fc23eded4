//! For a course: comparing encodings, grading a formula, making boards and marking answers.
//!
//! ```
//! use sudoku_sat::cnf::Recipe;
//! use sudoku_sat::lab::{Rubric, Verdict, grade};
//!
//! // Any one unit follows from the others, but two rows of one band do not.
//! let without = ["row1".parse()?, "row2".parse()?];
//! let formula = Recipe::default().encode(&sudoku_sat::Board::EMPTY, &without);
//! let report = grade(&formula.to_cnf(), &Rubric::default())?;
//! assert_eq!(report.verdict, Verdict::Wrong);
//! assert!(report.accepts_illegal.is_some() && report.rejects_legal.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod compare;
mod generate;
mod grade;
mod verify;

pub use answers::{Answer, Answers, AnswersError};
#[cfg(feature = "cli")]
pub use compare::OutsideSolver;
pub use compare::{Experiment, ExperimentError, Figures};
pub use generate::{GenerateError, Kind, Level, Request};
#[cfg(feature = "cli")]
pub(crate) use generate::{grid::random_completion, random::Random};
#[cfg(feature = "cli")]
pub(crate) use grade::for_puzzle;
pub use grade::{
    ClauseAtFault, Family, Givens, IllegalModel, RejectedGrid, Report, Rubric, Slip, Ungraded,
    Verdict, grade, grade_with,
};
pub use verify::{Mark, verify};
