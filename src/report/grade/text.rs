//! A grade for people: in full for a student, or in a line for a lecturer's list.

use itertools::Itertools;

use super::{Graded, Witnesses, notes};
use crate::{
    lab::Verdict,
    report::{Document, table, wording::counted},
};

pub const OUT_OF_TIME: &str = "time ran out with no fault found; try a longer --timeout";

pub fn one_line(graded: &Graded) -> String {
    [headline(graded)].into_iter().chain(notes::of(graded)).join("; ") + "\n"
}

pub fn in_full(graded: &Graded) -> Document {
    let Graded { formula: file, report, .. } = graded;
    let mut document = Document::default();
    if notes::warnings(report).is_empty() {
        document.paragraph(headline(graded), 2);
    } else {
        // Whoever reads only the first line must not miss a warning.
        document.lines(headline(graded) + "\n");
    }
    for note in notes::of(graded) {
        document.paragraph(format!("Note: {note}."), 2);
    }
    Witnesses::of(report).show(&report.rules, &mut document);
    let size = format!(
        "{} ({} auxiliary), {}, {}; {} in the {} numbering.",
        counted(file.cnf.variable_count(), "variable"),
        report.auxiliaries,
        counted(file.cnf.clause_count(), "clause"),
        counted(file.cnf.literal_count(), "literal"),
        report.size,
        report.numbering,
    );
    let puzzle = report
        .board
        .map(|board| format!(" Its puzzle has {}.", counted(board.givens().count(), "given")));
    let families = report.families.iter().map(|family| {
        vec![format!("  {}", family.name), format!("{} of {}", family.stated, family.total)]
    });
    document.lines("\n");
    document.paragraph(size + &puzzle.unwrap_or_default(), 0);
    document.lines("Rules that its clauses state:\n");
    document.lines(table::aligned(&families.collect_vec(), 1));
    document
}

pub fn sample(grids: usize) -> String {
    counted(grids, "random legal grid")
}

fn headline(Graded { name, report, .. }: &Graded) -> String {
    let summary = match (report.verdict, report.sampled) {
        (Verdict::Wrong, _) => Witnesses::of(report).faults().join(" and "),
        (Verdict::PuzzleOnly, _) => format!(
            "right for its puzzle, but without the givens it is {}",
            Witnesses::of(report).faults().join(" and ")
        ),
        (Verdict::Undecided, _) => OUT_OF_TIME.into(),
        (_, Some(tried)) => format!(
            "every model is a legal grid, and it accepts {}; a longer --timeout may prove the rest",
            sample(tried)
        ),
        _ if report.board.is_some() => "it is exactly the rules, and a puzzle".into(),
        _ => "its models are exactly the legal grids".into(),
    };
    let mut headline = format!("{name}: {}: {summary}", report.verdict);
    let warnings = notes::warnings(report);
    if !warnings.is_empty() {
        headline += &format!("; but {}", warnings.join(", and "));
    }
    headline
}
