//! The arguments that say which boards to work on.

use std::num::NonZero;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::cli::{
    input::{Inputs, Located},
    setting::RuleOptions,
    source::Input,
};
use crate::report::setting::Setting;

/// Where a record has its board.
#[derive(Args)]
pub struct FieldOption {
    /// Take each board from this column of a table, or this key of a JSON object
    #[arg(long, value_name = "NAME", conflicts_with = "empty")]
    field: Option<String>,
}

impl FieldOption {
    pub fn open(&self, setting: Setting, inputs: Vec<Input>) -> Result<Inputs> {
        let mut inputs = Inputs::new(setting, inputs)?;
        inputs.options.field = self.field.clone();
        Ok(inputs)
    }
}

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
    field: FieldOption,
    #[command(flatten)]
    pub rules: RuleOptions,
}

impl Boards {
    pub fn open(&self) -> Result<Inputs> {
        let inputs = if self.empty { vec![Input::Empty] } else { self.inputs.clone() };
        self.field.open(self.rules.read()?, inputs)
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
    field: FieldOption,
    #[command(flatten)]
    rules: RuleOptions,
}

impl OneBoard {
    pub fn read(&self) -> Result<Located> {
        let input = if self.empty { Input::Empty } else { self.input.clone() };
        let inputs = self.field.open(self.rules.read()?, vec![input])?;
        inputs.one(self.board.map(NonZero::get), "choose one with --board N")
    }
}

/// The board that `--givens` names, or else the empty one.
pub fn givens(input: Option<&Input>, setting: Setting) -> Result<Located> {
    let input = input.cloned().unwrap_or(Input::Empty);
    Inputs::new(setting, [input])?.one(None, "--givens takes one")
}
