//! Working out a numbering of the form Ar + Bc + Cd + K, from a formula or from a model.
//!
//! In such a numbering the placements are a *cube* of numbers: a first, and N steps along each of
//! three strides. Two placements that exclude each other are *rivals*, and those of one cell, row
//! or column lie along one stride.
//!
//! In a formula, [`evidence`] notes which variables the clauses treat as rivals, [`cubes`] proposes
//! numberings from that, and [`fit`] says which is best and whether it is clearly the file's. In a
//! [`model`], each line through the cube has exactly one true variable.

mod cubes;
mod evidence;
mod fit;
mod model;

use itertools::Itertools;

pub use self::model::fitting_numbering;
pub(crate) use self::{evidence::Evidence, fit::Fit, model::in_model};
use super::Linear;
use crate::rules::{Rule, Rules};

/// The numberings that fit a formula best at one size.
#[derive(Default)]
pub(crate) struct Recognised {
    /// The clauses of the units cannot tell these apart. Those with rows before columns come first.
    pub numberings: Vec<Linear>,
    pub fit: Fit,
    /// Whether a fault that is found in one of them is surely the file's, and not ours.
    pub is_clear: bool,
}

/// Recognises the numbering of a formula that is meant to state these rules.
pub(crate) fn in_clauses(evidence: &Evidence, rules: &Rules) -> Recognised {
    let size = rules.size();
    if let Some(cube) = cubes::overlapping(evidence, size) {
        return Recognised { numberings: vec![cube], fit: Fit::default(), is_clear: true };
    }
    let units = units_of(rules);
    let usual = Linear::usual(size);
    let proposed = usual.into_iter().chain(cubes::propose(evidence, size));
    let mut fits = Vec::new();
    for cube in usual.into_iter().chain(proposed.flat_map(Linear::permutations)).unique() {
        if let Some(numbers) = cube.at(size).filter(|numbers| numbers.shared().is_none()) {
            fits.push((Fit::of(evidence, &numbers, &units), cube));
        }
    }
    let best = fits.into_iter().max_set_by_key(|(fit, _)| fit.score());
    let Some(&(fit, cube)) = best.first() else { return Recognised::default() };
    Recognised {
        numberings: best.into_iter().map(|(_, cube)| cube).collect(),
        fit,
        is_clear: fit.is_convincing() && fit::has_the_right_size(evidence, cube, size),
    }
}

/// The rows, columns and any boxes of some rules, without the variant rules.
pub(crate) fn units_of(rules: &Rules) -> Rules {
    let no_boxes = rules.box_shape().is_none().then_some(Rule::NoBoxes);
    Rules::trusting(rules.size().into(), no_boxes.into_iter().collect())
}
