//! A trace as the steps of a page.

use itertools::Itertools;

use crate::{
    Board, Rules,
    board::Placement,
    cnf::Lit,
    explain::{Blame, DecidedBy, Step, Trace},
    report::{
        Encoded, Finding,
        blame::{self, Culprits},
        page::{Frame, Tone},
        record::strings,
        wording::{self, Names, counted, counted_together},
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
    let mut frames = vec![first];
    frames.extend(trace.steps.iter().map(|step| trial(board, names, step)));
    let trials = counted(trace.steps.len(), "trial");
    let calls = counted(trace.calls(), "solver call");
    let sentence = format!("No cell could take a smaller digit. That took {trials} and {calls}.");
    frames.push(Frame::new("Every cell is fixed", "✓ The smallest completion", sentence));
    frames
}

fn refusal(assumed: String, names: Names, found: &Blame) -> Frame {
    let culprits = Culprits::of(names.rules, found);
    let mut sentence = String::from("There is no completion");
    if !culprits.givens.is_empty() {
        sentence += &format!(": {}", Finding::of(found.status()).reason);
    }
    sentence += &format!(". {}.", culprits.sentence);
    let mut frame = Frame::new(assumed, "✗ Unsatisfiable", sentence);
    frame.notes = strings(&culprits.rules);
    frame.notes.extend(culprits.remark);
    if let Some(advice) = blame::advice(found) {
        let repairs =
            wording::placements(names.rules, found.repairs.iter().map(|repair| repair.given));
        frame.notes.push(format!("{advice} {}", repairs.join(", ")));
    }
    frame.mark(culprits.givens.iter().map(|given| given.cell));
    for place in names.rules.variants().iter().positions(|rule| culprits.rules.contains(&rule)) {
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
                blamed_in_words(board, names, &step.blamed)
            ),
        ),
        (true, DecidedBy::Model) => (
            "✓ Satisfiable, by the last model",
            format!(
                "The last model already has {what}, so it is fixed with no call to the solver."
            ),
        ),
        (true, DecidedBy::Solver) => (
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

fn blamed_in_words(board: &Board, names: Names, blamed: &[Placement]) -> String {
    if blamed.len() > 3 {
        let givens = blamed.iter().filter(|&&one| board.holds(one)).count();
        let both = counted_together([(givens, "given"), (blamed.len() - givens, "earlier choice")]);
        return format!("{both}, which are marked");
    }
    let in_words = |&one: &Placement| {
        let kind = if board.holds(one) { "given" } else { "earlier choice" };
        format!("the {kind} {}", names.rules.alphabet().placement(one))
    };
    blamed.iter().map(in_words).join(" and ")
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
