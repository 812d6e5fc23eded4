//! The size, symbols and rules that the options ask for.

use anyhow::Result;
use clap::{Args, ValueHint};
use itertools::Itertools;

use super::source::Input;
use crate::{
    board::Size,
    report::setting::{self, RulesText, Setting},
    rules::RuleKind,
};

#[derive(Args)]
#[command(next_help_heading = "Size and rules")]
pub struct RuleOptions {
    /// 4, 6, 8, 9, 12, 16 or 25; under no-boxes, any from 2 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Size>,
    /// The symbols of the digits, smallest first, such as 0123456789ABCDEF
    #[arg(long, value_name = "SYMBOLS")]
    digits: Option<String>,
    /// Add a rule, such as diagonal or 'cage 7 r1c1 r1c2'; may be repeated
    #[arg(long, value_name = "LINE", long_help = rule_help())]
    rule: Vec<String>,
    /// Add the rules in this file, and take its size; grade and decode also take its givens
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rules: Vec<Input>,
}

/// How each rule is written, and what it means.
fn rule_help() -> String {
    let mut help = String::from(
        "Add a rule, such as 'cage 7 r1c1 r1c2'; may be repeated. Among cells, r1c1-r1c9 stands \
         for the straight run from one to the other. The rules are:\n",
    );
    for kind in RuleKind::all() {
        help += &format!("\n{}\n    {}", kind.usage(), kind.means());
    }
    help
}

fn size(text: &str) -> Result<Size, &'static str> {
    setting::size(text.parse().ok())
}

impl RuleOptions {
    pub fn read(&self) -> Result<Setting> {
        let mut texts: Vec<_> =
            self.rule.iter().map(|line| RulesText::typed(line)).try_collect()?;
        for input in &self.rules {
            texts.push(RulesText::read(input.name(), input.open("rules")?.bytes)?);
        }
        Ok(Setting { size: self.size, digits: self.digits.clone(), texts })
    }
}
