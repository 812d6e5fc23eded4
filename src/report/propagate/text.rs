//! A propagation for the terminal.

use itertools::Itertools;

use super::{Propagated, words};
use crate::{
    explain::{Cause, Deduction, Ending, Inference, Quote, Removals},
    report::{
        Document, Picture,
        wording::{self, Names, counted},
    },
};

pub fn document(report: &Propagated) -> Document {
    let Propagated { encoded, found, .. } = report;
    let names = encoded.names();
    let mut document =
        Document::saying(format!("Propagating in the {}.", wording::recipe(encoded.recipe)));
    add_removals(names, &found.removals, &mut document);
    let first_failure = found.deductions.iter().position(|one| one.cause.failure().is_some());
    for (place, deduction) in found.deductions.iter().enumerate() {
        if first_failure == Some(place) {
            document.paragraph(words::PROBING, 0);
        }
        add_deduction(names, deduction, &mut document);
    }
    add_ending(report, &mut document);
    document
}

fn add_deduction(names: Names, deduction: &Deduction, document: &mut Document) {
    let head = format!("{:6}  {}", names.literal(deduction.literal), deduction.cause.name());
    match &deduction.cause {
        Cause::Forced(clause) => {
            document.paragraph(format!("{head}: {}", clause.rule), 10);
            add_clause(names, clause, document);
        }
        Cause::FailedLiteral(failure) => {
            let opposite = names.literal(!deduction.literal);
            document.paragraph(format!("{head}: {opposite} propagates to a conflict"), 10);
            for line in words::chain(names, failure) {
                add_detail(line, document);
            }
            add_detail(
                format!("Every literal is false in a clause of \"{}\":", failure.conflict.rule),
                document,
            );
            add_clause(names, &failure.conflict, document);
        }
    }
    add_removals(names, &deduction.removals, document);
}

/// A clause by its numbers, and in words too if its rule alone would not explain those.
fn add_clause(names: Names, clause: &Quote, document: &mut Document) {
    add_detail(format!("clause {}", names.numbers(&clause.literals).iter().join(" ")), document);
    if clause.literals.iter().any(|&literal| names.rules.size().condition(literal).is_none()) {
        add_detail(format!("which says {}", names.clause(&clause.literals)), document);
    }
}

fn add_removals(names: Names, removals: &Removals, document: &mut Document) {
    for turn in &removals.by_rule {
        let count = counted(turn.removed.len(), "candidate");
        document.paragraph(format!("{} removes {count}", turn.rule), 10);
        add_detail(words::negated(names, &turn.removed), document);
    }
}

fn add_detail(text: String, document: &mut Document) {
    document.paragraph(format!("        {text}"), 10);
}

fn add_ending(report: &Propagated, document: &mut Document) {
    let (puzzle, names) = (report.encoded.puzzle, report.encoded.names());
    let (placed, means) = (report.placed(), report.means());
    match &report.found.ending {
        Ending::Solved(grid) => {
            document.paragraph(format!("Solved: {placed} placed{means}."), 0);
            document.draw(Picture::completion(puzzle, grid));
        }
        Ending::Stuck(candidates) => {
            let probing = match report.inference {
                Inference::UnitPropagation => "",
                Inference::FailedLiterals => " Probing has ended, because no open literal fails.",
            };
            let text =
                format!("Stuck: {placed} placed{means}.{probing} These candidates are left:");
            document.paragraph(text, 0);
            document.draw(Picture::marked(puzzle.rules(), candidates.iter().copied(), &[]));
        }
        Ending::Contradiction(clause) => {
            let numbers = names.numbers(&clause.literals).iter().join(" ");
            let quote = format!("a clause of {} ({numbers})", clause.rule);
            let text = format!("Contradiction after {placed}: every literal is false in {quote}.");
            document.paragraph(text, 0);
            document.paragraph(format!("That clause says {}.", names.clause(&clause.literals)), 2);
            let deduced = report.found.deductions.iter().filter_map(Deduction::placement);
            let digits = puzzle.board().givens().chain(deduced);
            let cells = names.cells(&clause.literals);
            let marks =
                puzzle.size().placements().filter(|own| cells.contains(&own.cell)).collect_vec();
            document.draw(Picture::marked(puzzle.rules(), digits, &marks));
            document.paragraph(report.conclusion(clause), 0);
        }
    }
}
