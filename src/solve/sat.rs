//! The one wrapper around varisat.

use std::{collections::HashSet, mem};

use varisat::{ExtendFormula, Lit, ProofFormat, Var, config::SolverConfigUpdate};

use super::{
    Deadline, TimedOut,
    learning::Learned,
    monitor::{Halt, Keeps, Monitor},
    shrink::shrink,
    unlimited,
};
use crate::{
    board::{Board, Grid, Size},
    cnf::Cnf,
};

/// An incremental SAT solver: clauses accumulate, and each call has assumptions of its own.
///
/// Once a call has been stopped, so is every later one.
pub(crate) struct Sat {
    solver: varisat::Solver<'static>,
    monitor: Option<Monitor>,
}

/// What a call with a limit on its effort came to.
pub(crate) enum Reply {
    Satisfiable(Model),
    Unsatisfiable,
    GaveUp,
}

impl Sat {
    /// A solver with no clauses that gives up at the deadline.
    pub fn new(deadline: Deadline) -> Sat {
        if deadline == Deadline::NEVER {
            Sat { solver: varisat::Solver::new(), monitor: None }
        } else {
            Sat::limited(deadline)
        }
    }

    /// A solver that also takes a limit on its [effort](Sat::solve_within).
    pub fn limited(deadline: Deadline) -> Sat {
        Sat::monitored(Monitor::new(deadline, Keeps::Nothing), ProofFormat::Varisat)
    }

    /// A solver that also tells what it has [learned](Sat::take_learned).
    pub fn observed(deadline: Deadline) -> Sat {
        Sat::monitored(
            Monitor::new(deadline, Keeps::Learning(Box::default())),
            ProofFormat::Varisat,
        )
    }

    fn monitored(monitor: Monitor, format: ProofFormat) -> Sat {
        let mut solver = varisat::Solver::new();
        solver.write_proof(monitor.clone(), format);
        Sat { solver, monitor: Some(monitor) }
    }

    /// Tells varisat of variables before any clause does, which sets the order of its first
    /// guesses.
    ///
    /// Until a conflict ranks them, it decides the first variable it heard of and then the others
    /// from last to first, trying false before true.
    pub fn prefer(&mut self, variables: impl Iterator<Item = Var>) {
        let mut order: Vec<Lit> = variables.map(Var::positive).collect();
        if let [_, rest @ ..] = &mut order[..] {
            rest.reverse();
        }
        // The next call replaces these assumptions.
        self.solver.assume(&order);
    }

    /// Makes varisat slower to change which variables it favours, and quicker to drop learned
    /// clauses. On formulas as small as ours, that nearly halves a search of thousands of conflicts.
    pub fn expect_long_search(&mut self) {
        let mut settings = SolverConfigUpdate::new();
        settings.vsids_decay = Some(0.985);
        (settings.reduce_locals_interval, settings.reduce_mids_interval) = (Some(1000), Some(1000));
        self.solver.config(&settings).expect("the settings are within their ranges");
    }

    pub fn add_clause(&mut self, literals: &[Lit]) {
        self.solver.add_clause(literals);
    }

    pub fn add_formula(&mut self, cnf: &Cnf) -> Result<(), TimedOut> {
        let deadline = self.monitor.as_ref().map_or(Deadline::NEVER, Monitor::deadline);
        cnf.clauses().enumerate().try_for_each(|(step, clause)| {
            self.add_clause(clause);
            deadline.check_at(step)
        })
    }

