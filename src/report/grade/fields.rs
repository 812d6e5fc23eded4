//! A grade for programs: all of it as JSON, and the gist as a row of a sheet.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Graded, Witnesses, notes, text};

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    verdict: &'static str,
    accepts_illegal: Option<AcceptsIllegal<'a>>,
    rejects_legal: Option<RejectsLegal<'a>>,
    sampled: Option<String>,
    numbering: String,
    size: usize,
    board: Option<String>,
    legal_grids: Option<usize>,
    completions: Option<usize>,
    variables: usize,
    auxiliaries: usize,
    clauses: usize,
    literals: usize,
    families: Map<String, Value>,
    warnings: Vec<&'static str>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct AcceptsIllegal<'a> {
    true_variables: &'a [usize],
    reason: String,
}

#[derive(Serialize)]
struct RejectsLegal<'a> {
    grid: String,
    lines: Vec<usize>,
    meanings: Vec<&'a str>,
}

pub fn json(graded: &Graded) -> impl Serialize {
    let Graded { name, formula, report, .. } = graded;
    let rules = &report.rules;
    Json {
        file: name,
        verdict: report.verdict.into(),
        accepts_illegal: report.accepts_illegal.as_ref().map(|witness| AcceptsIllegal {
            true_variables: &witness.true_variables,
            reason: witness.conflict.to_string(),
        }),
        rejects_legal: report.rejects_legal.as_ref().map(|witness| RejectsLegal {
            grid: rules.alphabet().packed(witness.grid.as_board()),
            lines: witness
                .clauses
                .iter()
                .map(|clause| clause.line)
                .filter(|&line| line > 0)
                .dedup()
                .collect(),
            meanings: witness.clauses.iter().map(|clause| &*clause.meaning).collect(),
        }),
        sampled: report.sampled.map(text::sample),
        numbering: report.numbering.to_string(),
        size: report.size.side(),
        board: report.board.map(|board| rules.alphabet().packed(&board)),
        legal_grids: report.legal_grids,
        completions: report.completions,
        variables: formula.cnf.variable_count(),
        auxiliaries: report.auxiliaries,
        clauses: formula.cnf.clause_count(),
        literals: formula.cnf.literal_count(),
        families: report
            .families
            .iter()
            .map(|family| (family.name.clone(), family.stated.into()))
            .collect(),
        warnings: notes::warnings(report),
        notes: notes::of(graded),
    }
}

#[derive(Default, Serialize)]
pub struct Row<'a> {
    file: &'a str,
    verdict: &'a str,
    numbering: Option<String>,
    size: Option<usize>,
    givens: Option<usize>,
    variables: Option<usize>,
    auxiliaries: Option<usize>,
    clauses: Option<usize>,
    fault: Option<String>,
    warnings: String,
}

pub fn row(Graded { name, formula, report, .. }: &Graded) -> Row<'_> {
    let mut warnings = notes::warnings(report);
    if !formula.header_is_right() {
        warnings.push("strict solvers refuse its header");
    }
    Row {
        file: name,
        verdict: report.verdict.into(),
        numbering: Some(report.numbering.to_string()),
        size: Some(report.size.side()),
        givens: Some(report.board.map_or(0, |board| board.givens().count())),
        variables: Some(formula.cnf.variable_count()),
        auxiliaries: Some(report.auxiliaries),
        clauses: Some(formula.cnf.clause_count()),
        fault: Witnesses::of(report).faults().into_iter().next(),
        warnings: warnings.join("; "),
    }
}

impl<'a> Row<'a> {
    pub(super) fn without_verdict(file: &'a str, word: &'a str, fault: String) -> Row<'a> {
        Row { file, verdict: word, fault: Some(fault), ..Row::default() }
    }
}
