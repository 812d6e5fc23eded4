//! The commands, a file each.

mod candidates;
mod check;
mod compare;
mod completions;
mod count;
mod decode;
mod encode;
mod generate;
mod grade;
mod mark;
mod solve;
mod steps;
mod verify;
mod why;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::report::Exit;

const EXAMPLES: &str = "\
Examples:
  sudoku-sat solve puzzles.txt
  sudoku-sat solve --format line < big.csv > answers.txt
  sudoku-sat solve --size 16 big.txt
  sudoku-sat solve --rule diagonal --empty
  sudoku-sat why mistyped.txt
  sudoku-sat encode puzzle.txt | cadical | sudoku-sat decode
  sudoku-sat grade my-rules.cnf
  sudoku-sat mark week5.toml class/*

Exit status:
  0  every board has a completion      2  bad input, bad usage or I/O failure
  1  some board has none               3  time ran out";

/// Completes Sudoku boards with a SAT solver, and shows how they become CNF
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Counting),
    Candidates(candidates::Candidates),
    Encode(encode::Encode),
    Decode(decode::Decode),
    Compare(compare::Compare),
    Trace(steps::Tracing),
    Propagate(steps::Propagate),
    Why(why::Why),
    Grade(grade::Grade),
    Mark(mark::Mark),
    Generate(generate::Generate),
    Verify(verify::Verify),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Command::Solve(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Candidates(command) => command.run(),
            Command::Encode(command) => command.run(),
            Command::Decode(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Trace(command) => command.run(),
            Command::Propagate(command) => command.run(),
            Command::Why(command) => command.run(),
            Command::Grade(command) => command.run(),
            Command::Mark(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Completions(command) => command.run(),
        }
    }
}
