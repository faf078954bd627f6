//! Trees with labels, prepared as the paper prepared them: through the CoNLL-2015 format.

use std::collections::HashMap;

use anyhow::Result;
use jonction_corpus::align::{attach, signature};
use jonction_corpus::{Document, brackets, conll2015, fdtb, ftb, pipe, xml};
use jonction_lexicon::Lexicon;

use super::gum::document_ids;
use super::labels::join_with_texts;
use super::{LabelFile, Split, read_each};
use crate::data::{Data, files_under};

/// What the paper's pipeline starts from.
#[derive(Debug)]
pub struct Treebank {
    /// Every sentence has a tree.
    pub documents: Vec<Document>,
    /// The connectives that are labelled at least once, without modifiers.
    pub lexicon: Lexicon,
    /// The sentences left out, with their labels, for want of a tree.
    pub left_out: usize,
}

impl Treebank {
    pub(super) fn new(mut documents: Vec<Document>) -> Result<Self> {
        let left_out = documents.iter_mut().map(keep_parsed).sum();
        // CoNLL-2015 has no field for the head of a connective.
        let lexicon = Lexicon::derive_heads(&documents);
        let documents = read_each(&documents, through_conll_2015)?;
        Ok(Self {
            documents,
            lexicon,
            left_out,
        })
    }
}

fn through_conll_2015(document: &Document) -> Result<Vec<Document>> {
    let files = conll2015::write(std::slice::from_ref(document));
    let file = |index: usize| {
        files
            .get(index)
            .map(|(name, text)| (text.as_str(), name.as_str()))
    };
    let raw = |_: &str| Ok(file(2).map(|(text, _)| text.to_owned()));
    Ok(conll2015::read(file(0), file(1), &[], raw)?)
}

/// Removes and counts the sentences that have no tree. Their labels go, and spaces replace them.
fn keep_parsed(document: &mut Document) -> usize {
    let unparsed: Vec<_> = document
        .sentences
        .extract_if(.., |s| s.tree.is_none())
        .collect();
    for sentence in &unparsed {
        let span = &sentence.span;
        document
            .text
            .replace_range(span.clone(), &" ".repeat(span.len()));
        document
            .labels
            .retain(|label| !label.spans.iter().any(|s| span.contains(&s.start)));
    }
    unparsed.len()
}

/// French: Sequoia's trees, with the project's model-labelled connectives.
pub fn sequoia(data: &Data) -> Result<Treebank> {
    let files = [
        LabelFile::FrenchTrain,
        LabelFile::FrenchDev,
        LabelFile::FrenchTest,
    ];
    Treebank::new(sequoia_with_trees(data, &files)?)
}

/// The Sequoia sentences of the French test labels that have a tree, in their own spelling.
pub fn sequoia_test(data: &Data) -> Result<Vec<Document>> {
    let mut documents = sequoia_with_trees(data, &[LabelFile::FrenchTest])?;
    for document in &mut documents {
        keep_parsed(document);
    }
    Ok(documents)
}

fn sequoia_with_trees(data: &Data, labels: &[LabelFile]) -> Result<Vec<Document>> {
    let mut passages = Vec::new();
    for file in labels {
        passages.extend(file.passages()?);
    }
    passages.retain(|passage| passage.file.starts_with("ud/sequoia/"));
    let mut documents = join_with_texts(data, &passages)?;

    let mut files = files_under("sequoia-trees/");
    files.retain(|file| file.ends_with(".xml"));
    data.fetch(&files)?;
    let treebanks = read_each(&files, |file| {
        Ok(vec![ftb::read(
            &xml::decode(&data.bytes(file)?, None, file)?,
            file,
        )?])
    })?;

    // The two releases number some sentences differently, so the text decides where it can.
    let mut ids = HashMap::new();
    for Document {
        text, sentences, ..
    } in &treebanks
    {
        ids.extend(
            sentences
                .iter()
                .map(|s| (signature(&text[s.span.clone()]), &s.id)),
        );
    }
    for Document {
        text, sentences, ..
    } in &mut documents
    {
        for sentence in sentences {
            sentence.id = match ids.get(&signature(&text[sentence.span.clone()])) {
                Some(&id) => id.clone(),
                None => sentence.id.as_deref().and_then(older_id),
            };
        }
    }
    fdtb::attach(&mut documents, &treebanks);
    Ok(documents)
}

/// `Europar.550-11` for `sent:Europar.550_00011`.
fn older_id(unit: &str) -> Option<String> {
    let (source, number) = unit.strip_prefix("sent:")?.rsplit_once('_')?;
    Some(format!("{source}-{}", number.trim_start_matches('0')))
}

/// English: GUM's automatic trees, with the connectives of its PDTB files, over all its splits.
pub fn gum_treebank(data: &Data) -> Result<Treebank> {
    let mut files = Vec::new();
    for split in [Split::Train, Split::Dev, Split::Test] {
        files.extend(document_ids(data, split)?.iter().map(|id| {
            [
                format!("gum/pdtb/gold/00/{id}"),
                format!("gum/pdtb/raw/00/{id}"),
                format!("gum/const/{id}.ptb"),
            ]
        }));
    }
    data.fetch(files.as_flattened())?;
    Treebank::new(read_each(&files, |[relations, raw, trees]| {
        let mut document = pipe::read(&data.text(relations)?, relations, &data.text(raw)?)?;
        attach(
            &mut document,
            brackets::read(&data.text(trees)?, trees)?,
            trees,
        )?;
        Ok(vec![document])
    })?)
}
