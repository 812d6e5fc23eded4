//! A grade for programs: all of it as JSON, and the gist as a row of a sheet.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Graded, notes, text};
use crate::{
    lab::Verdict,
    report::{Exit, Finding, Report},
};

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
    variables: usize,
    auxiliaries: usize,
    clauses: usize,
    literals: usize,
    families: Map<String, Value>,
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
    let Graded { name, formula, rules, report, .. } = graded;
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
        variables: formula.cnf.variable_count(),
        auxiliaries: report.auxiliaries,
        clauses: formula.cnf.clause_count(),
        literals: formula.cnf.literal_count(),
        families: report
            .families
            .iter()
            .map(|family| (family.name.clone(), family.stated.into()))
            .collect(),
        notes: notes::of(graded),
    }
}

#[derive(Serialize)]
struct UngradedJson<'a> {
    file: &'a str,
    verdict: Option<&'static str>,
    #[serde(flatten)]
    finding: &'a Finding,
}

pub fn ungraded_json<'a>(file: &'a str, finding: &'a Finding) -> impl Serialize {
    UngradedJson {
        file,
        verdict: (finding.exit() == Exit::TimedOut).then(|| Verdict::Undecided.into()),
        finding,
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
}

pub fn row(Graded { name, formula, report, .. }: &Graded) -> Row<'_> {
    Row {
        file: name,
        verdict: report.verdict.into(),
        numbering: Some(report.numbering.to_string()),
        size: Some(report.size.side()),
        givens: Some(report.board.map_or(0, |board| board.givens().count())),
        variables: Some(formula.cnf.variable_count()),
        auxiliaries: Some(report.auxiliaries),
        clauses: Some(formula.cnf.clause_count()),
        fault: text::faults(report).next(),
    }
}

pub fn ungraded_row<'a>(file: &'a str, verdict: &'a str, finding: &Finding) -> Row<'a> {
    let cause =
        finding.reason.strip_prefix(file).unwrap_or(&finding.reason).trim_start_matches(": ");
    let cause =
        cause.strip_prefix(':').map_or(cause.into(), |from_line| format!("line {from_line}"));
    Row { file, verdict, fault: cause.split(';').next().map(String::from), ..Row::default() }
}
