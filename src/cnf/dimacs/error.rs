use std::io;

use super::{SIZE_LIMIT, VARIABLE_LIMIT};

/// Why a formula or a solver's answer could not be read.
#[derive(Debug, thiserror::Error)]
pub enum DimacsError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is at fault.
    #[error("line {line}: {fault}")]
    Text {
        /// The line, counted from 1.
        line: usize,
        /// The cause.
        fault: DimacsFault,
    },
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DimacsFault {
    /// This word stands where a literal should.
    #[error("\"{0}\" is not a literal; write whole numbers, and start a comment line with c")]
    NotALiteral(String),
    /// `-0` stands where a literal should.
    #[error(
        "\"-0\" is not a literal; the variables seem to be counted from 0, but in DIMACS they start at 1"
    )]
    NegativeZero,
    /// This variable is above [`VARIABLE_LIMIT`].
    #[error("variable {0} is above the limit of {VARIABLE_LIMIT}")]
    VariableTooLarge(String),
    /// The text is longer than [`SIZE_LIMIT`].
    #[error("the file is larger than the limit of {} MiB", SIZE_LIMIT >> 20)]
    TooLarge,
    /// The last clause has no `0`.
    #[error("the clause that starts here is not ended by 0")]
    UnendedClause,
    /// The lines have no `0`.
    #[error("the clauses lack their closing zeros; end each with 0, as in \"1 -2 0\"")]
    NoZeros,
    /// There are two `p` lines.
    #[error("a second header; a file holds one formula")]
    SecondHeader,
    /// Clauses follow the `%` that ends a formula.
    #[error("clauses follow the % that ends the formula; start a comment line with c")]
    AfterTrailer,
    /// There is neither a header nor a clause.
    #[error("no formula found; DIMACS has a line such as \"p cnf 729 8829\" and then clauses")]
    NoFormula,
    /// A formula was given where an answer was expected.
    #[error("this is a formula, not a solver's answer; give it to a SAT solver first")]
    NotAnAnswer,
    /// There is no model and no other result.
    #[error(
        "no model found; expected a solver's result file, its \"s\" and \"v\" lines, or a list of literals"
    )]
    NoModel,
    /// The solver found a model, and did not print it.
    #[error(
        "the formula is satisfiable, but the model is not here; MiniSat and Glucose write it to \
         a result file, as in: minisat f.cnf result.txt; sudoku-sat decode result.txt"
    )]
    ModelElsewhere,
    /// A result comes after another, or a model after "unsatisfiable".
    #[error("a second result; give one solver's answer at a time")]
    SecondResult,
    /// A model has this variable with both signs.
    #[error("the model has both {0} and -{0}")]
    BothSigns(usize),
}

impl DimacsFault {
    pub(super) fn at(self, line: usize) -> DimacsError {
        DimacsError::Text { line, fault: self }
    }
}
