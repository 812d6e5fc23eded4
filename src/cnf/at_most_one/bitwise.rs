//! The bitwise, or binary, scheme (Prestwich, 2007): a true literal writes its position into shared
//! bits, and two positions differ in some bit.
//!
//! For n literals it takes n⌈log₂ n⌉ clauses and ⌈log₂ n⌉ auxiliaries.

use varisat::Lit;

use crate::cnf::Cnf;

pub(super) fn encode(literals: &[Lit], cnf: &mut Cnf) {
    let is_set = |position: usize, place: usize| position >> place & 1 == 1;
    let mut bits = Vec::new();
    for place in 0..literals.len().next_power_of_two().ilog2() as usize {
        let setting = (0..literals.len()).filter(|&position| is_set(position, place));
        bits.push(cnf.stand_in(setting.map(|position| &literals[position])));
    }
    for (position, &literal) in literals.iter().enumerate() {
        for (place, &bit) in bits.iter().enumerate() {
            cnf.add_implication(literal, if is_set(position, place) { bit } else { !bit });
        }
    }
}
