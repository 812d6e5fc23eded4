//! A propagation for the terminal.

use itertools::Itertools;

use crate::{
    explain::{Deduction, Ending, Propagation, Quote},
    report::{Document, Encoded, Finding, Picture, wording},
};

pub fn document(encoded: Encoded, found: &Propagation) -> Document {
    let (puzzle, names) = (encoded.puzzle, encoded.names());
    let numbers = |clause: &Quote| names.numbers(&clause.literals).iter().join(" ");
    let mut document =
        Document::saying(format!("Propagating in the {}.", wording::recipe(encoded.recipe)));
    for Deduction { literal, cause, .. } in &found.deductions {
        let head = format!("{:6}  {}", names.literal(*literal), cause.name());
        if let Some(clause) = cause.clause() {
            document.paragraph(format!("{head}: {}", clause.rule), 10);
            document.paragraph(format!("        clause {}", numbers(clause)), 10);
        } else {
            let opposite = names.literal(!*literal);
            document.lines(format!("{head}: {opposite} propagates to a conflict\n"));
        }
    }
    let placed = super::placed(found);
    match &found.ending {
        Ending::Solved(grid) => {
            document.lines(format!("Solved: {placed} placed with no search.\n"));
            document.draw(Picture::completion(puzzle, grid));
        }
        Ending::Stuck(candidates) => {
            document.lines(format!("Stuck: {placed} placed. These candidates are left:\n"));
            document.draw(Picture::marked(puzzle.rules(), candidates.iter().copied(), &[]));
        }
        Ending::Contradiction(clause) => {
            let quote = format!("{} ({})", clause.rule, numbers(clause));
            document.paragraph(
                format!(
                    "Contradiction after {placed}: every literal is false in a clause of {quote}."
                ),
                0,
            );
            document.paragraph(Finding::without_completion(puzzle).sentence(), 0);
        }
    }
    document
}
