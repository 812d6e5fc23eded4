//! The boards that programs are tried on.
//!
//! The same seed must give the same cases in every release. So every choice is drawn from the seed,
//! and every question put to the solver has one right answer.

mod question;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use itertools::Itertools;

pub use self::question::{Layout, Question, Style, lines_of};
use crate::{
    Board, Deadline, Grid, Method, Puzzle, Rules, Status,
    board::{Cell, Placement},
    check_with,
    lab::{GenerateError, Level, Random, Request, random_completion},
    rules::{Rule, RuleKind},
    solve_with,
};

/// How long making one case may take.
pub const MAKING_TIME: Duration = Duration::from_secs(120);

/// With this many givens, even plain backtracking in Python finishes a classic puzzle in time.
const GIVENS_FOR_SOLVERS: usize = 30;

/// What a task's cases are made from.
pub struct Plan {
    pub seed: String,
    /// How many cases there are, or how many for each kind of rule.
    pub count: usize,
    pub rules: Arc<Rules>,
    pub each: Vec<&'static RuleKind>,
    /// Whether the cases of `each` may have givens. A program that takes only rules would miss them.
    pub has_givens: bool,
    pub style: Style,
    pub deadline: Deadline,
}

/// A sort of board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// A few givens, in different rows. Nearly any fault in an encoder's rules shows here.
    NearlyEmpty,
    /// A few givens, all in the first row, so that backtracking meets no dead end far from its cause.
    FirstRow,
    /// Givens in the corners, and one of each digit. A given that is misread shows here.
    Corners,
    /// One completion. On a classic board, unit propagation does not find it.
    Proper,
    /// A proper puzzle with some givens taken out.
    Several,
    /// A proper puzzle and a wrong given that breaks no rule.
    NoCompletion,
}

/// Whether a program must search a puzzle itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Encoding,
    Solving,
}

impl Plan {
    /// The cases of a task. Without `each`, they take these sorts in turn.
    pub fn questions(&self, sorts: &[Sort], work: Work) -> Result<Vec<Question>> {
        let mut questions = Vec::new();
        if self.each.is_empty() {
            for (number, &sort) in (0..self.count).zip(sorts.iter().cycle()) {
                let board = self.board(&self.rules, number, sort, work)?;
                let mut question =
                    Question::new(sort.about().into(), self.rules.clone(), board, self.style);
                question.has_completion = sort != Sort::NoCompletion;
                questions.push(question);
            }
        }
        for (&kind, number) in self.each.iter().cartesian_product(0..self.count) {
            questions.push(self.of_one_kind(kind, number, work)?);
        }
        Ok(questions)
    }

    /// The board of this sort for the case at this place.
    pub fn board(&self, rules: &Rules, number: usize, sort: Sort, work: Work) -> Result<Board> {
        let (size, deadline) = (rules.size(), self.deadline.within(MAKING_TIME));
        let random = &mut Random::new(&format!("{} givens", self.seed), number as u64, 0);
        let is_sparse = matches!(sort, Sort::NearlyEmpty | Sort::FirstRow | Sort::Corners);
        let (mut board, grid) = if is_sparse {
            (Board::empty(size), any_grid(rules, random, deadline)?)
        } else {
            self.proper(rules, number, work, random, deadline)?
        };
        let placements = random.shuffled(grid.placements()).into_iter();
        match sort {
            Sort::NearlyEmpty => board = few_givens(&grid, placements),
            Sort::FirstRow => {
                let in_row = placements.filter(|given| given.cell.row() == 1);
                board = Board::of(size, in_row.take(size.side() / 2));
            }
            Sort::Corners => {
                let is_end = |line| line == 1 || line == size.side();
                let is_corner =
                    |one: &Placement| is_end(one.cell.row()) && is_end(one.cell.column());
                let corners = grid.placements().filter(is_corner);
                board = Board::of(size, placements.unique_by(|given| given.digit).chain(corners));
            }
            Sort::Proper => {}
            Sort::Several => {
                // Past the first given that matters, the completions are too many to guess among.
                let mut more = 3;
                for given in placements.filter(|&given| board.holds(given)).collect_vec() {
                    board = board.without(given.cell);
                    if check_with(rules.puzzle(&board)?, deadline)? == Status::Multiple {
                        more -= 1;
                    }
                    if more == 0 {
                        break;
                    }
                }
            }
            Sort::NoCompletion => {
                let is_wrong = |&one: &Placement| board[one.cell].is_none() && !grid.holds(one);
                let wrong = random.shuffled(size.placements().filter(is_wrong)).into_iter();
                let mut spoiled = wrong.map(|wrong| Board::of(size, board.givens().chain([wrong])));
                let found = spoiled.find(|board| Puzzle { rules, board }.conflict().is_none());
                board = found.context("these rules leave no board without a completion")?;
            }
        }
        Ok(board)
    }

