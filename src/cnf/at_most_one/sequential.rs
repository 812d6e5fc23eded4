//! The sequential counter (Sinz, 2005): auxiliary i says "one of the literals up to i is true".
//!
//! For n literals it takes 3n-4 clauses and n-1 auxiliaries.

use varisat::Lit;

use crate::cnf::Cnf;

pub(super) fn encode(literals: &[Lit], cnf: &mut Cnf) {
    let seen: Vec<Lit> = (1..literals.len()).map(|end| cnf.stand_in(&literals[..end])).collect();
    for (i, &seen_by_here) in seen.iter().enumerate() {
        cnf.add_implication(literals[i], seen_by_here);
        cnf.add_implication(seen_by_here, !literals[i + 1]);
        if let Some(&seen_by_next) = seen.get(i + 1) {
            cnf.add_implication(seen_by_here, seen_by_next);
        }
    }
}
