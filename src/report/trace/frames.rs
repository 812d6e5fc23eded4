//! A trace as the steps of a page.

use itertools::Itertools;

use crate::{
    Board, Rules,
    board::Placement,
    cnf::Lit,
    explain::{Blame, DecidedBy, Step, Trace},
    report::{
        Encoded, Finding, blame,
        page::{Frame, Tone},
        record::strings,
        wording::{self, Names, counted},
    },
    rules::{Group, Statement},
};

pub fn of(encoded: Encoded, trace: &Trace) -> Vec<Frame> {
    let (board, names) = (encoded.puzzle.board(), encoded.names());
    let assumed = match board.givens().count() {
        0 => "Start from the empty board".into(),
        1 => "Assume the one given".into(),
        count => format!("Assume the {count} givens"),
    };
    if let Some(found) = &trace.blame {
        return vec![refusal(assumed, names, found)];
    }
    let sentence = "The solver finds a model: a completion, but perhaps not the smallest. Each open cell now tries its digits, from the smallest up.";
    let mut first = Frame::new(assumed, "✓ Satisfiable", sentence);
    first.notes = learning(names, trace.learned, &trace.shortest);
    let work = format!(
        "{} and {}",
        counted(trace.steps.len(), "trial"),
        counted(trace.calls(), "solver call")
    );
    let last = Frame::new(
        "Every cell is fixed",
        "✓ The smallest completion",
        format!("No cell could take a smaller digit. That took {work}."),
    );
    [first]
        .into_iter()
        .chain(trace.steps.iter().map(|step| trial(board, names, step)))
        .chain([last])
        .collect()
}

fn refusal(assumed: String, names: Names, found: &Blame) -> Frame {
    let cause = match found.givens[..] {
        [] => String::new(),
        _ => format!(": {}", Finding::of(found.status()).reason),
    };
    let sentence = format!("There is no completion{cause}. {}.", blame::sentence(found));
    let repairs = wording::placements(names.rules, found.repairs.iter().map(|repair| repair.given))
        .join(", ");
    let advice = blame::advice(found).map(|advice| format!("{advice} {repairs}"));
    let mut frame = Frame::new(assumed, "✗ Unsatisfiable", sentence);
    frame.notes = strings(&found.rules).into_iter().chain(advice).collect();
    frame.mark(found.givens.iter().map(|given| given.cell));
    for place in names.rules.variants().iter().positions(|rule| found.rules.contains(rule)) {
        frame.show_variant(names.rules, place);
    }
    frame
}

fn trial(board: &Board, names: Names, step: &Step) -> Frame {
    let (alphabet, placement) = (names.rules.alphabet(), step.placement);
    let what = format!("{} in {}", alphabet.name(placement.digit), placement.cell);
    let (verdict, sentence) = match (step.satisfiable, step.decided_by) {
        (false, _) if step.blamed.is_empty() => (
            "✗ Unsatisfiable",
            format!("The rules alone forbid {what}. No given or earlier choice is to blame."),
        ),
        (false, _) => (
            "✗ Unsatisfiable",
            format!(
                "With the choices so far, no completion has {what}. The solver blames {}.",
                culprits(board, names, &step.blamed)
            ),
        ),
        (true, DecidedBy::Model) => (
            "✓ Satisfiable, by the last model",
            format!(
                "The last model already has {what}, so it is fixed with no call to the solver."
            ),
        ),
        (true, _) => (
            "✓ Satisfiable, by the solver",
            format!("The solver finds a new, smaller model with {what}, so it is fixed."),
        ),
    };
    let assumed = format!(
        "Assume {} (variable {})",
        alphabet.placement(placement),
        names.numbers.number(placement)
    );
    let mut frame = Frame::new(assumed, verdict, sentence);
    frame.focus_on([placement.cell]);
    frame.draw(if step.satisfiable { Tone::Placed } else { Tone::Refused }, [placement]);
    frame.mark(step.blamed.iter().map(|blamed| blamed.cell));
    if let Some(statement) = repeat(names.rules, step) {
        frame.sentence += &format!(" The rules say that {}.", names.rules.describe(statement));
        frame.show_statement(names.rules, statement);
    }
    if step.decided_by == DecidedBy::Solver {
        frame.notes = learning(names, step.learned, &step.shortest);
    }
    frame
}

/// The statement that a trial breaks, if it is refused just for repeating one digit.
fn repeat(rules: &Rules, step: &Step) -> Option<Statement> {
    let [blamed] = step.blamed[..] else { return None };
    let has_both = |group: &Group| {
        rules.members(*group).contains(&blamed) && rules.members(*group).contains(&step.placement)
    };
    let mut groups = (0..rules.constraints().len()).map(|place| Group::Digit(place, blamed.digit));
    groups.find(has_both).map(Statement::AtMostOne)
}

fn culprits(board: &Board, names: Names, blamed: &[Placement]) -> String {
    let kind = |one: &Placement| if board.holds(*one) { "given" } else { "earlier choice" };
    match blamed.len() {
        ..=3 => blamed
            .iter()
            .map(|one| format!("the {} {}", kind(one), names.rules.alphabet().placement(*one)))
            .join(" and "),
        _ => {
            let kinds = blamed.iter().map(kind).sorted().rev().dedup_with_count();
            format!(
                "{}, which are marked",
                kinds.map(|(count, noun)| counted(count, noun)).join(" and ")
            )
        }
    }
}

fn learning(names: Names, learned: u64, shortest: &[Vec<Lit>]) -> Vec<String> {
    let head = match learned as usize {
        0 => "The solver learned no clause.".into(),
        count => format!(
            "The solver learned {}{}:",
            counted(count, "clause"),
            if count > shortest.len() { ". The shortest" } else { "" }
        ),
    };
    [head].into_iter().chain(shortest.iter().map(|clause| names.clause(clause))).collect()
}
