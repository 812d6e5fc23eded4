//! A propagation as the steps of a page.

use super::{Propagated, words};
use crate::{
    Board,
    board::{Cell, Placement},
    cnf::Lit,
    explain::{Cause, Deduction, Ending, Failure, Inference, Narrowing, Quote, Removals},
    report::{
        page::{Clause, Frame, Tone},
        wording::{Names, counted},
    },
};

/// The frames so far, and the board as the last of them leaves it.
struct Story<'a> {
    names: Names<'a>,
    board: Board,
    frames: Vec<Frame>,
    is_probing: bool,
}

pub fn of(report: &Propagated) -> Vec<Frame> {
    let (names, board) = (report.encoded.names(), *report.encoded.puzzle.board());
    let mut story = Story { names, board, frames: Vec::new(), is_probing: false };
    story.start(&report.found.removals);
    for deduction in &report.found.deductions {
        story.deduce(deduction);
    }
    story.end(report);
    story.frames
}

impl Story<'_> {
    fn start(&mut self, removals: &Removals) {
        let candidates =
            "The small digits are the candidates: the placements that are not yet false.";
        let mut frame = if self.board.givens().next().is_some() {
            let givens =
                "Each given is a unit clause. Its digit leaves the cells that may not repeat it.";
            Frame::new("Start from the givens", "", format!("{givens} {candidates}"))
        } else {
            let rules = "There is no given, so only the rules can force anything.";
            Frame::new("Start from the empty board", "", format!("{rules} {candidates}"))
        };
        frame.draw(Tone::Gone, removals.at_once.iter().copied());
        self.frames.push(frame);
        removals.by_rule.iter().for_each(|turn| self.narrow(turn));
    }

    fn narrow(&mut self, turn: &Narrowing) {
        let count = counted(turn.removed.len(), "candidate");
        let first = words::negated(self.names, &turn.removed[..1]);
        let mut sentence = format!("This clause gives {first}.");
        if turn.removed.len() > 1 {
            let all = words::negated(self.names, &turn.removed);
            sentence += &format!(" Together, the rule's clauses give {all}.");
        }
        let mut frame = Frame::new(&turn.rule, format!("removes {count}"), sentence);
        self.quote(&turn.clause, Some(turn.literal), &mut frame);
        frame.show_rule_of(self.names.rules, turn.clause.statement);
        frame.draw(Tone::Removed, turn.removed.iter().copied());
        self.frames.push(frame);
    }

    fn deduce(&mut self, deduction: &Deduction) {
        let Deduction { literal, condition, cause, removals, .. } = deduction;
        let mut frame = Frame::new(self.names.literal(*literal), cause.name(), "");
        frame.focus_on(self.cells_named(*literal));
        match cause {
            Cause::Forced(clause) => {
                self.quote(clause, Some(*literal), &mut frame);
                frame.sentence += match clause.literals.len() {
                    1 => "The clause has only this literal, so it is true.",
                    _ => "Every other literal of the clause is false, so this one is true.",
                };
            }
            Cause::FailedLiteral(failure) => {
                self.suppose(!*literal, failure);
                let opposite = self.names.literal(!*literal);
                let rule = &failure.conflict.rule;
                frame.sentence = format!(
                    "In the step before, supposing {opposite} made a clause of \"{rule}\" false. \
                     So {}.",
                    self.names.literal(*literal)
                );
            }
        }
        if let Some(condition) = *condition {
            frame.sentence += &self.remark_if_filled(condition.placement);
            frame.draw(
                if condition.holds { Tone::Placed } else { Tone::Removed },
                [condition.placement],
            );
        }
        if let Some(placement) = deduction.placement() {
            self.board.place(placement);
        }
        let (seen, unseen): (Vec<_>, Vec<_>) =
            removals.at_once.iter().partition(|placement| self.board[placement.cell].is_none());
        if !seen.is_empty() {
            frame.sentence += &format!(" Then {}.", words::negated(self.names, &seen));
        }
        frame.draw(Tone::Removed, seen);
        frame.draw(Tone::Gone, unseen);
        self.frames.push(frame);
        removals.by_rule.iter().for_each(|turn| self.narrow(turn));
    }

    /// The frame in which a literal is only supposed. Nothing in it outlasts it.
    fn suppose(&mut self, literal: Lit, failure: &Failure) {
        if !self.is_probing {
            self.is_probing = true;
            self.frames.push(Frame::new("Propagation is stuck", "", words::PROBING));
        }
        let name = self.names.literal(literal);
        let sentence = "Every literal of the clause would be false, for the reasons below.";
        let mut frame = Frame::new(format!("Suppose {name}"), "✗ it fails", sentence);
        self.quote(&failure.conflict, None, &mut frame);
        frame.notes.splice(..0, words::chain(self.names, failure));
        frame.focus_on(self.cells_named(literal));
        if let Some(condition) = self.names.rules.size().condition(literal) {
            frame.sentence += &self.remark_if_filled(condition.placement);
            frame.draw(
                if condition.holds { Tone::Supposed } else { Tone::Excluded },
                [condition.placement],
            );
        }
        frame.draw(Tone::Implied, failure.deductions.iter().filter_map(Deduction::placement));
        let later = failure.deductions.iter().map(|deduction| &deduction.removals);
        for removals in [&failure.removals].into_iter().chain(later) {
            frame.draw(Tone::Excluded, removals.at_once.iter().copied());
            for turn in &removals.by_rule {
                frame.draw(Tone::Excluded, turn.removed.iter().copied());
            }
        }
        self.frames.push(frame);
    }

    fn end(&mut self, report: &Propagated) {
        let placed = format!("{} placed{}.", report.placed(), report.means());
        let frame = match (&report.found.ending, report.inference) {
            (Ending::Solved(_), _) => Frame::new("Every cell is filled", "✓ Solved", placed),
            (Ending::Stuck(_), Inference::UnitPropagation) => {
                let sentence = format!("{placed} From here a solver has to guess.");
                Frame::new("No clause has one literal left", "Stuck", sentence)
            }
            (Ending::Stuck(_), Inference::FailedLiterals) => {
                let probing =
                    "Probing has supposed every open literal, and no clause became false.";
                let sentence = format!("{probing} {placed} From here a solver has to guess.");
                Frame::new("No open literal fails", "Stuck", sentence)
            }
            (Ending::Contradiction(clause), _) => {
                let stop = "Propagation stops here, so some candidates may not have been removed.";
                let sentence = format!("{} {stop}", report.conclusion(clause));
                let mut frame = Frame::new("A clause is false", "✗ Contradiction", sentence);
                self.quote(clause, None, &mut frame);
                frame
            }
        };
        self.frames.push(frame);
    }

    /// Adds a clause to a frame, and marks its cells and its rule on the board.
    fn quote(&self, quote: &Quote, forced: Option<Lit>, frame: &mut Frame) {
        let names = self.names;
        frame.clause = Some(Clause {
            rule: quote.rule.clone(),
            literals: quote.literals.iter().map(|&literal| names.literal(literal)).collect(),
            numbers: names.numbers(&quote.literals),
            forced: quote.literals.iter().position(|&literal| Some(literal) == forced),
        });
        frame.mark(names.cells(&quote.literals));
        frame.show_statement(names.rules, quote.statement);
        frame.notes.extend(words::gloss(names.rules, quote.statement));
    }

    /// A literal's cell, or those of the placements that an auxiliary stands for.
    fn cells_named(&self, literal: Lit) -> Vec<Cell> {
        let (mut cells, name) = (self.names.cells(&[literal]), self.names.literal(literal));
        if cells.is_empty() {
            cells.extend(
                self.board.size().cells().filter(|cell| name.contains(&format!("{cell}="))),
            );
        }
        cells
    }

    /// Only the minimal encoding leaves a filled cell's other digits open.
    fn remark_if_filled(&self, Placement { cell, .. }: Placement) -> String {
        match self.board[cell] {
            Some(digit) => format!(
                " {cell} holds {} already, but this encoding does not say that a cell has at most one digit.",
                self.names.rules.alphabet().name(digit)
            ),
            None => String::new(),
        }
    }
}
