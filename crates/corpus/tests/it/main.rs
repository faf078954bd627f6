//! Each format's behaviour, then properties of them all, then the real corpora.
#![allow(
    clippy::single_range_in_vec_init,
    reason = "a label's spans are often one range"
)]

mod arff;
mod candidates;
mod conllu;
mod generate;
mod markup;
mod properties;
mod real;
mod records;
mod standoff;
mod trees;

use std::io::{self, Cursor, Write};

use jonction_corpus::{Corpus, Document, ReadOptions, Result, group};

/// Each label as its words, with ` … ` between parts, then `=` and its senses if it has any.
fn labels(document: &Document) -> Vec<String> {
    let show = |label: &jonction_corpus::Label| {
        let parts: Vec<_> = label
            .spans
            .iter()
            .map(|span| &document.text[span.clone()])
            .collect();
        let equals = if label.senses.is_empty() { "" } else { "=" };
        format!("{}{equals}{}", parts.join(" … "), label.senses.join("+"))
    };
    document.labels.iter().map(show).collect()
}

/// The text under each token, with `|` between them.
fn surfaces(document: &Document) -> String {
    let spans = document
        .tokens()
        .map(|token| &document.text[token.span.clone()]);
    spans.collect::<Vec<_>>().join("|")
}

#[track_caller]
fn fails_with<T: std::fmt::Debug>(result: Result<T>, start: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

/// Reads files that are in memory as a command would read a folder of them.
fn read_files(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<Vec<Corpus>> {
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_ref()).collect();
    let load = |name: &str| match names.iter().position(|known| *known == name) {
        Some(index) => Ok(files[index].1.as_ref().to_vec()),
        None => Err(io::ErrorKind::NotFound.into()),
    };
    let options = ReadOptions::default();
    group(&names, &options, load)
        .iter()
        .map(|group| group.read(&options, load))
        .collect()
}

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file(
            "word/document.xml",
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}
