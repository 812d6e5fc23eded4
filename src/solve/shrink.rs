//! Making an unsatisfiable set minimal, by leaving out its members and asking again.

use super::TimedOut;

/// Shrinks a set that has no model until, without any one member, the rest would have one.
///
/// `refute` is given a part of the set. It returns `None` if that has a model, and otherwise a part
/// of it, in order, that has none. If time runs out, the set is left as small as it has become.
///
/// Up to `most` members are left out at a time. One is enough if `refute` names a core. If it does
/// not, leaving out several spares refutations, which cost more than models.
pub(crate) fn shrink<T: Clone>(
    set: &mut Vec<T>,
    most: usize,
    mut refute: impl FnMut(Vec<T>) -> Result<Option<Vec<T>>, TimedOut>,
) -> Result<(), TimedOut> {
    // Invariant: the first `needed` are in every unsatisfiable part, so a smaller one keeps them.
    let mut needed = 0;
    let mut left_out = most;
    while needed < set.len() {
        left_out = left_out.min(most).clamp(1, set.len() - needed);
        let mut rest = set.clone();
        rest.drain(needed..needed + left_out);
        match refute(rest)? {
            Some(smaller) => {
                *set = smaller;
                left_out *= 2;
            }
            None if left_out > 1 => left_out /= 2,
            None => needed += 1,
        }
    }
    Ok(())
}
