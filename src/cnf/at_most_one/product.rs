//! The product scheme (Chen, 2010): lay the literals out in a table. A true literal selects its row
//! and its column, and two literals differ in one of them.
//!
//! This variant has one level: the table is as square as can be, and "at most one row" and "at most
//! one column" are pairwise.

use varisat::Lit;

use super::pairwise;
use crate::cnf::Cnf;

pub(super) fn encode(literals: &[Lit], cnf: &mut Cnf) {
    let width = literals.len().saturating_sub(1).isqrt() + 1;
    let rows: Vec<Lit> = literals.chunks(width).map(|row| cnf.stand_in(row)).collect();
    let column = |first: usize| literals[first..].iter().step_by(width);
    let columns: Vec<Lit> = (0..width).map(|first| cnf.stand_in(column(first))).collect();
    for (position, &literal) in literals.iter().enumerate() {
        cnf.add_implication(literal, rows[position / width]);
        cnf.add_implication(literal, columns[position % width]);
    }
    pairwise::encode(&rows, cnf);
    pairwise::encode(&columns, cnf);
}
