//! Implied sums: the "rule of 45".
//!
//! A row of a 9x9 grid adds up to 45, and so does any other house. Suppose that cages of 16, 21 and
//! 3 lie within row 1 and cover all of it but r1c8 and r1c9. Then those two add up to 5. No rule
//! says so, and a solver would take very long to find out, because clause learning cannot add.
//!
//! The same works for a run of rows or columns or a block of boxes, and for the cells of a cage
//! that stick out of such a region.

use itertools::Itertools;

use super::{Rules, constraint::Constraint, sum::Sum};
use crate::board::{Cell, sets::Cells};

/// Sums that hold in every legal grid, though no rule states them.
pub(super) fn implied_sums(rules: &Rules) -> Vec<Sum> {
    let cages = disjoint_cages(rules);
    if cages.is_empty() {
        return Vec::new();
    }
    let side = rules.size().side();
    let mut found = Vec::new();
    for region in regions(rules) {
        let total = (region.len() / side * side * (side + 1) / 2) as i32;
        let touching =
            cages.iter().filter(|(cells, _)| !(*cells & region).is_empty()).collect_vec();
        // A cage on the border counts either by its cells inside, or by its total less those outside.
        let balance = |is_taken: fn(usize, usize) -> bool| {
            let (mut covered, mut caged) = (Cells::default(), 0);
            for &&(cells, total) in &touching {
                if is_taken((cells & region).len(), cells.len()) {
                    covered = covered | cells;
                    caged += total;
                }
            }
            (region - covered, covered - region, total - caged)
        };
        for (inside, outside, total) in [
            balance(|inside, all| inside == all),
            balance(|_, _| true),
            balance(|inside, all| 2 * inside > all),
        ] {
            let (added, subtracted, total) = if inside.len() < outside.len() {
                (outside, inside, -total)
            } else {
                (inside, outside, total)
            };
            let length = added.len() + subtracted.len();
            let is_cage = || subtracted.is_empty() && rules.all_differ(&added.iter().collect_vec());
            let is_useful = match length {
                0 => total != 0,
                _ if length < side && is_cage() => true,
                _ => length <= rules.tuning().longest_implied && !is_cage(),
            };
            if is_useful && !cages.contains(&(added, total)) {
                found.push((added, subtracted, total));
            }
        }
    }
    let sum = |(added, subtracted, total): (Cells, Cells, i32)| {
        Sum::new(added.iter().collect(), subtracted.iter().collect(), total)
    };
    found.into_iter().unique().map(sum).collect()
}

/// The plain sums with their totals, less any that overlaps a shorter one or an earlier one of the
/// same length.
fn disjoint_cages(rules: &Rules) -> Vec<(Cells, i32)> {
    let sums = rules.constraints().iter().filter_map(|constraint| match constraint {
        Constraint::Sum(sum) if sum.subtracted.is_empty() => Some(sum),
        _ => None,
    });
    let mut covered = Cells::default();
    let mut disjoint = Vec::new();
    for sum in sums.sorted_by_key(|sum| sum.added.len()) {
        let cells: Cells = sum.added.iter().copied().collect();
        if (cells & covered).is_empty() {
            covered = covered | cells;
            disjoint.push((cells, sum.total));
        }
    }
    disjoint
}

/// Unions of disjoint houses: each house, runs of rows and of columns, and blocks of boxes.
fn regions(rules: &Rules) -> Vec<Cells> {
    let side = rules.size().side();
    let block = |rows: &(usize, usize), columns: &(usize, usize)| {
        let cells = (rows.0..rows.1).cartesian_product(columns.0..columns.1);
        cells.map(|(down, across)| Cell::at(down, across)).collect::<Cells>()
    };
    let spans = |step: usize| (0..=side).step_by(step).tuple_combinations().collect_vec();
    let whole = (0, side);
    let mut regions: Vec<Cells> =
        rules.houses().map(|(_, cells)| cells.iter().copied().collect()).collect();
    regions.extend(spans(1).iter().flat_map(|span| [block(span, &whole), block(&whole, span)]));
    if let Some((height, width)) = rules.box_shape() {
        let blocks = spans(height).into_iter().cartesian_product(spans(width));
        regions.extend(blocks.map(|(rows, columns)| block(&rows, &columns)));
    }
    regions
}
