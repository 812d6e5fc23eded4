use std::{io::Read, iter::Zip, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueHint};
use serde::Serialize;

use crate::{
    cli::{
        input::{Entry, Inputs, Pending, Unreadable},
        options::{Format, FormatOption, Threads, Timeout},
        pipeline::{self, Supply},
        progress::Subject,
        setting::RuleOptions,
        source::{Input, Source},
        transcript::Transcript,
    },
    read::{Fault, Options, Reader, Record},
    report::{
        Exit, Finding, Report, StatusWord, reading,
        verify::Verified,
        wording::{cannot_read, counted},
    },
};

/// Both inputs are held in memory, so that they are counted before any mark is given.
const SIZE_LIMIT: u64 = 1 << 30;

/// Mark someone's answers to some boards
#[derive(Args)]
#[command(allow_missing_positional = true)]
#[command(after_help = "\
Examples:
  sudoku-sat verify puzzles.txt answers.txt
  ./my-solver < puzzles.txt | sudoku-sat verify --smallest puzzles.txt -

Marks:
  smallest  the smallest completion, or [] where there is none
  valid     a completion, but not the smallest
  invalid   anything else")]
pub struct Verify {
    /// A file of boards, a puzzle named *.rules, - for standard input, or a board itself
    #[arg(required_unless_present = "empty", value_hint = ValueHint::FilePath)]
    boards: Option<Input>,
    /// An answer for each board, in order: a grid, or [] for no completion
    #[arg(value_hint = ValueHint::FilePath)]
    answers: Input,
    /// Take the board with no givens, in place of BOARDS
    #[arg(long, conflicts_with = "boards")]
    empty: bool,
    /// Exit with 1 also if an answer is valid but not the smallest
    #[arg(long)]
    smallest: bool,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    setting: RuleOptions,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Fields<T> {
    #[serde(flatten)]
    mark: T,
    answer_line: usize,
}

impl<A: Iterator<Item = Record> + Send> Supply for Zip<Inputs, A> {}

/// An input that can be read twice.
struct Held(Arc<str>, Arc<[u8]>);

impl Held {
    fn new(Source { name, bytes, .. }: Source) -> Result<Held> {
        let mut text = Vec::new();
        bytes.take(SIZE_LIMIT + 1).read_to_end(&mut text).with_context(|| cannot_read(&name))?;
        ensure!(text.len() as u64 <= SIZE_LIMIT, "{name} is larger than the limit of 1 GiB");
        Ok(Held(name, text.into()))
    }

    fn source(&self) -> Source {
        Source::of(self.0.clone(), self.1.clone())
    }
}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        let is_stdin = |input: &Input| input.path().is_none();
        ensure!(
            !self.boards.iter().any(is_stdin) || !is_stdin(&self.answers),
            "only one of BOARDS and ANSWERS can be standard input"
        );
        let (setting, pending) =
            (self.setting.read()?, self.boards.clone().map_or(Pending::Empty, Pending::Argument));
        let is_puzzle = pending.is_puzzle();
        let usual = (!is_puzzle).then(|| setting.rules()).transpose()?;
        let boards = Held::new(pending.open(usual.as_ref())?)?;
        let entries =
            || Inputs::new(setting.clone(), [Pending::Opened(boards.source(), is_puzzle)]);
        let alphabet = match (entries()?.next(), usual) {
            (Some(Ok(located)), _) => *located.rules.alphabet(),
            (Some(Err(Unreadable { place: Some(_), .. })), Some(rules)) => *rules.alphabet(),
            (first, _) => {
                bail!(first.and_then(Result::err).map(|error| error.message).unwrap_or_default())
            }
        };
        let answers = Held::new(self.answers.open_boards(alphabet)?)?;
        let mut options = Options::from(alphabet);
        options.answers = true;
        let records = || Reader::with(answers.source().bytes, options).flatten();
        let (asked, answered) = (entries()?.count(), records().count());
        ensure!(
            asked == answered,
            "{} has {} and {} has {}; give an answer for each, with [] for no completion",
            boards.0,
            counted(asked, "board"),
            answers.0,
            counted(answered, "answer"),
        );
        let pairs = entries()?.zip(records());
        Ok(pipeline::run(
            pairs,
            self.threads.get(),
            Subject::Marks("answer"),
            |(entry, answer), out| {
                let finding = self.append(entry, answer, &answers.0, out);
                let falls_short = self.smallest && finding.status == StatusWord::Valid;
                let exit = if falls_short { Exit::Negative } else { finding.exit() };
                out.tally.count(exit, finding.status.into());
            },
        ))
    }

    fn append(
        &self,
        entry: Entry,
        Record { line, board, .. }: Record,
        source: &str,
        out: &mut Transcript,
    ) -> Finding {
        let located = match entry {
            Ok(located) => located,
            Err(Unreadable { message, place }) => {
                out.complain(&message);
                let finding = Finding::malformed(message);
                out.text
                    .extend(place.map(|place| self.format.format.placeholder(&finding, &place)));
                return finding;
            }
        };
        let (puzzle, deadline) = (located.puzzle(), self.timeout.deadline(&located.rules));
        let verified = match board {
            Ok(answer) => Verified::of(puzzle, Some(&answer), deadline),
            Err(error) if error.fault == Fault::EmptyList => Verified::of(puzzle, None, deadline),
            Err(error) => Verified::unreadable(puzzle, reading::describe(source, &error)),
        };
        out.text += &match self.format.format {
            Format::Text => format!("{source}:{line}: {}", Format::Text.show(&verified)),
            Format::Json => {
                located.place.json(Fields { mark: verified.fields(), answer_line: line })
            }
        };
        verified.finding
    }
}
