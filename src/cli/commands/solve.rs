use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;

use crate::{
    Method,
    cli::{
        answer::AnswerFormat,
        input::{Located, Place},
        job::{self, Job},
        options::{Boards, RecipeOptions, Threads, Timeout},
        output,
        transcript::Transcript,
    },
    report::{Exit, Finding, Report, StatusWord, answer::Answer},
    solve_any, solve_with,
};

/// Print the smallest completion of each board
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat solve puzzles.txt
  sudoku-sat solve --format line < big.csv > answers.txt
  sudoku-sat solve --size 25 --empty --any
  sudoku-sat solve killers/*.rules")]
pub struct Solve {
    /// How to print answers [default: pretty on a terminal, otherwise list]
    #[arg(long, value_enum)]
    format: Option<AnswerFormat>,
    /// Take the first completion found, which may be much quicker than the smallest
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// Give varisat the whole formula, and not only what the givens leave open. The other options
    /// under this heading do that too
    #[arg(long, help_heading = "Encoding")]
    no_simplify: bool,
}

struct Solving<'a> {
    options: &'a Solve,
    method: Method,
    format: AnswerFormat,
}

impl Solve {
    pub fn run(self) -> Result<Exit> {
        let is_whole = self.no_simplify || self.recipe.is_named();
        let method =
            if is_whole { Method::Whole(self.recipe.recipe()) } else { Method::Simplified };
        let solving = Solving {
            options: &self,
            method,
            format: AnswerFormat::or(self.format, AnswerFormat::List),
        };
        Ok(job::run(self.boards.open()?, self.threads.get(), &solving))
    }
}

impl Job for Solving<'_> {
    fn answer(&self, located: &Located, out: &mut Transcript) -> Exit {
        let (puzzle, deadline) = (located.puzzle(), self.options.timeout.deadline(&located.rules));
        let search = if self.options.any { solve_any } else { solve_with };
        let answer = Answer::of(puzzle, search(puzzle, self.method, deadline));
        let has_room_for_reason = matches!(self.format, AnswerFormat::Pretty | AnswerFormat::Json);
        if answer.status() == StatusWord::Timeout && !has_room_for_reason {
            located.say_timed_out(out);
        }
        self.format.append(&answer, &located.place, &mut out.text);
        answer.exit()
    }

    fn placeholder(&self, finding: &Finding, place: &Place, out: &mut Transcript) {
        out.text += &self.format.placeholder(finding, place);
    }

    fn shows_message(&self) -> bool {
        self.format == AnswerFormat::Pretty && output::is_terminal() && io::stderr().is_terminal()
    }
}
