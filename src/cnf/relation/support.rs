//! The support encoding: each digit in either cell needs an allowed partner in the other.
//!
//! For `thermo r1c1 r1c2`, one clause is "if r1c1=7, then r1c2=8 or r1c2=9". Once r1c2 has lost 8
//! and 9, unit propagation takes 7 from r1c1, though neither cell has its digit yet. That strength
//! is called *arc consistency*.

use crate::{
    board::{Cell, Placement},
    cnf::Encoder,
    rules::relation::Relation,
};

pub(super) fn encode(relation: &Relation, pair: [Cell; 2], encoder: &mut Encoder) {
    for (end, cell) in pair.into_iter().enumerate() {
        let other = pair[1 - end];
        let others = encoder.candidates(other);
        for digit in encoder.candidates(cell).iter() {
            let partners = relation.partners(end, digit, others);
            // If every digit is a partner, the clause says only that the other cell has one.
            if partners != others {
                let partners = partners.iter().map(|digit| Placement { cell: other, digit });
                encoder.any_of([encoder.literal(!Placement { cell, digit })], partners);
            }
        }
    }
}
