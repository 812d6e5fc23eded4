//! Unit propagation and failed-literal probing on real clauses.
//!
//! This is for showing and measuring what an encoding gives a solver for free. It has no part in
//! solving a board.

use varisat::Lit;

use crate::{
    board::{Board, Size},
    cnf::{Cnf, Occurrences, Translation},
    solve::{Deadline, TimedOut},
};

/// Why a literal is true, or why the assignment cannot stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The caller said so.
    Assumed,
    /// Every other literal of the clause with this index is false.
    Clause(u32),
    /// Assuming the opposite led to a conflict.
    FailedLiteral,
}

/// Is shown each forced literal with its clause, and says whether the caller will assign it later.
pub(crate) trait PutOff: FnMut(Lit, u32) -> bool {}

impl<F: FnMut(Lit, u32) -> bool> PutOff for F {}

/// A partial assignment that grows by unit propagation. An error is a conflict.
pub(crate) struct Propagator<'a> {
    cnf: &'a Cnf,
    occurrences: &'a Occurrences,
    /// By literal.
    is_true: Vec<bool>,
    /// By clause: how many literals the propagated part of the trail has made false.
    false_counts: Vec<u32>,
    /// The true literals, in the order in which they became so.
    pub trail: Vec<(Lit, Reason)>,
    propagated: usize,
}

impl<'a> Propagator<'a> {
    /// An empty assignment. Unit clauses count only once they are [started](Propagator::start).
    pub fn new(cnf: &'a Cnf, occurrences: &'a Occurrences) -> Self {
        Propagator {
            cnf,
            occurrences,
            is_true: vec![false; 2 * cnf.variable_count()],
            false_counts: vec![0; cnf.clause_count()],
            trail: Vec::new(),
            propagated: 0,
        }
    }

    /// Propagates a board's givens through the clauses of some rules.
    pub fn of_board(rules: &'a Translation, board: &Board) -> (Self, Result<(), Reason>) {
        let mut propagator = Propagator::new(&rules.cnf, rules.occurrences());
        let outcome = propagator.start(board.givens().map(|given| board.size().literal(given)));
        (propagator, outcome)
    }

    pub fn is_true(&self, literal: Lit) -> bool {
        self.is_true[literal.code()]
    }

    /// The board of the placements that are true.
    pub fn board(&self, size: Size) -> Board {
        let conditions = self.trail.iter().filter(|(literal, _)| literal.is_positive());
        Board::of(
            size,
            conditions.filter_map(|&(literal, _)| Some(size.condition(literal)?.placement)),
        )
    }

    /// Makes the literals and the formula's unit clauses true, and propagates.
    pub fn start(&mut self, literals: impl IntoIterator<Item = Lit>) -> Result<(), Reason> {
        literals.into_iter().try_for_each(|literal| self.assign(literal, Reason::Assumed))?;
        self.force_unit_clauses(&mut |_, _| false)?;
        self.propagate()
    }

    /// Looks at what the literals would lead to, and then takes them back. `None` is a conflict.
    pub fn probe<T>(
        &mut self,
        literals: impl IntoIterator<Item = Lit>,
        look: impl FnOnce(&Self) -> T,
    ) -> Option<T> {
        let kept = self.trail.len();
        let seen = self.assume(literals).ok().map(|()| look(self));
        self.backtrack(kept);
        seen
    }

    /// Makes the literals true, and propagates.
    pub fn assume(&mut self, literals: impl IntoIterator<Item = Lit>) -> Result<(), Reason> {
        literals.into_iter().try_for_each(|literal| self.assign(literal, Reason::Assumed))?;
        self.propagate()
    }

    /// Takes back all but this many literals of the trail, which must have been fully propagated.
    pub fn backtrack(&mut self, kept: usize) {
        for &(literal, _) in &self.trail[kept..self.propagated.max(kept)] {
            for &clause in self.occurrences.long.of(literal) {
                self.false_counts[clause as usize] -= 1;
            }
        }
        for (literal, _) in self.trail.drain(kept..) {
            self.is_true[literal.code()] = false;
        }
        self.propagated = kept;
    }

