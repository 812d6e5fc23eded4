use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    check_with,
    cli::{
        input::{Located, Place},
        job::{self, Job},
        options::{Boards, Format, FormatOption, Threads, Timeout},
        output,
        transcript::Transcript,
    },
    read::Written,
    report::{Exit, Finding, Report, StatusWord, check::Checked},
};

const STATUSES: [&str; 5] = ["conflict", "unsolvable", "unique", "multiple", "timeout"];

/// Say whether each board has no completion, one, or several
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat check puzzles.txt
  sudoku-sat check --only unique puzzles.csv > proper.csv")]
pub struct Check {
    #[command(flatten)]
    format: FormatOption,
    /// Print just the boards with these statuses, as they were written
    #[arg(long, value_name = "STATUS,...", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(STATUSES).try_map(|word| word.parse::<StatusWord>()))]
    only: Vec<StatusWord>,
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

impl Check {
    pub fn run(self) -> Result<Exit> {
        let mut inputs = self.boards.open()?;
        inputs.options.keep_text = !self.only.is_empty();
        Ok(job::run(inputs, self.threads.get(), &self))
    }
}

impl Job for Check {
    fn answer(&self, located: &Located, out: &mut Transcript) -> Exit {
        let Located { board, rules, place, written } = located;
        let puzzle = located.puzzle();
        let checked = Checked::of(puzzle, check_with(puzzle, self.timeout.deadline(rules)));
        let status = checked.finding.status;
        if status == StatusWord::Timeout && !self.only.is_empty() {
            located.say_timed_out(out);
        }
        let is_wanted = self.only.is_empty() || self.only.contains(&status);
        match self.format.format {
            Format::Json if is_wanted => out.text += &place.json(checked.fields()),
            Format::Json => {}
            Format::Text if self.only.is_empty() => {
                if status == StatusWord::Conflict && output::is_terminal() {
                    out.text += &checked.picture().to_text(output::colour());
                }
                out.text += &format!("{place}: {}", checked.line());
            }
            Format::Text => {
                if let Some(Written { header: Some(header), .. }) = written {
                    out.head(header);
                }
                match written {
                    Some(written) if is_wanted => out.add_bytes(&written.bytes),
                    None if is_wanted => out.text += &(located.packed(board) + "\n"),
                    _ => {}
                }
            }
        }
        checked.exit()
    }

    fn placeholder(&self, finding: &Finding, place: &Place, out: &mut Transcript) {
        if self.only.is_empty() {
            out.text += &self.format.format.placeholder(finding, place);
        }
    }
}