    /// A puzzle and its only completion.
    fn proper(
        &self,
        rules: &Rules,
        number: usize,
        work: Work,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<(Board, Grid)> {
        let mut request = Request::new(rules, &self.seed);
        if rules.is_classic() {
            request.level = Some(Level::Hard);
        } else if rules.size().side() > 9 {
            // A minimal puzzle of this size can take hours, for us and for the student.
            request.level = Some(Level::Easy);
        }
        let mut board = request.board(number as u64, deadline)?;
        let grid = solve_with(rules.puzzle(&board)?, Method::default(), deadline)?.completion();
        let grid = grid.ok_or(GenerateError::NoGrid)?;
        if rules.is_classic() && work == Work::Solving {
            for given in random.shuffled(grid.placements()) {
                let fuller = Board::of(rules.size(), board.givens().chain([given]));
                if fuller.givens().count() <= GIVENS_FOR_SOLVERS
                    && Level::of(&fuller) == Level::Hard
                {
                    board = fuller;
                }
            }
        }
        Ok((board, grid))
    }

    /// A case with one, two or three rules of one kind, on different cells.
    fn of_one_kind(&self, kind: &'static RuleKind, number: usize, work: Work) -> Result<Question> {
        /// How many rules are drawn in the hope of one whose cells are still free.
        const DRAWS: usize = 20;

        let (word, size) = (kind.word(), self.rules.size());
        let random = &mut Random::new(&format!("{} {word}", self.seed), number as u64, 0);
        let grid = any_grid(&self.rules, random, self.deadline.within(MAKING_TIME))?;
        let (mut samples, mut taken) = (Vec::new(), Vec::new());
        for _ in 0..DRAWS {
            let sample = kind.sample(&grid, &mut |bound| random.below(bound));
            let sample = sample.with_context(|| format!("no {word} rule fits such a grid"))?;
            let cells = cells_of(&sample);
            if cells.iter().all(|cell| !taken.contains(cell)) {
                taken.extend(cells);
                samples.push(sample);
            }
            if samples.len() > number % 3 || taken.len() > size.side() {
                break;
            }
        }
        // A sampled cage has three cells or four, but an encoder may treat a pair apart.
        if number % 5 == 4
            && let [_, .., Rule::Cage(total, cells) | Rule::Sum(total, cells)] = &mut samples[..]
        {
            cells.truncate(2);
            *total = cells.iter().map(|&cell| u32::from(grid[cell].value())).sum();
        }
        let rules = Rules::new(size, self.rules.variants().iter().cloned().chain(samples))?;
        let board = match work {
            _ if !self.has_givens => Board::empty(size),
            Work::Solving => self.board(&rules, number, Sort::Proper, work)?,
            Work::Encoding => {
                // A given that shares a unit with a rule's cell could hide a fault in that rule.
                let is_apart = |given: &Placement| {
                    taken
                        .iter()
                        .all(|&cell| cell != given.cell && !rules.peers(cell).has(given.cell))
                };
                few_givens(&grid, random.shuffled(grid.placements()).into_iter().filter(is_apart))
            }
        };
        Ok(Question::new(format!("the rule {word}"), rules.into(), board, self.style))
    }
}

fn any_grid(rules: &Rules, random: &mut Random, deadline: Deadline) -> Result<Grid> {
    let empty = Board::empty(rules.size());
    Ok(random_completion(rules.puzzle(&empty)?, random, deadline)?.ok_or(GenerateError::NoGrid)?)
}

/// The first few of these placements that are in different rows, and have different digits.
///
/// None rules out the first or the last placement. So the numbering shows even in a formula that
/// leaves out what the givens settle.
fn few_givens(grid: &Grid, placements: impl Iterator<Item = Placement>) -> Board {
    let size = grid.as_board().size();
    let ends = [0, size.placement_count() - 1].map(|index| size.placement(index));
    let spares_ends = |given: &Placement| {
        ends.iter().all(|end| end.cell != given.cell && end.digit != given.digit)
    };
    let apart = placements.filter(spares_ends).unique_by(|given| given.cell.row());
    Board::of(size, apart.unique_by(|given| given.digit).take(size.side() / 2))
}

fn cells_of(rule: &Rule) -> Vec<Cell> {
    match rule {
        Rule::Clause(conditions) => conditions.iter().map(|one| one.placement.cell).collect(),
        other => other.cells().into(),
    }
}

impl Sort {
    fn about(self) -> &'static str {
        match self {
            Sort::NearlyEmpty | Sort::FirstRow => "a nearly empty board",
            Sort::Corners => "a board with givens in its corners",
            Sort::Proper => "a proper puzzle",
            Sort::Several => "a puzzle less some givens",
            Sort::NoCompletion => "a board with no completion",
        }
    }
}
