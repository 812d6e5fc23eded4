use std::{io::Read, iter::Zip, vec};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueHint};

use crate::{
    Board, Rules,
    board::Digit,
    cli::{
        input::{Inputs, Place, Unreadable},
        options::{FieldOption, Format, FormatOption, Threads, Timeout},
        pipeline::{self, Supply},
        progress::Subject,
        setting::RuleOptions,
        source::{Input, Source},
        transcript::Transcript,
    },
    lab::{Answer, Answers},
    report::{
        Exit, Finding, Report, StatusWord,
        verify::{Verified, unpaired},
        wording::cannot_read,
    },
};

/// The answers are held in memory, so that they are counted before any mark is given.
const SIZE_LIMIT: u64 = 1 << 30;

/// Mark someone's answers to some boards
#[derive(Args)]
#[command(allow_missing_positional = true)]
#[command(after_help = "\
Examples:
  sudoku-sat verify puzzles.txt answers.txt
  ./my-solver < puzzles.txt | sudoku-sat verify --smallest puzzles.txt -
  sudoku-sat verify results.csv --answer-field prediction

Marks:
  smallest  the smallest completion, or [] where there is none
  valid     a completion, but not the smallest
  invalid   anything else")]
pub struct Verify {
    /// A file of boards, a puzzle named *.rules, - for standard input, or a board itself
    #[arg(required_unless_present_any = ["empty", "answer_field"], value_hint = ValueHint::FilePath)]
    boards: Option<Input>,
    /// An answer for each board, in order: a grid, or [] for no completion
    #[arg(value_hint = ValueHint::FilePath)]
    answers: Input,
    /// Take the board with no givens, in place of BOARDS
    #[arg(long, conflicts_with = "boards")]
    empty: bool,
    #[command(flatten)]
    field: FieldOption,
    /// Take each answer from this column or key. With no BOARDS, each record has its own board
    #[arg(long, value_name = "NAME")]
    answer_field: Option<String>,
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

/// A board's values and its place. A million of these take a fifth of the memory of as many boards.
type Question = Result<(Vec<u8>, Place), Unreadable>;

impl Supply for Zip<vec::IntoIter<Question>, Answers> {}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        ensure!(
            !(self.boards.iter().any(Input::is_standard_input) && self.answers.is_standard_input()),
            "only one of BOARDS and ANSWERS can be standard input"
        );
        let (boards, answers) = match &self.boards {
            Some(boards) => (boards.clone(), self.answers.clone()),
            None if self.empty => (Input::Empty, self.answers.clone()),
            None => {
                let text = read_all(self.answers.open("records")?)?;
                let both = Input::Text(self.answers.name(), text.into());
                (both.clone(), both)
            }
        };
        let mut inputs = self.field.open(self.setting.read()?, vec![boards.clone()])?;
        inputs.options.answer_field = self.answer_field.clone();
        let (mut options, rules) = (inputs.options.clone(), inputs.first_rules()?);
        options.alphabet = *rules.alphabet();
        let questions = questions(inputs)?;

        let source = answers.open_boards(options.alphabet)?;
        let name = source.name.clone();
        let is_board = |index: usize, grid: &[u8]| matches!(questions.get(index), Some(Ok((values, _))) if values == grid);
        let answers = Answers::read(&read_all(source)?, &options, questions.len(), is_board)
            .map_err(|error| anyhow!(unpaired(&error, &boards.name(), questions.len(), &name)))?;

        let pairs = questions.into_iter().zip(answers);
        Ok(pipeline::run(
            pairs,
            self.threads.get(),
            Subject::Marks("answer"),
            |(question, answer), out| {
                let finding = self.mark(question, &rules, answer, &name, out);
                let falls_short = self.smallest && finding.status == StatusWord::Valid;
                let exit = if falls_short { Exit::Negative } else { finding.exit() };
                out.tally.count(exit, finding.status.into());
            },
        ))
    }

    fn mark(
        &self,
        question: Question,
        rules: &Rules,
        (line, answer): (usize, Answer),
        source: &str,
        out: &mut Transcript,
    ) -> Finding {
        let (board, place) = match question {
            Ok((values, place)) => (Board::from_values(rules.size(), &values), place),
            Err(Unreadable { message, place }) => {
                out.complain(&message);
                let finding = Finding::malformed(message);
                if let Some(place) = place {
                    out.text += &self.format.format.placeholder(&finding, &place);
                }
                return finding;
            }
        };
        let puzzle = rules.puzzle(&board).expect("the board was read at the size of its rules");
        let mut verified =
            Verified::of_answer(puzzle, &answer, source, self.timeout.deadline(rules));
        verified.answer_line = line;
        out.text += &match self.format.format {
            Format::Text => format!("{source}:{line}: {}", Format::Text.show(&verified)),
            Format::Json => place.json(verified.fields()),
        };
        verified.finding
    }
}

/// Every record of the boards' input. It fails if that input does as a whole.
fn questions(inputs: Inputs) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for entry in inputs {
        questions.push(match entry {
            Ok(located) => {
                let values =
                    located.board.digits().iter().map(|digit| digit.map_or(0, Digit::value));
                Ok((values.collect(), located.place))
            }
            Err(Unreadable { message, place: None }) => bail!(message),
            Err(unreadable) => Err(unreadable),
        });
    }
    Ok(questions)
}

fn read_all(Source { name, bytes, .. }: Source) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    bytes.take(SIZE_LIMIT + 1).read_to_end(&mut text).with_context(|| cannot_read(&name))?;
    ensure!(text.len() as u64 <= SIZE_LIMIT, "{name} is larger than the limit of 1 GiB");
    Ok(text)
}
