//! Part 2: the paper's pipeline, from a treebank and its labels to the same tables.

use std::path::PathBuf;

use anyhow::Result;
use jonction::experiment::Dataset;
use jonction::instances::Instances;
use jonction_features::tree::FeatureSet;
use rayon::prelude::*;
use serde_json::json;

use super::findings::Findings;
use super::study::{self, Origin, Study};
use crate::corpora::{self, Treebank};
use crate::data::Data;

const STEPS: &str = "Trees and labels are converted to the CoNLL-2015 format and read back. Every match of the lexicon is a \
    candidate, described by the six features as the paper's text defines them, and the same cross-validation follows.";

/// The paper's own corpora, for those who hold them.
#[derive(clap::Args)]
#[command(next_help_heading = "Licensed corpora")]
pub struct Licensed {
    /// The French Discourse Treebank's XML
    #[arg(long, value_name = "DIR", requires = "ftb")]
    fdtb: Option<PathBuf>,
    /// The French Treebank's XML
    #[arg(long, value_name = "DIR", requires = "fdtb")]
    ftb: Option<PathBuf>,
    /// The PDTB in the CoNLL-2015 format; sections 2 to 22 are used
    #[arg(long, value_name = "DIR")]
    pdtb: Option<PathBuf>,
}

impl Licensed {
    pub fn load(&self) -> Result<Vec<Corpus>> {
        let mut loaded = Vec::new();
        if let (Some(labels), Some(trees)) = (&self.fdtb, &self.ftb) {
            loaded.push(Corpus::new(
                Origin::FDTB,
                corpora::fdtb_treebank(labels, trees)?,
            ));
        }
        if let Some(folder) = &self.pdtb {
            loaded.push(Corpus::new(Origin::PDTB, corpora::pdtb_treebank(folder)?));
        }
        Ok(loaded)
    }
}

/// A labelled treebank, and its name.
pub struct Corpus {
    pub origin: Origin,
    treebank: Treebank,
}

impl Corpus {
    fn new(origin: Origin, treebank: Treebank) -> Self {
        Self { origin, treebank }
    }

    fn instances(&self, features: FeatureSet) -> Result<Instances> {
        Ok(Instances::extract(
            &self.treebank.documents,
            &self.treebank.lexicon,
            features,
        )?)
    }

    pub fn dataset(&self, features: FeatureSet) -> Result<Dataset> {
        Ok(self.instances(features)?.try_into()?)
    }

    /// The paper's experiments, and the number of labels that no candidate matches.
    fn study(&self) -> Result<(Study, usize)> {
        let instances = self.instances(FeatureSet::PAPER)?;
        let unmatched = instances.unmatched;
        let tokens = self
            .treebank
            .documents
            .iter()
            .flat_map(|document| document.tokens());
        let words = tokens
            .filter(|token| token.form.contains(char::is_alphanumeric))
            .count();
        Ok((
            Study::run(self.origin, instances.try_into()?, Some(words))?,
            unmatched,
        ))
    }
}

pub fn free(data: &Data) -> Result<Vec<Corpus>> {
    let (french, english) = (corpora::sequoia(data)?, corpora::gum_treebank(data)?);
    Ok(vec![
        Corpus::new(Origin::french("Sequoia"), french),
        Corpus::new(Origin::english("GUM"), english),
    ])
}

pub fn sample() -> Result<Vec<Corpus>> {
    Ok(vec![
        Corpus::new(Origin::french("sample"), corpora::french_sample()?),
        Corpus::new(Origin::english("sample"), corpora::english_sample()?),
    ])
}

pub fn describe_free(corpora: &[Corpus], findings: &mut Findings) -> Result<()> {
    if corpora.is_empty() {
        return Ok(());
    }
    findings.report.section("The pipeline on free corpora").paragraph(
        "French is the Sequoia treebank with this project's **model-labelled** connectives, so its scores measure agreement \
         with those labels. English is GUM, with automatic trees and the GDTB team's labels. The lexicon is every connective \
         that the corpus labels. These are other corpora than the paper's, so its figures are not shown.",
    );
    describe(corpora, &["free"], findings).map(drop)
}

pub fn describe_licensed(corpora: &[Corpus], findings: &mut Findings) -> Result<()> {
    if !corpora.is_empty() {
        findings.report.section("The pipeline on the licensed corpora").paragraph(
            "These tables come from the folders given on the command line. The paper's figures are in brackets, but are not \
             checked, since the authors' program finds candidates and computes two features otherwise than their text says.",
        );
        describe(corpora, &["licensed"], findings)?;
    }
    Ok(())
}

/// Tables 1 to 9 of some corpora, whose figures go in results.json under `keys`.
pub fn describe(corpora: &[Corpus], keys: &[&str], findings: &mut Findings) -> Result<Vec<Study>> {
    let (studies, unmatched): (Vec<_>, Vec<_>) = corpora
        .par_iter()
        .map(Corpus::study)
        .collect::<Result<_>>()?;
    let mut losses = Vec::new();
    for (Corpus { origin, treebank }, unmatched) in corpora.iter().zip(unmatched) {
        let without_tree = treebank.left_out;
        losses.push(format!("{}: sentences left out for want of a tree, {without_tree}; labelled spans that no candidate matches, and so not scored, {unmatched}.", origin.name()));
        let counts =
            json!({ "sentences_without_tree": without_tree, "unmatched_labels": unmatched });
        findings.record(&[keys, &["left_out", origin.language]].concat(), counts);
    }
    findings.report.paragraph(STEPS).list(losses);
    study::describe(&studies, keys, findings);
    Ok(studies)
}
