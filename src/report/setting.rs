//! The size, symbols and rules that the options ask for.

use std::{io::Read, path::Path, sync::Arc};

use anyhow::{Context, Result, anyhow, ensure};

use super::wording::cannot_read;
use crate::{
    Board, Rules,
    board::{Alphabet, Size},
    lab::{Givens, Rubric},
    rules::{Rule, RuleError, RuleFault, RulesFile},
    text::excerpt,
};

/// The size with this side, if there is one.
pub fn size(side: Option<usize>) -> Result<Size, &'static str> {
    side.and_then(Size::new).ok_or("expected a number from 2 to 25")
}

/// Whether a file is a whole puzzle with rules of its own, and not a file of boards.
pub fn names_puzzle(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rules"))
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
        RulesText::read(format!("--rule '{}'", excerpt(line)).into(), line.as_bytes())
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
    /// The rules of every board that is not a puzzle of its own. Such a board has its own givens,
    /// so the options may have none.
    pub fn rules(&self) -> Result<Rules> {
        let (board, rules) = self.whole()?;
        for text in &self.texts {
            let has_givens = combined([text], board.size())?.0.givens().next().is_some();
            ensure!(
                !has_givens,
                "{}: it has givens, so it is a whole puzzle; pass it as an INPUT named *.rules",
                text.name
            );
        }
        Ok(rules)
    }

    /// The puzzle that the options state by themselves. It has givens only if a file of rules has.
    pub fn whole(&self) -> Result<(Board, Rules)> {
        let size = self.named_size().unwrap_or(Size::CLASSIC);
        let (board, variants) = combined(&self.texts, size)?;
        Ok((board, Rules::new(self.alphabet(size)?, variants)?))
    }

    /// The givens of a puzzle's file, and its rules together with those of the options.
    pub fn puzzle(&self, text: &RulesText) -> Result<(Board, Rules)> {
        let RulesText { name, file } = text;
        ensure!(!file.is_empty(), "{name}: there is no rule and no given in it");
        let size = self.size.or(file.size()).or(self.named_size()).unwrap_or(Size::CLASSIC);
        let (board, variants) = combined([text].into_iter().chain(&self.texts), size)?;
        let rules = Rules::new(self.alphabet(size)?, variants);
        Ok((board, rules.with_context(|| name.to_string())?))
    }

    /// What a formula is held against. It may show its own size, unless the options fix that.
    pub fn rubric(&self) -> Result<Rubric> {
        if self.named_size().is_none()
            && self.digits.is_none()
            && let Ok((board, rules)) = combined(&self.texts, Size::LARGEST)
            && board.givens().next().is_none()
        {
            return Ok(Rubric { rules, ..Rubric::default() });
        }
        let (board, rules) = self.whole()?;
        let mut rubric = Rubric::of_puzzle(rules.puzzle(&board)?);
        // A file with a size is a whole puzzle, even if it has no givens.
        let is_whole = self.texts.iter().any(|text| text.file.size().is_some());
        if !is_whole && board.givens().next().is_none() {
            rubric.givens = Givens::InFile;
        }
        Ok(rubric)
    }

    fn named_size(&self) -> Option<Size> {
        self.size.or_else(|| self.texts.iter().find_map(|text| text.file.size()))
    }

    fn alphabet(&self, size: Size) -> Result<Alphabet> {
        match &self.digits {
            Some(symbols) => Alphabet::new(size, symbols).context("--digits"),
            None => Ok(size.into()),
        }
    }
}

/// The givens and the rules of all these texts.
fn combined<'a>(
    texts: impl IntoIterator<Item = &'a RulesText>,
    size: Size,
) -> Result<(Board, Vec<Rule>)> {
    let (mut board, mut rules) = (Board::empty(size), Vec::new());
    for RulesText { name, file } in texts {
        let (own, variants) = file.puzzle(size).map_err(|error| located(name, error))?;
        for given in own.givens() {
            let agrees = board[given.cell].is_none() || board.holds(given);
            ensure!(agrees, "{name}: {}", RuleFault::GivenTwice(given.cell));
            board.place(given);
        }
        rules.extend(variants);
    }
    Ok((board, rules))
}
