//! Describing a candidate by each feature set.

use std::hint::black_box;

use criterion::Criterion;
use jonction_corpus::brackets;
use jonction_features::tree::{Family, FeatureSet, Occurrence};

const TREE: &str = "(S (NP (DT The) (NN keeper)) (VP (VP (VBD lit) (NP (DT the) (NN lamp))) \
    (CC and) (VP (VBD climbed) (PRT (RP down)))) (. .))";

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let document = brackets::read(TREE, "bench.ptb").unwrap();
    let occurrence = Occurrence {
        sentence: &document.sentences[0],
        parts: std::slice::from_ref(&(5..6)),
        connective: "and",
    };
    let singles = Family::ALL.map(FeatureSet::new);
    for set in singles.into_iter().chain([FeatureSet::PAPER.with_pairs()]) {
        criterion.bench_function(&format!("tree/{set}"), |b| {
            b.iter(|| set.values(black_box(&occurrence)));
        });
    }
    criterion.final_summary();
}
