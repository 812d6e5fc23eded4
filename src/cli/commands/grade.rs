use std::{io, time::Duration};

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::{
    Deadline,
    cli::{
        options::{self, Format, NumberingOptions, TableFormat, Threads, Timeout},
        pipeline,
        progress::Subject,
        setting::RuleOptions,
        source::Input,
        transcript::Transcript,
    },
    cnf::dimacs::{Dimacs, DimacsError},
    lab::{Givens, Rubric},
    report::{
        Exit, Report,
        grade::{Graded, NotGraded, time_for},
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
  sudoku-sat grade killer.cnf --rules killer.rules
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
    /// The puzzle that the formula must hold [default: what its own unit clauses say]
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
        let limit = time_for(&rubric, self.timeout.limit());
        Ok(pipeline::run(
            self.files.iter(),
            self.threads.get(),
            Subject::Marks("file"),
            |file, out| match grade_file(file, &rubric, limit) {
                Ok(graded) => self.append(&graded, out),
                Err(ungraded) => self.append_ungraded(&ungraded, out),
            },
        ))
    }

    fn rubric(&self) -> Result<Rubric> {
        let setting = self.setting.read()?;
        let mut rubric = match &self.givens {
            Some(input) => Rubric::of_puzzle(options::givens(Some(input), setting)?.puzzle()),
            None => setting.rubric()?,
        };
        if self.rules_only {
            rubric.givens = Givens::None;
        }
        rubric.numbering = self.numbers.read()?;
        Ok(rubric)
    }

    fn append(&self, graded: &Graded, out: &mut Transcript) {
        match self.format {
            TableFormat::Json => out.text += &Format::Json.show(graded),
            TableFormat::Csv => out.add_row(&graded.row()),
            TableFormat::Text if self.files.len() > 1 => out.text += &graded.one_line(),
            TableFormat::Text => out.text += &Format::Text.show(graded),
        }
        out.tally.count(graded.exit(), graded.report.verdict.into());
    }

    /// A file that has no report keeps its line among the marks.
    fn append_ungraded(&self, ungraded: &NotGraded, out: &mut Transcript) {
        let is_error = ungraded.exit() == Exit::BadInput;
        if is_error {
            out.complain(ungraded.message());
        }
        match self.format {
            TableFormat::Json => out.text += &Format::Json.show(ungraded),
            TableFormat::Csv => out.add_row(&ungraded.row()),
            TableFormat::Text if is_error && self.files.len() == 1 => {}
            TableFormat::Text => out.text += &ungraded.one_line(),
        }
        out.tally.count(ungraded.exit(), ungraded.word());
    }
}

fn grade_file(file: &Input, rubric: &Rubric, limit: Duration) -> Result<Graded, NotGraded> {
    let formula = match file.open("a formula") {
        Ok(source) => Dimacs::read(source.bytes),
        Err(error) => Err(DimacsError::Io(io::Error::other(error.root_cause().to_string()))),
    };
    let formula = formula.map_err(|error| NotGraded::unreadable(file.name(), error))?;
    Graded::of(file.name(), formula, rubric, Deadline::after(limit))
}
