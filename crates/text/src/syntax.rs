//! A trained tagger and parser.

use jonction_learn::packed::ClassWeights;
use serde::{Deserialize, Serialize};

use crate::vocabulary::Vocabulary;
use crate::{ParserState, Word, parser, tagger};

/// Gives words their profiles, tags and heads. It can borrow its tables from a model's bytes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Syntax<'a> {
    #[serde(borrow)]
    pub(crate) vocabulary: Vocabulary<'a>,
    #[serde(borrow)]
    pub(crate) tagger: Option<ClassWeights<'a>>,
    #[serde(borrow)]
    pub(crate) parser: Option<ClassWeights<'a>>,
}

impl Syntax<'_> {
    /// Sets the profile of each word of a sentence, and its tag if the treebank had tags.
    pub fn tag(&self, words: &mut [Word]) {
        self.vocabulary.look_up(words);
        if let Some(weights) = &self.tagger {
            tagger::tag(weights, words);
        }
    }

    /// Sets the head and relation of each word of a tagged sentence, if the treebank had them.
    pub fn parse(&self, words: &mut [Word], state: &mut ParserState) {
        if let Some(weights) = &self.parser {
            parser::parse(weights, words, state);
        }
    }

    /// Whether [`Syntax::tag`] sets tags.
    pub fn has_tagger(&self) -> bool {
        self.tagger.is_some()
    }

    /// Whether [`Syntax::parse`] does anything.
    pub fn has_parser(&self) -> bool {
        self.parser.is_some()
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> Syntax<'static> {
        Syntax {
            vocabulary: self.vocabulary.into_owned(),
            tagger: self.tagger.map(ClassWeights::into_owned),
            parser: self.parser.map(ClassWeights::into_owned),
        }
    }
}
