//! Each stage from a model's file to a text's connectives, and training.

use std::fs;
use std::hint::black_box;

use criterion::{Criterion, Throughput};
use jonction::corpus::{Document, conll2015};
use jonction::{Language, Model, Tagger, TrainOptions};
use jonction_text::{Rules, Sentences, Word};

fn fixture(path: &str) -> String {
    fs::read_to_string(format!(
        "{}/../../fixtures/{path}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn for_each_sentence(text: &str, language: Language, mut visit: impl FnMut(&mut [Word])) {
    let mut sentences = Sentences::new(text, 0, Rules::for_language(language.code()));
    let mut words = Vec::new();
    while sentences.next_into(&mut words) {
        visit(black_box(&mut words));
    }
}

fn tagging(criterion: &mut Criterion, language: Language, text: &str) {
    let tagger = Tagger::builtin(language).unwrap();
    let bytes = tagger.model().to_bytes().unwrap();
    let mut group = criterion.benchmark_group(language.code());
    group.bench_function("load a model", |b| {
        b.iter(|| Tagger::new(Model::from_bytes(&bytes).unwrap()));
    });
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("detect", |b| b.iter(|| jonction::detect_language(text)));
    group.bench_function("tokenize", |b| {
        b.iter(|| for_each_sentence(text, language, |_| {}));
    });
    group.bench_function("tokenize and tag parts of speech", |b| {
        let pos = tagger.model().pos_tagger();
        b.iter(|| for_each_sentence(text, language, |words| pos.tag(words)));
    });
    let mut worker = tagger.worker();
    group.bench_function("tag", |b| b.iter(|| worker.tag(text)));
}

fn sample_corpus() -> Vec<Document> {
    let [parses, relations] =
        ["parses", "relations"].map(|name| fixture(&format!("sample/pdtb/{name}.json")));
    let raw = |id: &str| Ok(Some(fixture(&format!("sample/pdtb/raw/{id}"))));
    let (parses, relations) = ((&*parses, "parses"), (&*relations, "relations"));
    conll2015::read(Some(parses), Some(relations), &[], raw).unwrap()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let english = fixture("texts/en/essays/homework.txt");
    let french = fixture("texts/fr/essais/devoirs.txt");
    tagging(&mut criterion, Language::French, &french);
    tagging(&mut criterion, Language::English, &english);

    let documents = sample_corpus();
    let options = TrainOptions {
        language: "en".into(),
        ..TrainOptions::default()
    };
    criterion.bench_function("sample/train", |b| {
        b.iter(|| jonction::train(&documents, &options).unwrap());
    });
    criterion.final_summary();
}
