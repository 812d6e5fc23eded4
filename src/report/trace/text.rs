//! A trace for the terminal: a line per cell, and more for each trial that took some work.

use itertools::Itertools;

use crate::{
    Board,
    board::Placement,
    cnf::Lit,
    explain::{DecidedBy, Step, Trace},
    report::{
        Document, Encoded, Finding, Picture, blame,
        document::wrap,
        wording::{self, Names, counted},
    },
};

const LEGEND: &str = "\
Each line is a cell, the digit fixed there, and whether the solver or the last
model showed that it fits. Refused digits follow, each with what varisat blames:
the cell that has it already, or several givens and earlier choices (*).
";

/// The width of `r1c1=1 solver  `, under which refusals are indented.
const MARGIN: usize = 15;

pub fn document(encoded: Encoded, trace: &Trace) -> Document {
    let (puzzle, names) = (encoded.puzzle, encoded.names());
    let mut document =
        Document::saying(format!("Tracing the {}.", wording::recipe(encoded.recipe)));
    let Some(grid) = trace.outcome.completion() else {
        let reason = Finding::without_completion(puzzle).reason;
        document.paragraph(
            format!("The first call, with only the givens assumed, is unsatisfiable: {reason}."),
            0,
        );
        if let Some(found) = &trace.blame {
            blame::append(puzzle, found, &mut document);
        }
        return document;
    };
    let first = learning(names, 0, "The first call", trace.learned, &trace.shortest);
    let cells = trace.steps.split_inclusive(|step| step.satisfiable);
    let lines: String = cells.filter_map(|steps| cell(puzzle.board(), names, steps)).collect();

    document.lines(format!("{LEGEND}\n{first}{lines}\n"));
    document.draw(Picture::completion(puzzle, &grid));
    document.paragraph(totals(trace), 0);
    document
}

fn totals(trace: &Trace) -> String {
    let steps = &trace.steps;
    let accepted = steps.iter().filter(|step| step.satisfiable).count();
    let by_model = steps.iter().filter(|step| step.decided_by == DecidedBy::Model).count();
    let (refused, by_solver) = (steps.len() - accepted, accepted - by_model);
    let learned = trace.learned + steps.iter().map(|step| step.learned).sum::<u64>();
    let (cells, trials) = (counted(accepted, "open cell"), counted(steps.len(), "trial"));
    let calls = counted(trace.calls(), "solver call");
    let clauses = counted(learned as usize, "clause");
    format!(
        "{cells}, {trials}: {refused} refused, {by_solver} accepted by the solver, {by_model} by \
         the last model. {calls}, the first on the givens alone, not counting those that confirm \
         what is blamed. They learned {clauses}."
    )
}

fn cell(board: &Board, names: Names, steps: &[Step]) -> Option<String> {
    let alphabet = names.rules.alphabet();
    let (accepted, refused) = steps.split_last()?;
    let mut head = format!("{} {}", alphabet.placement(accepted.placement), accepted.decided_by);
    let mut lines = String::new();
    if refused.is_empty() {
        lines = format!("{head}\n");
    }
    head.push(' ');
    for refusal in refusals(board, names, refused) {
        lines += &wrap(format!("{head:MARGIN$}{refusal}"), MARGIN + 4);
        head.clear();
    }
    for step in steps {
        let call = format!("trying {}", alphabet.name(step.placement.digit));
        lines += &learning(names, MARGIN, &call, step.learned, &step.shortest);
    }
    Some(lines)
}

/// One line for all the digits that a peer has already, and then a line for each other digit.
fn refusals(board: &Board, names: Names, refused: &[Step]) -> Vec<String> {
    let alphabet = names.rules.alphabet();
    let star = |blamed: Placement| if board[blamed.cell].is_some() { "" } else { "*" };
    let starred = |&blamed: &Placement| format!("{}{}", alphabet.placement(blamed), star(blamed));
    let (mut clashes, mut lines) = (Vec::new(), Vec::new());
    for step in refused {
        let digit = alphabet.name(step.placement.digit);
        match step.blamed[..] {
            [] => lines.push(format!("not {digit}: the rules alone")),
            [only] if only.digit == step.placement.digit => {
                clashes.push(format!("{digit}:{}{}", only.cell, star(only)))
            }
            _ => lines.push(format!("not {digit}: {}", step.blamed.iter().map(starred).join(" "))),
        }
    }
    if !clashes.is_empty() {
        lines.insert(0, format!("not {}", clashes.join(" ")));
    }
    lines
}

/// What one call learned, if it learned anything.
fn learning(
    names: Names,
    margin: usize,
    call: &str,
    learned: u64,
    shortest: &[Vec<Lit>],
) -> String {
    if learned == 0 {
        return String::new();
    }
    let which = if learned as usize > shortest.len() { ", the shortest being" } else { "" };
    let (indent, count) = (" ".repeat(margin), counted(learned as usize, "clause"));
    let mut lines = format!("{indent}{call} learned {count}{which}:\n");
    for clause in shortest {
        lines += &wrap(format!("{indent}  {}", names.clause(clause)), margin + 4);
    }
    lines
}
