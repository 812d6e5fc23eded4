//! `trace` and `propagate`, which both show their steps as text, as JSON or as a page.

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::{
    TimedOut,
    cli::{
        input::Located,
        options::{FormatOption, NumberingOptions, OneBoard, RecipeOptions, Timeout},
        output,
        save::{OutputFile, save},
    },
    cnf::Numbers,
    explain::Inference,
    report::{Encoded, Exit, Finding, Steps, page, propagate::Propagated, trace::Traced},
};

/// Show the cell-by-cell search for the smallest completion
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat trace puzzle.txt
  sudoku-sat trace puzzles.txt --board 3 --html lecture.html")]
pub struct Tracing {
    #[command(flatten)]
    options: StepOptions,
}

/// Show what unit propagation alone makes of a board
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat propagate puzzle.txt --html lecture.html
  sudoku-sat propagate --encoding minimal --failed-literals puzzle.txt")]
pub struct Propagate {
    /// When propagation is stuck, suppose each literal in turn, and make false each one that leads to a conflict
    #[arg(long)]
    failed_literals: bool,
    #[command(flatten)]
    options: StepOptions,
}

#[derive(Args)]
struct StepOptions {
    /// Also write a web page that shows the steps one at a time
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<OutputFile>,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    source: OneBoard,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    recipe: RecipeOptions,
    #[command(flatten)]
    numbers: NumberingOptions,
}

impl Tracing {
    pub fn run(self) -> Result<Exit> {
        let (located, numbers) = self.options.read()?;
        let deadline = self.options.timeout.deadline(&located.rules);
        self.options.show(&located, Traced::of(self.options.encoded(&located, &numbers), deadline))
    }
}

impl Propagate {
    pub fn run(self) -> Result<Exit> {
        let (located, numbers) = self.options.read()?;
        let encoded = self.options.encoded(&located, &numbers);
        let inference = if self.failed_literals {
            Inference::FailedLiterals
        } else {
            Inference::UnitPropagation
        };
        let deadline = self.options.timeout.deadline(&located.rules);
        self.options.show(&located, Propagated::of(encoded, inference, deadline))
    }
}

impl StepOptions {
    fn read(&self) -> Result<(Located, Numbers)> {
        let located = self.source.read()?;
        let numbers = self.numbers.numbers(&located.rules)?;
        Ok((located, numbers))
    }

    fn encoded<'a>(&self, located: &'a Located, numbers: &'a Numbers) -> Encoded<'a> {
        Encoded { puzzle: located.puzzle(), recipe: self.recipe.recipe(), numbers }
    }

    fn show(&self, located: &Located, report: Result<impl Steps, TimedOut>) -> Result<Exit> {
        let Ok(report) = report else {
            if let Some(file) = &self.html {
                output::remark(format_args!("Time ran out, so no page is written to {file}."));
            }
            return Ok(self.format.format.print(&Finding::timed_out(&located.rules)));
        };
        if let Some(file) = &self.html {
            let mut source = page::short_name(&located.place.source).to_owned();
            if let Some(number) = self.source.board {
                source += &format!(", board {number}");
            }
            save(&[(file, report.page(&source).as_bytes())])?;
        }
        Ok(self.format.format.print(&report))
    }
}