    /// Makes false each literal, of either sign, that propagates to a conflict, until none does.
    pub fn probe_failed_literals(
        &mut self,
        deadline: Deadline,
    ) -> Result<Result<(), Reason>, TimedOut> {
        // A literal that a harmless probe made true is harmless too, until the assignment grows.
        let mut harmless_at = vec![usize::MAX; self.is_true.len()];
        let mut unchanged = 0;
        for (step, literal) in (0..self.is_true.len()).map(Lit::from_code).cycle().enumerate() {
            deadline.check_at(step)?;
            unchanged += 1;
            let known = self.trail.len();
            if unchanged > self.is_true.len() {
                break;
            }
            if self.is_true(literal)
                || self.is_true(!literal)
                || harmless_at[literal.code()] == known
            {
                continue;
            }
            let mark = |probed: &Self| {
                for (implied, _) in &probed.trail[known..] {
                    harmless_at[implied.code()] = known;
                }
            };
            if self.probe([literal], mark).is_none() {
                unchanged = 0;
                if let Err(conflict) =
                    self.assign(!literal, Reason::FailedLiteral).and_then(|()| self.propagate())
                {
                    return Ok(Err(conflict));
                }
            }
        }
        Ok(Ok(()))
    }

    /// Makes a literal true, and does not propagate it yet.
    pub fn assign(&mut self, literal: Lit, reason: Reason) -> Result<(), Reason> {
        if self.is_true(!literal) {
            return Err(reason);
        }
        if !std::mem::replace(&mut self.is_true[literal.code()], true) {
            self.trail.push((literal, reason));
        }
        Ok(())
    }

    /// Makes true the literal of each clause that has only one.
    pub fn force_unit_clauses(&mut self, put_off: &mut impl PutOff) -> Result<(), Reason> {
        self.occurrences.short.iter().try_for_each(|&clause| self.force(clause, put_off))
    }

    fn propagate(&mut self) -> Result<(), Reason> {
        self.propagate_unless(&mut |_, _| false)
    }

    /// Makes true all that the trail forces, but for what is put off.
    pub fn propagate_unless(&mut self, put_off: &mut impl PutOff) -> Result<(), Reason> {
        let Occurrences { binary, long, .. } = self.occurrences;
        while let Some(&(literal, _)) = self.trail.get(self.propagated) {
            self.propagated += 1;
            // Count first, so that a conflict below leaves counts that `backtrack` can undo.
            long.of(literal).iter().for_each(|&clause| self.false_counts[clause as usize] += 1);
            for &(implied, clause) in binary.of(literal) {
                self.imply(implied, clause, put_off)?;
            }
            // A clause that repeats a literal is listed as often, and is forced once.
            for clause in long.of(literal).chunk_by(u32::eq).map(|repeats| repeats[0]) {
                if self.false_counts[clause as usize] as usize + 1
                    >= self.cnf.clause(clause as usize).len()
                {
                    self.force(clause, put_off)?;
                }
            }
        }
        Ok(())
    }

    /// Makes true the one literal of a clause that is not false.
    fn force(&mut self, clause: u32, put_off: &mut impl PutOff) -> Result<(), Reason> {
        match self.cnf.clause(clause as usize).iter().find(|&&literal| !self.is_true(!literal)) {
            Some(&left) => self.imply(left, clause, put_off),
            None => Err(Reason::Clause(clause)),
        }
    }

    fn imply(
        &mut self,
        literal: Lit,
        clause: u32,
        put_off: &mut impl PutOff,
    ) -> Result<(), Reason> {
        let is_open = !self.is_true(literal) && !self.is_true(!literal);
        if is_open && put_off(literal, clause) {
            return Ok(());
        }
        self.assign(literal, Reason::Clause(clause))
    }
}
