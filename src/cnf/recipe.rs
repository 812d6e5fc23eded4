//! The choices that decide what a formula looks like. None changes which grids are its models.

use itertools::Itertools;

use super::{AtMostOne, RelationEncoding, SumEncoding};
use crate::{
    board::sets::Cells,
    rules::{Group, Rules, Statement, constraint::Constraint},
};

choice! {
    /// Which families of rules a formula states.
    pub enum Encoding {
        /// A cell has at least one digit, and a unit has each digit at most once.
        Minimal,
        /// Those, and a cell has at most one digit.
        Efficient,
        /// Those, and a unit has each digit at least once.
        #[default]
        Extended,
    }
}

/// How each kind of constraint becomes clauses. Start from the default, and name what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// Which rules are stated.
    pub encoding: Encoding,
    /// The clauses for "at most one".
    pub amo: AtMostOne,
    /// The clauses for a rule on two cells.
    pub relation: RelationEncoding,
    /// The clauses for a sum.
    pub sum: SumEncoding,
    /// Whether to add the sums that follow from the cages and the units' totals.
    pub implied: bool,
}

impl Default for Recipe {
    fn default() -> Recipe {
        let (encoding, amo, relation, sum) = Default::default();
        Recipe { encoding, amo, relation, sum, implied: true }
    }
}

impl Recipe {
    /// What a formula of these rules is to say, in order.
    pub(crate) fn statements(self, rules: &Rules) -> Vec<Statement> {
        // Only in a house does it follow from the rest that a cell has at most one digit.
        let housed: Cells = rules.houses().flat_map(|(_, cells)| cells).copied().collect();
        let mut statements = rules.statements();
        statements.retain(|statement| match *statement {
            Statement::AtMostOne(Group::Cell(cell)) => {
                self.encoding != Encoding::Minimal || !housed.has(cell)
            }
            Statement::AtLeastOne(Group::Digit(..)) => self.encoding == Encoding::Extended,
            Statement::AtLeastOne(Group::Cell(_)) | Statement::AtMostOne(Group::Digit(..)) => true,
            Statement::Constraint(_) | Statement::Implied(_) | Statement::Given(_) => true,
        });
        if self.implied {
            statements.extend((0..rules.implied_sums().len()).map(Statement::Implied));
            let implied = rules.constraints().iter().positions(Constraint::is_implied);
            statements.extend(implied.map(Statement::Constraint));
        }
        statements
    }
}
