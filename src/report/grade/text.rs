//! A grade for people: in full for a student, or in a line for a lecturer's list.

use itertools::Itertools;

use super::{Graded, notes};
use crate::{
    Rules,
    lab::{ClauseAtFault, IllegalModel, RejectedGrid, Report, Verdict},
    report::{
        Document, Picture, table,
        wording::{abridged, counted},
    },
};

/// How many clauses are quoted. JSON has them all.
const MOST_CLAUSES: usize = 4;

/// How many literals of each are quoted.
const MOST_LITERALS: usize = 10;

pub const OUT_OF_TIME: &str = "time ran out with no fault found; try a longer --timeout";

pub fn one_line(graded: &Graded) -> String {
    [headline(graded)].into_iter().chain(notes::of(graded)).join("; ") + "\n"
}

pub fn in_full(graded: &Graded) -> Document {
    let Graded { formula: file, report, .. } = graded;
    let rules = &*report.rules;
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
    if let Some(witness) = &report.accepts_illegal {
        too_weak(rules, witness, &mut document);
    }
    if let Some(witness) = &report.rejects_legal {
        too_strong(rules, witness, &mut document);
    }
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

/// Each fault in a few words.
pub fn faults(report: &Report) -> impl Iterator<Item = String> {
    let weak =
        report.accepts_illegal.iter().map(|witness| format!("too weak ({})", witness.conflict));
    let strong = report
        .rejects_legal
        .iter()
        .map(|witness| format!("too strong ({})", place(&witness.clauses[0])));
    weak.chain(strong)
}

fn place(clause: &ClauseAtFault) -> String {
    if clause.line == 0 { "the numbering".into() } else { format!("line {}", clause.line) }
}

fn headline(Graded { name, report, .. }: &Graded) -> String {
    let summary = match (report.verdict, report.sampled) {
        (Verdict::Wrong, _) => faults(report).join(" and "),
        (Verdict::PuzzleOnly, _) => format!(
            "right for its puzzle, but without the givens it is {}",
            faults(report).join(" and ")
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

fn too_weak(rules: &Rules, witness: &IllegalModel, document: &mut Document) {
    let IllegalModel { placements, conflict, .. } = witness;
    document.lines("\n");
    document.paragraph(format!("Too weak: it accepts this assignment, in which {conflict}."), 0);
    document.draw(Picture::marked(rules, placements.iter().copied(), conflict.givens()));
}

fn too_strong(rules: &Rules, witness: &RejectedGrid, document: &mut Document) {
    let RejectedGrid { grid, clauses, .. } = witness;
    let shown = &clauses[..clauses.len().min(MOST_CLAUSES)];
    let marks = shown
        .iter()
        .flat_map(|clause| clause.placements.iter().copied())
        .unique_by(|mark| mark.cell)
        .collect_vec();
    document.lines("\nToo strong: it rejects this legal grid.\n");
    document.draw(Picture::marked(rules, grid.placements(), &marks));
    for clause in shown {
        let literals =
            abridged(clause.literals.iter().map(ToString::to_string), MOST_LITERALS, " ");
        let quote = format!("{literals} 0");
        document.paragraph(
            format!("  {}: \"{}\" says {}", place(clause), quote.trim_start(), clause.meaning),
            4,
        );
    }
    if clauses.len() > shown.len() {
        let more = clauses.len() - shown.len();
        document.lines(format!("  and {more} more; --format json lists them\n"));
    }
}
