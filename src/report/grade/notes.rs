//! The usual slips, which a verdict alone would not explain.

use super::Graded;
use crate::{
    cnf::{Numbering, dimacs::Header},
    lab::Verdict,
    report::wording,
};

pub fn of(graded: &Graded) -> Vec<String> {
    let in_numbering = graded.report.numbering_fault.clone();
    [in_numbering, numbering(graded), header(graded)].into_iter().flatten().collect()
}

fn numbering(Graded { report, is_numbering_named, .. }: &Graded) -> Option<String> {
    match &report.evident_numbering {
        Some(evident) if matches!(report.verdict, Verdict::Wrong | Verdict::PuzzleOnly) => {
            Some(format!(
                "the file fits another numbering better; try {}",
                wording::numbering_flag(evident)
            ))
        }
        _ if !is_numbering_named && report.numbering != Numbering::Dense => Some(format!(
            "the numbering is recognised as {}",
            wording::numbering_flag(&report.numbering)
        )),
        _ => None,
    }
}

fn header(Graded { formula, .. }: &Graded) -> Option<String> {
    let trouble = match formula.header {
        Header::Missing => "the header is missing".into(),
        Header::Unreadable => "the header is malformed".into(),
        Header::Declares { .. } if formula.header_is_right() => return None,
        Header::Declares { variables, clauses } => {
            format!("the header says \"p cnf {variables} {clauses}\"")
        }
    };
    Some(format!(
        "{trouble}; it should be \"p cnf {} {}\"",
        formula.cnf.variable_count(),
        formula.cnf.clause_count()
    ))
}
