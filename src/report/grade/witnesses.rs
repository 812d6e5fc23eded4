//! The witnesses against a formula, in a few words and as pictures.

use itertools::Itertools;

use crate::{
    Rules,
    lab::{ClauseAtFault, IllegalModel, RejectedGrid, Report},
    report::{Document, Picture, wording::abridged},
};

/// How many clauses are quoted. JSON has them all.
const MOST_CLAUSES: usize = 4;

/// How many literals of each are quoted.
const MOST_LITERALS: usize = 10;

pub struct Witnesses<'a> {
    pub accepts_illegal: Option<&'a IllegalModel>,
    pub rejects_legal: Option<&'a RejectedGrid>,
}

impl<'a> Witnesses<'a> {
    pub fn of(report: &'a Report) -> Witnesses<'a> {
        Witnesses {
            accepts_illegal: report.accepts_illegal.as_ref(),
            rejects_legal: report.rejects_legal.as_ref(),
        }
    }

    /// Each fault in a few words.
    pub fn faults(&self) -> Vec<String> {
        let weak = self.accepts_illegal.map(|witness| format!("too weak ({})", witness.conflict));
        let strong = self
            .rejects_legal
            .map(|witness| format!("too strong ({})", place(&witness.clauses[0])));
        weak.into_iter().chain(strong).collect()
    }

    pub fn show(&self, rules: &Rules, document: &mut Document) {
        if let Some(witness) = self.accepts_illegal {
            too_weak(rules, witness, document);
        }
        if let Some(witness) = self.rejects_legal {
            too_strong(rules, witness, document);
        }
    }
}

fn place(clause: &ClauseAtFault) -> String {
    if clause.line == 0 { "the numbering".into() } else { format!("line {}", clause.line) }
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
        document.lines(format!("  and {more} more; grade --format json lists them\n"));
    }
}
