//! Rules as text: a rule per line. `docs/rules.md` describes the format.

use std::{io::Read, str::FromStr};

use super::{
    Rule, RuleError, RuleFault,
    parse::{Content, Entry},
};
use crate::{
    board::{Board, Size},
    text::{self, excerpt},
};

/// The most text that is read as rules, in bytes.
pub const RULES_LIMIT: usize = 1 << 20;

/// The lines of a rules file, read but not yet held against a size.
///
/// ```
/// use sudoku_sat::{Rules, board::Size, rules::RulesFile, solve};
///
/// let file = RulesFile::read("size 4\ncage 7 r1c1 r1c2\ngiven r1c3=2".as_bytes())?;
/// let (board, variants) = file.puzzle(file.size().unwrap_or(Size::CLASSIC))?;
/// let rules = Rules::new(board.size(), variants)?;
/// assert_eq!(solve(rules.puzzle(&board)?).completion().unwrap().rows()[0], "3421");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct RulesFile(Vec<Entry>);

impl RulesFile {
    /// Reads UTF-8, or UTF-16 with a byte-order mark, with any line ending.
    ///
    /// # Errors
    ///
    /// A line that is no rule, with its place; text past [`RULES_LIMIT`]; I/O.
    pub fn read(source: impl Read) -> Result<RulesFile, RuleError> {
        let mut entries = Vec::new();
        let too_large = |line| RuleFault::TooLarge.at(line, 1);
        text::each_line(source, RULES_LIMIT, too_large, |line, text| {
            entries.extend(Entry::read(line, text)?);
            Ok(())
        })?;
        Ok(RulesFile(entries))
    }

    /// Whether a text reads as rules, and has at least one line of them.
    pub(crate) fn is_in(text: &str) -> bool {
        RulesFile::read(text.as_bytes()).is_ok_and(|file| !file.is_empty())
    }

    /// Whether it has nothing but comments and empty lines.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What its `size` line says, if it has one.
    pub fn size(&self) -> Option<Size> {
        self.0.iter().find_map(|entry| match entry.content {
            Content::Size(size) => Some(size),
            _ => None,
        })
    }

    /// The rules, for any board of this size.
    ///
    /// # Errors
    ///
    /// A rule that does not fit the size, or a `size` or `given` line, with its place.
    pub fn rules(&self, size: Size) -> Result<Vec<Rule>, RuleError> {
        match self.0.iter().find(|entry| !matches!(entry.content, Content::Rule(_))) {
            Some(entry) => Err(entry.error(0, RuleFault::NotAPuzzle)),
            None => Ok(self.puzzle(size)?.1),
        }
    }

    /// The givens and the rules of a whole puzzle of this size.
    ///
    /// # Errors
    ///
    /// A line that does not fit the size, or a cell that is given two digits, with its place.
    pub fn puzzle(&self, size: Size) -> Result<(Board, Vec<Rule>), RuleError> {
        let (mut board, mut rules) = (Board::empty(size), Vec::new());
        for entry in &self.0 {
            match &entry.content {
                Content::Size(own) if *own == size => {}
                Content::Size(own) => return Err(entry.error(1, RuleFault::OtherSize(*own, size))),
                Content::Givens(givens) => {
                    for (word, &given) in (1..).zip(givens) {
                        let differs = board[given.cell].is_some() && !board.holds(given);
                        let twice = differs.then_some(RuleFault::GivenTwice(given.cell));
                        match RuleFault::of_placement(given, size).or(twice) {
                            Some(fault) => return Err(entry.error(word, fault)),
                            None => board.place(given),
                        }
                    }
                }
                Content::Rule(rule) => match rule.fault(size) {
                    Some((word, fault)) => return Err(entry.error(word, fault)),
                    None => rules.push(rule.clone()),
                },
            }
        }
        Ok((board, rules))
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(line: &str) -> Result<Rule, RuleError> {
        match &RulesFile::read(line.as_bytes())?.0[..] {
            [Entry { content: Content::Rule(rule), .. }] => Ok(rule.clone()),
            _ => Err(RuleFault::Expected(excerpt(line), "one rule").at(1, 1)),
        }
    }
}
