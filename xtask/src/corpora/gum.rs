//! English: GUM, and DISRPT's copy of it. Reddit's documents have no text, and are left out.

use anyhow::Result;
use jonction_corpus::Document;

use super::read_conllu;
use crate::data::Data;

/// A part of GUM.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Train,
    Dev,
    Test,
}

impl Split {
    fn name(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Dev => "dev",
            Self::Test => "test",
        }
    }
}

fn has_text(id: &str) -> bool {
    !id.starts_with("GUM_reddit_")
}

pub(super) fn document_ids(data: &Data, split: Split) -> Result<Vec<String>> {
    let splits = data.text("gum/splits.md")?;
    let heading = format!("## {}", split.name());
    let section = splits
        .lines()
        .skip_while(|line| line.trim() != heading)
        .skip(1);
    let section = section.take_while(|line| !line.starts_with('#'));
    let ids = section.filter_map(|line| line.trim().strip_prefix("* "));
    Ok(ids.filter(|id| has_text(id)).map(Into::into).collect())
}

/// GUM's plain text, with its tokens, dependencies, connectives and senses, and a `genre`.
pub fn gum(data: &Data, split: Split) -> Result<Vec<Document>> {
    let ids = document_ids(data, split)?;
    let files: Vec<_> = ids
        .iter()
        .map(|id| format!("gum/dep/{id}.conllu"))
        .collect();
    read_conllu(data, &files)
}

/// The dev or test documents with the shared task's spans, which have no senses.
pub fn disrpt_gum(data: &Data, split: Split) -> Result<Vec<Document>> {
    let file = format!("disrpt/eng.pdtb.gum/eng.pdtb.gum_{}.conllu", split.name());
    let mut documents = read_conllu(data, &[file])?;
    documents.retain(|document| has_text(&document.id));
    Ok(documents)
}
