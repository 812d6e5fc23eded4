//! Arguments that several commands share.

mod boards;
mod formula;

use std::{num::NonZero, str::FromStr};

pub use boards::{Boards, FieldOption, OneBoard, givens};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
pub use formula::{NumberingOptions, RecipeOptions};
use strum::VariantNames;

use super::output;
use crate::{
    Deadline, Rules,
    report::{Exit, Limit, Report, record, threads},
};

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Threads {
    /// How many threads to work on, up to one per core [default: one per core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl Threads {
    pub fn get(&self) -> usize {
        threads(self.threads)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Timeout {
    /// Give up on a board after this long, and exit with 3 [default: none for classic 9x9, else 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Limit>,
}

impl Timeout {
    pub fn limit(&self) -> Limit {
        self.timeout.unwrap_or_default()
    }

    /// The deadline of a board that is started now.
    pub fn deadline(&self, rules: &Rules) -> Deadline {
        self.limit().deadline(rules)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    #[value(alias = "pretty")]
    Text,
    Json,
}

impl Format {
    pub fn show(self, report: &impl Report) -> String {
        match self {
            Format::Text => report.document().to_text(output::colour()),
            Format::Json => record::json(&report.fields()),
        }
    }

    /// Prints a report that is a command's whole output.
    pub fn print(self, report: &impl Report) -> Exit {
        output::print(self.show(report));
        report.exit()
    }
}

#[derive(Args)]
pub struct FormatOption {
    /// Text for people, or one JSON object per line
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

/// The formats of a command whose output is a table.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    #[default]
    #[value(aliases = ["table", "pretty"])]
    Text,
    Csv,
    Json,
}

/// A parser for one of the library's enums, which know their names but not clap.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

fn seconds(text: &str) -> Result<Limit, &'static str> {
    Limit::of_seconds(text.parse().unwrap_or(f64::NAN))
}
