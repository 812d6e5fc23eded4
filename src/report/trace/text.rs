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
    let count = |wanted: fn(&&Step) -> bool| trace.steps.iter().filter(wanted).count();
    let totals = format!(
        "{}, {}: {} refused, {} accepted by the solver, {} by the last model. {}, the first on the givens alone, \
         not counting those that confirm what is blamed. They learned {}.",
        counted(count(|step| step.satisfiable), "open cell"),
        counted(trace.steps.len(), "trial"),
        count(|step| !step.satisfiable),
        count(|step| step.satisfiable && step.decided_by == DecidedBy::Solver),
        count(|step| step.decided_by == DecidedBy::Model),
        counted(trace.calls(), "solver call"),
        counted(
            (trace.learned + trace.steps.iter().map(|step| step.learned).sum::<u64>()) as usize,
            "clause"
        ),
    );
    document.lines(format!("{LEGEND}\n{first}{lines}\n"));
    document.draw(Picture::completion(puzzle, &grid));
    document.paragraph(totals, 0);
    document
}

fn cell(board: &Board, names: Names, steps: &[Step]) -> Option<String> {
    let alphabet = names.rules.alphabet();
    let (accepted, refused) = steps.split_last()?;
    let is_clash =
        |step: &&Step| matches!(step.blamed[..], [only] if only.digit == step.placement.digit);
    let (plain, deep): (Vec<_>, Vec<_>) = refused.iter().partition(is_clash);
    let star = |blamed: &Placement| if board[blamed.cell].is_some() { "" } else { "*" };
    let digit = |step: &Step| alphabet.name(step.placement.digit);
    let clashes = plain
        .iter()
        .map(|step| format!("{}:{}{}", digit(step), step.blamed[0].cell, star(&step.blamed[0])));
    let clashes = (!plain.is_empty()).then(|| format!("not {}", clashes.format(" ")));
    let cores = deep.iter().map(|step| {
        let blamed = step
            .blamed
            .iter()
            .map(|blamed| format!("{}{}", alphabet.placement(*blamed), star(blamed)))
            .join(" ");
        format!(
            "not {}: {}",
            digit(step),
            if blamed.is_empty() { "the rules alone" } else { &blamed }
        )
    });
    let mut head = format!("{} {} ", alphabet.placement(accepted.placement), accepted.decided_by);
    let mut lines =
        if refused.is_empty() { format!("{}\n", head.trim_end()) } else { String::new() };
    for refusal in clashes.into_iter().chain(cores) {
        lines += &wrap(format!("{:MARGIN$}{refusal}", std::mem::take(&mut head)), MARGIN + 4);
    }
    lines.extend(steps.iter().map(|step| {
        learning(names, MARGIN, &format!("trying {}", digit(step)), step.learned, &step.shortest)
    }));
    Some(lines)
}

/// What one call learned, if it learned anything.
fn learning(
    names: Names,
    margin: usize,
    call: &str,
    learned: u64,
    shortest: &[Vec<Lit>],
) -> String {
    let which = if learned as usize > shortest.len() { ", the shortest being" } else { "" };
    let head = (learned > 0).then(|| {
        format!("{:margin$}{call} learned {}{which}:\n", "", counted(learned as usize, "clause"))
    });
    let clauses = shortest
        .iter()
        .map(|clause| wrap(format!("{:margin$}  {}", "", names.clause(clause)), margin + 4));
    head.into_iter().chain(clauses).collect()
}
