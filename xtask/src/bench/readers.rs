//! The readers of bracketed trees and CoNLL-U, beside Python's.

use std::fs;

use anyhow::{Result, ensure};
use jonction_corpus::{self as corpus, Document, brackets, conllu};

use super::Bench;
use super::measure::time_call;
use super::results::{Results, Row, megabytes};
use crate::data::files_under;

type Reader = fn(&str) -> corpus::Result<Vec<Document>>;

pub fn run(bench: &Bench, results: &mut Results) -> Result<()> {
    let trees: Reader = |text| Ok(vec![brackets::read(text, "gum")?]);
    let words: Reader = |text| conllu::read(text, "ud");
    let file = tempfile::NamedTempFile::new_in(&bench.work)?;
    for (name, prefix, read, job, peer) in [
        (
            "GUM's bracketed trees",
            "gum/const/",
            trees,
            "nltk_trees",
            "NLTK",
        ),
        (
            "Sequoia's CoNLL-U",
            "ud/sequoia/fr_",
            words,
            "conllu_sentences",
            "conllu",
        ),
    ] {
        let mut files = files_under(prefix);
        files.retain(|file| !file.contains("_reddit_"));
        files.truncate(bench.size(files.len()).max(1));
        bench.data.fetch(&files)?;
        let texts = files
            .iter()
            .map(|file| Ok(bench.data.text(file)?.trim_end().to_owned() + "\n\n"));
        let text: String = texts.collect::<Result<_>>()?;
        fs::write(&file, &text)?;

        let (timing, documents) = time_call(bench.runs(), 1, || read(&text))?;
        let sentences: usize = documents?.iter().map(|d| d.sentences.len()).sum();
        let other = bench.python.measure(job, 1, bench.runs(), &[file.path()])?;
        ensure!(
            other.value == sentences as f64,
            "{peer} read other sentences"
        );
        let row = Row::new(
            format!("Read {} of {name}, 1 core", megabytes(text.len())),
            timing,
        );
        results.add(row.against(peer, other.seconds, Some(20.0)));
    }
    Ok(())
}
