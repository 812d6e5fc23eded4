//! Does the formula have a model that is no legal grid? It has none if it implies every rule.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use varisat::{Lit, Var};

use super::{
    IllegalModel, Ungraded,
    lemmas::Implied,
    prover::{Prover, first_model},
    submission::Submission,
};
use crate::{
    board::{Cell, Placement, Size, sets::Digits},
    cnf::{Cnf, Encoder, Recipe, RelationEncoding},
    rules::{Puzzle, Rules, Statement, constraint::Constraint, diagram::Diagram},
    solve::{Deadline, Model, sat::Reply},
};

pub(super) fn search(
    submission: &Submission,
    puzzle: Puzzle,
    stated: &HashSet<Statement>,
    deadline: Deadline,
) -> Result<Option<IllegalModel>, Ungraded> {
    deadline.check()?;
    let rules = puzzle.rules;
    let mut implied = Implied::new(rules, stated.clone());
    let mut prover = Prover::new(&submission.cnf, deadline);
    let mut lemmas = implied.close();
    let mut questions = rules.statements();
    questions.extend(puzzle.board.givens().map(Statement::Given));

    let model = first_model(questions, |&statement, effort| {
        if implied.contains(statement) {
            return Ok(Reply::Unsatisfiable);
        }
        for lemma in lemmas.drain(..) {
            plain_clauses(rules, lemma)
                .clauses()
                .for_each(|clause| prover.lemmas.add_clause(clause));
        }
        for assumptions in ways_to_break(rules, statement, &mut prover.lemmas) {
            match prover.ask(&assumptions, effort)? {
                Reply::Unsatisfiable => {}
                other => return Ok(other),
            }
        }
        implied.insert(statement);
        if !matches!(statement, Statement::Constraint(_)) {
            lemmas.extend(implied.close().into_iter().chain([statement]));
        }
        Ok(Reply::Unsatisfiable)
    })?;
    model.map(|model| confirm(submission, &model, puzzle).ok_or(Ungraded::FalseWitness)).transpose()
}

/// The clauses of a statement that needs no auxiliaries.
fn plain_clauses(rules: &Rules, statement: Statement) -> Cnf {
    let mut encoder =
        Encoder::whole(rules, Recipe { relation: RelationEncoding::Conflict, ..Recipe::default() });
    encoder.state(statement);
    encoder.cnf
}

/// To break a rule is to make every literal of one of its clauses false. Where its clauses would
/// have auxiliaries, it is to make false a variable that keeping the rule would make true.
fn ways_to_break(rules: &Rules, statement: Statement, definitions: &mut Cnf) -> Vec<Vec<Lit>> {
    if let Statement::Constraint(place) = statement {
        match &rules.constraints()[place] {
            Constraint::Sum(sum) => {
                let totals = totals(sum.terms(), rules.size(), definitions);
                return vec![missing(&totals, sum.total).collect()];
            }
            Constraint::EqualSums(sums) => return unequal(&sums.sides, rules.size(), definitions),
            Constraint::Combination(cells, sets) => {
                let fits = |&set: &Digits| holds_set(cells, set, rules.size(), definitions);
                return vec![sets.iter().map(fits).map(|fits| !fits).collect()];
            }
            Constraint::Diagram(diagram) => {
                return vec![vec![!reaches_end(diagram, rules.size(), definitions)]];
            }
            Constraint::AllDifferent(_) | Constraint::Relation(..) | Constraint::Clause(_) => {}
        }
    }
    let negated = |clause: &[Lit]| clause.iter().map(|&literal| !literal).collect();
    plain_clauses(rules, statement).clauses().map(negated).collect()
}

/// For each total, a new variable that must be true if the cells' digits make it.
type Totals = BTreeMap<i32, Lit>;

fn totals(terms: impl Iterator<Item = (Cell, i32)>, size: Size, definitions: &mut Cnf) -> Totals {
    let nothing_added = definitions.new_variable().positive();
    definitions.add_clause(&[nothing_added]);
    let mut totals = Totals::from([(0, nothing_added)]);
    for (cell, sign) in terms {
        for (total, reached) in std::mem::take(&mut totals) {
            for digit in size.digits() {
                let next = totals
                    .entry(total + sign * i32::from(digit.value()))
                    .or_insert_with(|| definitions.new_variable().positive());
                definitions.add_clause(&[
                    size.literal(!Placement { cell, digit }),
                    !reached,
                    *next,
                ]);
            }
        }
    }
    totals
}

/// The assumption that the cells do not make this total, unless they never can.
fn missing(totals: &Totals, total: i32) -> impl Iterator<Item = Lit> + use<> {
    totals.get(&total).map(|&reached| !reached).into_iter()
}

/// For each total and each later side: the first side makes no other total, and that side misses it.
fn unequal(sides: &[Vec<Cell>], size: Size, definitions: &mut Cnf) -> Vec<Vec<Lit>> {
    let of_side = |side: &Vec<Cell>| totals(side.iter().map(|&cell| (cell, 1)), size, definitions);
    let sides = sides.iter().map(of_side).collect_vec();
    let mut ways = Vec::new();
    for (&total, side) in sides[0].keys().cartesian_product(&sides[1..]) {
        let others = sides[0].iter().filter(|&(&other, _)| other != total);
        ways.push(others.map(|(_, &reached)| !reached).chain(missing(side, total)).collect());
    }
    ways
}

/// A new variable that must be true if the cells hold no digit outside the set.
fn holds_set(cells: &[Cell], set: Digits, size: Size, definitions: &mut Cnf) -> Lit {
    let holds = definitions.new_variable().positive();
    let outside = cells.iter().cartesian_product((Digits::all(size) - set).iter());
    let outside = outside.map(|(&cell, digit)| size.literal(Placement { cell, digit }));
    definitions.add_literals(outside.chain([holds]));
    holds
}

/// A new variable that must be true if the cells' digits follow a whole path through the diagram.
fn reaches_end(diagram: &Diagram, size: Size, definitions: &mut Cnf) -> Lit {
    let reached = (0..=diagram.start).map(|_| definitions.new_variable().positive()).collect_vec();
    // A diagram with no path has its end as its only state, and never reaches it.
    if diagram.start != Diagram::END {
        definitions.add_clause(&[reached[diagram.start as usize]]);
    }
    for (&cell, edges) in diagram.cells.iter().zip(&diagram.layers) {
        for edge in edges {
            let (from, to) = (reached[edge.from as usize], reached[edge.to as usize]);
            for digit in edge.digits.iter() {
                definitions.add_clause(&[!from, size.literal(!Placement { cell, digit }), to]);
            }
        }
    }
    reached[Diagram::END as usize]
}

/// The witness, if the model does satisfy every clause and does break a rule.
fn confirm(submission: &Submission, model: &Model, puzzle: Puzzle) -> Option<IllegalModel> {
    let Submission { size, cnf, .. } = submission;
    let holds = |placement: Placement| model.satisfies(size.literal(placement));
    let conflict = puzzle.completion(holds).err()?;
    let is_model =
        cnf.clauses().all(|clause| clause.iter().any(|&literal| model.satisfies(literal)));
    let variables = (0..cnf.variable_count()).map(Var::from_index);
    let true_variables = variables.filter(|variable| model.satisfies(variable.positive()));
    is_model.then(|| IllegalModel {
        true_variables: true_variables
            .filter_map(|variable| submission.file_number(variable))
            .sorted()
            .dedup()
            .collect(),
        placements: size.placements().filter(|&placement| holds(placement)).collect(),
        conflict,
    })
}
