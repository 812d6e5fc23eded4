//! What a verdict alone would not say: warnings about a pass, and the likely causes of a fault.

use super::Graded;
use crate::{
    cnf::{Numbering, dimacs::Header},
    lab::{Report, Slip, Verdict},
    report::wording,
};

/// Why a formula that passes may still not be what its author meant.
pub fn warnings(report: &Report) -> Vec<&'static str> {
    let mut warnings = Vec::new();
    if !report.verdict.is_pass() && report.verdict != Verdict::PuzzleOnly {
        return warnings;
    }
    match report.legal_grids {
        Some(0) => warnings.push("the rules leave no grid at all"),
        Some(1) => {
            warnings.push("the rules leave only one grid, so a missing rule could go unseen")
        }
        Some(_) => {}
        None => warnings.push("time ran out before the legal grids were counted"),
    }
    match report.completions {
        _ if matches!(report.legal_grids, None | Some(0)) => {}
        Some(0) => warnings.push("its puzzle has no completion, so the formula has no model"),
        Some(_) => {}
        None => warnings.push("time ran out before a completion of its puzzle was found"),
    }
    if report.fits_only_transposed {
        warnings.push("it fits only with rows and columns swapped");
    }
    warnings
}

pub fn of(graded: &Graded) -> Vec<String> {
    let slips = graded.report.slips.iter().map(of_slip);
    slips.chain(on_numbering(graded)).chain(on_header(graded)).collect()
}

pub fn of_slip(slip: &Slip) -> String {
    match slip {
        Slip::NoBoxes => format!("{slip}; if that is meant, pass --rule no-boxes"),
        Slip::ExtraRules => format!("{slip}; if that is meant, name them with --rules"),
        Slip::CountedFromZero
        | Slip::NegativeVariable(..)
        | Slip::SharedVariable(..)
        | Slip::TooFewVariables { .. } => slip.to_string(),
    }
}

fn on_numbering(Graded { report, is_numbering_named, .. }: &Graded) -> Option<String> {
    if let Some(evident) = &report.evident_numbering
        && matches!(report.verdict, Verdict::Wrong | Verdict::PuzzleOnly)
    {
        let flag = wording::numbering_flag(evident);
        return Some(format!("the file fits another numbering better; try {flag}"));
    }
    if *is_numbering_named || report.numbering == Numbering::Dense {
        return None;
    }
    Some(format!("the numbering is recognised as {}", wording::numbering_flag(&report.numbering)))
}

fn on_header(Graded { formula, .. }: &Graded) -> Option<String> {
    let trouble = match formula.header {
        Header::Missing => "the header is missing".into(),
        Header::Unreadable => {
            "the header is malformed, or comes after a clause or a byte-order mark".into()
        }
        Header::Declares { .. } if formula.header_is_right() => return None,
        Header::Declares { variables, clauses } => {
            format!("the header says \"p cnf {variables} {clauses}\"")
        }
    };
    let (variables, clauses) = (formula.cnf.variable_count(), formula.cnf.clause_count());
    Some(format!("{trouble}; it should be \"p cnf {variables} {clauses}\""))
}
