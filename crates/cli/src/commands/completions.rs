//! `jonction completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, output};

const EXAMPLES: &str = "\
Examples:
  jonction completions bash > ~/.local/share/bash-completion/completions/jonction
  jonction completions fish > ~/.config/fish/completions/jonction.fish";

/// Print the script that lets a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that you use
    shell: Shell,
}

pub fn run(args: Args) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "jonction", &mut script);
    output::write(None, script)
}
