//! One row of a comparison, which every format is made from.

use serde::Serialize;

use super::{Comparison, Race, contender::Measurement};

/// What an outside solver does not report is `None`.
#[derive(Serialize)]
pub struct Row<'a> {
    #[serde(flatten)]
    pub(super) board: Option<OfBoard<'a>>,
    pub(super) encoding: String,
    amo: Option<String>,
    #[serde(flatten)]
    variants: Option<OfVariants>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) solver: Option<&'a str>,
    pub(super) variables: usize,
    pub(super) clauses: usize,
    pub(super) literals: usize,
    pub(super) boards: u64,
    pub(super) solved_by_propagation: Option<u64>,
    pub(super) solved_by_failed_literals: Option<u64>,
    pub(super) learned_clauses: Option<u64>,
    pub(super) calls: Option<u64>,
    pub(super) seconds: f64,
    pub(super) timeouts: u64,
    /// Only somebody else's solver or formula can fail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) failures: Option<u64>,
    #[serde(skip)]
    pub(super) standing: Standing,
}

#[derive(Serialize)]
pub(super) struct OfBoard<'a> {
    pub source: &'a str,
    pub line: usize,
    pub givens: usize,
}

#[derive(Serialize)]
struct OfVariants {
    relation: Option<String>,
    sum: Option<String>,
}

/// How a row did against the others. To finish more boards beats any time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// It beat every other row by more than noise.
    Winner,
    /// It is the best row or within noise of it, and so is another.
    Level,
    /// It was beaten, finished no board, or has no rival.
    Unmarked,
}

fn standings(all: &[Measurement]) -> Vec<Standing> {
    let best = all.iter().min_by_key(|one| (one.unfinished(), one.figures.time));
    let is_top = |one: &Measurement| {
        best.is_some_and(|best| {
            one.unfinished() == best.unfinished()
                && one.unfinished() < one.figures.boards
                && !one.figures.is_slower_than(&best.figures)
        })
    };
    let top = match all.iter().filter(|one| is_top(one)).count() {
        _ if all.len() == 1 => Standing::Unmarked,
        1 => Standing::Winner,
        _ => Standing::Level,
    };
    all.iter().map(|one| if is_top(one) { top } else { Standing::Unmarked }).collect()
}

impl Comparison<'_> {
    /// A row for each contender.
    pub(super) fn rows<'a>(&'a self, all: &[Measurement], race: Option<&'a Race>) -> Vec<Row<'a>> {
        let has_solvers = self.contenders.iter().any(|one| one.solver.is_some());
        let can_fail = has_solvers || self.contenders.iter().any(|one| one.recipe().is_none());
        let mut rows = Vec::new();
        for (contender, own, standing) in itertools::izip!(self.contenders, all, standings(all)) {
            let (recipe, figures) = (contender.recipe(), own.figures);
            let of_varisat = |figure| contender.solver.is_none().then_some(figure);
            // Puzzles with rules of their own have formulas of different sizes.
            let mean = |total: usize| total / figures.boards.max(1) as usize;
            rows.push(Row {
                board: race.map(|Race { name, givens, .. }| OfBoard {
                    source: &name.source,
                    line: name.line,
                    givens: *givens,
                }),
                encoding: contender.encoding(),
                amo: recipe.map(|recipe| recipe.amo.to_string()),
                variants: self.shows_variants.then(|| OfVariants {
                    relation: recipe.map(|recipe| recipe.relation.to_string()),
                    sum: recipe.map(|recipe| recipe.sum.to_string()),
                }),
                solver: has_solvers.then(|| contender.solver_name()),
                variables: mean(own.variables),
                clauses: mean(own.clauses),
                literals: mean(own.literals),
                boards: figures.boards,
                solved_by_propagation: of_varisat(figures.solved_by_propagation),
                solved_by_failed_literals: of_varisat(figures.solved_by_failed_literals),
                learned_clauses: of_varisat(figures.learned_clauses),
                calls: of_varisat(figures.calls),
                seconds: figures.time.as_micros() as f64 / 1e6,
                timeouts: figures.timeouts,
                failures: can_fail.then_some(own.failures),
                standing,
            });
        }
        rows
    }
}

/// Headings with their values.
pub(super) type Cells = Vec<(&'static str, String)>;

fn shown(value: &Option<impl ToString>) -> String {
    value.as_ref().map_or("-".into(), ToString::to_string)
}

impl Row<'_> {
    /// What tells this row's formula from the others.
    pub(super) fn formula(&self) -> Cells {
        let mut cells = vec![("encoding", self.encoding.clone()), ("amo", shown(&self.amo))];
        if let Some(variants) = &self.variants {
            cells.extend([("relation", shown(&variants.relation)), ("sum", shown(&variants.sum))]);
        }
        cells
    }

    /// That, and its solver.
    pub(super) fn names(&self) -> Cells {
        let mut cells = self.formula();
        cells.extend(self.solver.map(|solver| ("solver", solver.into())));
        cells
    }

    pub(super) fn sizes(&self) -> Cells {
        vec![
            ("variables", self.variables.to_string()),
            ("clauses", self.clauses.to_string()),
            ("literals", self.literals.to_string()),
        ]
    }

    pub(super) fn inference(&self) -> Cells {
        vec![
            ("by propagation", shown(&self.solved_by_propagation)),
            ("with failed literals", shown(&self.solved_by_failed_literals)),
        ]
    }

    pub(super) fn effort(&self) -> Cells {
        vec![("learned", shown(&self.learned_clauses)), ("calls", shown(&self.calls))]
    }

    /// What decides its standing.
    pub(super) fn result(&self) -> Cells {
        let mark = match self.standing {
            Standing::Winner => "*",
            Standing::Level => "≈",
            Standing::Unmarked => "",
        };
        let mut cells = Vec::from_iter(self.failures.map(|count| ("failures", count.to_string())));
        cells.push(("time-outs", self.timeouts.to_string()));
        cells.push(("seconds", format!("{mark}{:.3}", self.seconds)));
        cells
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Standing::*, *};

    fn of(rows: &[(u64, u64)]) -> Vec<Standing> {
        standings(&Vec::from_iter(rows.iter().map(|&(milliseconds, timeouts)| {
            let mut own = Measurement::default();
            own.figures.time = Duration::from_millis(milliseconds);
            (own.figures.boards, own.figures.timeouts) = (40, timeouts);
            own
        })))
    }

    #[test]
    fn only_rows_that_are_level_with_the_best_are_marked() {
        assert!(
            of(&[(164, 0), (180, 0), (340, 0), (363, 0)]) == [Level, Level, Unmarked, Unmarked]
        );
        assert!(of(&[(40, 38), (500, 0), (900, 0)]) == [Unmarked, Winner, Unmarked]);
        assert!(of(&[(40, 40), (40, 40)]) == [Unmarked, Unmarked]);
    }
}
