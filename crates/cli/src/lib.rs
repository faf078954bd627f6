//! The `jonction` command: tag, count and convert discourse connectives, and train models.
//!
//! The binary and the Python package both call [`run`].
//!
//! ```
//! assert_eq!(jonction_cli::run(["jonction", "--version"]), 0);
//! assert_eq!(jonction_cli::run(["jonction", "--no-such-option"]), 2);
//! ```

mod commands;
pub mod engine;
pub mod failures;
pub mod input;
pub mod models;
pub mod output;
pub mod training;

use std::ffi::OsString;
use std::num::NonZeroU16;

use clap::Parser;

use crate::commands::Command;

const EXAMPLES: &str = "\
Examples:
  echo \"Il pleut, donc je reste.\" | jonction tag
  jonction tag essays/ -o connectives.csv
  jonction stats corpus/";

/// Find the discourse connectives of French and English text, and the relations that they signal
#[derive(Parser)]
#[command(name = "jonction", bin_name = "jonction", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Use this many threads; results do not depend on it [default: one per core]
    #[arg(long, global = true, value_name = "N", display_order = 900)]
    threads: Option<NonZeroU16>,
}

impl Cli {
    fn run(self) -> anyhow::Result<()> {
        let Some(threads) = self.threads else {
            return self.command.run();
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get().into());
        pool.build()?.install(|| self.command.run())
    }
}

/// Runs a command line, whose first item is the program's name, and returns its exit status:
/// 0 for success, 1 when some or all of the work failed, 2 for a mistake in the arguments.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(message) => {
            // If even this cannot be printed, the status is all that is left to say.
            let _ = message.print();
            return if message.use_stderr() { 2 } else { 0 };
        }
    };
    match cli.run() {
        Ok(()) => 0,
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(error) if matches!(error.downcast_ref(), Some(failures::LeftOut(1))) => 1,
        Err(error) => {
            failures::warn(error);
            1
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_help_has_an_example_of_its_command() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let help = command.get_after_help().map(ToString::to_string);
            let example = format!("jonction {}", command.get_name());
            assert!(help.unwrap_or_default().contains(&example), "{example}");
        }
    }
}
