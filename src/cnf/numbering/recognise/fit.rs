//! How well a numbering explains the rivals that a file's clauses show.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::Evidence;
use crate::{
    board::{Placement, Size},
    cnf::{Linear, Numbers},
    rules::Rules,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fit {
    /// Pairs of placements that are rivals in the file, and are rivals by the units.
    explained: usize,
    /// Pairs that are rivals in the file alone.
    unexplained: usize,
    /// Of cells, rows and columns: how many kinds the file mostly treats as groups.
    axes: usize,
    /// Whether some placement has fewer rivals than right rules give it in any numbering.
    lacks_rivals: bool,
    /// How many placements have a variable that the file uses.
    used: usize,
    /// How many placements there are.
    placements: usize,
    /// Whether the file has auxiliaries, which may hide rivals.
    has_auxiliaries: bool,
}

impl Fit {
    /// Sums make rivals of all sorts of placements, so only the [units](super::units_of) are gone by.
    pub fn of(evidence: &Evidence, numbers: &Numbers, units: &Rules) -> Fit {
        let size = units.size();
        let rivals_by_rule = units.peers(size.cell(0)).len() + size.side() - 1;
        let mut fit = Fit { placements: size.placement_count(), ..Fit::default() };
        let (mut sampled, mut whole_lines) = (0, [0; 3]);
        for (&variable, rivals) in &evidence.samples {
            let Some(own) = numbers.placement(variable) else { continue };
            let (mut along, mut degree) = ([0; 3], 0);
            for rival in rivals.iter().filter_map(|&rival| numbers.placement(rival)) {
                degree += 1;
                if units.are_rivals(own, rival) {
                    fit.explained += 1;
                } else {
                    fit.unexplained += 1;
                }
                if let Some(axis) = axis_between(own, rival) {
                    along[axis] += 1;
                }
            }
            for axis in (0..3).filter(|&axis| along[axis] + 1 == size.side()) {
                whole_lines[axis] += 1;
            }
            sampled += 1;
            fit.lacks_rivals |= degree < rivals_by_rule;
        }
        fit.axes = whole_lines.iter().filter(|&&whole| 2 * whole > sampled).count();
        let below = evidence.used.iter().take_while(|&&one| one < numbers.first_auxiliary());
        fit.used = below.filter(|&&one| numbers.variable(one).is_some()).count();
        fit.has_auxiliaries = fit.used < evidence.used.len();
        fit
    }

    /// Greater is better.
    pub fn score(&self) -> impl Ord + Copy + use<> {
        (self.explained, Reverse(self.unexplained))
    }

    /// Whether no other numbering of these variables could make the file right.
    pub(super) fn is_convincing(&self) -> bool {
        // Cells, rows and columns are all where they should be.
        let has_all_axes = self.axes == 3;
        // Next to nothing in the file is left unexplained.
        let explains_all = 4 * self.used >= self.placements
            && self.explained > 20 * self.unexplained
            && (self.axes == 2 || !self.has_auxiliaries);
        // Two of the three are there, and no renumbering would add the rivals that are missing.
        let is_past_mending = self.axes == 2 && self.used == self.placements && self.lacks_rivals;
        has_all_axes || explains_all || is_past_mending
    }
}

/// A placement's steps from `r1c1=1` along the strides of rows, columns and digits.
fn steps(Placement { cell, digit }: Placement) -> [usize; 3] {
    [cell.row() - 1, cell.column() - 1, digit.index()]
}

/// The one stride along which two placements differ, if there is just one.
fn axis_between(one: Placement, other: Placement) -> Option<usize> {
    let (one, other) = (steps(one), steps(other));
    (0..3).filter(|&axis| one[axis] != other[axis]).exactly_one().ok()
}

/// Whether the cube ends where the file's placements do.
///
/// A 9x9 corner of a 10x10 formula fits well, but its rivals run on past its edges. A 12x12 cube
/// around that formula has empty edges. One such stride is a slip in a loop; two are another size.
pub(super) fn has_the_right_size(evidence: &Evidence, cube: Linear, size: Size) -> bool {
    let Some(numbers) = cube.at(size) else { return false };
    let ends_with_the_file = |&axis: &usize| {
        let is_in_use = |step: usize| {
            let mut face = size.placements().filter(|&placement| steps(placement)[axis] == step);
            face.any(|placement| evidence.is_used(cube.number(placement)))
        };
        let (mut sampled, mut overruns) = (0, 0);
        for (&variable, rivals) in &evidence.samples {
            let Some(own) = numbers.placement(variable) else { continue };
            let is_rival_outside = |step: i64| {
                let number =
                    variable as i64 + (step - steps(own)[axis] as i64) * cube.strides[axis];
                rivals.contains(&(number as usize)) && numbers.variable(number as usize).is_none()
            };
            sampled += 1;
            overruns += usize::from(is_rival_outside(-1) || is_rival_outside(size.side() as i64));
        }
        is_in_use(0) && is_in_use(size.side() - 1) && 2 * overruns <= sampled
    };
    (0..3).filter(ends_with_the_file).count() >= 2
}
