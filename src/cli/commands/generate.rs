use anyhow::Result;
use clap::Args;

use crate::{
    cli::{
        answer::AnswerFormat,
        options::{Format, Threads, Timeout, named},
        output, pipeline,
        progress::Subject,
        setting::RuleOptions,
    },
    lab::{Kind, Level, Request},
    report::{
        Exit, Report,
        generate::{Generated, new_seed},
    },
};

/// Make boards from a seed
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-sat generate --seed student-17 --count 10 --level hard
  sudoku-sat generate --size 6 --rule diagonal --kind unsolvable")]
pub struct Generate {
    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Any text. The same seed gives the same boards [default: a new seed, which is shown]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// How many completions each board has: one, several or none
    #[arg(long, default_value_t, value_parser = named::<Kind>())]
    kind: Kind,
    /// How hard each board is for unit propagation. It fills an easy board under the minimal
    /// encoding, a medium one only under the extended encoding, and a hard one under neither
    /// [default: any]
    #[arg(long, value_parser = named::<Level>())]
    level: Option<Level>,
    /// How to print boards [default: pretty on a terminal, otherwise line]
    #[arg(long, value_enum)]
    format: Option<AnswerFormat>,
    #[command(flatten)]
    setting: RuleOptions,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub fn run(self) -> Result<Exit> {
        let rules = self.setting.read()?.rules()?;
        let seed = self.seed.clone().unwrap_or_else(|| {
            let seed = new_seed();
            output::remark(format_args!("To make these again, pass --seed {seed}."));
            seed
        });
        let mut request = Request::new(&rules, &seed);
        (request.kind, request.level) = (self.kind, self.level);
        let format = AnswerFormat::or(self.format, AnswerFormat::Line);
        Ok(pipeline::run(0..self.count, self.threads.get(), Subject::Boards, |number, out| {
            let made = match Generated::of(&request, number, self.timeout.deadline(&rules)) {
                Ok(made) => made,
                Err(finding) => {
                    out.complain(&finding.reason);
                    out.tally.count(finding.exit(), "failed");
                    out.is_last = true;
                    return;
                }
            };
            match format {
                AnswerFormat::Line | AnswerFormat::List => {
                    format.append_packed(&rules, &made.board, &mut out.text)
                }
                AnswerFormat::Pretty => out.text += &Format::Text.show(&made),
                AnswerFormat::Json => out.text += &Format::Json.show(&made),
            }
            out.tally.count(made.exit(), "made");
        }))
    }
}
