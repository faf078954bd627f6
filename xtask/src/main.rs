//! The project's chores: reproduce the paper, train the models, run the benchmarks.

mod bench;
mod corpora;
mod data;
mod reproduce;
mod train;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    Reproduce(reproduce::Args),
    /// Rebuild the embedded models
    Train(train::Args),
    Bench(bench::Args),
    /// Download every corpus that is not on disk, into target/data
    Fetch(data::DataArgs),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Reproduce(args) => reproduce::run(&args),
        Task::Train(args) => train::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Fetch(args) => data::Data::new(&args)?.fetch(&data::files_under("")),
    }
}
