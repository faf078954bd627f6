//! `jonction man`.

use std::path::PathBuf;

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use crate::{Cli, output};

const EXAMPLES: &str = "\
Examples:
  jonction man | man -l -
  jonction man -o ~/.local/share/man/man1";

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write this page and one per command into a folder
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let Some(folder) = args.output else {
        return output::write(None, roff(&Man::new(program))?);
    };
    for command in program.get_subcommands().chain([&program]) {
        let page = Man::new(command.clone());
        output::write(Some(&folder.join(page.get_filename())), roff(&page)?)?;
    }
    Ok(())
}

fn roff(page: &Man) -> Result<Vec<u8>> {
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    Ok(roff)
}
