//! The native half of the Python package.
//!
//! Each function in `sudoku_sat/__init__.py` has the signature and the docstring, and hands its
//! arguments to the function of the same name in `functions.rs`, which builds a report.

mod arguments;
mod functions;
mod input;
mod result;
mod waiting;

use std::ffi::OsString;

use pyo3::{
    exceptions::{PyTimeoutError, PyValueError},
    prelude::*,
};

use crate::report::{Exit, Finding};

// varisat makes a few hundred small allocations per board.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        functions::{
            candidates, check, check_many, complete_sudoku, completions, count, decode, encode,
            generate, grade, mark, propagate, solve, solve_many, trace, verify, why,
        },
        main,
        result::Reported,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the command line on `sys.argv`, which left out this many of the interpreter's arguments.
#[pyfunction]
fn main(py: Python, mut arguments: Vec<OsString>, left_out: usize) -> u8 {
    if cfg!(windows) {
        arguments.splice(1.., wild::args_os().skip(left_out + 1));
    }
    py.detach(|| crate::cli::run(arguments))
}

/// The exception for input that the command line would refuse.
fn bad_input(error: impl Into<anyhow::Error>) -> PyErr {
    PyValueError::new_err(format!("{:#}", error.into()))
}

/// The exception for a finding that stands in place of an answer.
fn exception(finding: Finding) -> PyErr {
    if finding.status.exit() == Exit::TimedOut {
        PyTimeoutError::new_err(finding.reason)
    } else {
        PyValueError::new_err(finding.reason)
    }
}
