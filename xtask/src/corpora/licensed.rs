//! The paper's own corpora, for those who hold them, and our samples in their formats.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jonction_corpus::{self as corpus, Document, conll2015, fdtb, ftb, xml};
use jonction_lexicon::Lexicon;
use walkdir::WalkDir;

use super::{Treebank, read_each};
use crate::data::workspace;

/// The paper's sections of the Wall Street Journal.
const SECTIONS: std::ops::RangeInclusive<u8> = 2..=22;

/// French: the FDTB's labels on the French Treebank's trees. Each is a folder or one XML file.
pub fn fdtb_treebank(labels: &Path, trees: &Path) -> Result<Treebank> {
    let mut articles = read_xml(labels, fdtb::read)?;
    let treebanks = read_xml(trees, |text, file| Ok(vec![ftb::read(text, file)?]))?;
    let unmatched = fdtb::attach(&mut articles, &treebanks);
    ensure!(
        articles
            .iter()
            .map(|article| article.sentences.len())
            .sum::<usize>()
            > unmatched.len(),
        "no sentence of {} has a tree in {}",
        labels.display(),
        trees.display()
    );
    Treebank::new(articles)
}

fn read_xml(
    path: &Path,
    read: fn(&str, &str) -> corpus::Result<Vec<Document>>,
) -> Result<Vec<Document>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let file = entry?.into_path();
        if file
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("xml"))
        {
            files.push(file);
        }
    }
    ensure!(!files.is_empty(), "{} holds no XML file", path.display());
    read_each(&files, |file| {
        let name = file.to_string_lossy();
        let bytes = fs::read(file).with_context(|| format!("reading {name}"))?;
        Ok(read(&xml::decode(&bytes, None, &name)?, &name)?)
    })
}

/// English: sections 2 to 22 of the PDTB, from a CoNLL-2015 folder or a folder of them, since the
/// shared task ships section 22 apart.
pub fn pdtb_treebank(folder: &Path) -> Result<Treebank> {
    let mut documents = Vec::new();
    for entry in WalkDir::new(folder)
        .max_depth(2)
        .follow_links(true)
        .sort_by_file_name()
    {
        let path = entry?.into_path();
        if conll2015::PARSES.iter().any(|name| path.ends_with(name)) {
            documents.extend(read_conll_2015(&path)?);
        }
    }
    documents.retain(|document| section(&document.id).is_some_and(|s| SECTIONS.contains(&s)));
    documents.sort_by(|a, b| a.id.cmp(&b.id));
    documents.dedup_by(|a, b| a.id == b.id);
    ensure!(
        !documents.is_empty(),
        "{} holds no parses.json with documents from wsj_0200 to wsj_2299",
        folder.display()
    );
    Ok(Treebank {
        lexicon: Lexicon::from_list(include_str!("../../data/pdtb-connectives.txt"))?,
        ..Treebank::new(documents)?
    })
}

fn section(id: &str) -> Option<u8> {
    id.strip_prefix("wsj_")?.get(..2)?.parse().ok()
}

fn read_conll_2015(parses: &Path) -> Result<Vec<Document>> {
    let mut names = conll2015::RELATIONS
        .iter()
        .map(|name| parses.with_file_name(name));
    let relations = names.find(|path| path.is_file());
    let relations =
        relations.with_context(|| format!("no relations.json beside {}", parses.display()))?;
    let raw = |id: &str| {
        let path = parses.with_file_name("raw").join(id);
        // A few raw files are not UTF-8, and the text can be rebuilt from the words.
        Ok(fs::read_to_string(path).ok())
    };
    let read = |path: &Path| {
        fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
    };
    Ok(conll2015::read(
        Some((&read(parses)?, &parses.to_string_lossy())),
        Some((&read(&relations)?, &relations.to_string_lossy())),
        &[],
        raw,
    )?)
}

/// The French sample of `fixtures/`, which needs no download.
pub fn french_sample() -> Result<Treebank> {
    let sample = workspace().join("fixtures/sample");
    fdtb_treebank(&sample.join("fdtb"), &sample.join("ftb"))
}

/// The English sample of `fixtures/`.
pub fn english_sample() -> Result<Treebank> {
    pdtb_treebank(&workspace().join("fixtures/sample/pdtb"))
}
