//! The conflict, or direct, encoding: a clause for each pair of digits that is not allowed.
//!
//! For `thermo r1c1 r1c2`, one of them is "not r1c1=5, or not r1c2=3". Unit propagation does
//! nothing with it until one of the two cells has its digit.

use crate::{
    board::{Cell, Placement},
    cnf::Encoder,
    rules::relation::Relation,
};

pub(super) fn encode(relation: &Relation, [first, second]: [Cell; 2], encoder: &mut Encoder) {
    let others = encoder.candidates(second);
    for digit in encoder.candidates(first).iter() {
        for other in (others - relation.partners(0, digit, others)).iter() {
            let pair = [Placement { cell: first, digit }, Placement { cell: second, digit: other }];
            encoder.any_of([], pair.map(|placement| !placement));
        }
    }
}
