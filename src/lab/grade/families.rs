//! Which rules a formula states outright.
//!
//! A rule counts as stated if unit propagation enforces it. That recognises every usual
//! at-most-one scheme without knowing any of them.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Family, submission::Submission};
use crate::{
    board::UnitKind,
    cnf::Occurrences,
    explain::propagator::Propagator,
    rules::{Group, Rules, Source, Statement},
    solve::Deadline,
};

/// Whether the formula's unit clauses may help to enforce a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Units {
    Ignored,
    Propagated,
}

/// The statements about groups that propagation enforces. The formula implies each.
pub(super) fn stated(
    submission: &Submission,
    rules: &Rules,
    units: Units,
    deadline: Deadline,
) -> HashSet<Statement> {
    let Submission { size, cnf, .. } = submission;
    if deadline.check().is_err() {
        return HashSet::new();
    }
    let occurrences = Occurrences::new(cnf);
    let mut propagator = Propagator::new(cnf, &occurrences);
    if units == Units::Propagated && propagator.start([]).is_err() {
        // The formula has no model, which the solver will find at once.
        return HashSet::new();
    }
    let is_stated = |statement: &Statement| match *statement {
        Statement::AtLeastOne(group) => propagator
            .probe(rules.members(group).map(|member| size.literal(!member)), |_| ())
            .is_none(),
        Statement::AtMostOne(group) => {
            let members = rules.members(group).map(|member| size.literal(member)).collect_vec();
            members.iter().all(|&one| {
                let excludes_others = |state: &Propagator| {
                    members.iter().all(|&other| other == one || state.is_true(!other))
                };
                propagator.probe([one], excludes_others).unwrap_or(true)
            })
        }
        _ => false,
    };
    rules
        .statements()
        .into_iter()
        .take_while(|_| deadline.check().is_ok())
        .filter(is_stated)
        .collect()
}

/// Each family, with how many of its rules are stated.
pub(super) fn tally(rules: &Rules, stated: &HashSet<Statement>) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for statement in rules.statements() {
        let Some(name) = rules.family(statement) else { continue };
        let place = families.iter().position(|family| family.name == name).unwrap_or_else(|| {
            families.push(Family { name, unit: unit_of(statement, rules), stated: 0, total: 0 });
            families.len() - 1
        });
        families[place].total += 1;
        families[place].stated += usize::from(stated.contains(&statement));
    }
    families
}

fn unit_of(statement: Statement, rules: &Rules) -> Option<UnitKind> {
    if let Statement::AtLeastOne(group) | Statement::AtMostOne(group) = statement
        && let Group::Digit(place, _) = group
        && let Source::Unit(unit) = rules.source(place)
    {
        return Some(unit.kind());
    }
    None
}
