use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::{cli::output, report::Exit};

const NAME: &str = env!("CARGO_PKG_NAME");

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(sudoku-sat completions bash)")]
pub struct Completions {
    /// The shell that will read it
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit> {
        // The script for bash spells a name with a hyphen in two ways that never match.
        let stand_in = if self.shell == Shell::Bash { "PROGRAM" } else { NAME };
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), stand_in, &mut script);
        output::print(String::from_utf8(script)?.replace(stand_in, NAME));
        Ok(Exit::Success)
    }
}
