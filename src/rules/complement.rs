//! What a sandwich or an x-sum on a whole row implies by the rule of 45.
//!
//! A row of a 16x16 board adds up to 136. So `x-sum 135 r1c1-r1c16` leaves 1 for the cells that it
//! does not add, and r1c16 is 1. A solver cannot count like that. Up to 9x9 the rule's own diagram
//! knows that the digits [differ](super::remainder), which does as well. Larger boards get a second
//! diagram, for the cells that are left out, if their total is the smaller.

use super::{RuleLine, builder::Builder};
use crate::board::Size;

pub(super) fn imply_outside_sandwich(line: &RuleLine, out: &mut Builder) {
    let largest = out.size.side() as u32;
    if is_large_house(line, out) && line.number() > up_to(largest) - 1 - largest {
        // All the other digits together fall short, so no digit will do.
        return out.implied_diagram(&line.cells()[..1], (), |_, _| None, |_| false);
    }
    let Some(rest) = rest_of_house(line, 1 + largest, out) else { return };
    // The state says whether we are between 1 and N, and what the other cells have still to make.
    let step = |&(is_inside, rest): &(bool, u32), digit: u32| {
        if digit == 1 || digit == largest {
            Some((!is_inside, rest))
        } else if is_inside {
            Some((true, rest))
        } else {
            Some((false, rest.checked_sub(digit)?))
        }
    };
    out.implied_diagram(line.cells(), (false, rest), step, |&state| state == (false, 0));
}

pub(super) fn imply_beyond_x_sum(line: &RuleLine, out: &mut Builder) {
    if !is_large_house(line, out) {
        return;
    }
    // The first cell holds an x for which x different digits can make the total.
    let side = out.size.side() as u32;
    let can_make = |x: u32| (up_to(x)..=up_to(side) - up_to(side - x)).contains(&line.number());
    out.implied_diagram(&line.cells()[..1], (), |_, x| can_make(x).then_some(()), |_| true);

    let Some(rest) = rest_of_house(line, 0, out) else { return };
    // The state is how many cells are still to be skipped, and what the later ones have still to make.
    let step = |&(skip, rest): &(Option<u32>, u32), digit: u32| match skip.unwrap_or(digit) {
        0 => Some((skip, rest.checked_sub(digit)?)),
        skip => Some((Some(skip - 1), rest)),
    };
    out.implied_diagram(line.cells(), (None, rest), step, |&(_, rest)| rest == 0);
}

fn is_large_house(line: &RuleLine, out: &Builder) -> bool {
    let cells = line.cells();
    out.size > Size::CLASSIC && cells.len() == out.size.side() && out.share_a_unit(cells)
}

/// What the rule's total and some other digits leave of the house's total, if that is worth stating.
fn rest_of_house(line: &RuleLine, others: u32, out: &Builder) -> Option<u32> {
    let rest = (up_to(out.size.side() as u32) - others).checked_sub(line.number())?;
    (is_large_house(line, out) && rest < line.number()).then_some(rest)
}

/// 1 + 2 + … + n.
fn up_to(n: u32) -> u32 {
    n * (n + 1) / 2
}
