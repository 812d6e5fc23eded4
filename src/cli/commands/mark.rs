use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    Deadline,
    cli::{
        options::{Format, Threads},
        output,
        source::Input,
    },
    mark::{Options, mark, write_cases},
    report::{
        Exit, Report,
        mark::{Marked, table},
        record,
        wording::counted,
    },
    run,
};

/// Run students' programs on boards made from a seed, and score them
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat mark week5.toml .
  sudoku-sat mark week5.toml class/* --seed unseen --format csv > marks.csv

The programs run with your rights. This is not a sandbox, so mark a class in a
container.

Exit status:
  0  everyone has full marks
  1  someone has not
  2  the assignment file or the set-up is at fault")]
pub struct Mark {
    /// The assignment file, which lists the tasks
    #[arg(value_hint = ValueHint::FilePath)]
    assignment: Input,
    /// A folder for each student. One folder gets feedback, and several get a row each
    #[arg(value_name = "FOLDER", required_unless_present = "write_cases", value_hint = ValueHint::DirPath)]
    folders: Vec<PathBuf>,
    /// Make the cases from this seed, and not from the assignment's own
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// Text for people, CSV, one JSON object per student, or Gradescope's results.json
    #[arg(long, value_enum, default_value_t)]
    format: MarkFormat,
    /// Run nothing, but write the input files of every case into this new folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["folders", "format"], value_hint = ValueHint::DirPath)]
    write_cases: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum MarkFormat {
    #[default]
    #[value(aliases = ["table", "pretty"])]
    Text,
    Csv,
    Json,
    Gradescope,
}

impl Mark {
    pub fn run(self) -> Result<Exit> {
        let path = self.assignment.path().context("the assignment must be a file")?;
        let seed = self.seed.as_deref();
        if let Some(folder) = &self.write_cases {
            let files = counted(write_cases(path, folder, seed, Deadline::NEVER)?, "file");
            output::remark(format_args!("Wrote {files} to {}.", folder.display()));
            return Ok(Exit::Success);
        }
        ensure!(
            self.format != MarkFormat::Gradescope || self.folders.len() == 1,
            "--format gradescope is for one folder"
        );
        run::clean_up_on_signals()?;
        // It is drawn only on a terminal.
        let style = ProgressStyle::with_template("{spinner} {pos} of {len} marked in {elapsed}")?;
        let progress = ProgressBar::new(self.folders.len() as u64).with_style(style);
        progress.enable_steady_tick(Duration::from_millis(200));
        let advance = || progress.inc(1);
        let options = Options { seed, threads: self.threads.get(), on_progress: Some(&advance) };
        let class = mark(path, &self.folders, &options, Deadline::NEVER);
        progress.finish_and_clear();
        let class = class?;

        output::print(self.show(&class));
        let doubtful = class.iter().filter(|marked| marked.review().is_some()).count();
        if doubtful > 0 && class.len() > 1 {
            output::remark(format_args!(
                "Please look at {} yourself.",
                counted(doubtful, "student")
            ));
        }
        Ok(class.iter().map(Marked::exit).max().unwrap_or_default())
    }

    fn show(&self, class: &[Marked]) -> String {
        match (self.format, class) {
            (MarkFormat::Text, [only]) => Format::Text.show(only),
            (MarkFormat::Text, _) => table(class),
            (MarkFormat::Json, _) => class.iter().map(|one| Format::Json.show(one)).collect(),
            (MarkFormat::Gradescope, _) => {
                class.iter().map(|one| record::json(&one.for_gradescope())).collect()
            }
            (MarkFormat::Csv, _) => {
                let (headers, rows): (Vec<_>, String) =
                    class.iter().map(|one| record::csv(&one.row())).unzip();
                format!("{}\n{rows}", headers[0])
            }
        }
    }
}
