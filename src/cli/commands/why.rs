use anyhow::Result;
use clap::{Args, ValueHint};
use itertools::Itertools;

use crate::{
    Deadline,
    cli::{
        input::Located,
        options::{FormatOption, OneBoard, Timeout},
        output,
        save::{OutputFile, save},
    },
    cnf::{
        Numbering,
        dimacs::{self, Comments},
    },
    explain::refute,
    report::{Exit, Finding, Report, why::Explained},
};

/// Explain why a board has no completion, one, or several
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat why mistyped.txt
  sudoku-sat why mistyped.txt --cnf board.cnf --proof board.drat")]
pub struct Why {
    /// If there is no completion, write the board's formula here
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    cnf: Option<OutputFile>,
    /// If there is no completion, write a DRAT proof of that here
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    proof: Option<OutputFile>,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    source: OneBoard,
    #[command(flatten)]
    timeout: Timeout,
}

impl Why {
    pub fn run(self) -> Result<Exit> {
        let located = self.source.read()?;
        let deadline = self.timeout.deadline(&located.rules);
        let Ok(explained) = Explained::of(located.puzzle(), deadline) else {
            self.say_unwritten("Time ran out");
            return Ok(self.format.format.print(&Finding::timed_out(&located.rules)));
        };
        let exit = if explained.exit() == Exit::Negative {
            self.write_files(&located, deadline)?
        } else {
            self.say_unwritten("There is a completion");
            Exit::Success
        };
        self.format.format.print(&explained);
        Ok(exit)
    }

    fn say_unwritten(&self, cause: &str) {
        let mut files = self.cnf.iter().chain(&self.proof).peekable();
        if files.peek().is_some() {
            let names = files.join(" or ");
            output::remark(format_args!(
                "{cause}, so no formula or proof is written to {names}. Any file of that name is unchanged."
            ));
        }
    }

    fn write_files(&self, located: &Located, deadline: Deadline) -> Result<Exit> {
        if self.cnf.is_none() && self.proof.is_none() {
            return Ok(Exit::Negative);
        }
        let Ok(Some(refutation)) = refute(located.puzzle(), deadline) else {
            self.say_unwritten("Time ran out");
            return Ok(Exit::TimedOut);
        };
        let (numbers, mut formula) = (Numbering::Dense.numbers(located.rules.size())?, Vec::new());
        dimacs::write(&refutation.formula, &numbers, Comments::None, &mut formula)?;
        let files = [
            self.cnf.as_ref().zip(Some(&formula[..])),
            self.proof.as_ref().zip(Some(&refutation.drat[..])),
        ];
        save(&files.into_iter().flatten().collect_vec()).map(|()| Exit::Negative)
    }
}
