use anyhow::Result;
use clap::Args;

use crate::{
    board::Unit,
    cli::{
        options::{NumberingOptions, OneBoard, RecipeOptions},
        output::Stdout,
    },
    cnf::dimacs::{self, Comments},
    report::{Exit, encode},
};

/// Write a board as a DIMACS formula, for any SAT solver
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat encode puzzle.txt > puzzle.cnf
  sudoku-sat encode --rules-only --size 4 --numbering rcd --annotate
  sudoku-sat encode --rules-only --without row1,box5")]
pub struct Encode {
    /// Write the rules with no givens, and take no INPUT
    #[arg(long, conflicts_with_all = ["input", "board"])]
    rules_only: bool,
    /// Leave out the rules of these units, such as row1,col4,box9
    #[arg(long, value_name = "UNIT,...", value_delimiter = ',')]
    without: Vec<Unit>,
    /// Add comments that say what each group of clauses and each auxiliary variable means. Sat4j
    /// cannot read a formula that has comments among its clauses
    #[arg(long)]
    annotate: bool,
    #[command(flatten)]
    source: OneBoard,
    #[command(flatten)]
    recipe: RecipeOptions,
    #[command(flatten)]
    numbers: NumberingOptions,
}

impl Encode {
    pub fn run(mut self) -> Result<Exit> {
        self.source.empty |= self.rules_only;
        let located = self.source.read()?;
        let numbers = self.numbers.numbers(&located.rules)?;
        let formula = encode::formula(located.puzzle(), self.recipe.recipe(), &self.without)?;
        let comments = if self.annotate { Comments::Annotate } else { Comments::None };
        dimacs::write(&formula, &numbers, comments, Stdout)?;
        Ok(Exit::Success)
    }
}
