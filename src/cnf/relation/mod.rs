//! Two ways to say which pairs of digits two cells may hold.

mod conflict;
mod support;

use super::Encoder;
use crate::{board::Cell, rules::relation::Relation};

choice! {
    /// How a rule on two cells becomes clauses. Neither way takes auxiliaries.
    pub enum RelationEncoding {
        /// A digit in one cell implies one of its allowed partners in the other.
        #[default]
        Support,
        /// Each pair of digits that is not allowed is forbidden.
        Conflict,
    }
}

impl RelationEncoding {
    pub(super) fn encode(self, relation: &Relation, pair: [Cell; 2], encoder: &mut Encoder) {
        match self {
            RelationEncoding::Support => support::encode(relation, pair, encoder),
            RelationEncoding::Conflict => conflict::encode(relation, pair, encoder),
        }
    }
}
