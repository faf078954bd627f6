//! The corpora as documents.

mod gum;
mod labels;
mod licensed;
#[cfg(test)]
mod tests;
mod treebank;

use anyhow::Result;
use jonction_corpus::{Document, conllu};
use rayon::prelude::*;

use crate::data::{Data, files_under};
pub use gum::{Split, disrpt_gum, gum};
pub use labels::{LabelFile, labelled};
pub use licensed::{english_sample, fdtb_treebank, french_sample, pdtb_treebank};
pub use treebank::{Treebank, gum_treebank, sequoia, sequoia_test};

/// The Universal Dependencies files whose paths start with `prefix`, such as `ud/ewt/` or
/// `ud/sequoia/fr_sequoia-ud-train`.
pub fn ud(data: &Data, prefix: &str) -> Result<Vec<Document>> {
    let mut files = files_under(prefix);
    files.retain(|file| file.ends_with(".conllu"));
    anyhow::ensure!(
        !files.is_empty(),
        "the manifest has no treebank at {prefix}"
    );
    read_conllu(data, &files)
}

fn read_conllu(data: &Data, files: &[impl AsRef<str> + Sync]) -> Result<Vec<Document>> {
    data.fetch(files)?;
    read_each(files, |file| {
        Ok(conllu::read(&data.text(file.as_ref())?, file.as_ref())?)
    })
}

/// Reads in parallel, and keeps the order.
fn read_each<T: Sync>(
    items: &[T],
    read: impl Fn(&T) -> Result<Vec<Document>> + Sync + Send,
) -> Result<Vec<Document>> {
    let documents: Vec<_> = items.par_iter().map(read).collect::<Result<_>>()?;
    Ok(documents.into_iter().flatten().collect())
}
