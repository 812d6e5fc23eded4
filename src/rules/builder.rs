//! What a row of the [table](super::table) writes its constraints with.

use std::{collections::HashSet, hash::Hash, sync::Arc};

use itertools::Itertools;

use super::{
    CLAUSE_LIMIT, DIAGRAM_LIMIT, Rule, RuleFault,
    constraint::Constraint,
    diagram::Diagram,
    relation::Relation,
    remainder::Remainder,
    sum::{EqualSums, Sum},
};
use crate::{
    board::{
        Cell, Condition, Grid, Size,
        sets::{Cells, Digits},
    },
    text::shortened,
};

/// Whether [`CLAUSE_LIMIT`] and [`DIAGRAM_LIMIT`] apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Limits {
    Enforced,
    Ignored,
}

/// Turns rules into constraints, and stops adding them once they are past a limit.
pub(super) struct Builder<'a> {
    pub size: Size,
    /// The cells of each unit that the board has.
    units: Vec<Cells>,
    /// All the variant rules, for those that depend on others.
    rules: &'a [Rule],
    /// The one grid that the constraints will be asked about, if there is just one.
    pub grid: Option<&'a Grid>,
    limits: Limits,
    /// Of all the constraints so far.
    weight: usize,
    has_refused_a_diagram: bool,
    made: Vec<Constraint>,
}

impl<'a> Builder<'a> {
    pub fn new(size: Size, units: Vec<Cells>, rules: &'a [Rule], limits: Limits) -> Builder<'a> {
        // The units count towards the limit too.
        let weight = units.len() * (size.placement_count() / 2);
        let (grid, has_refused_a_diagram, made) = Default::default();
        Builder { size, units, rules, grid, limits, weight, has_refused_a_diagram, made }
    }

    /// The constraints of a rule that has no fault, or the limit that they go past.
    pub fn constraints(&mut self, rule: &Rule) -> Result<Vec<Constraint>, RuleFault> {
        rule.state(self);
        if self.has_refused_a_diagram {
            Err(RuleFault::LargeDiagram(shortened(rule)))
        } else if self.is_full() {
            Err(RuleFault::TooManyClauses)
        } else {
            Ok(std::mem::take(&mut self.made))
        }
    }

    fn is_full(&self) -> bool {
        self.limits == Limits::Enforced && self.weight > CLAUSE_LIMIT
    }

    fn add(&mut self, constraint: Constraint) {
        if !self.is_full() {
            self.weight += constraint.weight(self.size);
            self.made.push(constraint);
        }
    }

    pub fn all_different(&mut self, cells: &[Cell]) {
        self.add(Constraint::AllDifferent(cells.into()));
    }

    /// The digits of each pair of cells pass a test.
    pub fn relation(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        allows: impl Fn(u32, u32) -> bool,
    ) {
        let relation = Relation::new(self.size, allows);
        for pair in pairs {
            self.add(Constraint::Relation(relation.clone(), pair));
        }
    }

    /// Some cells, less some others, make a total.
    pub fn sum(&mut self, added: &[Cell], subtracted: &[Cell], total: u32) {
        // No board can reach this total, and none overflows when it is added to.
        let total = total.min(1 << 16) as i32;
        self.add(Constraint::Sum(Sum::new(added.into(), subtracted.into(), total)));
    }

    pub fn equal_sums(&mut self, sides: Vec<Vec<Cell>>) {
        self.add(Constraint::EqualSums(EqualSums::new(sides)));
    }

    /// The cells differ, and hold one of these sets of digits.
    pub fn combination(&mut self, cells: &[Cell], sets: Vec<Digits>) {
        self.all_different(cells);
        self.add(Constraint::Combination(cells.into(), sets));
    }

    pub fn clause(&mut self, conditions: impl Iterator<Item = Condition>) {
        self.add(Constraint::Clause(conditions.unique().collect()));
    }

    /// An automaton accepts the digits of the cells, as [`Rule::own`] describes.
    pub fn diagram<State: Clone + Eq + Hash>(
        &mut self,
        cells: &[Cell],
        start: State,
        step: impl Fn(&State, u32) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) {
        let (size, grid) = (self.size, self.grid);
        let candidates = |cell| grid.map_or(Digits::all(size), |grid| Digits::only(grid[cell]));
        let most = if self.limits == Limits::Enforced { DIAGRAM_LIMIT } else { usize::MAX };
        match Diagram::unroll(cells, candidates, start, step, accepts, most) {
            Some(diagram) => self.add(Constraint::Diagram(Arc::new(diagram))),
            None => self.has_refused_a_diagram = true,
        }
    }

    /// A diagram that follows from the rule and the units together. Like an implied sum, it is only
    /// there to help the solver. It must be no larger than the rule's own, so the limits ignore it.
    pub fn implied_diagram<State: Clone + Eq + Hash>(
        &mut self,
        cells: &[Cell],
        start: State,
        step: impl Fn(&State, u32) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) {
        let candidates = |_| Digits::all(self.size);
        if let Some(diagram) =
            Diagram::unroll(cells, candidates, start, step, accepts, DIAGRAM_LIMIT)
        {
            self.made.push(Constraint::Diagram(Arc::new(Diagram { is_implied: true, ..diagram })));
        }
    }

    /// A total that some of these cells are to make, as part of an automaton's state.
    pub fn remainder(&self, total: u32, cells: &[Cell]) -> Remainder {
        // On a larger board there are too many sets of digits to tell apart.
        if self.size <= Size::CLASSIC && self.share_a_unit(cells) {
            Remainder::of_different_digits(total)
        } else {
            Remainder::of_any_digits(total)
        }
    }

    /// The pairs of cells that are one of these steps, down and across, apart.
    pub fn pairs_apart(&self, steps: &[(usize, isize)]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for (cell, &(down, across)) in self.size.cells().cartesian_product(steps) {
            let other = Cell::new(cell.row() + down, cell.column().saturating_add_signed(across));
            if let Some(other) = other.filter(|&other| self.size.has_cell(other)) {
                pairs.push([cell, other]);
            }
        }
        pairs
    }

    /// Those of the pairs that are not, in either order, the two cells of a rule that marks them.
    pub fn unmarked(&self, mut pairs: Vec<[Cell; 2]>, marks: fn(&Rule) -> bool) -> Vec<[Cell; 2]> {
        let marked: HashSet<&[Cell]> =
            self.rules.iter().filter(|rule| marks(rule)).map(Rule::cells).collect();
        pairs.retain(|&[a, b]| !marked.contains(&[a, b][..]) && !marked.contains(&[b, a][..]));
        pairs
    }

    /// Whether one row, column or box has all these cells.
    pub fn share_a_unit(&self, cells: &[Cell]) -> bool {
        self.units.iter().any(|unit| cells.iter().all(|&cell| unit.has(cell)))
    }
}
