//! The sentences that a propagation's text and its page share.

use itertools::Itertools;

use super::Propagated;
use crate::{
    Board, Puzzle, Rules,
    board::Placement,
    explain::{Ending, Failure, Inference, Quote, Removals},
    report::{
        Finding,
        wording::{Names, counted},
    },
    rules::{Statement, constraint::Constraint},
};

pub const PROBING: &str = "No clause has one literal left, so probing begins. It supposes each \
                           open literal in turn, and propagates. If a clause becomes false, the \
                           literal has failed, and its negation is true.";

impl Propagated<'_> {
    /// `57 digits`.
    pub(super) fn placed(&self) -> String {
        let placed = self.found.deductions.iter().filter_map(|one| one.placement());
        counted(placed.count(), "digit")
    }

    /// How the digits came to be placed, as the end of a sentence.
    pub(super) fn means(&self) -> String {
        let failures = self.found.deductions.iter().filter_map(|one| one.cause.failure()).count();
        let is_solved = matches!(self.found.ending, Ending::Solved(_));
        match self.inference {
            Inference::UnitPropagation if is_solved => " with no search".into(),
            Inference::UnitPropagation => String::new(),
            Inference::FailedLiterals if is_solved && failures == 0 => {
                " with no need to probe".into()
            }
            Inference::FailedLiterals => {
                format!(" with the help of {}", counted(failures, "failed literal"))
            }
        }
    }

    /// What a false clause shows. A broken rule is named only if it is the clause's own, since the
    /// givens may break several.
    pub(super) fn conclusion(&self, clause: &Quote) -> String {
        let puzzle = self.encoded.puzzle;
        if puzzle.conflict().is_none() && puzzle.board().givens().next().is_some() {
            return Finding::without_completion(puzzle).sentence();
        }
        let given = |&literal| {
            let condition = puzzle.size().condition(literal)?;
            (!condition.holds && puzzle.board().holds(condition.placement))
                .then_some(condition.placement)
        };
        let clashing: Option<Vec<Placement>> = clause.literals.iter().map(given).collect();
        let board = Board::of(puzzle.size(), clashing.unwrap_or_default());
        let own = Puzzle { board: &board, ..puzzle };
        if own.conflict().is_some() {
            return Finding::without_completion(own).sentence();
        }
        "No completion: it would have to make that clause true.".into()
    }
}

/// Explains the terms of a clause that a reader of the puzzle has not met.
pub fn gloss(rules: &Rules, statement: Statement) -> Option<String> {
    let side = rules.size().side();
    match statement {
        Statement::Implied(_) => Some(format!(
            "An implied sum is not written in the puzzle. Each row, column and box adds up to {}. \
             The sum is what is left of one or more of those when the totals of cages are taken away.",
            side * (side + 1) / 2
        )),
        Statement::Constraint(place) if matches!(rules.constraints()[place], Constraint::Diagram(_)) => {
            Some("This rule reads its cells in order. A state is what it remembers of the digits so \
                  far, and the number is only its name. A state is ruled out when no candidates lead \
                  to it, or on from it to the end.".into())
        }
        _ => None,
    }
}

/// What a supposed literal leads to, a line for each digit and for each rule's turn.
pub fn chain(names: Names, failure: &Failure) -> Vec<String> {
    let mut lines = Vec::new();
    if !failure.removals.at_once.is_empty() {
        lines.push(format!("At once, {}.", negated(names, &failure.removals.at_once)));
    }
    let by_rule = |removals: &Removals| {
        let turns = removals.by_rule.iter();
        turns
            .map(|turn| format!("{} gives {}.", turn.rule, negated(names, &turn.removed)))
            .collect_vec()
    };
    lines.extend(by_rule(&failure.removals));
    for (number, deduction) in (1..).zip(&failure.deductions) {
        let rule = deduction.cause.clause().map_or("", |clause| &clause.rule);
        let mut line = format!("({number}) {}, by \"{rule}\".", names.literal(deduction.literal));
        if !deduction.removals.at_once.is_empty() {
            line += &format!(" Then {}.", negated(names, &deduction.removals.at_once));
        }
        lines.push(line);
        lines.extend(by_rule(&deduction.removals));
    }
    lines
}

/// `r1c1≠7,8,9 r1c2≠1`.
pub fn negated(names: Names, placements: &[Placement]) -> String {
    let sorted = placements.iter().sorted().collect_vec();
    let in_cell = |own: &[&Placement]| {
        let digits = own.iter().map(|one| names.rules.alphabet().name(one.digit)).join(",");
        format!("{}≠{digits}", own[0].cell)
    };
    sorted.chunk_by(|one, other| one.cell == other.cell).map(in_cell).join(" ")
}
