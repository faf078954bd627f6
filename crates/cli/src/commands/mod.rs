//! One file per subcommand. Each has an `Args`, whose doc comment and `after_help` examples make
//! its `--help`, and a `run(Args) -> anyhow::Result<()>`.

mod completions;
mod convert;
mod crossval;
mod evaluate;
mod explain;
mod lexicon;
mod man;
mod stats;
mod tag;
mod train;

#[derive(clap::Subcommand)]
pub enum Command {
    Tag(tag::Args),
    Stats(stats::Args),
    Explain(explain::Args),
    Lexicon(lexicon::Args),
    Train(train::Args),
    Evaluate(evaluate::Args),
    Crossval(crossval::Args),
    Convert(convert::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Tag(args) => tag::run(args),
            Self::Stats(args) => stats::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Lexicon(args) => lexicon::run(args),
            Self::Train(args) => train::run(args),
            Self::Evaluate(args) => evaluate::run(args),
            Self::Crossval(args) => crossval::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
