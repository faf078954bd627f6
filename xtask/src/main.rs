//! The project's chores: reproduce the paper, train the models, run the benchmarks.

mod corpora;
mod data;

fn main() {}
