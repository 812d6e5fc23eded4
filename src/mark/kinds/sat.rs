//! A SAT solver: a program that finds a model of any formula, or says that there is none.

use std::{collections::BTreeSet, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;

use super::{Case, Input, Outcome, Seen};
use crate::{
    Board, Deadline, Puzzle, Rules,
    board::Size,
    cnf::{
        Cnf, Encoding, Lit, Recipe,
        dimacs::{Answer, Dimacs, DimacsError, DimacsFault, SIZE_LIMIT},
    },
    lab::{Level, Random, Request, for_puzzle::has_model},
    mark::{
        cases::{MAKING_TIME, Plan, Sort, Work},
        command::Slot,
    },
    report::{
        Document,
        wording::{abridged, cannot_read, printable},
    },
};

/// What each is, and its text.
const EDGE_CASES: [(&str, &str); 6] = [
    ("no clause", "p cnf 2 0\n"),
    ("an empty clause", "p cnf 2 2\n1 2 0\n0\n"),
    ("unit clauses that clash", "p cnf 2 3\n1 0\n1 2 0\n-1 0\n"),
    ("a comment, and unused variables", "c 1 -2 0\np cnf 12 3\n12 0\n-12 3 0\n-3 -7 0\n"),
    ("a variable twice in a clause", "p cnf 3 4\n1 1 0\n2 -2 0\n-1 3 3 0\n-3 -2 -2 0\n"),
    (
        "a first guess that may fail",
        "p cnf 4 6\n-1 2 0\n-1 -2 0\n3 4 0\n3 -4 0\n1 2 -3 0\n-2 -4 0\n",
    ),
];

/// Random formulas have these numbers of variables in turn.
const VARIABLES: [usize; 3] = [12, 20, 28];

/// Clauses to 100 variables. About half of such formulas have a model, and they are the hardest.
const THRESHOLD: usize = 426;

/// A formula of up to this many lines is shown in feedback.
const MOST_SHOWN: usize = 12;

pub struct SatCase {
    about: String,
    text: Vec<u8>,
    cnf: Cnf,
    has_model: bool,
}

pub fn cases(plan: &Plan, own: Vec<SatCase>) -> Result<Vec<Box<dyn Case>>> {
    let mut cases = Vec::new();
    for (about, text) in EDGE_CASES {
        cases.push(SatCase::new(about.into(), text.into(), plan.deadline)?);
    }
    for number in 0..plan.count.max(2) {
        cases.push(random_case(plan, number)?);
    }
    // Even a slow solver can search a 4x4 board, and unit propagation alone fills the last.
    let small = Rules::standard(Size::new(4).context("4 is a size")?);
    let mut easy = Request::new(&plan.rules, &plan.seed);
    easy.level = Some(Level::Easy);
    for (rules, board) in [
        (small, plan.board(small, 0, Sort::NearlyEmpty, Work::Solving)?),
        (small, plan.board(small, 1, Sort::NoCompletion, Work::Solving)?),
        (&plan.rules, easy.board(0, plan.deadline.within(MAKING_TIME))?),
    ] {
        let cnf = sudoku_formula(rules, &board);
        let about = format!("a {} Sudoku", rules.size());
        cases.push(SatCase::new(about, cnf.to_string().into(), plan.deadline)?);
    }
    Ok(cases.into_iter().chain(own).map(|case| Box::new(case) as _).collect())
}

/// The minimal encoding, and a unit clause for each given.
fn sudoku_formula(rules: &Rules, board: &Board) -> Cnf {
    let recipe = Recipe { encoding: Encoding::Minimal, ..Recipe::default() };
    recipe.encode(Puzzle { rules, board }, &[]).to_cnf()
}

/// One of the task's own formulas. The program gets the file as it is.
pub fn own_case(path: &Path, deadline: Deadline) -> Result<SatCase> {
    let (name, mut text) = (printable(&path.to_string_lossy()), Vec::new());
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut text))
        .with_context(|| cannot_read(&name))?;
    let about = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    SatCase::new(about, text, deadline).context(name)
}

