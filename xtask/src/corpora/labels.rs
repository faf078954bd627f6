//! The project's own model-labelled passages, joined with the texts that they point into.

use std::collections::HashMap;
use std::fs::File;
use std::io::read_to_string;
use std::ops::Range;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use jonction_corpus::passages::{self, Passage, Unit};
use jonction_corpus::{Document, Sentence, Token, conllu, xml};

use super::read_each;
use crate::data::{Data, workspace};

/// A file of `xtask/data/labels`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LabelFile {
    FrenchTrain,
    FrenchDev,
    FrenchTest,
    FrenchSilver,
    EnglishSilver,
}

impl LabelFile {
    pub(super) fn passages(self) -> Result<Vec<Passage>> {
        let name = match self {
            Self::FrenchTrain => "fr-train.tsv",
            Self::FrenchDev => "fr-dev.tsv",
            Self::FrenchTest => "fr-test.tsv",
            Self::FrenchSilver => "fr-silver.tsv.gz",
            Self::EnglishSilver => "en-silver.tsv.gz",
        };
        let path = workspace().join("xtask/data/labels").join(name);
        let table = File::open(&path).and_then(|file| match name.ends_with(".gz") {
            true => read_to_string(GzDecoder::new(file)),
            false => read_to_string(file),
        });
        let table = table.with_context(|| format!("reading {}", path.display()))?;
        Ok(passages::read(&table, name)?)
    }
}

/// One document per source file and `genre`, with one sentence per passage, a blank line between
/// them, and the unit as its id. A passage that is a treebank's sentence keeps its tokens.
pub fn labelled(data: &Data, file: LabelFile) -> Result<Vec<Document>> {
    join_with_texts(data, &file.passages()?)
}

pub(super) fn join_with_texts(data: &Data, passages: &[Passage]) -> Result<Vec<Document>> {
    let by_file: Vec<_> = passages.chunk_by(|a, b| a.file == b.file).collect();
    data.fetch(&by_file.iter().map(|rows| &rows[0].file).collect::<Vec<_>>())?;
    read_each(&by_file, |rows| read_file(data, rows))
}

fn read_file(data: &Data, rows: &[Passage]) -> Result<Vec<Document>> {
    let file = &rows[0].file;
    let units = units(&data.text(file)?, &rows[0])?;
    let mut documents: Vec<Document> = Vec::new();
    for row in rows {
        let unit = units.get(&row.unit);
        let (text, tokens) = unit.with_context(|| format!("{file} has no {}", row.unit))?;
        let mut passage = row.document(text)?;
        let is_whole = passage.text == *text;
        passage.sentences = vec![Sentence {
            id: Some(row.unit.to_string()),
            span: 0..passage.text.len(),
            tokens: if is_whole { tokens.clone() } else { Vec::new() },
            tree: None,
        }];
        let genre = genre(row);
        let known = documents.iter().position(|d| d.metadata["genre"] == genre);
        let index = known.unwrap_or_else(|| {
            let mut document = Document::plain(format!("{file}#{genre}"), "");
            document.metadata.insert("genre".into(), genre.into());
            documents.push(document);
            documents.len() - 1
        });
        append(&mut documents[index], passage);
    }
    Ok(documents)
}

/// The text and tokens of every unit of the same kind as `row`'s.
fn units(text: &str, row: &Passage) -> Result<HashMap<Unit, (String, Vec<Token>)>> {
    let mut units = HashMap::new();
    match &row.unit {
        Unit::Line(_) => {
            let lines = text.lines().zip(1..);
            units.extend(lines.map(|(line, n)| (Unit::Line(n), (line.into(), Vec::new()))));
        }
        Unit::Element(name, _) => {
            let texts = xml::element_texts(text, name, &row.file)?
                .into_iter()
                .zip(1..);
            units.extend(texts.map(|(t, n)| (Unit::Element(name.clone(), n), (t, Vec::new()))));
        }
        Unit::Sentence(_) => {
            for document in conllu::read(text, &row.file)? {
                for Sentence {
                    id,
                    span,
                    mut tokens,
                    ..
                } in document.sentences
                {
                    for token in &mut tokens {
                        token.span = token.span.start - span.start..token.span.end - span.start;
                    }
                    let unit = Unit::Sentence(id.unwrap_or_default());
                    units.insert(unit, (document.text[span].into(), tokens));
                }
            }
        }
    }
    Ok(units)
}

fn genre(row: &Passage) -> &str {
    let mut folders = row.file.split('/');
    match (folders.next(), folders.next(), &row.unit) {
        (_, Some("sequoia"), Unit::Sentence(id)) => match id.split(['.', '-', '_']).next() {
            Some("Europar") => "parliament",
            Some("annodis") => "news",
            Some("emea") => "medical",
            _ => "wikipedia",
        },
        (Some("ud"), Some(treebank), _) => treebank,
        (Some("europarl"), ..) => "europarl",
        _ => "novels",
    }
}

fn append(document: &mut Document, mut passage: Document) {
    if !document.text.is_empty() {
        document.text.push_str("\n\n");
    }
    let offset = document.text.len();
    let shift = |span: &mut Range<usize>| *span = span.start + offset..span.end + offset;
    for sentence in &mut passage.sentences {
        shift(&mut sentence.span);
        sentence
            .tokens
            .iter_mut()
            .for_each(|token| shift(&mut token.span));
    }
    passage
        .labels
        .iter_mut()
        .flat_map(|label| &mut label.spans)
        .for_each(shift);
    document.text.push_str(&passage.text);
    document.sentences.append(&mut passage.sentences);
    document.labels.append(&mut passage.labels);
}
