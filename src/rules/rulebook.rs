//! All the rules of one kind of puzzle, as a value that is built once and shared.

use std::{
    any::Any,
    collections::HashMap,
    fmt,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use itertools::Itertools;

use super::{
    Rule, RuleFault, Tuning,
    builder::{Builder, Limits},
    constraint::Constraint,
    implied::implied_sums,
    sum::{self, Sum},
};
use crate::board::{
    Alphabet, Cell, Placement, Size, Unit, UnitKind,
    sets::{Cells, Digits},
};

/// The most clauses that the variant rules of one puzzle may need, by an estimate.
pub const CLAUSE_LIMIT: usize = 10_000_000;

/// The units of a size, and any variant rules.
pub struct Rules {
    alphabet: Alphabet,
    variants: Vec<Rule>,
    /// The units' first.
    constraints: Vec<Constraint>,
    sources: Vec<Source>,
    /// By cell: the cells that cannot hold the same digit.
    peers: Vec<Cells>,
    tuning: Tuning,
    implied: OnceLock<Vec<Sum>>,
    /// What other modules have [kept](Rules::kept) here, one value of each type.
    kept: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

/// Where a constraint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Unit(Unit),
    /// The rule at this place in [`Rules::variants`].
    Variant(usize),
}

impl Rules {
    /// Rows, columns and boxes alone. At a size that has no boxes, that is a Latin square.
    pub fn standard(size: Size) -> &'static Rules {
        static BUILT: [OnceLock<Rules>; Size::LARGEST.side()] =
            [const { OnceLock::new() }; Size::LARGEST.side()];
        let variants = || Vec::from_iter(size.box_shape().is_none().then_some(Rule::NoBoxes));
        BUILT[size.side() - 1].get_or_init(|| Rules::trusting(size.into(), variants()))
    }

    /// The units of a [`Size`], and these rules. With an [`Alphabet`] in place of the size,
    /// sentences about the rules use its symbols.
    ///
    /// # Errors
    ///
    /// A rule that does not fit the size or names a cell twice; a size that has no boxes, without
    /// [`Rule::NoBoxes`]; rules past [`CLAUSE_LIMIT`] or [`DIAGRAM_LIMIT`](super::DIAGRAM_LIMIT).
    pub fn new(
        alphabet: impl Into<Alphabet>,
        variants: impl IntoIterator<Item = Rule>,
    ) -> Result<Rules, RuleFault> {
        let (alphabet, variants) = (alphabet.into(), variants.into_iter().unique().collect_vec());
        let size = alphabet.size();
        if let Some((_, fault)) = variants.iter().find_map(|rule| rule.fault(size)) {
            return Err(fault);
        }
        if size.box_shape().is_none() && !variants.contains(&Rule::NoBoxes) {
            return Err(RuleFault::NoBoxShape(size));
        }
        Rules::build(alphabet, variants, &[], Limits::Enforced)
    }

    /// [`Rules::new`] for rules that are known to have no fault.
    pub(crate) fn trusting(alphabet: Alphabet, variants: Vec<Rule>) -> Rules {
        Rules::lacking(alphabet, variants, &[])
    }

    fn lacking(alphabet: Alphabet, variants: Vec<Rule>, dropped: &[Unit]) -> Rules {
        Rules::build(alphabet, variants, dropped, Limits::Ignored)
            .expect("only a limit makes it fail")
    }

    fn build(
        alphabet: Alphabet,
        variants: Vec<Rule>,
        dropped: &[Unit],
        limits: Limits,
    ) -> Result<Rules, RuleFault> {
        let size = alphabet.size();
        let has_boxes = !variants.contains(&Rule::NoBoxes);
        let (mut all, mut units) = (Vec::new(), Vec::new());
        for unit in Unit::all(size) {
            if !dropped.contains(&unit) && (has_boxes || unit.kind() != UnitKind::Box) {
                all.push((
                    Source::Unit(unit),
                    Constraint::AllDifferent(unit.cells(size).collect()),
                ));
                units.push(unit.cells(size).collect());
            }
        }
        let mut builder = Builder::new(size, units, &variants, limits);
        for (place, rule) in variants.iter().enumerate() {
            for constraint in builder.constraints(rule)? {
                all.push((Source::Variant(place), constraint));
            }
        }
        Ok(Rules::assemble(alphabet, variants, all))
    }

    fn assemble(alphabet: Alphabet, variants: Vec<Rule>, all: Vec<(Source, Constraint)>) -> Rules {
        let size = alphabet.size();
        let (sources, constraints): (_, Vec<_>) = all.into_iter().unzip();
        let mut peers = vec![Cells::default(); size.cell_count()];
        for constraint in &constraints {
            if let Constraint::AllDifferent(cells) = constraint {
                let all: Cells = cells.iter().copied().collect();
                for &cell in cells {
                    let own = &mut peers[size.cell_index(cell)];
                    *own = *own | all;
                    own.remove(cell);
                }
            }
        }
        let (tuning, implied, kept) = Default::default();
        Rules { alphabet, variants, constraints, sources, peers, tuning, implied, kept }
    }

    /// The same rules on a board that lacks these units. Nothing in them follows from those units.
    pub(crate) fn without(&self, units: &[Unit]) -> Rules {
        Rules::lacking(self.alphabet, self.variants.clone(), units)
    }

    /// The same units, and only these of the variant rules. Each keeps the constraints that it has
    /// here, so leaving a rule out never makes another stricter.
    pub(crate) fn with_only(&self, some: &[&Rule]) -> Rules {
        // Dropping the boxes is part of the board's shape, and always applies.
        let shape = self.variants.iter().filter(|&rule| *rule == Rule::NoBoxes);
        let variants = some.iter().copied().chain(shape).unique().cloned().collect_vec();
        let places: HashMap<&Rule, usize> = variants.iter().zip(0..).collect();
        let new_places = self.variants.iter().map(|rule| places.get(rule).copied()).collect_vec();
        let mut all = Vec::new();
        for (&source, constraint) in self.sources.iter().zip(&self.constraints) {
            let source = match source {
                Source::Unit(_) => Some(source),
                Source::Variant(place) => new_places[place].map(Source::Variant),
            };
            if let Some(source) = source {
                all.push((source, constraint.clone()));
            }
        }
        Rules::assemble(self.alphabet, variants, all)
    }

    /// The same rules, to be encoded within other limits.
    pub(crate) fn tuned(&self, tuning: Tuning) -> Rules {
        Rules { tuning, ..self.with_only(&self.variants.iter().collect_vec()) }
    }

    pub(crate) fn tuning(&self) -> Tuning {
        self.tuning
    }

    /// A value that lives as long as these rules, and starts as its type's default. A module keeps
    /// here what it makes from the rules, so that a run of boards makes it once.
    pub(crate) fn kept<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.iter().find_map(|value| value.clone().downcast().ok()) {
            return known;
        }
        let new = Arc::new(T::default());
        kept.push(new.clone());
        new
    }

    /// The size of the boards that they are for.
    pub fn size(&self) -> Size {
        self.alphabet.size()
    }

    /// How their digits are written.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The variant rules, each once.
    pub fn variants(&self) -> &[Rule] {
        &self.variants
    }

    /// The rows and columns of a box, unless there are no boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.size().box_shape().filter(|_| !self.variants.contains(&Rule::NoBoxes))
    }

    /// Whether these are the rules of classic 9x9 Sudoku.
    pub fn is_classic(&self) -> bool {
        self.size() == Size::CLASSIC && self.variants.is_empty()
    }

    /// The rows, columns and boxes that apply.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.sources.iter().map_while(|source| match source {
            Source::Unit(unit) => Some(*unit),
            Source::Variant(_) => None,
        })
    }

    /// Each set of cells in which a variant rule lets no digit repeat, with that rule.
    pub fn regions(&self) -> impl Iterator<Item = (&Rule, &[Cell])> {
        self.sources.iter().zip(&self.constraints).filter_map(|pair| match pair {
            (&Source::Variant(place), Constraint::AllDifferent(cells)) => {
                Some((&self.variants[place], &cells[..]))
            }
            _ => None,
        })
    }

    /// Whether there are units and nothing else, so that no digit or cell is special.
    pub(crate) fn has_only_units(&self) -> bool {
        matches!(self.sources.last(), Some(Source::Unit(_)))
    }

    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    pub(crate) fn source(&self, constraint: usize) -> Source {
        self.sources[constraint]
    }

    /// The all-different constraints on N cells, each with its place among the constraints.
    pub(crate) fn houses(&self) -> impl Iterator<Item = (usize, &[Cell])> + Clone {
        self.constraints.iter().enumerate().filter_map(|(place, constraint)| match constraint {
            Constraint::AllDifferent(cells) if cells.len() == self.size().side() => {
                Some((place, &cells[..]))
            }
            _ => None,
        })
    }

    pub(crate) fn peers(&self, cell: Cell) -> &Cells {
        &self.peers[self.size().cell_index(cell)]
    }

    /// The cells that are peers of all of these, if there are any of these.
    pub(crate) fn common_peers(&self, cells: impl Iterator<Item = Cell>) -> Option<Cells> {
        cells.map(|cell| *self.peers(cell)).reduce(|all, peers| all & peers)
    }

    /// Whether two placements are one cell's, or put one digit in two peers.
    pub(crate) fn are_rivals(&self, one: Placement, other: Placement) -> bool {
        if one.digit == other.digit {
            self.peers(one.cell).has(other.cell)
        } else {
            one.cell == other.cell
        }
    }

    pub(crate) fn all_differ(&self, cells: &[Cell]) -> bool {
        cells.iter().tuple_combinations().all(|(&one, &other)| self.peers(one).has(other))
    }

    pub(crate) fn implied_sums(&self) -> &[Sum] {
        self.implied.get_or_init(|| implied_sums(self))
    }

    /// The sets of digits that make a sum, if its cells all differ and the sets are few.
    pub(crate) fn combinations<'s>(&self, sum: &'s Sum) -> Option<&'s [Digits]> {
        let list = || {
            if !sum.subtracted.is_empty() || !self.all_differ(&sum.added) {
                return None;
            }
            sum::combinations(
                self.size(),
                sum.added.len(),
                sum.total,
                self.tuning.most_combinations,
            )
        };
        sum.combinations.get_or_init(list).as_deref()
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({}; {})", self.size(), self.variants.iter().format("; "))
    }
}
