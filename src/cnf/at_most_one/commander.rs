//! The commander scheme (Klieber and Kwon, 2007): at most one literal is true in each squad, and at
//! most one squad has a true literal.
//!
//! This variant has one level of squads of three. A commander is true exactly when a member of its
//! squad is, and both "at most one"s are pairwise.

use varisat::Lit;

use super::pairwise;
use crate::cnf::Cnf;

const SQUAD_SIZE: usize = 3;

pub(super) fn encode(literals: &[Lit], cnf: &mut Cnf) {
    let commanders: Vec<Lit> =
        literals.chunks(SQUAD_SIZE).map(|squad| cnf.stand_in(squad)).collect();
    for (squad, &commander) in literals.chunks(SQUAD_SIZE).zip(&commanders) {
        pairwise::encode(squad, cnf);
        for &member in squad {
            cnf.add_implication(member, commander);
        }
        cnf.add_clause(&[&[!commander], squad].concat());
    }
    pairwise::encode(&commanders, cnf);
}
