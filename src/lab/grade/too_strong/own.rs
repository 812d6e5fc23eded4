//! Recognising a formula that this crate wrote.
//!
//! [`cover`](super::cover) takes a round for each path through a decision diagram, and a sandwich on
//! a whole row has tens of thousands. But if every clause with an auxiliary is also in one of our own
//! formulas, there is nothing to search for: each legal grid has a model of ours, which satisfies them.

use std::collections::{HashMap, HashSet};

use itertools::{Itertools, iproduct};
use strum::VariantArray;
use varisat::{Lit, Var};

use crate::{
    cnf::{AtMostOne, Cnf, Encoding, Recipe, SumEncoding, Translation},
    lab::grade::submission::Submission,
    rules::Rules,
    solve::{Deadline, TimedOut},
};

/// Whether one of our formulas for these rules has every clause of the submission that has an auxiliary.
pub(super) fn has_our_auxiliaries(
    submission: &Submission,
    rules: &Rules,
    deadline: Deadline,
) -> Result<bool, TimedOut> {
    let placements = rules.size().placement_count();
    let theirs = clauses_with_auxiliaries(&submission.cnf, placements);
    // The default encoding comes last in its list. Relations have no auxiliaries.
    let encodings = Encoding::VARIANTS.iter().rev();
    for (&encoding, &amo, &sum) in iproduct!(encodings, AtMostOne::VARIANTS, SumEncoding::VARIANTS)
    {
        deadline.check()?;
        let ours = Translation::new(rules, Recipe { encoding, amo, sum, ..Recipe::default() });
        if theirs.is_subset(&clauses_with_auxiliaries(&ours.cnf, placements)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Each such clause as a sorted set, with the auxiliaries numbered in the order in which they appear.
fn clauses_with_auxiliaries(cnf: &Cnf, placements: usize) -> HashSet<Vec<Lit>> {
    let mut numbers = HashMap::new();
    let mut renumbered = |&literal: &Lit| {
        if literal.index() < placements {
            return literal;
        }
        let next = Var::from_index(placements + numbers.len());
        numbers.entry(literal.var()).or_insert(next).lit(literal.is_positive())
    };
    let clauses = cnf.clauses().filter(|clause| clause.iter().any(|one| one.index() >= placements));
    clauses.map(|clause| clause.iter().map(&mut renumbered).sorted().dedup().collect()).collect()
}
