//! A labelled corpus as a table of features.

use anyhow::{Result, ensure};
use jonction::instances::Instances;
use jonction::{FeatureSet, Lexicon};
use jonction_corpus::arff::{self, Layout};

use super::{Args, tokenise};
use crate::failures::warn;
use crate::output;
use crate::training::read_lexicon;

pub fn export(args: &Args) -> Result<()> {
    let path = args.output.as_deref();
    output::spare(args.lexicon.as_deref(), path)?;
    let lexicon = args.lexicon.as_deref().map(read_lexicon).transpose()?;
    let mut documents = args.input.labelled(path)?;
    tokenise(&mut documents, args.lang.as_deref());
    let lexicon = lexicon.unwrap_or_else(|| Lexicon::derive_heads(&documents));
    let features = args.features.unwrap_or(FeatureSet::PAPER);
    let Instances {
        table,
        rows,
        unmatched,
        without_tree,
    } = Instances::extract(&documents, &lexicon, features)?;

    ensure!(
        !rows.is_empty(),
        "no form of the lexicon occurs in the input"
    );
    if features.names().len() > 1 && without_tree > 0 {
        ensure!(
            without_tree < rows.len(),
            "the `{features}` features need constituency trees, and the input has none; name the trees too, or use --features conn"
        );
        warn(format!(
            "candidates whose sentence has no tree: {without_tree}"
        ));
    }
    if unmatched > 0 {
        warn(format!(
            "labels that match no form of the lexicon, and have no row: {unmatched}"
        ));
    }
    output::write(path, arff::write(&table, Layout::Dense))
}
