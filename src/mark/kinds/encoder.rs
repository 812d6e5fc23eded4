//! A program that turns a board into a formula whose models are exactly its completions.
//!
//! A pass is a proof, so any numbering that gives one will do. A fault counts only in a numbering
//! that is surely the program's. The first board is nearly empty, because that shows the numbering
//! best, and later formulas are tried in the same one first.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::{Case, Input, Outcome, Seen};
use crate::{
    Deadline, TimedOut,
    cnf::{Cnf, Encoding, Numbers, dimacs::Dimacs},
    lab::{Rubric, Ungraded, Verdict, for_puzzle},
    mark::cases::{Plan, Question, Sort, Work},
    report::{Document, grade},
};

const SORTS: [Sort; 5] =
    [Sort::NearlyEmpty, Sort::Proper, Sort::NoCompletion, Sort::Corners, Sort::Several];

struct EncoderCase {
    question: Question,
    /// The numbering that the task asks for.
    named: Option<Arc<Numbers>>,
    encoding: Option<Encoding>,
}

pub fn cases(
    plan: &Plan,
    named: Option<Numbers>,
    encoding: Option<Encoding>,
) -> Result<Vec<Box<dyn Case>>> {
    let (named, mut cases) = (named.map(Arc::new), Vec::<Box<dyn Case>>::new());
    for question in plan.questions(&SORTS, Work::Encoding)? {
        cases.push(Box::new(EncoderCase { question, named: named.clone(), encoding }));
    }
    Ok(cases)
}

impl Case for EncoderCase {
    fn input(&self) -> &dyn Input {
        &self.question
    }

    fn judge(&self, answer: &[u8], seen: &mut Seen, deadline: Deadline) -> Outcome {
        let formula = match Dimacs::read_among_chatter(answer) {
            Ok(formula) => formula,
            Err(error) => return Outcome::fail(format!("its output is not DIMACS: {error}")),
        };
        if !formula.header_is_right() {
            seen.notes.insert("its header is missing or wrong, so strict solvers refuse it".into());
        }
        let file = &formula.cnf;
        let outcome = match &self.named {
            _ if !seen.has_proved && self.says_too_little(file) => {
                Outcome::fail("it has fewer variables than the board has empty cells")
            }
            Some(named) => self.as_named(file, named, deadline),
            None => self.as_recognised(file, seen, deadline),
        };
        seen.has_proved |= outcome.is_pass() && self.question.has_completion;
        // With more givens, one family of clauses can do the work of another.
        let puzzle = self.question.puzzle();
        if let Some(encoding) = self.encoding
            && let Some(numbers) = self.named.as_deref().or(seen.numbers.as_ref())
            && seen.departure.is_none()
            && puzzle.board().givens().count() < puzzle.size().side()
        {
            match for_puzzle::departure(file, numbers, puzzle, encoding, deadline) {
                Ok(departure) => seen.departure = departure,
                Err(TimedOut) => return Outcome::out_of_time(),
            }
        }
        match (&seen.departure, self.encoding) {
            (Some(departure), Some(encoding)) if outcome.is_pass() => {
                Outcome::fail(format!("it is not the {encoding} encoding, since {departure}"))
            }
            _ => outcome,
        }
    }
}

impl EncoderCase {
    /// Such a formula could pass for one that is simplified away, so it counts only from an
    /// encoder that has been right before.
    fn says_too_little(&self, file: &Cnf) -> bool {
        let board = &self.question.board;
        let empty_cells = board.size().cell_count() - board.givens().count();
        let variables = file.clauses().flatten().map(|literal| literal.var()).unique();
        self.question.has_completion && variables.take(empty_cells).count() < empty_cells
    }

    fn as_named(&self, file: &Cnf, named: &Numbers, deadline: Deadline) -> Outcome {
        let outcome = self.in_numbering(file, named, deadline);
        let mut own = Seen::default();
        if !outcome.is_pass()
            && !outcome.is_undecided()
            && self.as_recognised(file, &mut own, deadline).is_pass()
            && let Some(own) = own.numbers
        {
            let (own, named) = (own.numbering(), named.numbering());
            return Outcome::fail(format!(
                "the task's numbering is {named}, but the formula is right only in {own}"
            ));
        }
        outcome
    }

