//! From a Python function's arguments to the library's values.

use std::{fmt::Display, num::NonZero, str::FromStr, sync::Arc};

use pyo3::{conversion::FromPyObjectOwned, exceptions::PyValueError, prelude::*, types::PyDict};
use strum::VariantNames;

use super::{
    bad_input,
    input::{Input, OwnPuzzle},
};
use crate::{
    Board, Method, Rules,
    cnf::{Numbering, Numbers, Recipe},
    report::{
        Limit, reading,
        setting::{self, Setting},
        threads,
    },
};

/// The arguments that choose a formula.
const RECIPE: [&str; 4] = ["encoding", "amo", "relation", "sum"];

/// A function's `locals()`. An argument that is `None`, or that it does not have, is not given.
#[derive(FromPyObject)]
#[pyo3(transparent)]
pub struct Arguments<'py>(Bound<'py, PyDict>);

impl<'py> Arguments<'py> {
    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    /// One argument. `expected` says what it should be, in case it is not.
    pub fn get<T: FromPyObjectOwned<'py>>(
        &self,
        name: &str,
        expected: &str,
    ) -> PyResult<Option<T>> {
        match self.0.get_item(name)? {
            Some(value) => {
                value.extract().map_err(|_| self.invalid(name, format!("expected {expected}")))
            }
            None => Ok(None),
        }
    }

    fn invalid(&self, name: &str, cause: impl Display) -> PyErr {
        let value = self.0.get_item(name).ok().flatten().map(|value| format!("{value:?}"));
        let value = crate::text::shortened(value.unwrap_or_default());
        PyValueError::new_err(format!("invalid value {value} for {name}: {cause}"))
    }

    pub fn flag(&self, name: &str) -> PyResult<bool> {
        Ok(self.get(name, "True or False")?.unwrap_or(false))
    }

    pub fn positive(&self, name: &str) -> PyResult<Option<NonZero<usize>>> {
        self.get(name, "a whole number above zero")
    }

    /// One of the library's enums, by its name.
    pub fn named<T: VariantNames + FromStr>(&self, name: &str) -> PyResult<Option<T>> {
        let expected = format!("one of {}", T::VARIANTS.join(", "));
        let Some(word) = self.get::<String>(name, &expected)? else { return Ok(None) };
        word.parse().map(Some).map_err(|_| self.invalid(name, format!("expected {expected}")))
    }

    pub fn input(&self, name: &str) -> PyResult<Option<Input>> {
        self.get(name, "text or a path")
    }

    /// An input that the function's signature requires.
    pub fn required(&self, name: &str) -> PyResult<Input> {
        self.input(name)?.ok_or_else(|| self.invalid(name, "expected text or a path"))
    }

    pub fn limit(&self) -> PyResult<Limit> {
        match self.get("timeout", "a number of seconds")? {
            Some(seconds) => {
                Limit::of_seconds(seconds).map_err(|cause| self.invalid("timeout", cause))
            }
            None => Ok(Limit::default()),
        }
    }

    pub fn threads(&self) -> PyResult<usize> {
        self.positive("threads").map(threads)
    }

    pub fn setting(&self) -> PyResult<Setting> {
        let side = self.get("size", "a number from 2 to 25")?;
        let size = side.map(|side| setting::size(Some(side))).transpose();
        let mut texts = Vec::new();
        for input in self.get::<Vec<Input>>("rules", "lines of rules")?.unwrap_or_default() {
            texts.push(input.rules().map_err(bad_input)?);
        }
        let digits = self.get("digits", "a string of symbols")?;
        Ok(Setting { size: size.map_err(|cause| self.invalid("size", cause))?, digits, texts })
    }

    /// The board under its rules, or else the empty one if that is asked for.
    pub fn puzzle(&self) -> PyResult<OwnPuzzle> {
        let setting = self.setting()?;
        match (self.input("board")?, self.flag("empty")? || self.flag("rules_only")?) {
            (Some(input), false) => input.puzzle(&setting).map_err(bad_input),
            (None, true) => {
                let rules = Arc::new(setting.rules().map_err(bad_input)?);
                Ok(OwnPuzzle { board: Board::empty(rules.size()), rules })
            }
            (Some(_), true) => {
                Err(PyValueError::new_err("with empty or rules_only, give no board"))
            }
            (None, false) => {
                Err(PyValueError::new_err("there is no board; give one, or empty=True"))
            }
        }
    }

    pub fn recipe(&self) -> PyResult<Recipe> {
        Ok(Recipe {
            encoding: self.named("encoding")?.unwrap_or_default(),
            amo: self.named("amo")?.unwrap_or_default(),
            relation: self.named("relation")?.unwrap_or_default(),
            sum: self.named("sum")?.unwrap_or_default(),
            implied: !self.flag("no_implied")?,
        })
    }

    /// Naming any part of the formula means that varisat gets all of it.
    pub fn method(&self) -> PyResult<Method> {
        let mut is_whole = self.flag("no_simplify")? || self.flag("no_implied")?;
        for name in RECIPE {
            is_whole |= self.get::<Py<PyAny>>(name, "a name")?.is_some();
        }
        Ok(if is_whole { Method::Whole(self.recipe()?) } else { Method::Simplified })
    }

    /// The numbering, if one is named.
    pub fn numbering(&self) -> PyResult<Option<Numbering>> {
        match (self.get::<String>("numbering", "a name or an expression")?, self.input("map")?) {
            (Some(_), Some(_)) => Err(PyValueError::new_err("give numbering or map, not both")),
            (Some(text), None) => {
                text.parse().map(Some).map_err(|error| self.invalid("numbering", error))
            }
            (None, Some(map)) => {
                let read = map.open().and_then(|bytes| reading::map(&map.name(), bytes));
                read.map(Some).map_err(bad_input)
            }
            (None, None) => Ok(None),
        }
    }

    /// The numbers to write with.
    pub fn numbers(&self, rules: &Rules) -> PyResult<Numbers> {
        self.numbering()?.unwrap_or_default().numbers(rules.size()).map_err(bad_input)
    }
}
