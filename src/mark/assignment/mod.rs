//! The assignment file. `docs/marking.md` describes it, and every later release must read it.

mod source;
mod task_keys;

use std::{ops::RangeInclusive, path::Path, time::Duration};

use anyhow::{Result, anyhow};
use serde::Deserialize;
use toml::Spanned;

use self::{source::Source, task_keys::TaskKeys};
use super::{
    command::{Slot, Template},
    task::Task,
};
use crate::{
    Deadline,
    report::{mark::OTHER_COLUMNS, wording::printable},
};

const POINTS: RangeInclusive<f64> = 0.0..=1e6;
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
const USUAL_BUILD_TIMEOUT: Duration = Duration::from_secs(300);

/// An assignment, with its cases made.
pub struct Assignment {
    pub build: Option<Template>,
    pub build_timeout: Duration,
    pub tasks: Vec<Task>,
    /// The programs that must be installed, each with the place in the file that names it.
    programs: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    seed: Option<Spanned<toml::Value>>,
    build: Option<Spanned<String>>,
    build_timeout: Option<Spanned<f64>>,
    #[serde(default)]
    needs: Vec<Spanned<String>>,
    #[serde(default)]
    task: Vec<TaskKeys>,
}

impl Assignment {
    pub fn read(path: &Path, seed: Option<&str>, deadline: Deadline) -> Result<Assignment> {
        let source = Source::read(path)?;
        let keys: Keys = toml::from_str(&source.text).map_err(|error| {
            let place = source.place(error.span().map_or(0, |span| span.start));
            let message = error.message().replace(" field `", " key `");
            let message =
                message.replace("map, expected a sequence", "table; a task starts with [[task]]");
            let message =
                message.replace("unknown key `seed`,", "seed must stand above the first task;");
            let message = message.replace("expected f64", "expected a number");
            anyhow!("{place}: {}", message.replace("expected usize", "expected a whole number"))
        })?;
        let own_seed = match keys.seed.as_ref().map(|seed| (seed, seed.get_ref())) {
            None => String::new(),
            Some((_, toml::Value::String(text))) => text.clone(),
            Some((_, toml::Value::Integer(number))) => number.to_string(),
            Some((seed, _)) => return Err(source.error(seed, "a seed is text in quotes")),
        };
        let mut assignment = Assignment {
            build: None,
            build_timeout: source.seconds(&keys.build_timeout, USUAL_BUILD_TIMEOUT)?,
            tasks: Vec::new(),
            programs: Vec::new(),
        };
        for program in &keys.needs {
            assignment.programs.push((program.get_ref().clone(), source.place_of(program)));
        }
        if let Some(build) = &keys.build {
            assignment.build = Some(assignment.command(build, &[], &source)?);
        }
        if keys.task.is_empty() {
            return Err(anyhow!("{}: there is no task; start one with [[task]]", source.place(0)));
        }
        for task in &keys.task {
            assignment.add_task(task, seed.unwrap_or(&own_seed), &source, deadline)?;
        }
        Ok(assignment)
    }

    /// Fails if a program is not installed, since that would cost every student the marks.
    pub fn check_programs(&self) -> Result<()> {
        match self.programs.iter().find(|(program, _)| which::which(program).is_err()) {
            Some((program, place)) => Err(anyhow!(
                "{place}: \"{program}\" is not installed; if each student hands it in, write ./{}",
                Path::new(program).file_name().unwrap_or_default().display()
            )),
            None => Ok(()),
        }
    }

    fn command(
        &mut self,
        text: &Spanned<String>,
        slots: &[Slot],
        source: &Source,
    ) -> Result<Template> {
        let template = source.check(text, Template::parse(text.get_ref(), slots))?;
        if !template.runs_own_program() {
            self.programs.push((template.program().into(), source.place_of(text)));
        }
        Ok(template)
    }

    fn add_task(
        &mut self,
        keys: &TaskKeys,
        seed: &str,
        source: &Source,
        deadline: Deadline,
    ) -> Result<()> {
        let (name, kind) = (printable(keys.name.get_ref()), *keys.kind.get_ref());
        if name.trim().is_empty()
            || OTHER_COLUMNS.contains(&&*name)
            || self.tasks.iter().any(|task| task.name == name)
        {
            let taken = OTHER_COLUMNS.join(", ");
            let rule = format!("each task needs a name of its own, which is none of {taken}");
            return Err(source.error(&keys.name, rule));
        }
        keys.check_kind(source)?;
        let run = self.command(&keys.run, kind.slots(), source)?;
        let points = source.within(&keys.points, POINTS)?;
        let timeout = source.seconds(&keys.timeout, USUAL_TIMEOUT)?;
        let cases = keys.cases(&run, seed, source, deadline)?;
        let number = self.tasks.len() + 1;
        self.tasks.push(Task { number, name, points, run, timeout, cases });
        Ok(())
    }
}
