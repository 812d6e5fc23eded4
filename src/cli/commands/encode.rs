use crate::{
    board::Unit,
    cnf::dimacs::{self, Comments},
};
use anyhow::{Result, bail};
use clap::Args;

use crate::cli::{
    options::{NumberingOptions, OneBoard, RecipeOptions},
    output::Stdout,
};
use crate::report::Exit;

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
    /// Say in comments what each group of clauses means. Sat4j rejects comments among the clauses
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
        let rules = &located.rules;
        if let Some(unit) = self.without.iter().find(|&&unit| rules.units().all(|own| own != unit))
        {
            bail!("--without: this {} board has no {unit}", rules.size());
        }
        let numbers = self.numbers.numbers(rules)?;
        let formula = self.recipe.recipe().encode(located.puzzle(), &self.without);
        let comments = if self.annotate { Comments::Annotate } else { Comments::None };
        dimacs::write(&formula, &numbers, comments, Stdout)?;
        Ok(Exit::Success)
    }
}
