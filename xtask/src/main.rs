//! The project's chores: reproduce the paper, train the models, run the benchmarks.

fn main() {}
