//! The project's chores: reproduce the paper, train the models, run the benchmarks.

mod corpora;
mod data;
mod train;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Rebuild the embedded models
    Train(train::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Train(args) => train::run(&args),
    }
}
