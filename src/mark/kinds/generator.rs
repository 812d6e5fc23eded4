//! A program that makes a board with exactly one completion.

use std::sync::Arc;

use super::{Case, Input, Outcome, Seen, boards_in};
use crate::{
    Board, Deadline, Puzzle, Rules, Status, TimedOut, check_with,
    mark::{
        cases::{Plan, lines_of},
        command::Slot,
    },
    report::{Document, Finding, Picture},
};

struct GeneratorCase {
    rules: Arc<Rules>,
    rules_text: String,
}

pub fn cases(plan: &Plan) -> Vec<Box<dyn Case>> {
    let case = || GeneratorCase { rules: plan.rules.clone(), rules_text: lines_of(&plan.rules) };
    (0..plan.count).map(|_| Box::new(case()) as _).collect()
}

impl Input for GeneratorCase {
    fn about(&self) -> &str {
        "a new board"
    }

    fn files(&self) -> Vec<(Slot, &[u8])> {
        vec![(Slot::Rules, self.rules_text.as_bytes())]
    }

    fn shown(&self) -> Document {
        Document::default()
    }

    fn expects_no(&self) -> bool {
        false
    }
}

impl Case for GeneratorCase {
    fn input(&self) -> &dyn Input {
        self
    }

    fn judge(&self, output: &[u8], _: &mut Seen, deadline: Deadline) -> Outcome {
        // It may print the completion too.
        let (grids, puzzles): (Vec<_>, Vec<_>) =
            boards_in(output, &self.rules).into_iter().partition(Board::is_full);
        let outcomes = puzzles.iter().map(|board| self.check(board, deadline));
        if let Some(outcome) = Outcome::of_all(outcomes.collect()) {
            return outcome;
        }
        let digits = output.iter().filter(|byte| byte.is_ascii_digit()).count();
        match grids.last().map(|grid| self.check(grid, deadline)) {
            Some(Outcome::Pass) => Outcome::undecided("its board has no empty cell"),
            Some(outcome) => outcome,
            None if digits >= 2 * self.rules.size().side() => {
                Outcome::undecided("no board could be read from its output")
            }
            None => Outcome::fail("its output holds no board"),
        }
    }
}

impl GeneratorCase {
    fn check(&self, board: &Board, deadline: Deadline) -> Outcome {
        let finding = match check_with(Puzzle { rules: &self.rules, board }, deadline) {
            Ok(Status::Unique) => return Outcome::Pass,
            Ok(status) => Finding::of(status),
            Err(TimedOut) => return Outcome::out_of_time(),
        };
        let mut witness = Document::saying("Its board:");
        witness.draw(Picture::marked(&self.rules, board.givens(), &finding.marks));
        Outcome::fail_with(finding.reason, witness)
    }
}
