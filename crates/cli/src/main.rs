//! The `jonction` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    jonction_cli::run(std::env::args_os()).into()
}
