//! The encoding of a [decision diagram](crate::rules::diagram): choose a path through it.
//!
//! Each state and each edge gets a variable that says "the path goes through me". Take
//! `table r1c1 r1c2 1 2, 1 3, 4 1`, whose diagram has two states, A and B, between its cells:
//!
//! ```text
//! start ── 1 ── A ── 2,3 ── end
//! start ── 4 ── B ──── 1 ── end
//! ```
//!
//! | The clauses say | For example |
//! |---|---|
//! | an edge implies its two states | the edge on 4 implies B |
//! | an edge implies one of its digits | the edge out of A implies r1c2=2 or r1c2=3 |
//! | a state implies an edge in, and an edge out | B implies the edge on 4 |
//! | a digit implies one of its edges | r1c2=3 implies the edge out of A, and r1c2=4 is false |
//!
//! Now let r1c2 lose 1. The edge out of B has no digit left, so B has no way out, so the edge on 4
//! is false, and so is r1c1=4. In this way, unit propagation removes every digit that no path uses.

use std::collections::BTreeMap;

use itertools::Itertools;
use varisat::Lit;

use super::{Encoder, Meaning, encoder::constant};
use crate::{
    board::Placement,
    rules::diagram::{Diagram, State},
};

pub(super) fn encode(diagram: &Diagram, encoder: &mut Encoder) {
    let mut layers = vec![Vec::new(); diagram.cells.len()];
    diagram
        .visit_live_edges(|cell| encoder.candidates(cell), |place, edge| layers[place].push(edge));
    if layers[0].is_empty() {
        return encoder.clause(&[]);
    }
    // People count states from the start.
    let name = |state: State| diagram.start - state;
    let alphabet = encoder.rules.alphabet();
    let mut before = BTreeMap::from([(diagram.start, constant(true))]);
    for (&cell, edges) in diagram.cells.iter().zip(layers) {
        let mut taken = Vec::new();
        let mut ways_in: BTreeMap<State, Vec<Lit>> = BTreeMap::new();
        for own in edges.chunk_by(|one, next| one.from == next.from) {
            let (from, first) = (before[&own[0].from], taken.len());
            for edge in own {
                // The only edge out of a state is taken just when the state is, so they share a variable.
                let literal = match own {
                    [_] => from,
                    _ => encoder.auxiliary(|rule| {
                        let digits =
                            edge.digits.iter().map(|digit| alphabet.name(digit)).join(" or ");
                        let (from, to) = (name(edge.from), name(edge.to));
                        let step = format!("from state {from} to state {to} as {cell} is {digits}");
                        Meaning::new(rule, ["goes", "does not go"], &step)
                    }),
                };
                encoder.implies_any(literal, &[from]);
                if edge.digits != encoder.candidates(cell) {
                    encoder.any_of(
                        [!literal],
                        edge.digits.iter().map(|digit| Placement { cell, digit }),
                    );
                }
                ways_in.entry(edge.to).or_default().push(literal);
                taken.push(literal);
            }
            encoder.implies_any(from, &taken[first..]);
        }
        for digit in encoder.candidates(cell).iter() {
            let own = edges.iter().zip(&taken).filter(|(edge, _)| edge.digits.has(digit));
            let own: Vec<Lit> = own.map(|(_, &literal)| literal).collect();
            encoder.implies_any(encoder.literal(Placement { cell, digit }), &own);
        }
        before.clear();
        for (&state, own) in &ways_in {
            let literal = match own[..] {
                _ if ways_in.len() == 1 => constant(true),
                [only] => only,
                _ => encoder.auxiliary(|rule| {
                    Meaning::new(
                        rule,
                        ["is", "is not"],
                        &format!("in state {} after {cell}", name(state)),
                    )
                }),
            };
            for &edge in own {
                encoder.implies_any(edge, &[literal]);
            }
            encoder.implies_any(literal, own);
            before.insert(state, literal);
        }
    }
}
