//! A formula in parts that share no auxiliary. A grid is accepted if each part accepts it.

use std::collections::{BTreeMap, HashSet};

use varisat::Lit;

use crate::{
    cnf::Occurrences,
    explain::propagator::{Propagator, Reason},
    lab::grade::submission::Submission,
};

/// How often the formula is searched for pure auxiliaries. Dropping clauses makes more of them.
const MOST_SWEEPS: usize = 12;

/// Clauses are known by their indices.
pub(super) struct Components<'a> {
    pub submission: &'a Submission,
    /// The auxiliary literals that unit propagation makes true. One that is used as the constant
    /// "true" would otherwise join every part.
    forced: HashSet<Lit>,
    /// The clauses that force them.
    pub forcing: Vec<u32>,
    /// The clauses that have no other auxiliary.
    pub plain: Vec<u32>,
    /// The rest, in components.
    pub parts: Vec<Vec<u32>>,
}

impl<'a> Components<'a> {
    pub fn new(submission: &'a Submission) -> Components<'a> {
        let cnf = &submission.cnf;
        let (forced, forcing) = forced(submission);
        let mut components =
            Components { submission, forced, forcing, plain: Vec::new(), parts: Vec::new() };
        let mut joined = Joined((0..cnf.variable_count()).collect());
        // The clauses with auxiliaries, each with one of them.
        let mut others = Vec::new();
        for ((index, clause), is_needed) in (0..).zip(cnf.clauses()).zip(needed(submission)) {
            if !is_needed || clause.iter().any(|literal| components.forced.contains(literal)) {
                continue;
            }
            let mut first = None;
            for literal in components.literals(index).filter(|&one| submission.is_auxiliary(one)) {
                joined.join(*first.get_or_insert(literal.index()), literal.index());
            }
            match first {
                Some(variable) => others.push((variable, index)),
                None => components.plain.push(index),
            }
        }
        let mut parts: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for (variable, index) in others {
            parts.entry(joined.root(variable)).or_default().push(index);
        }
        components.parts = parts.into_values().collect();
        components
    }

    /// The literals of a clause, less the auxiliary ones that are forced false.
    pub fn literals(&self, clause: u32) -> impl Iterator<Item = Lit> {
        let all = self.submission.cnf.clause(clause as usize).iter().copied();
        all.filter(|&literal| !self.forced.contains(&!literal))
    }
}

/// Sets of variables that can be joined: a union-find forest, with the parent of each.
struct Joined(Vec<usize>);

impl Joined {
    fn root(&mut self, mut variable: usize) -> usize {
        while self.0[variable] != variable {
            // Skipping a generation keeps the trees flat.
            self.0[variable] = self.0[self.0[variable]];
            variable = self.0[variable];
        }
        variable
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[other] = one;
    }
}

/// The auxiliary literals that unit propagation makes true, and the clauses that it uses.
fn forced(submission: &Submission) -> (HashSet<Lit>, Vec<u32>) {
    let cnf = &submission.cnf;
    let (mut forced, mut forcing) = (HashSet::new(), Vec::new());
    if submission.auxiliary_count() == 0 || cnf.clauses().all(|clause| clause.len() != 1) {
        return (forced, forcing);
    }
    let occurrences = Occurrences::new(cnf);
    let mut propagator = Propagator::new(cnf, &occurrences);
    // After a conflict, what was forced until then is still implied.
    let _ = propagator.start([]);
    for (literal, reason) in propagator.trail {
        if submission.is_auxiliary(literal) {
            forced.insert(literal);
        }
        if let Reason::Clause(clause) = reason {
            forcing.push(clause);
        }
    }
    (forced, forcing)
}

/// By clause: whether it is left once those with a *pure* auxiliary, one whose negation is in no
/// clause, are dropped. Making that auxiliary true satisfies them, whatever the grid.
fn needed(submission: &Submission) -> Vec<bool> {
    let cnf = &submission.cnf;
    let (mut is_needed, mut counts) =
        (vec![true; cnf.clause_count()], vec![0_u32; 2 * cnf.variable_count()]);
    cnf.clauses().flatten().for_each(|literal| counts[literal.code()] += 1);
    for _ in 0..MOST_SWEEPS {
        let mut has_dropped = false;
        for (clause, is_needed) in
            cnf.clauses().zip(&mut is_needed).filter(|(_, is_needed)| **is_needed)
        {
            if clause
                .iter()
                .any(|&literal| submission.is_auxiliary(literal) && counts[(!literal).code()] == 0)
            {
                clause.iter().for_each(|literal| counts[literal.code()] -= 1);
                (*is_needed, has_dropped) = (false, true);
            }
        }
        if !has_dropped {
            break;
        }
    }
    is_needed
}
