//! From the keys of one task to its cases.

use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use toml::Spanned;

use super::source::Source;
use crate::{
    Deadline, Rules,
    board::{Alphabet, Size},
    cnf::{Encoding, Numbering},
    mark::{
        cases::{Layout, Plan, Style},
        command::{Slot, Template},
        kinds::{self, Case, Kind, solver::Wanted},
    },
    report::setting,
    rules::{Rule, RuleError, RuleKind},
};

const USUAL_CASES: usize = 5;
const CASES: RangeInclusive<usize> = 1..=1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskKeys {
    pub name: Spanned<String>,
    pub kind: Spanned<Kind>,
    pub run: Spanned<String>,
    pub points: Spanned<f64>,
    cases: Option<Spanned<usize>>,
    pub timeout: Option<Spanned<f64>>,
    size: Option<Spanned<usize>>,
    rules: Option<Spanned<Vec<Spanned<String>>>>,
    each: Option<Spanned<Vec<Spanned<String>>>>,
    layout: Option<Spanned<Layout>>,
    blank: Option<Spanned<char>>,
    numbering: Option<Spanned<String>>,
    encoding: Option<Spanned<String>>,
    smallest: Option<Spanned<bool>>,
    formulas: Option<Spanned<Vec<Spanned<PathBuf>>>>,
}

impl TaskKeys {
    /// A key that this kind of task would ignore is a slip.
    pub fn check_kind(&self, source: &Source) -> Result<()> {
        use Kind::*;
        fn start<T>(value: &Option<Spanned<T>>) -> Option<usize> {
            value.as_ref().map(|value| value.span().start)
        }
        let kind = *self.kind.get_ref();
        for (key, start, kinds) in [
            ("rules", start(&self.rules), &[Encoder, Solver, Generator][..]),
            ("each", start(&self.each), &[Encoder, Solver]),
            ("layout", start(&self.layout), &[Encoder, Solver]),
            ("blank", start(&self.blank), &[Encoder, Solver]),
            ("numbering", start(&self.numbering), &[Encoder]),
            ("encoding", start(&self.encoding), &[Encoder]),
            ("smallest", start(&self.smallest), &[Solver]),
            ("formulas", start(&self.formulas), &[Sat]),
        ] {
            if let Some(start) = start
                && !kinds.contains(&kind)
            {
                return Err(anyhow!(
                    "{}: a task of kind {kind} takes no {key}",
                    source.place(start)
                ));
            }
        }
        Ok(())
    }

    pub fn cases(
        &self,
        run: &Template,
        seed: &str,
        source: &Source,
        deadline: Deadline,
    ) -> Result<Vec<Box<dyn Case>>> {
        let rules = self.rules(source)?;
        let size = rules.size();
        let plan = Plan {
            seed: format!("mark {seed}"),
            count: self.cases.as_ref().map_or(Ok(USUAL_CASES), |own| source.within(own, CASES))?,
            rules: rules.into(),
            each: self.each(run, source)?,
            has_givens: run.has(Slot::Board),
            style: self.style(size, source)?,
            deadline,
        };
        let cases = match self.kind.get_ref() {
            Kind::Encoder => {
                let mut numbers = None;
                if let Some(named) = &self.numbering {
                    let numbering = source.check(named, named.get_ref().parse::<Numbering>())?;
                    numbers = Some(source.check(named, numbering.numbers(size))?);
                }
                let mut encoding = None;
                if let Some(named) = &self.encoding {
                    let known = named.get_ref().parse::<Encoding>();
                    let names = "an encoding is minimal, efficient or extended";
                    encoding = Some(source.check(named, known.or(Err(names)))?);
                }
                kinds::encoder::cases(&plan, numbers, encoding)
            }
            Kind::Solver => {
                let is_on = self.smallest.as_ref().is_some_and(|own| *own.get_ref());
                let wanted = if is_on { Wanted::Smallest } else { Wanted::Any };
                kinds::solver::cases(&plan, wanted)
            }
            Kind::Sat => {
                let mut own = Vec::new();
                for path in list(&self.formulas) {
                    let case = kinds::sat::own_case(&source.folder.join(path.get_ref()), deadline);
                    own.push(case.with_context(|| source.place_of(path))?);
                }
                kinds::sat::cases(&plan, own)
            }
            Kind::Generator => Ok(kinds::generator::cases(&plan)),
        };
        cases.with_context(|| {
            format!("{}: cannot make this task's cases", source.place_of(&self.name))
        })
    }

    fn rules(&self, source: &Source) -> Result<Rules> {
        let size = match &self.size {
            Some(side) => source.check(side, setting::size(Some(*side.get_ref())))?,
            None => Size::CLASSIC,
        };
        let mut variants = Vec::new();
        for line in list(&self.rules) {
            let rule = line.get_ref().parse::<Rule>().map_err(|error| match error {
                RuleError::Text { fault, .. } => source.error(line, fault),
                RuleError::Io(error) => source.error(line, error),
            })?;
            source.check(line, Rules::new(size, [Rule::NoBoxes, rule.clone()]))?;
            variants.push(rule);
        }
        let rules = Rules::new(size, variants);
        match &self.size {
            Some(side) => source.check(side, rules),
            None => source.check(&self.name, rules),
        }
    }

    fn each(&self, run: &Template, source: &Source) -> Result<Vec<&'static RuleKind>> {
        let mut kinds = Vec::new();
        for word in list(&self.each) {
            if !run.has(Slot::Rules) {
                return Err(source.error(word, "each needs {rules} in the task's run"));
            }
            let kind = RuleKind::named(word.get_ref()).filter(|kind| kind.has_sample());
            kinds.push(kind.ok_or_else(|| {
                let words = RuleKind::all().filter(|kind| kind.has_sample()).map(RuleKind::word);
                let words = Vec::from_iter(words).join(", ");
                source.error(word, format!("each takes the rules that have cells: {words}"))
            })?);
        }
        Ok(kinds)
    }

    fn style(&self, size: Size, source: &Source) -> Result<Style> {
        let layout = self.layout.as_ref().map_or(Layout::Line, |own| *own.get_ref());
        let Some(blank) = &self.blank else { return Ok(Style { layout, blank: '.' }) };
        let symbol = *blank.get_ref();
        if symbol.is_control() || Alphabet::from(size).digit(symbol).is_some() {
            return Err(source.error(blank, "the blank must be a character that is no digit"));
        }
        Ok(Style { layout, blank: symbol })
    }
}

fn list<T>(items: &Option<Spanned<Vec<T>>>) -> &[T] {
    items.as_ref().map_or(&[], |items| items.get_ref())
}
