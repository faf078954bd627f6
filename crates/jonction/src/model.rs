//! A trained model, and its file.

use std::collections::BTreeMap;

use jonction_learn::Envelope;
use jonction_learn::packed::BinaryWeights;
use jonction_lexicon::Lexicon;
use jonction_text::PosTagger;
use serde::{Deserialize, Serialize};

use crate::cascade::Cascade;
use crate::{Error, TreeModel};

/// Weights are stored under hashes of features, so a change to a feature, to the tokenizer's keys
/// or to [`Parts`] needs a new version, and a way to go on reading this one.
const FILE: Envelope = Envelope::new(b"JONCTION", 1);

/// Everything that a [`Tagger`](crate::Tagger) needs for one language, as plain data.
#[derive(Debug, Clone, PartialEq)]
pub struct Model(pub(crate) Parts<'static>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parts<'a> {
    pub language: String,
    pub lexicon: Lexicon,
    /// What training saw of each entry of the lexicon.
    pub seen: Vec<Seen>,
    #[serde(borrow)]
    pub pos: PosTagger<'a>,
    #[serde(borrow)]
    pub cascade: Cascade<'a>,
    /// Scores each sense that a connective can have against the others.
    #[serde(borrow)]
    pub senses: BinaryWeights<'a>,
    /// Decides instead of the cascade in sentences that come with a constituency tree.
    pub trees: Option<TreeModel>,
}

/// Counts in the labelled documents.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seen {
    pub candidates: u32,
    pub uses: u32,
    pub senses: BTreeMap<String, u32>,
}

impl Model {
    /// Reads a model file, and checks it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Model, Error> {
        let Parts {
            language,
            lexicon,
            seen,
            pos,
            cascade,
            senses,
            trees,
        } = FILE.load(bytes)?;
        Ok(Model(Parts {
            language,
            lexicon,
            seen,
            pos: pos.into_owned(),
            cascade: cascade.into_owned(),
            senses: senses.into_owned(),
            trees,
        }))
    }

    /// How long a model file is, from its first 64 bytes, so that another file need not be read.
    pub fn file_length(start: &[u8]) -> Result<usize, Error> {
        Ok(FILE.length(start)?)
    }

    pub(crate) fn embedded(bytes: &'static [u8]) -> Result<Model, Error> {
        Ok(Model(FILE.load_trusted(bytes)?))
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        Ok(FILE.save(&self.0)?)
    }

    /// The code of its language.
    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// Its part-of-speech tagger.
    pub fn pos_tagger(&self) -> &PosTagger<'static> {
        &self.0.pos
    }

    /// The connectives that it looks for.
    pub fn lexicon(&self) -> &Lexicon {
        &self.0.lexicon
    }
}
