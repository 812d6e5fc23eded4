//! Decision diagrams: any rule on a list of cells, as the paths through a graph.
//!
//! A diagram reads its cells in order. It has a layer of *edges* for each cell, and an edge leads
//! from one *state* to another on some digits. The rule holds if the cells' digits follow a path
//! from the first state to the last.
//!
//! For `skyscraper 2 r1c1 r1c2 r1c3` with the digits 1 to 3, the diagram is:
//!
//! ```text
//!          r1c1        r1c2        r1c3
//! start ──── 1 ── A ──── 1 ── C ── 2,3 ── end
//!                 A ──── 2 ── D ── 1,2 ── end
//!                 A ──── 3 ── E ─ 1,2,3 ─ end
//! start ──── 2 ── B ── 1,2 ── F ──── 3 ── end
//!                 B ──── 3 ── E
//! ```
//!
//! It is made from an automaton, by *unrolling*: follow each digit from each state, a cell at a
//! time. Then the states that lead to no acceptance are dropped, and those with the same future are
//! merged. Above, 1 3 and 2 3 both lead to E.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
};

use crate::board::{Board, Cell, Digit, sets::Digits};

/// The most steps, from a state on a digit, that unrolling one decision diagram may find.
pub const DIAGRAM_LIMIT: usize = 1_000_000;

/// A state of a diagram. They are numbered from the last layer back.
pub(crate) type State = u32;

#[derive(Debug)]
pub(crate) struct Diagram {
    pub cells: Vec<Cell>,
    /// By cell, and sorted by the state that they leave. All are empty if the rule cannot hold.
    pub layers: Vec<Vec<Edge>>,
    /// The state before the first cell, which has the highest number.
    pub start: State,
    /// How many steps unrolling found.
    pub steps: usize,
    /// Whether it only follows from the rules, as an implied sum does.
    pub is_implied: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: State,
    pub digits: Digits,
    pub to: State,
}

/// For each state of one layer: each digit that can follow, and the state of the next layer that it
/// leads to.
type Steps = Vec<Vec<(Digit, u32)>>;

impl Diagram {
    /// The state after the last cell.
    pub const END: State = 0;

    /// The diagram of an automaton on some cells, unless that takes more than `most` steps.
    pub(super) fn unroll<S: Clone + Eq + Hash>(
        cells: &[Cell],
        candidates: impl Fn(Cell) -> Digits,
        start: S,
        step: impl Fn(&S, u32) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
        most: usize,
    ) -> Option<Diagram> {
        let (mut states, mut unrolled, mut count) = (vec![start], Vec::new(), 0);
        for &cell in cells {
            let (mut next_states, mut numbers) = (Vec::new(), HashMap::new());
            let mut layer = Steps::new();
            for state in &states {
                let mut own = Vec::new();
                for digit in candidates(cell).iter() {
                    let Some(next) = step(state, digit.value().into()) else { continue };
                    let number = numbers.entry(next).or_insert_with_key(|next| {
                        next_states.push(next.clone());
                        next_states.len() as u32 - 1
                    });
                    own.push((digit, *number));
                }
                count += own.len();
                if count > most {
                    return None;
                }
                layer.push(own);
            }
            unrolled.push(layer);
            states = next_states;
        }
        let last = states.iter().map(|state| accepts(state).then_some(Diagram::END)).collect();
        let (layers, start) = reduce(unrolled, last);
        Some(Diagram { cells: cells.into(), layers, start, steps: count, is_implied: false })
    }

    /// Visits each edge that lies on a whole path when the cells have only these candidates. It
    /// comes with the place of its cell, and has only candidates as its digits. Later cells come first.
    pub fn visit_live_edges(
        &self,
        candidates: impl Fn(Cell) -> Digits,
        mut visit: impl FnMut(usize, Edge),
    ) {
        let mut is_reached = vec![false; self.start as usize + 1];
        is_reached[self.start as usize] = true;
        for (&cell, edges) in self.cells.iter().zip(&self.layers) {
            let candidates = candidates(cell);
            for edge in edges {
                if is_reached[edge.from as usize] && !(edge.digits & candidates).is_empty() {
                    is_reached[edge.to as usize] = true;
                }
            }
        }
        let mut leads_on = vec![false; is_reached.len()];
        leads_on[Diagram::END as usize] = true;
        for (place, edges) in self.layers.iter().enumerate().rev() {
            let candidates = candidates(self.cells[place]);
            for &Edge { from, digits, to } in edges {
                let digits = digits & candidates;
                if is_reached[from as usize] && leads_on[to as usize] && !digits.is_empty() {
                    leads_on[from as usize] = true;
                    visit(place, Edge { from, digits, to });
                }
            }
        }
    }

    /// Whether some path has the digits that the board gives to its cells.
    pub(super) fn has_path(&self, board: &Board) -> bool {
        let candidates = |cell| board[cell].map_or(Digits::all(board.size()), Digits::only);
        let mut has_edge = false;
        self.visit_live_edges(candidates, |_, _| has_edge = true);
        has_edge
    }
}

/// Goes from the last layer back, and makes one state of all those that have the same edges. `merged`
/// says what each state of the layer below has become, or `None` if it leads to no acceptance.
fn reduce(unrolled: Vec<Steps>, mut merged: Vec<Option<State>>) -> (Vec<Vec<Edge>>, State) {
    let (mut layers, mut latest) = (Vec::new(), Diagram::END);
    for layer in unrolled.into_iter().rev() {
        let (mut edges, mut known, mut above) = (Vec::new(), HashMap::new(), Vec::new());
        for steps in layer {
            let mut future: BTreeMap<State, Digits> = BTreeMap::new();
            for (digit, next) in steps {
                if let Some(to) = merged[next as usize] {
                    future.entry(to).or_default().insert(digit);
                }
            }
            if future.is_empty() {
                above.push(None);
                continue;
            }
            let state = known.entry(future).or_insert_with_key(|future| {
                latest += 1;
                edges.extend(future.iter().map(|(&to, &digits)| Edge { from: latest, digits, to }));
                latest
            });
            above.push(Some(*state));
        }
        layers.push(edges);
        merged = above;
    }
    layers.reverse();
    (layers, latest)
}
