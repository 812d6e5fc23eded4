//! Which givens unit propagation needs, without starting it afresh for each.
//!
//! The givens are taken in order. One can go if propagation finds it again from those that were kept
//! before it and all that come after it. For the first half of the givens, those always include the
//! whole second half. So that half is propagated once for all of them, and then taken back.

use crate::{
    cnf::Lit,
    explain::propagator::Propagator,
    solve::{Deadline, TimedOut},
};

/// Those of these givens that must stay. They must all hold in one grid.
///
/// The propagator holds the givens that were kept before these, and all that come after them.
pub(super) fn needed_givens(
    propagator: &mut Propagator,
    mut givens: Vec<Lit>,
    deadline: Deadline,
) -> Result<Vec<Lit>, TimedOut> {
    givens.retain(|&given| !propagator.is_true(given));
    if givens.len() <= 1 {
        return Ok(givens);
    }
    deadline.check()?;
    let mut needed_with = |held: &[Lit], half: &[Lit]| {
        let before = propagator.trail.len();
        let outcome = propagator.assume(held.iter().copied());
        debug_assert!(outcome.is_ok(), "the givens hold in one grid");
        let needed = needed_givens(propagator, half.to_vec(), deadline);
        propagator.backtrack(before);
        needed
    };
    let (first, second) = givens.split_at(givens.len() / 2);
    let mut needed = needed_with(second, first)?;
    needed.extend(needed_with(&needed, second)?);
    Ok(needed)
}
