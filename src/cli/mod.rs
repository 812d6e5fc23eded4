//! The command line: arguments in, one command run, an exit code out.

mod answer;
mod commands;
mod guard;
mod input;
mod job;
mod options;
mod output;
mod pipeline;
mod precious;
mod progress;
mod save;
mod setting;
mod source;
mod transcript;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches};

use self::commands::Cli;
use crate::report::Exit;

/// Runs the command that these arguments name, the program's own name first. Returns its exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    run_command(arguments.into_iter()).code()
}

fn run_command(arguments: impl Iterator<Item = OsString>) -> Exit {
    let matches = Cli::command().get_matches_from(arguments.map(source::shield_typed_board));
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some((_, arguments)) = matches.subcommand()
        && !guard::outputs_are_safe(arguments)
    {
        return Exit::BadInput;
    }
    let outcome = cli.command.run().and_then(|exit| output::check().map(|()| exit));
    outcome.unwrap_or_else(|error| {
        output::complain(format_args!("{error:#}"));
        Exit::BadInput
    })
}
