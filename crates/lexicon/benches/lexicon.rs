//! Compiling a lexicon, and searching a text with it.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use jonction_lexicon::{Entry, Lexicon, Matcher};
use jonction_text::{Key, key};

const SENTENCE: &str = "Le meunier ferme la vanne et rentre au village parce que la rivière monte \
    , mais la roue tourne jusqu' à ce que la nuit tombe .";

/// About as many forms as the French lexicon has.
fn lexicon() -> Lexicon {
    let real = ["et", "mais", "parce que", "jusqu' à ce que"].map(String::from);
    let made_up = (0..600).map(|n| format!("en mot{n} {}", ["que", "de", "cas"][n % 3]));
    real.into_iter()
        .chain(made_up)
        .map(|form| Entry::new(&form))
        .collect()
}

fn keys(text: &str) -> Vec<Key> {
    text.split(' ').map(key).collect()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let lexicon = lexicon();
    criterion.bench_function("matcher/build", |b| {
        b.iter(|| Matcher::with_splitter(&lexicon, keys));
    });
    let (sentence, mut found) = (keys(SENTENCE), Vec::new());
    let mut group = criterion.benchmark_group("matcher");
    group.throughput(Throughput::Elements(sentence.len() as u64));
    let matcher = Matcher::with_splitter(&lexicon, keys).unwrap();
    group.bench_function("find_keys", |b| {
        b.iter(|| matcher.find_keys(black_box(&sentence), &mut found));
    });
    let matcher = Matcher::new(&lexicon).unwrap();
    group.bench_function("candidates", |b| {
        b.iter(|| matcher.candidates(black_box(SENTENCE).split(' ')));
    });
    group.finish();
    criterion.final_summary();
}