/// Random 3-SAT. Every other case has a model.
fn random_case(plan: &Plan, number: usize) -> Result<SatCase> {
    let variables = VARIABLES[number / 2 % VARIABLES.len()];
    for attempt in 0.. {
        let random = &mut Random::new(&format!("{} 3-SAT", plan.seed), number as u64, attempt);
        let mut cnf = Cnf::with_variables(variables);
        for _ in 0..variables * THRESHOLD / 100 {
            let chosen = random.shuffled(0..variables).into_iter().take(3);
            cnf.add_literals(chosen.map(|index| Lit::from_index(index, random.below(2) == 0)));
        }
        let about = format!("random 3-SAT on {variables} variables");
        let case = SatCase::new(about, cnf.to_string().into(), plan.deadline)?;
        if case.has_model == number.is_multiple_of(2) {
            return Ok(case);
        }
    }
    Err(anyhow!("no formula was found"))
}

impl SatCase {
    fn new(about: String, text: Vec<u8>, deadline: Deadline) -> Result<SatCase> {
        let cnf = Dimacs::read(&text[..])?.cnf;
        let has_model = has_model(&cnf, deadline.within(MAKING_TIME))?;
        Ok(SatCase { about, text, cnf, has_model })
    }

    /// A variable that the model leaves out counts as false. That harms no model that is right,
    /// since such a model satisfies every clause whatever that variable is.
    fn check(&self, true_variables: &BTreeSet<usize>) -> Outcome {
        let Some(place) = self.cnf.falsified_by(true_variables).next() else {
            return Outcome::Pass;
        };
        let literals = self.cnf.clause(place).iter().map(Lit::to_string).collect_vec();
        let clause = format!("{} 0", abridged(literals.into_iter(), 10, " "));
        let truth = if self.has_model { "" } else { "the formula is unsatisfiable, and " };
        Outcome::fail(format!(
            "{truth}its model does not satisfy the clause \"{}\" on line {}",
            clause.trim_start(),
            self.cnf.line(place)
        ))
    }

    /// Whether output that cannot be read might be the right answer in another form.
    fn could_be_right(&self, output: &[u8]) -> bool {
        let text = String::from_utf8_lossy(output).to_lowercase();
        let says_no =
            ["unsat", "not sat", "no solution", "no model"].iter().any(|no| text.contains(no));
        if !self.has_model {
            return says_no || matches!(text.trim(), "no" | "false");
        }
        let mut lines = text.lines().filter(|line| !line.starts_with("c "));
        !says_no && lines.any(|line| line.contains(|symbol: char| symbol.is_ascii_digit()))
    }
}

impl Input for SatCase {
    fn about(&self) -> &str {
        &self.about
    }

    fn files(&self) -> Vec<(Slot, &[u8])> {
        vec![(Slot::Cnf, &self.text)]
    }

    fn shown(&self) -> Document {
        let (text, mut document) = (String::from_utf8_lossy(&self.text), Document::default());
        if text.lines().count() <= MOST_SHOWN {
            document.lines("The formula:\n");
            document.lines(text.lines().map(|line| format!("  {}\n", printable(line))).join(""));
        }
        document
    }

    fn expects_no(&self) -> bool {
        !self.has_model
    }
}

impl Case for SatCase {
    fn input(&self) -> &dyn Input {
        self
    }

    fn judge(&self, output: &[u8], _: &mut Seen, _: Deadline) -> Outcome {
        let fault = match Answer::read(output) {
            Ok(Answer::Model(true_variables)) => return self.check(&true_variables),
            Ok(Answer::Unsatisfiable) if self.has_model => {
                return Outcome::fail("it says unsatisfiable, but there is a model");
            }
            Ok(Answer::Unsatisfiable) => return Outcome::Pass,
            Ok(Answer::Unknown) => return Outcome::fail("it gave up"),
            Err(DimacsError::Text { fault, .. }) => fault,
            Err(DimacsError::Io(error)) => return Outcome::undecided(error.to_string()),
        };
        let is_empty_model = fault == DimacsFault::ModelElsewhere
            || matches!(output.trim_ascii(), b"[]" | b"0" | b"v 0");
        let reason = match fault {
            _ if is_empty_model && self.check(&BTreeSet::new()).is_pass() => return Outcome::Pass,
            DimacsFault::BothSigns(_) => return Outcome::fail(fault.to_string()),
            DimacsFault::ModelElsewhere if !self.has_model => {
                return Outcome::fail("it says satisfiable, but there is no model");
            }
            DimacsFault::ModelElsewhere => {
                "it says satisfiable, but no model was found in its output".into()
            }
            fault => format!("its answer could not be read: {fault}"),
        };
        if self.could_be_right(output) { Outcome::undecided(reason) } else { Outcome::fail(reason) }
    }
}
