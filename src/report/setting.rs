//! The size, symbols and rules that the options ask for.

use std::{io::Read, sync::Arc};

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;

use super::wording::cannot_read;
use crate::{
    Board, Rules,
    board::{Alphabet, Size},
    rules::{Rule, RuleError, RulesFile},
};

/// The size with this side, if there is one.
pub fn size(side: Option<usize>) -> Result<Size, &'static str> {
    side.and_then(Size::new).ok_or("expected a number from 2 to 25")
}

/// The options with their rules read. A puzzle's own file may still name the size.
#[derive(Clone)]
pub struct Setting {
    pub size: Option<Size>,
    pub digits: Option<String>,
    pub texts: Vec<RulesText>,
}

/// Some lines of rules, and what messages call them.
#[derive(Clone)]
pub struct RulesText {
    name: Arc<str>,
    file: RulesFile,
}

impl RulesText {
    /// A rule that was typed as an argument.
    pub fn typed(line: &str) -> Result<RulesText> {
        let start: String = line.chars().take(24).collect();
        RulesText::read(format!("--rule '{start}'").into(), line.as_bytes())
    }

    pub fn read(name: Arc<str>, bytes: impl Read) -> Result<RulesText> {
        let file = RulesFile::read(bytes).map_err(|error| located(&name, error))?;
        Ok(RulesText { name, file })
    }
}

fn located(name: &str, error: RuleError) -> anyhow::Error {
    match error {
        RuleError::Io(error) => anyhow!(error).context(cannot_read(name)),
        RuleError::Text { line, column, fault } => anyhow!("{name}:{line}:{column}: {fault}"),
    }
}

impl Setting {
    /// The rules of every board that is not a puzzle of its own.
    pub fn rules(&self) -> Result<Rules> {
        let size = self.size.unwrap_or(Size::CLASSIC);
        Ok(Rules::new(self.alphabet(size)?, self.variants(size)?)?)
    }

    /// The givens of a puzzle's file, and its rules together with those of the options.
    pub fn puzzle(&self, RulesText { name, file }: &RulesText) -> Result<(Board, Rules)> {
        anyhow::ensure!(!file.is_empty(), "{name}: there is no rule and no given in it");
        let size = self.size.or(file.size()).unwrap_or(Size::CLASSIC);
        let (board, own) = file.puzzle(size).map_err(|error| located(name, error))?;
        let together =
            || anyhow::Ok(Rules::new(self.alphabet(size)?, [own, self.variants(size)?].concat())?);
        Ok((board, together().with_context(|| name.to_string())?))
    }

    /// For a formula, which may show its own size: the alphabet if the options fix it, and the rules.
    pub fn for_any_size(&self) -> Result<(Option<Alphabet>, Vec<Rule>)> {
        if self.size.is_some() || self.digits.is_some() {
            let rules = self.rules()?;
            return Ok((Some(*rules.alphabet()), rules.variants().into()));
        }
        Ok((None, self.variants(Size::LARGEST).or_else(|_| self.variants(Size::CLASSIC))?))
    }

    fn alphabet(&self, size: Size) -> Result<Alphabet> {
        self.digits
            .as_ref()
            .map_or(Ok(size.into()), |symbols| Alphabet::new(size, symbols))
            .context("--digits")
    }

    fn variants(&self, size: Size) -> Result<Vec<Rule>> {
        let each = self
            .texts
            .iter()
            .map(|text| text.file.rules(size).map_err(|error| located(&text.name, error)));
        each.flatten_ok().collect()
    }
}
