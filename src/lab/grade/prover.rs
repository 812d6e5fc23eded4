//! Asking varisat many questions, of which a few may be hopeless.
//!
//! Each question gets a small allowance of effort, and those that run out come round again with a
//! larger one. So a hard question never hides an easy witness, or an easy lemma, behind it.

use std::borrow::Cow;

use varisat::Lit;

use crate::{
    board::Grid,
    cnf::Cnf,
    solve::{
        Deadline, Model, TimedOut,
        sat::{Reply, Sat},
    },
};

/// In bytes of proof: about a hundred conflicts.
const FIRST_EFFORT: usize = 16 << 10;

/// Longer clauses are split.
const LONGEST_CLAUSE: usize = 100;

/// A solver for one formula that is made when it is needed, and replaced when it has been stopped.
pub(super) struct Prover<'a> {
    cnf: Cow<'a, Cnf>,
    /// Further clauses, which may have variables of their own.
    pub lemmas: Cnf,
    deadline: Deadline,
    /// With the number of lemmas that it has.
    solver: Option<(Sat, usize)>,
}

impl<'a> Prover<'a> {
    pub fn new(cnf: &'a Cnf, deadline: Deadline) -> Self {
        let cnf = with_short_clauses(cnf);
        Prover { lemmas: Cnf::with_variables(cnf.variable_count()), cnf, deadline, solver: None }
    }

    pub fn ask(&mut self, assumptions: &[Lit], effort: usize) -> Result<Reply, TimedOut> {
        self.deadline.check()?;
        // Recording a model, and a new solver's tidying up, write proof without being search.
        let mut overhead = 16 * self.lemmas.variable_count();
        let (mut sat, known) = match self.solver.take() {
            Some(solver) => solver,
            None => {
                overhead += 8 * self.cnf.literal_count();
                let mut sat = Sat::limited(self.deadline);
                sat.add_formula(&self.cnf)?;
                (sat, 0)
            }
        };
        (known..self.lemmas.clause_count()).for_each(|new| sat.add_clause(self.lemmas.clause(new)));
        let reply = sat.solve_within(assumptions, effort.saturating_add(overhead))?;
        self.solver =
            (!matches!(reply, Reply::GaveUp)).then_some((sat, self.lemmas.clause_count()));
        Ok(reply)
    }

    /// Whether the formula, which is in our numbering, has a model that is this grid.
    pub fn accepts(&mut self, grid: &Grid) -> Result<bool, TimedOut> {
        let size = grid.as_board().size();
        let literals = size.placements().map(|one| size.literal(one) ^ !grid.holds(one));
        Ok(self.settle(&Vec::from_iter(literals))?.is_some())
    }

    /// Looks for any model, but not for long.
    pub fn glance(&mut self) -> Result<Reply, TimedOut> {
        self.ask(&[], 16 * FIRST_EFFORT)
    }

    /// Asks with no limit but the deadline.
    pub fn settle(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, TimedOut> {
        first_model(vec![assumptions], |assumptions, _| self.ask(assumptions, usize::MAX))
    }
}

/// The first model that any question has, or `None` once all are unsatisfiable.
pub(super) fn first_model<Question>(
    mut open: Vec<Question>,
    mut attempt: impl FnMut(&Question, usize) -> Result<Reply, TimedOut>,
) -> Result<Option<Model>, TimedOut> {
    let mut effort = FIRST_EFFORT;
    while !open.is_empty() {
        for question in std::mem::take(&mut open) {
            match attempt(&question, effort)? {
                Reply::Satisfiable(model) => return Ok(Some(model)),
                Reply::Unsatisfiable => {}
                Reply::GaveUp => open.push(question),
            }
        }
        effort = effort.saturating_mul(4);
    }
    Ok(None)
}

/// The formula with each long clause as a chain of short ones, joined by new variables.
///
/// varisat takes quadratic time over one long clause, with no conflict at which it could be stopped.
pub(super) fn with_short_clauses(cnf: &Cnf) -> Cow<'_, Cnf> {
    if cnf.clauses().all(|clause| clause.len() <= LONGEST_CLAUSE) {
        return Cow::Borrowed(cnf);
    }
    let mut short = Cnf::with_variables(cnf.variable_count());
    for mut rest in cnf.clauses() {
        let mut link = None;
        while let Some((piece, later)) =
            rest.split_at_checked(LONGEST_CLAUSE).filter(|(_, later)| !later.is_empty())
        {
            let next = short.new_variable();
            short.add_literals(
                piece.iter().copied().chain(link.replace(next.negative())).chain([next.positive()]),
            );
            rest = later;
        }
        short.add_literals(rest.iter().copied().chain(link));
    }
    Cow::Owned(short)
}
