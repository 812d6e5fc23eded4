//! A file's formula, renumbered the way the library numbers variables.

use itertools::Itertools;
use varisat::{Lit, Var};

use super::ClauseAtFault;
use crate::{
    board::{Alphabet, Size},
    cnf::{Cnf, Numbers},
};

/// How many literals of a clause are put into words.
const MOST_NAMED: usize = 9;

pub(super) struct Submission {
    pub size: Size,
    /// The placements come first and the auxiliaries follow with no gaps, however sparse the file's
    /// numbers are. No clause repeats a literal.
    pub cnf: Cnf,
    /// The clauses of one placement, with their lines. They are not yet in `cnf`.
    pub units: Vec<(Lit, usize)>,
    /// For each variable, its number in the file, or 0 if it has none.
    file_numbers: Vec<usize>,
}

impl Submission {
    pub fn new(file: &Cnf, numbers: &Numbers) -> Submission {
        let size = numbers.size();
        let mut file_numbers =
            size.placements().map(|placement| numbers.number(placement)).collect_vec();
        let mut ours =
            (1..=file.variable_count()).map(|number| numbers.variable(number)).collect_vec();
        let mut cnf = Cnf::with_variables(size.placement_count());
        let (mut units, mut literals, mut has_empty_clause) = (Vec::new(), Vec::new(), false);
        // By the file's literal: the last clause that had it, and whether it has been a unit clause.
        let mut seen = vec![(u32::MAX, false); 2 * file.variable_count()];
        for (index, clause) in (0..).zip(file.clauses()) {
            literals.clear();
            for literal in clause
                .iter()
                .filter(|literal| std::mem::replace(&mut seen[literal.code()].0, index) != index)
            {
                let variable = ours[literal.index()].get_or_insert_with(|| {
                    file_numbers.push(literal.index() + 1);
                    cnf.new_variable()
                });
                literals.push(variable.lit(literal.is_positive()));
            }
            let line = file.line(index as usize);
            match literals[..] {
                [] if std::mem::replace(&mut has_empty_clause, true) => {}
                [_] if std::mem::replace(&mut seen[clause[0].code()].1, true) => {}
                [unit] if size.condition(unit).is_some() => units.push((unit, line)),
                _ => cnf.add_at_line(literals.iter().copied(), line),
            }
        }
        // Placements that share a number hold together or not at all.
        for (own, &number) in (0..size.placement_count()).map(Var::from_index).zip(&file_numbers) {
            if let Some(first) = numbers.variable(number).filter(|&first| first != own) {
                cnf.add_at_line([first.negative(), own.positive()], 0);
                cnf.add_at_line([first.positive(), own.negative()], 0);
            }
        }
        Submission { size, cnf, units, file_numbers }
    }

    /// Moves these of the unit clauses into the formula, and drops the others.
    pub fn keep_units(&mut self, is_kept: impl Fn(Lit) -> bool) {
        for (unit, line) in std::mem::take(&mut self.units) {
            if is_kept(unit) {
                self.cnf.add_at_line([unit], line);
            }
        }
    }

    pub fn auxiliary_count(&self) -> usize {
        self.cnf.variable_count() - self.size.placement_count()
    }

    pub fn is_auxiliary(&self, literal: Lit) -> bool {
        literal.index() >= self.size.placement_count()
    }

    pub fn file_number(&self, variable: Var) -> Option<usize> {
        Some(self.file_numbers[variable.index()]).filter(|&number| number > 0)
    }

    /// A clause as the student will recognise it.
    pub fn quote(&self, clause: usize, alphabet: &Alphabet) -> ClauseAtFault {
        let literals = self.cnf.clause(clause);
        let in_file = |literal: &Lit| {
            Some(Var::from_index(self.file_number(literal.var())? - 1).lit(literal.is_positive()))
        };
        let (line, mut meaning) = (self.cnf.line(clause), self.meaning(literals, alphabet));
        if line == 0 && literals.len() == 1 {
            meaning += ", since no clause has that variable";
        }
        ClauseAtFault {
            line,
            literals: literals.iter().filter_map(in_file).collect(),
            placements: literals
                .iter()
                .filter_map(|&literal| Some(self.size.condition(literal)?.placement))
                .collect(),
            meaning,
        }
    }

    fn meaning(&self, literals: &[Lit], alphabet: &Alphabet) -> String {
        let name = |&literal: &Lit| match self.size.condition(literal) {
            Some(condition) => alphabet.placement(condition.placement),
            None => format!("auxiliary {}", self.file_numbers[literal.index()]),
        };
        let names = |sign: bool| {
            let mut signed = literals.iter().filter(|literal| literal.is_positive() == sign);
            let mut names = signed.by_ref().take(MOST_NAMED).map(name).collect_vec();
            names.extend(
                Some(signed.count()).filter(|&more| more > 0).map(|more| format!("{more} more")),
            );
            names
        };
        match (&names(false)[..], &names(true)[..]) {
            ([], []) => "the empty clause, which nothing satisfies".into(),
            ([], [only]) => format!("{only} always holds"),
            ([], any) => format!("at least one of {} holds", any.join(", ")),
            ([only], []) => format!("{only} never holds"),
            (all, []) => format!("{} never hold together", all.join(" and ")),
            (all, any) => format!("if {} then {}", all.join(" and "), any.join(" or ")),
        }
    }
}
