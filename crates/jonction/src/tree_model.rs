//! The paper's classifier, trained once and kept.

use std::collections::BTreeMap;

use jonction_corpus::Document;
use jonction_features::tree::{FeatureSet, Occurrence};
use jonction_learn::{FitOptions, sigmoid};
use jonction_lexicon::Lexicon;
use serde::{Deserialize, Serialize};

use crate::experiment::{Dataset, Error};
use crate::instances::Instances;

/// A maxent model that judges a candidate by its place in a constituency tree.
///
/// ```
/// use jonction::TreeModel;
/// use jonction::corpus::{Label, brackets};
/// use jonction_features::tree::{FeatureSet, Occurrence};
/// use jonction_lexicon::Lexicon;
///
/// let tree = "(S (NP (NNP Al) (CC and) (NNP Jo)) (VP (VP (VBD ate)) (CC and) (VP (VBD left))))";
/// let mut document = brackets::read(tree, "a.ptb")?;
/// document.labels.push(Label::at(14..17));
/// let model = TreeModel::train(&[document], &Lexicon::from_list("and")?, FeatureSet::PAPER)?;
///
/// let new = brackets::read("(S (NP (NNP Ed)) (VP (VP (VBD sat)) (CC and) (VP (VBD read))))", "b.ptb")?;
/// let candidate = Occurrence { sentence: &new.sentences[0], parts: &[2..3], connective: "and" };
/// assert!(model.probability(&candidate) > 0.6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TreeModel {
    features: FeatureSet,
    /// For each of the set's columns, the weight of each value.
    weights: Vec<BTreeMap<String, f32>>,
    bias: f32,
}

impl TreeModel {
    /// Trains on the matches of `lexicon` in labelled documents with trees.
    pub fn train(
        documents: &[Document],
        lexicon: &Lexicon,
        features: FeatureSet,
    ) -> Result<Self, Error> {
        Self::from_dataset(
            &Instances::extract(documents, lexicon, features)?.try_into()?,
            features,
        )
    }

    /// Trains on a table that has a column for each of `features`, such as the authors' files with
    /// [`FeatureSet::PROGRAM`].
    pub fn from_dataset(dataset: &Dataset, features: FeatureSet) -> Result<Self, Error> {
        let columns = dataset.columns_of(features)?;
        let model = dataset
            .sample(&columns, false)
            .fit(&FitOptions::default())
            .model;
        let mut weights = model.weights.iter().map(|&weight| weight as f32);
        let weights = columns.iter().map(|&column| {
            let values = dataset.features()[column].values.iter().cloned();
            values.zip(weights.by_ref()).collect()
        });
        Ok(Self {
            features,
            weights: weights.collect(),
            bias: model.bias as f32,
        })
    }

    /// The features that it looks at.
    pub fn features(&self) -> FeatureSet {
        self.features
    }

    /// The probability that a candidate is in discourse use.
    pub fn probability(&self, candidate: &Occurrence) -> f32 {
        self.probability_of(&self.features.values(candidate))
    }

    /// The same from the candidate's value in each column, for callers who rewrite them first.
    /// A value that training never met weighs nothing.
    pub fn probability_of(&self, values: &[impl AsRef<str>]) -> f32 {
        let columns = self.weights.iter().zip(values);
        let known = columns.filter_map(|(weights, value)| weights.get(value.as_ref()));
        sigmoid((self.bias + known.sum::<f32>()).into()) as f32
    }
}
