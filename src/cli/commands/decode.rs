use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use crate::{
    cli::{
        answer::AnswerFormat,
        input::Place,
        options::{self, NumberingOptions},
        output,
        setting::RuleOptions,
        source::Input,
    },
    cnf::dimacs::Answer,
    report::{Exit, Report, decode::Decoded, wording::numbering_flag},
};

/// Turn another SAT solver's answer into a grid
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat encode puzzle.txt | cadical | sudoku-sat decode
  minisat mine.cnf result.txt; sudoku-sat decode result.txt --givens puzzle.txt")]
pub struct Decode {
    /// What the solver printed, its result file, or a list of literals
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: Input,
    /// The board that the model must complete. It also shows which numbering is meant
    #[arg(long, value_name = "INPUT", value_hint = ValueHint::FilePath)]
    givens: Option<Input>,
    /// How to print the answer [default: pretty on a terminal, otherwise list]
    #[arg(long, value_enum)]
    format: Option<AnswerFormat>,
    #[command(flatten)]
    setting: RuleOptions,
    #[command(flatten)]
    numbers: NumberingOptions,
}

impl Decode {
    pub fn run(self) -> Result<Exit> {
        let (setting, named) = (self.setting.read()?, self.numbers.read()?);
        let (board, rules) = match &self.givens {
            Some(input) => {
                let located = options::givens(Some(input), setting)?;
                (located.board, located.rules)
            }
            None => setting.whole().map(|(board, rules)| (board, rules.into()))?,
        };
        let place = Place { source: self.file.name(), line: 1, number: 0 };
        let said = self.file.read_dimacs("a solver's answer", Answer::read)?;
        let decoded =
            Decoded::of(&said, rules.puzzle(&board)?, self.givens.is_some(), named.as_ref())
                .with_context(|| place.source.clone())?;
        if let (Some(numbering), None, false) = (&decoded.numbering, &named, decoded.has_givens) {
            let flag = numbering_flag(numbering);
            output::remark(format_args!("Decoded with {flag}; --givens would confirm it."));
        }
        let mut text = String::new();
        match AnswerFormat::or(self.format, AnswerFormat::List) {
            AnswerFormat::Json => text = place.json(decoded.fields()),
            format => format.append(&decoded.answer, &place, &mut text),
        }
        output::print(text);
        Ok(decoded.exit())
    }
}
