//! The text of an assignment file, and errors that say where in it a slip is.

use std::{
    fmt::Display,
    fs::File,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Error, Result, anyhow};
use toml::Spanned;

use crate::{
    report::wording::{cannot_read, printable},
    rules::RULES_LIMIT,
    text,
};

const SECONDS: RangeInclusive<f64> = 0.001..=1e6;

pub struct Source {
    name: String,
    /// Paths in the file start from here.
    pub folder: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let name = printable(&path.to_string_lossy());
        let text = File::open(path)
            .and_then(|file| text::whole(file, RULES_LIMIT, "it is larger than 1 MiB"))
            .with_context(|| cannot_read(&name))?;
        Ok(Source { name, folder: path.parent().unwrap_or(path).into(), text })
    }

    /// The file's name and the line that this byte is on.
    pub fn place(&self, byte: usize) -> String {
        let earlier = self.text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        format!("{}:{}", self.name, earlier + 1)
    }

    pub fn place_of<T>(&self, value: &Spanned<T>) -> String {
        self.place(value.span().start)
    }

    pub fn error<T>(&self, value: &Spanned<T>, cause: impl Display) -> Error {
        anyhow!("{}: {cause}", self.place_of(value))
    }

    pub fn check<T, U>(&self, value: &Spanned<T>, outcome: Result<U, impl Display>) -> Result<U> {
        outcome.map_err(|cause| self.error(value, cause))
    }

    pub fn within<T: PartialOrd + Copy + Display>(
        &self,
        value: &Spanned<T>,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        if range.contains(value.get_ref()) {
            return Ok(*value.get_ref());
        }
        Err(self
            .error(value, format!("expected a number from {} to {}", range.start(), range.end())))
    }

    pub fn seconds(&self, value: &Option<Spanned<f64>>, usual: Duration) -> Result<Duration> {
        match value {
            Some(value) => Ok(Duration::from_secs_f64(self.within(value, SECONDS)?)),
            None => Ok(usual),
        }
    }
}