    /// A model of the clauses in which every assumption is true, if there is one.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, TimedOut> {
        self.call(assumptions).map_err(|halt| {
            debug_assert_eq!(halt, Halt::Deadline, "a solver that gave up is not used again");
            TimedOut
        })
    }

    /// [`Sat::solve`], giving up after this many bytes of proof. After that the solver is spent.
    pub fn solve_within(&mut self, assumptions: &[Lit], effort: usize) -> Result<Reply, TimedOut> {
        self.monitor.iter().for_each(|monitor| monitor.allow_effort(effort));
        let answer = self.call(assumptions);
        self.monitor.iter().for_each(|monitor| monitor.allow_effort(usize::MAX));
        match answer {
            Ok(model) => Ok(model.map_or(Reply::Unsatisfiable, Reply::Satisfiable)),
            Err(Halt::Effort) => Ok(Reply::GaveUp),
            Err(Halt::Deadline) => Err(TimedOut),
        }
    }

    fn call(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Halt> {
        self.halt()?;
        self.solver.assume(assumptions);
        self.search()
    }

    fn search(&mut self) -> Result<Option<Model>, Halt> {
        let outcome = self.solver.solve();
        self.halt()?;
        outcome.expect("varisat fails only when its proof does, and that is a halt");
        Ok(self.solver.model().map(Model))
    }

    fn halt(&self) -> Result<(), Halt> {
        self.monitor.as_ref().and_then(Monitor::halt).map_or(Ok(()), Err)
    }

    /// What an [observed](Sat::observed) solver has learned since this was last asked.
    pub fn take_learned(&mut self) -> Learned {
        let take = |kept: &mut Keeps| match kept {
            Keeps::Learning(learning) => mem::take(&mut learning.learned),
            _ => Learned::default(),
        };
        self.monitor.as_ref().map(|monitor| monitor.kept(take)).unwrap_or_default()
    }

    /// After a call that found no model: those of its assumptions that varisat blames.
    ///
    /// This can be wrong if a variable was first mentioned after the first call.
    fn blamed(&self, assumptions: &[Lit]) -> Vec<Lit> {
        let blamed: HashSet<&Lit> = self.solver.failed_core().into_iter().flatten().collect();
        assumptions.iter().filter(|literal| blamed.contains(literal)).copied().collect()
    }

    /// [`Sat::blamed`], confirmed by a further call. If that fails, every assumption is blamed.
    pub fn core(&mut self, assumptions: &[Lit]) -> Result<Vec<Lit>, TimedOut> {
        let core = self.blamed(assumptions);
        Ok(if self.solve(&core)?.is_none() { core } else { assumptions.to_vec() })
    }

    /// Some of these assumptions, which must leave no model, that leave none though without any one
    /// of them the rest would. If time runs out, the error is the smallest core found until then.
    pub fn minimal_core(&mut self, mut core: Vec<Lit>) -> Result<Vec<Lit>, Vec<Lit>> {
        let mut refute = |some: Vec<Lit>| match self.solve(&some)? {
            Some(_) => Ok(None),
            None => self.core(&some).map(Some),
        };
        let outcome = refute(core.clone()).and_then(|first| {
            first.into_iter().for_each(|first| core = first);
            shrink(&mut core, 1, refute)
        });
        if outcome.is_ok() { Ok(core) } else { Err(core) }
    }
}

/// A value for every variable that makes a formula true.
#[derive(Clone, Debug)]
pub struct Model(Vec<Lit>);

impl Model {
    /// Whether a literal is true. A variable that the formula never mentions is false.
    pub fn satisfies(&self, literal: Lit) -> bool {
        let value = self.0.get(literal.index()).is_some_and(|known| known.is_positive());
        value == literal.is_positive()
    }

    /// The grid in a model of a whole formula.
    pub(crate) fn grid(&self, size: Size) -> Grid {
        let held =
            self.0.iter().take(size.placement_count()).filter(|literal| literal.is_positive());
        Grid::trusting(Board::of(size, held.map(|literal| size.placement(literal.index()))))
    }
}

impl Cnf {
    /// A model, if there is one.
    pub fn solve(&self) -> Option<Model> {
        unlimited(|deadline| {
            let mut sat = Sat::new(deadline);
            sat.add_formula(self)?;
            sat.solve(&[])
        })
    }
}

/// A DRAT proof that the formula is unsatisfiable, or `None` if it has a model.
///
/// DRAT cannot express assumptions or clauses added later, so the proof gets a solver of its own.
pub(crate) fn drat_refutation(cnf: &Cnf, deadline: Deadline) -> Result<Option<Vec<u8>>, TimedOut> {
    let monitor = Monitor::new(deadline, Keeps::Text(Vec::new()));
    let mut sat = Sat::monitored(monitor.clone(), ProofFormat::Drat);
    sat.add_formula(cnf)?;
    let is_refuted = sat.search().map_err(|_| TimedOut)?.is_none();
    Ok(monitor.kept(|kept| match kept {
        Keeps::Text(proof) if is_refuted => {
            // varisat leaves out the empty clause if it finds the formula false while loading it.
            if !proof.ends_with(b"\n0\n") && proof != b"0\n" {
                proof.extend(b"0\n");
            }
            Some(mem::take(proof))
        }
        _ => None,
    }))
}
