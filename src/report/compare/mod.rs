//! The report of `compare`: how each formula and solver did on the same boards.

mod cactus;
mod contender;
mod row;
mod text;

use std::{
    collections::BTreeMap,
    mem::{self, Discriminant},
    sync::Arc,
    time::Duration,
};

use contender::Measurement;
pub use contender::{Contender, NamedSolver, Origin};
pub use row::Row;
pub use text::{Bars, by_board, totals};

use super::{Exit, Limit, wording::counted};
use crate::{Deadline, Puzzle, board::Size, lab::ExperimentError};

/// The time for a classic board in one row, unless the user says otherwise.
const CLASSIC_LIMIT: Duration = Duration::from_secs(1);

/// Where a board stands in the input.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardName {
    /// How many boards came before it.
    pub number: usize,
    pub source: Arc<str>,
    pub line: usize,
}

/// What every contender did on one board.
pub struct Race {
    name: BoardName,
    size: Size,
    givens: usize,
    has_variants: bool,
    limit: Duration,
    /// By contender.
    measurements: Vec<Measurement>,
    /// Each with the place of its contender.
    errors: Vec<(usize, ExperimentError)>,
}

impl Race {
    pub fn run(contenders: &[Contender], name: BoardName, puzzle: Puzzle, limit: Limit) -> Race {
        let rules = puzzle.rules();
        let limit = limit.or_if_classic(rules.is_classic(), CLASSIC_LIMIT);
        let (mut measurements, mut errors) = (Vec::new(), Vec::new());
        for (place, contender) in contenders.iter().enumerate() {
            let (measurement, error) = contender.measure(puzzle, || Deadline::after(limit));
            measurements.push(measurement);
            errors.extend(error.map(|error| (place, error)));
        }
        let (givens, has_variants) =
            (puzzle.board().givens().count(), !rules.variants().is_empty());
        Race { name, size: rules.size(), givens, has_variants, limit, measurements, errors }
    }

    pub fn exit(&self) -> Exit {
        self.measurements.iter().map(Measurement::exit).max().unwrap_or_default()
    }
}

/// The races so far, which may arrive in any order.
pub struct Comparison<'a> {
    contenders: &'a [Contender],
    /// Whether the rows say how relations and sums are encoded.
    pub shows_variants: bool,
    /// Whether each race is kept, and not only added to the totals.
    pub keeps_races: bool,
    races: BTreeMap<usize, Race>,
    /// By contender.
    totals: Vec<Measurement>,
    longest_limit: Duration,
    failures: Vec<Failure>,
}

/// One way in which a solver, or somebody's formula, went wrong.
struct Failure {
    culprit: (String, Discriminant<ExperimentError>),
    /// The first board on which it did, and what happened there.
    first: (BoardName, String),
    count: usize,
}

impl<'a> Comparison<'a> {
    pub fn new(contenders: &'a [Contender]) -> Comparison<'a> {
        Comparison {
            contenders,
            shows_variants: false,
            keeps_races: false,
            races: BTreeMap::new(),
            totals: vec![Measurement::default(); contenders.len()],
            longest_limit: Duration::ZERO,
            failures: Vec::new(),
        }
    }

    pub fn add(&mut self, mut race: Race) {
        for (total, &more) in self.totals.iter_mut().zip(&race.measurements) {
            *total += more;
        }
        for (place, error) in mem::take(&mut race.errors) {
            self.add_failure(&self.contenders[place], &race.name, &error);
        }
        self.shows_variants |= race.has_variants;
        self.longest_limit = self.longest_limit.max(race.limit);
        if self.keeps_races {
            self.races.insert(race.name.number, race);
        }
    }

    fn add_failure(&mut self, contender: &Contender, board: &BoardName, error: &ExperimentError) {
        let (solver, encoding) = (contender.solver_name(), contender.encoding());
        // Our own formulas are right, so on any of them a failure is the solver's.
        let file = if contender.recipe().is_some() { "" } else { &encoding };
        let culprit = (format!("{solver} {file}"), mem::discriminant(error));
        let this = (board.clone(), format!("{solver} on {encoding}: {error}"));
        match self.failures.iter_mut().find(|failure| failure.culprit == culprit) {
            Some(failure) => {
                failure.count += 1;
                if this.0 < failure.first.0 {
                    failure.first = this;
                }
            }
            None => self.failures.push(Failure { culprit, first: this, count: 1 }),
        }
    }

    /// A message for each way in which something failed, however often it did.
    pub fn complaints(&self) -> Vec<String> {
        let mut failures = Vec::from_iter(&self.failures);
        failures.sort_by_key(|failure| &failure.first);
        let complaint = |Failure { first: (board, what), count, .. }: &Failure| {
            let mut message = format!("{}:{}: {what}", board.source, board.line);
            if *count > 1 {
                message += &format!("\n  It failed so {}.", counted(count - 1, "more time"));
            }
            message
        };
        failures.into_iter().map(complaint).collect()
    }

    pub fn boards(&self) -> u64 {
        self.totals.first().map_or(0, |total| total.figures.boards)
    }

    /// A row for each contender.
    pub fn total_rows(&self) -> Vec<Row<'_>> {
        self.rows(&self.totals, None)
    }

    /// A row for each contender on each board that was kept.
    pub fn board_rows(&self) -> Vec<Row<'_>> {
        self.races.values().flat_map(|race| self.rows(&race.measurements, Some(race))).collect()
    }
}