    fn as_recognised(&self, file: &Cnf, seen: &mut Seen, deadline: Deadline) -> Outcome {
        let known = seen.numbers.as_ref().map(|known| self.in_numbering(file, known, deadline));
        let known = match known {
            Some(outcome) if outcome.is_pass() || self.question.expects_no() => return outcome,
            None if self.question.expects_no() => {
                return self.in_no_numbering(file, None, deadline);
            }
            known => known,
        };
        let puzzle = self.question.puzzle();
        let reading = for_puzzle::Reading::of(file, &Rubric::of_puzzle(puzzle), deadline);
        let Ok(reading) = reading else { return Outcome::out_of_time() };

        let mut outcomes = Vec::new();
        for candidate in &reading.candidates {
            let outcome = self.in_numbering(file, &candidate.numbers, deadline);
            if outcome.is_pass() {
                if candidate.is_swapped {
                    let numbering = candidate.numbers.numbering();
                    seen.notes
                        .insert(format!("its numbering, {numbering}, counts columns before rows"));
                }
                seen.numbers = Some(candidate.numbers.clone());
                return outcome;
            }
            outcomes.push(outcome);
        }
        if outcomes.iter().chain(&known).any(Outcome::is_undecided) {
            return Outcome::out_of_time();
        }
        if reading.is_clear && !outcomes.is_empty() {
            seen.numbers.get_or_insert_with(|| reading.candidates[0].numbers.clone());
            return outcomes.swap_remove(0);
        }
        known.unwrap_or_else(|| self.in_no_numbering(file, Some(&reading.otherwise), deadline))
    }

    fn in_numbering(&self, file: &Cnf, numbers: &Numbers, deadline: Deadline) -> Outcome {
        let puzzle = self.question.puzzle();
        let findings = match for_puzzle::compare(file, numbers, puzzle, deadline) {
            Ok(findings) => findings,
            Err(error) => return Outcome::undecided(error.to_string()),
        };
        match findings.verdict() {
            Verdict::Correct | Verdict::NoFaultFound => Outcome::Pass,
            Verdict::Undecided => Outcome::out_of_time(),
            Verdict::Wrong | Verdict::PuzzleOnly => {
                let witnesses = grade::Witnesses {
                    accepts_illegal: findings.accepts_illegal(),
                    rejects_legal: findings.rejects_legal(),
                };
                let mut reason = format!("the formula is {}", witnesses.faults().join(" and "));
                if let Some(slip) = for_puzzle::slip_in_numbering(file, numbers) {
                    reason += &format!("; {slip}");
                }
                let mut document = Document::saying(format!(
                    "It was read in the numbering {}.",
                    numbers.numbering()
                ));
                witnesses.show(puzzle.rules(), &mut document);
                Outcome::fail_with(reason, document)
            }
        }
    }

    /// Whether there is a model at all can be told without knowing what the variables mean.
    fn in_no_numbering(&self, file: &Cnf, why: Option<&Ungraded>, deadline: Deadline) -> Outcome {
        let slip = match why {
            Some(Ungraded::Unrecognised { slip: Some(slip), .. }) => format!("; {slip}"),
            _ => String::new(),
        };
        match (for_puzzle::has_model(file, deadline), self.question.has_completion) {
            (Err(TimedOut), _) => Outcome::out_of_time(),
            (Ok(false), false) => Outcome::Pass,
            (Ok(true), false) => Outcome::fail("the formula has a model"),
            (Ok(false), true) => Outcome::fail(format!(
                "the formula has no model, but the board has a completion{slip}"
            )),
            (Ok(true), true) => Outcome::undecided(format!(
                "the formula has no numbering of the form Ar + Bc + Cd + K that could be found{slip}"
            )),
        }
    }
}
