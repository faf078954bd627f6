//! From labelled documents to a [`Model`].

mod decision;
mod examples;
mod pos;
mod reader;
mod roles;
mod senses;
mod treebank_tags;
mod usage;

pub use decision::HeldBack;
use jonction_corpus::Document;
use jonction_features::tree::FeatureSet;
use jonction_lexicon::Lexicon;
use jonction_text::Tag;
use serde::Serialize;

use crate::finder::Finder;
use crate::model::Parts;
use crate::{Error, Model, Tagger, TreeModel};
use examples::Examples;

/// What to train from, besides the labelled documents. The default needs nothing else.
#[derive(Debug, Clone, Default)]
pub struct TrainOptions {
    /// The language's ISO 639-1 code. `fr` and `en` select their tokenizer rules; any other code, or
    /// none, gets general ones.
    pub language: String,
    /// The forms to look for, instead of those that the documents label.
    pub lexicon: Option<Lexicon>,
    /// A tagger to correct. Its language, lexicon, tags and threshold are kept, and its weights
    /// move only as far as the documents require.
    pub base: Option<Tagger>,
    /// Also trains on the documents' constituency trees, for tagging text that comes with trees.
    pub tree_features: Option<FeatureSet>,
    /// Documents labelled by another model, which count for less than the others. Their tags and
    /// dependencies, if any, count in full.
    pub silver: Vec<Document>,
    /// The tags that words can have.
    pub dictionary: Vec<(String, Tag)>,
}

/// What training saw, and how the model did on labelled text held back from it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TrainReport {
    /// The sentences of the labelled documents.
    pub sentences: usize,
    /// Their labelled spans.
    pub connectives: usize,
    /// Those of them that match no form of the lexicon, and so can never be found.
    pub unmatched: usize,
    /// The lexicon matches in the labelled documents.
    pub candidates: usize,
    /// Whether the model has a part-of-speech tagger.
    pub has_tagger: bool,
    /// Whether it has a recurrent network for doubtful candidates, which takes hundreds of labels.
    pub has_reader: bool,
    /// The least probability of a connective.
    pub threshold: f32,
    /// Exact-span scores by cross-validation, at that threshold; none with too little text, and on
    /// top of a base.
    pub held_back: Option<HeldBack>,
}

/// Trains a model for plain text on documents in any language that is written with spaces.
///
/// It learns a part-of-speech tagger if the documents have tags,
/// and senses if they have senses. The same input gives the same model.
pub fn train(
    documents: &[Document],
    options: &TrainOptions,
) -> Result<(Model, TrainReport), Error> {
    let base = options.base.as_ref().map(|tagger| &tagger.model().0);
    let mut lexicon = options
        .lexicon
        .clone()
        .unwrap_or_else(|| Lexicon::derive(documents));
    if let Some(base) = base {
        lexicon = base
            .lexicon
            .entries
            .iter()
            .cloned()
            .chain(lexicon.entries)
            .collect();
    }
    let finder = Finder::new(&lexicon, options.language())?;
    let pos = pos::train(documents, options);
    let examples = Examples::gather(documents, &options.silver, &finder, &pos);
    if examples.candidates.is_empty()
        || (base.is_none() && examples.candidates.iter().all(|c| c.label.is_none()))
    {
        return Err(Error::NothingToLearn);
    }
    let trees = options
        .tree_features
        .map(|set| TreeModel::train(documents, &lexicon, set))
        .transpose()?;
    let seen = senses::settle_inventory(&mut lexicon, &examples, base);
    let ((cascade, held_back), senses) = rayon::join(
        || usage::train(&examples, &finder, &lexicon, base.map(|base| &base.cascade)),
        || senses::train(&examples, &finder, &lexicon, base),
    );
    let labelled = || {
        examples
            .candidates
            .iter()
            .filter(|candidate| !examples.is_silver(candidate))
    };
    let report = TrainReport {
        sentences: examples.sentence_count,
        connectives: examples.label_count,
        unmatched: examples.unmatched(),
        candidates: labelled().count(),
        has_tagger: pos.whole.has_tags(),
        has_reader: cascade.reader.is_some(),
        threshold: cascade.decision.threshold,
        held_back,
    };
    let model = Parts {
        language: options.language().to_owned(),
        lexicon,
        seen,
        pos: pos.whole,
        cascade,
        senses,
        trees: trees.or_else(|| base?.trees.clone()),
    };
    Ok((Model(model), report))
}

impl TrainOptions {
    fn language(&self) -> &str {
        self.base
            .as_ref()
            .map_or(&self.language, |base| base.model().language())
    }
}
