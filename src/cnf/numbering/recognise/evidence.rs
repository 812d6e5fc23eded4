//! What a file's clauses show about its variables, whatever those stand for.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use varisat::Lit;

use crate::{
    board::{Board, Placement},
    cnf::{Cnf, Linear, Occurrences},
};

/// How many variables are examined among those in lists, and how many among all.
const LISTED_SAMPLES: usize = 64;
const USED_SAMPLES: usize = 32;

/// No placement has as many implications, with its auxiliaries, at any size.
const MOST_IMPLICATIONS: usize = 5000;

/// A longer positive clause is nobody's "at least one".
const LONGEST_LIST: usize = 100;

/// Variables are known by the file's numbers.
pub(crate) struct Evidence {
    /// Those in clauses of two literals or more, sorted.
    pub used: Vec<usize>,
    /// The *lists* of the usual length, each sorted. A list is a clause of several positive
    /// literals, and nearly always says that at least one of some placements holds.
    pub(super) lists: Vec<Vec<usize>>,
    /// Whether there is no list of another length.
    are_lists_alike: bool,
    /// The variables in those lists, sorted.
    pub listed: Vec<usize>,
    /// The literals of the unit clauses, as DIMACS writes them.
    units: HashSet<i64>,
    /// Some variables, each with its rivals, sorted: those that it makes false through clauses of
    /// two literals, and those that it shares a list with.
    pub(super) samples: BTreeMap<usize, Vec<usize>>,
}

fn number(literal: &Lit) -> usize {
    literal.index() + 1
}

fn is_list(clause: &&[Lit]) -> bool {
    (2..=LONGEST_LIST).contains(&clause.len()) && clause.iter().all(|one| one.is_positive())
}

impl Evidence {
    pub fn gather(file: &Cnf) -> Evidence {
        let used = variables_in(file, file.clauses().filter(|clause| clause.len() > 1));
        let by_length = file.clauses().filter(is_list).into_group_map_by(|list| list.len());
        let are_lists_alike = by_length.len() == 1;
        let (listed, lists) = by_length
            .into_values()
            .map(|lists| (variables_in(file, lists.iter().copied()), lists))
            .max_by_key(|(listed, lists)| (listed.len(), lists[0].len()))
            .unwrap_or_default();

        let occurrences = Occurrences::new(file);
        let mut samples = BTreeMap::new();
        for variable in spread(&listed, LISTED_SAMPLES).chain(spread(&used, USED_SAMPLES)) {
            samples.insert(variable, excluded_by(variable, &occurrences));
        }
        for list in file.clauses().filter(is_list) {
            for member in list {
                if let Some(rivals) = samples.get_mut(&number(member))
                    && rivals.len() < 2 * MOST_IMPLICATIONS
                {
                    rivals.extend(list.iter().map(number));
                }
            }
        }
        for (variable, rivals) in &mut samples {
            rivals.retain(|rival| rival != variable);
            rivals.sort_unstable();
            rivals.dedup();
        }

        let units = file.clauses().filter(|clause| clause.len() == 1);
        Evidence {
            used,
            lists: lists.iter().map(|list| list.iter().map(number).sorted().collect()).collect(),
            are_lists_alike,
            listed,
            units: units.map(|unit| unit[0].to_dimacs() as i64).collect(),
            samples,
        }
    }

    /// The length of the usual list, which is likely to be the size.
    pub fn usual_length(&self) -> Option<usize> {
        self.lists.first().map(Vec::len)
    }

    /// N, if every list has N variables and there is a list for each of N² cells.
    pub fn listed_side(&self) -> Option<usize> {
        self.usual_length().filter(|side| self.are_lists_alike && self.lists.len() >= side * side)
    }

    /// N, if the lists leave no doubt: they also have a variable for each of N³ placements.
    pub fn certain_side(&self) -> Option<usize> {
        self.listed_side().filter(|side| self.listed.len() == side.pow(3))
    }

    /// How many variables the unit clauses make true.
    pub fn true_unit_count(&self) -> usize {
        self.units.iter().filter(|&&unit| unit > 0).count()
    }

    /// Whether unit clauses state each given: one says that it holds, or others rule out the rest.
    pub fn states_givens(&self, numbering: Linear, board: &Board) -> bool {
        self.leaves_only_givens(numbering, board, |number| self.units.contains(&-number))
    }

    /// Whether each given is stated, or has been simplified away with the rest of its cell.
    pub fn keeps_givens(&self, numbering: Linear, board: &Board) -> bool {
        let is_out = |number: i64| self.units.contains(&-number) || !self.is_used(number);
        self.leaves_only_givens(numbering, board, is_out)
    }

    /// Whether the file mentions some placement of each cell that the board leaves empty.
    pub fn mentions_empty_cells(&self, numbering: Linear, board: &Board) -> bool {
        let size = board.size();
        size.cells().filter(|&cell| board[cell].is_none()).all(|cell| {
            let mut numbers =
                size.digits().map(|digit| numbering.number(Placement { cell, digit }));
            numbers.any(|number| self.is_used(number) || self.units.contains(&number))
        })
    }

    fn leaves_only_givens(
        &self,
        numbering: Linear,
        board: &Board,
        is_out: impl Fn(i64) -> bool,
    ) -> bool {
        board.givens().all(|given| {
            let mut others = board.size().digits().filter(|&digit| digit != given.digit);
            self.units.contains(&numbering.number(given))
                || others.all(|digit| is_out(numbering.number(Placement { digit, ..given })))
        })
    }

    pub(super) fn is_used(&self, number: i64) -> bool {
        self.used.binary_search(&(number as usize)).is_ok()
    }
}

fn variables_in<'a>(file: &Cnf, clauses: impl Iterator<Item = &'a [Lit]>) -> Vec<usize> {
    let mut is_in = vec![false; file.variable_count() + 1];
    for literal in clauses.flatten() {
        is_in[number(literal)] = true;
    }
    is_in.into_iter().positions(|is_in| is_in).collect()
}

/// Some of the variables, from all over the list. The step is a large prime, so that it is in step
/// with no stride.
fn spread(variables: &[usize], count: usize) -> impl Iterator<Item = usize> {
    (0..count.min(variables.len())).map(|step| variables[step * 1_000_003 % variables.len()])
}

/// The variables that one makes false through clauses of two literals. Every usual at-most-one
/// scheme works that way. A conflict does not end the search, since a placement that a cage rules
/// out still has its rivals.
fn excluded_by(variable: usize, occurrences: &Occurrences) -> Vec<usize> {
    let mut implied = vec![Lit::from_index(variable - 1, true)];
    let mut seen = HashSet::from([implied[0]]);
    let (mut next, mut allowance) = (0, MOST_IMPLICATIONS);
    while let Some(&literal) = implied.get(next) {
        next += 1;
        for &(other, _) in occurrences.binary.of(literal).iter().take(allowance) {
            allowance -= 1;
            // What a list of two makes true has rivals of its own.
            let is_of_list = literal.is_negative() && other.is_positive();
            if !is_of_list && seen.insert(other) {
                implied.push(other);
            }
        }
    }
    implied.iter().filter(|literal| literal.is_negative()).map(number).collect()
}
