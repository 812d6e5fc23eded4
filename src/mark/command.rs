//! A `run` or `build` line: words, some of which stand for the paths of files.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, bail};
use itertools::Itertools;
use strum::VariantArray;

use crate::run;

/// A file that a command can name.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Slot {
    Board,
    Rules,
    Cnf,
    Out,
}

impl Slot {
    fn placeholder(self) -> &'static str {
        match self {
            Slot::Board => "{board}",
            Slot::Rules => "{rules}",
            Slot::Cnf => "{cnf}",
            Slot::Out => "{out}",
        }
    }

    /// How the name of its file ends.
    pub fn extension(self) -> &'static str {
        match self {
            Slot::Board => "txt",
            Slot::Rules => "rules",
            Slot::Cnf => "cnf",
            Slot::Out => "out",
        }
    }
}

pub struct Template {
    /// Never empty.
    words: Vec<String>,
}

impl Template {
    /// Splits a line that may name these files.
    pub fn parse(line: &str, slots: &[Slot]) -> Result<Template> {
        let words = run::split(line)?;
        if words.is_empty() {
            bail!("there is no command here");
        }
        for word in &words {
            let is_misplaced =
                |slot: &&Slot| !slots.contains(slot) && word.contains(slot.placeholder());
            let is_unknown =
                looks_like_placeholder(word) && slots.iter().all(|slot| slot.placeholder() != word);
            let misplaced = Slot::VARIANTS.iter().find(is_misplaced).map(|slot| slot.placeholder());
            if let Some(stray) = misplaced.or(is_unknown.then_some(word)) {
                let known = slots.iter().map(|slot| slot.placeholder()).join(", ");
                let known = if slots.is_empty() { "none" } else { &known };
                bail!("{stray} stands for no file here; this command can have {known}");
            }
            if ["<", ">", ">>", "|", "&&", ";", "2>&1"].contains(&&**word) {
                bail!("a command is run with no shell, so {word} does nothing; write sh -c '...'");
            }
        }
        Ok(Template { words })
    }

    pub fn program(&self) -> &str {
        &self.words[0]
    }

    /// Whether the program is a path into the student's folder, such as `./encode`.
    pub fn runs_own_program(&self) -> bool {
        let path = Path::new(self.program());
        path.is_relative() && path.components().count() > 1
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.words.iter().any(|word| word.contains(slot.placeholder()))
    }

    /// The words, with a path in place of each placeholder.
    pub fn words(&self, path_of: impl Fn(Slot) -> PathBuf) -> Vec<String> {
        let mut words = self.words.clone();
        for word in &mut words {
            for &slot in Slot::VARIANTS {
                *word = word.replace(slot.placeholder(), &path_of(slot).to_string_lossy());
            }
        }
        words
    }

    /// The command, to be run in this folder.
    pub fn command(&self, folder: &Path, path_of: impl Fn(Slot) -> PathBuf) -> Command {
        let words = self.words(path_of);
        let mut command = if self.runs_own_program() {
            Command::new(folder.join(&words[0]))
        } else {
            Command::new(&words[0])
        };
        command.args(&words[1..]).current_dir(folder).env("PWD", folder);
        command
    }
}

fn looks_like_placeholder(word: &str) -> bool {
    let name = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    name.is_some_and(|name| !name.is_empty() && name.chars().all(char::is_alphabetic))
}
