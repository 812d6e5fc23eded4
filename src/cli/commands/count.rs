use std::num::NonZero;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use crate::{
    PartialCount, TimedOut,
    cli::{
        input::{Located, Place},
        job::{self, Job},
        options::{Boards, Format, FormatOption, Threads, Timeout},
        output,
        transcript::Transcript,
    },
    completions_with,
    report::{
        Exit, Finding, Report,
        count::{Counted, USUAL_LIMIT},
    },
};

/// Count or list the completions of each board
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat count puzzles.txt
  sudoku-sat count --size 4 --empty
  sudoku-sat count --list --limit 5 draft.txt")]
pub struct Counting {
    /// Stop at this many; a count of N+ means that there are more
    #[arg(long, value_name = "N", default_value_t = USUAL_LIMIT)]
    limit: NonZero<usize>,
    /// Print the completions themselves, smallest first
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Listed {
    solution: String,
}

impl Counting {
    pub fn run(self) -> Result<Exit> {
        // One board's list can be longer than memory, so boards take turns and write as they go.
        let threads = if self.list { 1 } else { self.threads.get() };
        Ok(job::run(self.boards.open()?, threads, &self))
    }

    fn count(&self, located: &Located, out: &mut Transcript) -> Exit {
        let (place, format) = (&located.place, self.format.format);
        let deadline = self.timeout.deadline(&located.rules);
        match Counted::of(located.puzzle(), self.limit.get(), deadline) {
            Ok(counted) => {
                out.text += &format.show_at(&counted, place);
                counted.exit()
            }
            Err(partial) => self.time_out(partial, place, out),
        }
    }

    fn time_out(&self, partial: PartialCount, place: &Place, out: &mut Transcript) -> Exit {
        out.remark(format_args!("{place}: {partial}; allow more with --timeout"));
        out.text += &self.format.format.show_at(&partial, place);
        partial.exit()
    }

    fn list(&self, located: &Located, out: &mut Transcript) -> Result<Exit, PartialCount> {
        let (place, format) = (&located.place, self.format.format);
        self.separate(place, out);
        let mut grids =
            completions_with(located.puzzle(), self.timeout.deadline(&located.rules)).peekable();
        if grids.peek().is_none() {
            let finding = Finding::without_completion(located.puzzle());
            match format {
                Format::Text => {
                    out.remark(format_args!("{place}: no completion: {}", finding.reason))
                }
                Format::Json => out.text += &place.json(&finding),
            }
            return Ok(Exit::Negative);
        }
        let listed = grids.by_ref().take(self.limit.get()).take_while(|_| output::is_open());
        for (found, grid) in listed.enumerate() {
            let grid = grid.map_err(|TimedOut| PartialCount { found })?;
            let solution = located.packed(grid.as_board());
            out.text += &if format == Format::Text {
                solution + "\n"
            } else {
                place.json(Listed { solution })
            };
            out.spill();
        }
        let found = self.limit.get();
        if grids.next().transpose().map_err(|TimedOut| PartialCount { found })?.is_some() {
            out.remark(format_args!(
                "{place}: there are more than {}; raise --limit to list them",
                self.limit
            ));
        }
        Ok(Exit::Success)
    }

    /// An empty line stands between one board's list and the next.
    fn separate(&self, place: &Place, out: &mut Transcript) {
        if self.list && self.format.format == Format::Text && place.number > 0 {
            out.text.push('\n');
        }
    }
}

impl Job for Counting {
    fn answer(&self, located: &Located, out: &mut Transcript) -> Exit {
        if !self.list {
            return self.count(located, out);
        }
        self.list(located, out)
            .unwrap_or_else(|partial| self.time_out(partial, &located.place, out))
    }

    fn placeholder(&self, finding: &Finding, place: &Place, out: &mut Transcript) {
        self.separate(place, out);
        out.text += &self.format.format.placeholder(finding, place);
    }
}
