use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::{
    Deadline,
    board::Size,
    cli::{
        options::{self, Format, NumberingOptions, TableFormat, Threads, Timeout},
        pipeline,
        progress::Subject,
        setting::RuleOptions,
        source::Input,
        transcript::Transcript,
    },
    cnf::dimacs::Dimacs,
    lab::{Givens, Rubric, Verdict},
    report::{
        Exit, Finding, Report, StatusWord,
        grade::{self, CLASSIC_LIMIT, Graded},
        record,
    },
};

/// Decide whether a DIMACS formula means the rules of Sudoku
#[derive(Args)]
#[command(mut_arg("timeout", |timeout| timeout.help(
    "The time for one file, after which it is undecided [default: 10, or 60 with another --size or a rule]"
)))]
#[command(after_help = "\
Examples:
  sudoku-sat grade mine.cnf
  sudoku-sat grade mine.cnf --rule non-consecutive --givens puzzle.txt
  sudoku-sat grade class/*.cnf --format csv > marks.csv

Verdicts:
  correct         the rules are proved neither too weak nor too strong  exit 0
  no-fault-found  as correct, but legal grids could only be sampled     exit 0
  puzzle-only     right for its puzzle, but not the rules               exit 1
  wrong           there is a witness against it                         exit 1
  undecided       time ran out                                          exit 3")]
pub struct Grade {
    /// The formulas, or - for standard input; several get a line each
    #[arg(value_name = "FILE.cnf", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<Input>,
    /// The puzzle that the formula must hold [default: its own positive unit clauses]
    #[arg(long, value_name = "INPUT", value_hint = ValueHint::FilePath)]
    givens: Option<Input>,
    /// Expect the rules with no givens, so that unit clauses are graded too
    #[arg(long, conflicts_with = "givens")]
    rules_only: bool,
    /// Text for people, CSV, or one JSON object per file
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    #[command(flatten)]
    setting: RuleOptions,
    #[command(flatten)]
    numbers: NumberingOptions,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

impl Grade {
    pub fn run(self) -> Result<Exit> {
        let rubric = self.rubric()?;
        let is_classic = rubric.rules.is_empty()
            && rubric.alphabet.is_none_or(|own| own.size() == Size::CLASSIC);
        let limit = self.timeout.limit().or_if_classic(is_classic, CLASSIC_LIMIT);
        Ok(pipeline::run(
            self.files.iter(),
            self.threads.get(),
            Subject::Marks("file"),
            |file, out| match grade_file(file, &rubric, limit) {
                Ok(graded) => self.append(&graded, out),
                Err(finding) => self.append_ungraded(&file.name(), &finding, out),
            },
        ))
    }

    fn rubric(&self) -> Result<Rubric> {
        let (setting, numbering) = (self.setting.read()?, self.numbers.read()?);
        let ((alphabet, rules), givens) = match &self.givens {
            Some(input) => {
                let located = options::givens(Some(input), setting)?;
                (
                    (Some(*located.rules.alphabet()), located.rules.variants().into()),
                    Givens::Of(located.board.into()),
                )
            }
            None => (
                setting.for_any_size()?,
                if self.rules_only { Givens::None } else { Givens::InFile },
            ),
        };
        Ok(Rubric { alphabet, rules, numbering, givens, ..Rubric::default() })
    }

    fn append(&self, graded: &Graded, out: &mut Transcript) {
        match self.format {
            TableFormat::Json => out.text += &Format::Json.show(graded),
            TableFormat::Csv => out.add_row(&grade::row(graded)),
            TableFormat::Text if self.files.len() > 1 => out.text += &grade::one_line(graded),
            TableFormat::Text => out.text += &Format::Text.show(graded),
        }
        out.tally.count(graded.exit(), graded.report.verdict.into());
    }

    /// A file that has no report keeps its line among the marks.
    fn append_ungraded(&self, file: &str, finding: &Finding, out: &mut Transcript) {
        let word = match finding.status {
            StatusWord::Malformed => "unreadable",
            StatusWord::Timeout => Verdict::Undecided.into(),
            status => status.into(),
        };
        if finding.exit() == Exit::BadInput {
            out.complain(&finding.reason);
        }
        match self.format {
            TableFormat::Json => out.text += &record::json(&grade::ungraded_json(file, finding)),
            TableFormat::Csv => out.add_row(&grade::ungraded_row(file, word, finding)),
            TableFormat::Text if finding.exit() == Exit::TimedOut => {
                out.text += &format!("{file}: {word}: {}\n", finding.reason)
            }
            TableFormat::Text if self.files.len() > 1 => out.text += &format!("{file}: {word}\n"),
            TableFormat::Text => {}
        }
        out.tally.count(finding.exit(), word);
    }
}

fn grade_file(file: &Input, rubric: &Rubric, limit: Duration) -> Result<Graded, Finding> {
    let deadline = Deadline::after(limit);
    let formula = file
        .read_dimacs("a formula", Dimacs::read)
        .map_err(|error| Finding::malformed(format!("{error:#}")))?;
    Graded::of(file.name(), formula, rubric, deadline)
}
