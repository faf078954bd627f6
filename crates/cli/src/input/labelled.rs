//! Input for the commands that learn from labels or score against them.

use std::path::Path;

use anyhow::{Result, ensure};
use jonction_corpus::{Document, Format};

use super::{Input, Loaded};
use crate::failures::warn;

impl Input {
    /// As [`Input::documents`], for work that takes every unlabelled word for a look-alike. A file
    /// whose format holds no labels is refused or, if it was only found in a folder, left out.
    pub fn labelled(&self, output: Option<&Path>) -> Result<Vec<Document>> {
        let loaded = self.load_all(output)?.into_iter();
        let (labelled, others): (Vec<_>, Vec<_>) =
            loaded.partition(|file| file.format.holds_labels());
        for Loaded { source, format, .. } in others {
            let formats = Format::ALL
                .into_iter()
                .filter(|format| format.holds_labels());
            ensure!(
                source.in_folder && !labelled.is_empty(),
                "{source} was read as {format}, which holds no labels; the labelled formats are {}",
                formats.map(Format::name).collect::<Vec<_>>().join(", ")
            );
            warn(format!(
                "{source} was left out, since {format} holds no labels"
            ));
        }
        let says_something =
            |document: &Document| !document.labels.is_empty() || document.judged.is_some();
        let silent = labelled
            .iter()
            .filter(|file| !file.documents.iter().any(says_something));
        let silent: Vec<_> = silent.map(|file| file.source.to_string()).collect();
        if let Some(first) = silent.first() {
            let files = match silent.len() {
                1 => first.clone(),
                count => format!("{first} and {} more files", count - 1),
            };
            ensure!(
                silent.len() < labelled.len(),
                "no connective is labelled in {files}"
            );
            warn(format!(
                "no connective is labelled in {files}, so every candidate there counts as a look-alike"
            ));
        }
        ensure!(!labelled.is_empty(), "there is no labelled file to read");
        Self::readable(labelled)
    }
}
