//! One file per subcommand. Each has an `Args`, whose doc comment and `after_help` examples make
//! its `--help`, and a `run(Args) -> anyhow::Result<()>`.

mod completions;
mod man;

#[derive(clap::Subcommand)]
pub enum Command {
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
