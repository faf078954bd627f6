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

use crate::data::Data;
pub use gum::{Split, disrpt_gum, gum};
pub use labels::{LabelFile, labelled};
pub use licensed::{english_sample, fdtb_treebank, french_sample, pdtb_treebank};
pub use treebank::{Treebank, gum_treebank, sequoia, sequoia_test};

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
