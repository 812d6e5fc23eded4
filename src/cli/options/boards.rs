//! The arguments that say which boards to work on.

use std::num::NonZero;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::cli::{
    input::{Inputs, Located, Pending},
    setting::RuleOptions,
    source::Input,
};
use crate::report::setting::Setting;

/// Any number of boards.
#[derive(Args)]
pub struct Boards {
    /// A file of boards, a puzzle named *.rules, - for standard input, or a board itself
    #[arg(value_name = "INPUT", default_value = "-", value_hint = ValueHint::FilePath)]
    inputs: Vec<Input>,
    /// Take the board with no givens, in place of an INPUT
    #[arg(long, conflicts_with = "inputs")]
    empty: bool,
    #[command(flatten)]
    pub rules: RuleOptions,
}

impl Boards {
    pub fn open(&self) -> Result<Inputs> {
        let pending = |input: &Input| {
            if self.empty { Pending::Empty } else { Pending::Argument(input.clone()) }
        };
        Inputs::new(self.rules.read()?, self.inputs.iter().map(pending))
    }
}

/// Exactly one board.
#[derive(Args)]
pub struct OneBoard {
    /// A file of boards, a puzzle named *.rules, - for standard input, or a board itself
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    input: Input,
    /// Take the board with no givens, in place of an INPUT
    #[arg(long, conflicts_with = "input")]
    pub empty: bool,
    /// Take the Nth board of an input that has several
    #[arg(long, value_name = "N")]
    pub board: Option<NonZero<usize>>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl OneBoard {
    pub fn read(&self) -> Result<Located> {
        let pending =
            if self.empty { Pending::Empty } else { Pending::Argument(self.input.clone()) };
        Inputs::new(self.rules.read()?, [pending])?
            .one(self.board.map(NonZero::get), "choose one with --board N")
    }
}

/// The board that `--givens` names, or else the empty one.
pub fn givens(input: Option<&Input>, setting: Setting) -> Result<Located> {
    let pending = input.cloned().map_or(Pending::Empty, Pending::Argument);
    Inputs::new(setting, [pending])?.one(None, "--givens takes one")
}
