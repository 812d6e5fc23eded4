//! Rules that a program makes for itself.

use std::{
    fmt,
    hash::{Hash, Hasher},
    panic::RefUnwindSafe,
    sync::Arc,
};

use super::{Rule, RuleKind, builder::Builder, kind::Part};
use crate::board::Cell;

/// What [`Rule::own`] makes. It equals only itself and its clones.
#[derive(Clone)]
pub struct OwnRule {
    pub(super) name: &'static str,
    pub(super) cells: Vec<Cell>,
    automaton: Arc<Automaton>,
}

/// Adds its diagram on these cells. Being a function hides the type of its states.
type Automaton = dyn Fn(&[Cell], &mut Builder) + Send + Sync + RefUnwindSafe;

impl Rule {
    /// A rule of your own, given as an *automaton* that reads the cells' digits in order.
    ///
    /// It begins in the state `start`. For each cell, `step` takes the state and the digit, and
    /// gives the next state, or `None` if that digit cannot come next. The rule holds if `accepts`
    /// is true of the last state. The name is for messages.
    ///
    /// In this rule, the digits are odd and even by turns. Its state is the parity of the last digit.
    ///
    /// ```
    /// use sudoku_sat::{Board, Rules, board::Size, rules::Rule, solve};
    ///
    /// let first_column = Size::CLASSIC.cells().step_by(9);
    /// let step = |last: &Option<u32>, digit: u32| {
    ///     if *last == Some(digit % 2) { None } else { Some(Some(digit % 2)) }
    /// };
    /// let rule = Rule::own("parity", first_column, None, step, |_| true);
    ///
    /// let rules = Rules::new(Size::CLASSIC, [rule])?;
    /// let grid = solve(rules.puzzle(&Board::EMPTY)?).completion().unwrap();
    /// let column: String = grid.rows().iter().map(|row| &row[..1]).collect();
    /// assert_eq!(column, "147238569");
    /// # Ok::<(), sudoku_sat::rules::RuleFault>(())
    /// ```
    ///
    /// [`Rules::new`](super::Rules::new) unrolls the automaton into a decision diagram, and refuses
    /// one past [`DIAGRAM_LIMIT`](super::DIAGRAM_LIMIT). So keep in a state only what later cells need.
    pub fn own<State>(
        name: &'static str,
        cells: impl IntoIterator<Item = Cell>,
        start: State,
        step: impl Fn(&State, u32) -> Option<State> + Send + Sync + RefUnwindSafe + 'static,
        accepts: impl Fn(&State) -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) -> Rule
    where
        State: Clone + Eq + Hash + Send + Sync + RefUnwindSafe + 'static,
    {
        let automaton = move |cells: &[Cell], out: &mut Builder| {
            out.diagram(cells, start.clone(), &step, &accepts)
        };
        Rule::Own(OwnRule {
            name,
            cells: cells.into_iter().collect(),
            automaton: Arc::new(automaton),
        })
    }
}

impl OwnRule {
    /// The kind of every such rule. It is not in the table, because no line can hold one.
    pub(super) const KIND: RuleKind = RuleKind {
        word: "own",
        takes: &[Part::Cells { least: 1 }],
        means: "An automaton accepts the digits of these cells.",
        ..RuleKind::PLAIN
    };

    pub(super) fn state(&self, out: &mut Builder) {
        (self.automaton)(&self.cells, out);
    }
}

impl fmt::Debug for OwnRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OwnRule({}, {:?})", self.name, self.cells)
    }
}

impl PartialEq for OwnRule {
    fn eq(&self, other: &OwnRule) -> bool {
        Arc::ptr_eq(&self.automaton, &other.automaton)
    }
}

impl Eq for OwnRule {}

impl Hash for OwnRule {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.name, &self.cells).hash(hasher);
    }
}
