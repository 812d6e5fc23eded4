use anyhow::Result;
use clap::Args;

use crate::{
    TimedOut,
    cli::{
        input::{Located, Place},
        job::{self, Job},
        options::{Boards, Format, FormatOption, Threads, Timeout},
        transcript::Transcript,
    },
    report::{Exit, Finding, Report, candidates::CandidatesFound},
};

/// Show every digit that each cell has in some completion
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat candidates draft.txt
  sudoku-sat candidates --format json killer.rules")]
pub struct Candidates {
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

impl Candidates {
    pub fn run(self) -> Result<Exit> {
        Ok(job::run(self.boards.open()?, self.threads.get(), &self))
    }

    /// In text, an empty line stands between one board's answer and the next.
    fn write(&self, report: &impl Report, place: &Place, out: &mut Transcript) -> Exit {
        if self.format.format == Format::Text && place.number > 0 {
            out.text.push('\n');
        }
        out.text += &self.format.format.show_at(report, place);
        report.exit()
    }
}

impl Job for Candidates {
    fn answer(&self, located: &Located, out: &mut Transcript) -> Exit {
        let Located { rules, place, .. } = located;
        match CandidatesFound::of(located.puzzle(), self.timeout.deadline(rules)) {
            Ok(found) => self.write(&found, place, out),
            Err(TimedOut) => self.write(&Finding::timed_out(rules), place, out),
        }
    }

    fn placeholder(&self, finding: &Finding, place: &Place, out: &mut Transcript) {
        self.write(finding, place, out);
    }
}
