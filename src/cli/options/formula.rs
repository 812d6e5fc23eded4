//! The arguments that say what a formula looks like.

use crate::{
    Rules,
    cnf::{AtMostOne, Encoding, Numbering, Numbers, Recipe, RelationEncoding, SumEncoding},
};
use anyhow::Result;
use clap::{Args, ValueHint};

use super::named;
use crate::{cli::source::Input, report::reading};

#[derive(Args)]
#[command(next_help_heading = "Encoding")]
pub struct RecipeOptions {
    /// Which rules become clauses. The minimal encoding has just enough, and the others add rules
    /// that follow from those [default: extended]
    #[arg(long, value_parser = named::<Encoding>())]
    encoding: Option<Encoding>,
    /// How "at most one" becomes clauses [default: pairwise]
    #[arg(long, value_parser = named::<AtMostOne>())]
    amo: Option<AtMostOne>,
    /// How a rule on two cells becomes clauses [default: support]
    #[arg(long, value_parser = named::<RelationEncoding>())]
    relation: Option<RelationEncoding>,
    /// How a sum becomes clauses [default: combinations]
    #[arg(long, value_parser = named::<SumEncoding>())]
    sum: Option<SumEncoding>,
    /// Leave out the extra sums that follow from the cages and from the total of each row, column
    /// and box
    #[arg(long)]
    no_implied: bool,
}

impl RecipeOptions {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            encoding: self.encoding.unwrap_or_default(),
            amo: self.amo.unwrap_or_default(),
            relation: self.relation.unwrap_or_default(),
            sum: self.sum.unwrap_or_default(),
            implied: !self.no_implied,
        }
    }

    pub fn is_named(&self) -> bool {
        let RecipeOptions { encoding, amo, relation, sum, no_implied } = self;
        encoding.is_some() || amo.is_some() || relation.is_some() || sum.is_some() || *no_implied
    }
}

#[derive(Args)]
#[command(next_help_heading = "Numbering")]
pub struct NumberingOptions {
    /// The number of the variable that means "row r, column c holds d": dense, rcd, or an expression such as
    /// '81*(d-1) + 9*(r-1) + c' [default: dense when writing, and recognised when reading]
    #[arg(long)]
    numbering: Option<Numbering>,
    /// A file that lists the variables, as lines of "17 r1c2=8"
    #[arg(long, value_name = "FILE", conflicts_with = "numbering", value_hint = ValueHint::FilePath)]
    map: Option<Input>,
}

impl NumberingOptions {
    /// The numbering, if one is named.
    pub fn read(&self) -> Result<Option<Numbering>> {
        let Some(input) = &self.map else { return Ok(self.numbering.clone()) };
        reading::map(&input.name(), input.open("a map")?.bytes).map(Some)
    }

    /// The numbers to write with.
    pub fn numbers(&self, rules: &Rules) -> Result<Numbers> {
        Ok(self.read()?.unwrap_or_default().numbers(rules.size())?)
    }
}
