//! Proving that every legal grid has values for the auxiliaries, by two solvers that take turns.
//!
//! One proposes values for a component's placements. The other finds values of the auxiliaries that
//! go with them. Those *cover* every proposal that they go with, and the first solver must propose
//! something not yet covered. When it cannot, that is the proof. An at-most-one on nine literals
//! takes about ten rounds: one for each literal that may be true, and one for none.
//!
//! The proposer knows only the rules among the component's own placements, which keeps it small. So
//! a proposal that nothing covers is a witness only if it extends to a whole legal grid.

use std::collections::HashMap;

use itertools::Itertools;
use varisat::{Lit, Var};

use super::{components::Components, own::has_our_auxiliaries};
use crate::{
    board::{Grid, Placement, sets::Cells},
    cnf::{Cnf, Encoder, Recipe},
    lab::grade::prover::{Prover, with_short_clauses},
    rules::{Group, Rules, Statement},
    solve::{Deadline, TimedOut, sat::Sat},
};

/// Every component gets this many rounds before any gets more.
const FIRST_ROUNDS: usize = 200;

/// With more placements than this, the proposer is given all the rules.
const MOST_LOCAL: usize = 300;

pub(super) struct Cover<'a> {
    pub components: &'a Components<'a>,
    pub rules: &'a Rules,
    /// Has the legal grids as its models.
    pub legal: Prover<'a>,
    pub deadline: Deadline,
}

#[expect(clippy::large_enum_variant, reason = "a grid ends the search")]
enum Ending {
    Covered,
    Rejects(Grid),
    OutOfRounds,
}

impl Cover<'_> {
    /// A grid that one of the components rejects, if there is one. Those that are proved to reject
    /// none leave the list.
    pub fn all<'c>(
        &mut self,
        unproved: &mut Vec<&'c [u32]>,
    ) -> Result<Option<(Grid, &'c [u32])>, TimedOut> {
        for rounds in [FIRST_ROUNDS, usize::MAX] {
            for place in (0..unproved.len()).rev() {
                match self.one(unproved[place], rounds)? {
                    Ending::Covered => drop(unproved.swap_remove(place)),
                    Ending::Rejects(grid) => return Ok(Some((grid, unproved[place]))),
                    Ending::OutOfRounds => {}
                }
            }
            let submission = self.components.submission;
            if !unproved.is_empty() && has_our_auxiliaries(submission, self.rules, self.deadline)? {
                unproved.clear();
            }
        }
        Ok(None)
    }

    fn one(&mut self, component: &[u32], rounds: usize) -> Result<Ending, TimedOut> {
        let size = self.rules.size();
        let clauses = || component.iter().map(|&clause| self.components.literals(clause));
        let variables = clauses().flatten().filter_map(|literal| size.condition(literal));
        let placements =
            variables.map(|condition| condition.placement).unique().sorted().collect_vec();
        let own = placements.iter().map(|&placement| size.literal(placement)).collect_vec();
        // In both solvers, the placements are the first variables.
        let part = renumbered(&own, clauses(), self.deadline)?;
        let local = self.rules_among(&placements);
        let mut proposals =
            renumbered(&own, local.clauses().map(|clause| clause.iter().copied()), self.deadline)?;
        let (mut proposer, mut coverer) = (Sat::new(self.deadline), Sat::new(self.deadline));
        proposer.add_formula(&proposals)?;
        coverer.add_formula(&with_short_clauses(&part))?;
        let is_placement = |literal: &Lit| literal.index() < own.len();
        let mut falsifiers = HashMap::new();

        for _ in 0..rounds {
            let Some(proposal) = proposer.solve(&[])? else { return Ok(Ending::Covered) };
            let variables = (0..own.len()).map(Var::from_index);
            let proposal = variables
                .map(|variable| variable.lit(proposal.satisfies(variable.positive())))
                .collect_vec();
            let Some(values) = coverer.solve(&proposal)? else {
                let core = coverer.core(&proposal)?;
                let in_full =
                    core.iter().map(|literal| own[literal.index()] ^ literal.is_negative());
                if let Some(model) = self.legal.settle(&in_full.collect_vec())? {
                    return Ok(Ending::Rejects(model.grid(size)));
                }
                proposer.add_clause(&core.iter().map(|&literal| !literal).collect_vec());
                continue;
            };
            // The next proposal must make false some clause that these values leave to the placements.
            let is_left = |(_, clause): &(usize, &[Lit])| {
                clause.iter().all(|literal| is_placement(literal) || !values.satisfies(*literal))
            };
            let falsifying = part.clauses().enumerate().filter(is_left).map(|(index, clause)| {
                *falsifiers.entry(index).or_insert_with(|| {
                    let falsifies = proposals.new_variable().positive();
                    clause
                        .iter()
                        .filter(|literal| is_placement(literal))
                        .for_each(|&literal| proposer.add_clause(&[!falsifies, !literal]));
                    falsifies
                })
            });
            let falsifying = falsifying.collect_vec();
            proposer.add_clause(&falsifying);
        }
        Ok(Ending::OutOfRounds)
    }

    /// Clauses that the rules imply, about these placements and little else. They are sorted.
    fn rules_among(&self, placements: &[Placement]) -> Cnf {
        let (rules, size) = (self.rules, self.rules.size());
        if placements.len() > MOST_LOCAL {
            return Recipe::default().translate(rules).cnf.clone();
        }
        let mut encoder = Encoder::whole(rules, Recipe::default());
        for (&one, &other) in placements.iter().tuple_combinations() {
            if rules.are_rivals(one, other) {
                encoder.cnf.add_clause(&[size.literal(!one), size.literal(!other)]);
            }
        }
        let cells: Cells = placements.iter().map(|placement| placement.cell).collect();
        let houses = rules.houses().filter(|(_, own)| own.iter().all(|&cell| cells.has(cell)));
        let of_houses = houses
            .cartesian_product(size.digits())
            .map(|((house, _), digit)| Group::Digit(house, digit));
        for group in cells.iter().map(Group::Cell).chain(of_houses) {
            if rules.members(group).all(|member| placements.binary_search(&member).is_ok()) {
                encoder.state(Statement::AtLeastOne(group));
            }
        }
        for (place, constraint) in
            rules.constraints().iter().enumerate().skip(rules.units().count())
        {
            if constraint.cells().into_iter().all(|cell| cells.has(cell)) {
                encoder.state(Statement::Constraint(place));
            }
        }
        encoder.cnf
    }
}

/// The clauses with these variables first, and the others after them with no gaps.
fn renumbered(
    first: &[Lit],
    clauses: impl Iterator<Item = impl Iterator<Item = Lit>>,
    deadline: Deadline,
) -> Result<Cnf, TimedOut> {
    let mut names: HashMap<Var, usize> =
        first.iter().map(|literal| literal.var()).zip(0..).collect();
    let mut cnf = Cnf::with_variables(first.len());
    for (step, clause) in clauses.enumerate() {
        deadline.check_at(step)?;
        cnf.add_literals(clause.map(|literal| {
            let next = names.len();
            Var::from_index(*names.entry(literal.var()).or_insert(next)).lit(literal.is_positive())
        }));
    }
    Ok(cnf)
}
