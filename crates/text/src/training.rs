//! Trains a [`PosTagger`] from a treebank, running text and a dictionary.

use jonction_learn::online::Schedule;
use jonction_learn::packed::combine;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::vocabulary::{Vocabulary, VocabularyBuilder};
use crate::{Key, PosTagger, Tag, Word, tagger};

// The capacities keep the French and English models under 8 MB together.
const VOCABULARY_CAPACITY: usize = 100_000;
const SCHEDULE: Schedule = Schedule {
    open_epochs: 4,
    closed_epochs: 3,
    capacity: 20_000,
};
/// Enough for a tagger that only has to tell each word's usual tags.
const DRAFT: Schedule = Schedule {
    open_epochs: 3,
    closed_epochs: 0,
    capacity: usize::MAX,
};

const FOLDS: usize = 4;
/// Neighbouring sentences share a topic, so they share a fold.
const SENTENCES_IN_A_BLOCK: usize = 50;

/// What a [`PosTagger`] learns from. Any part can be empty.
#[derive(Debug, Default)]
pub struct PosCorpus {
    /// Sentences with their true tags.
    pub treebank: Vec<Vec<Word>>,
    /// Other sentences, for word clusters and each word's usual tags.
    pub text: Vec<Vec<Word>>,
    /// The tags that each word can have.
    pub dictionary: Vec<(Key, Tag)>,
    /// Spellings that stand for another word when they are not words themselves (*apres*, *après*).
    pub aliases: FxHashMap<Key, Key>,
}

/// A [`PosTagger`], with copies that each missed a part of the treebank.
///
/// A tagger is too good on the sentences that it learnt from. Whatever learns from its tags
/// must see the mistakes that it makes on new text.
#[derive(Debug)]
pub struct TrainedPosTagger {
    /// The tagger trained on everything.
    pub whole: PosTagger<'static>,
    partial: Vec<PosTagger<'static>>,
    folds: FxHashMap<Key, usize>,
}

impl TrainedPosTagger {
    /// A tagger that did not learn from this sentence.
    pub fn unaware_of(&self, words: &[Word]) -> &PosTagger<'static> {
        self.folds
            .get(&sentence_key(words))
            .and_then(|&fold| self.partial.get(fold))
            .unwrap_or(&self.whole)
    }
}

impl From<PosTagger<'static>> for TrainedPosTagger {
    /// For a tagger that learnt from other text.
    fn from(whole: PosTagger<'static>) -> Self {
        TrainedPosTagger {
            whole,
            partial: Vec::new(),
            folds: FxHashMap::default(),
        }
    }
}

fn sentence_key(words: &[Word]) -> Key {
    words.iter().fold(0, |key, word| combine(key, word.key))
}

fn slices(sentences: &[Vec<Word>]) -> impl Iterator<Item = &[Word]> + Clone {
    sentences.iter().map(Vec::as_slice)
}

impl PosCorpus {
    /// Trains the vocabulary, then the taggers.
    pub fn train(mut self) -> TrainedPosTagger {
        let vocabulary = self.vocabulary();
        let mut folds = FxHashMap::default();
        for (index, words) in self.treebank.iter_mut().enumerate() {
            vocabulary.look_up(words);
            folds
                .entry(sentence_key(words))
                .or_insert(index / SENTENCES_IN_A_BLOCK % FOLDS);
        }
        let without = |left_out: usize| {
            let kept: Vec<_> = slices(&self.treebank)
                .filter(|words| folds[&sentence_key(words)] != left_out)
                .collect();
            PosTagger {
                vocabulary: vocabulary.clone(),
                weights: (!kept.is_empty()).then(|| tagger::train(&kept, SCHEDULE)),
            }
        };
        let mut partial: Vec<_> = (0..FOLDS + 1).into_par_iter().map(without).collect();
        TrainedPosTagger {
            whole: partial.remove(FOLDS),
            partial,
            folds,
        }
    }

    /// A draft tagger reads the running text, so that the real one knows words that the treebank lacks.
    fn vocabulary(&mut self) -> Vocabulary<'static> {
        let mut builder = VocabularyBuilder::new(
            slices(&self.treebank).chain(slices(&self.text)),
            &self.dictionary,
        );
        if !self.treebank.is_empty() {
            let vocabulary = builder.build(usize::MAX, &self.aliases);
            self.treebank
                .par_iter_mut()
                .for_each(|words| vocabulary.look_up(words));
            let weights = Some(tagger::train(
                &slices(&self.treebank).collect::<Vec<_>>(),
                DRAFT,
            ));
            let draft = PosTagger {
                vocabulary,
                weights,
            };
            self.text.par_iter_mut().for_each(|words| draft.tag(words));
            // Given enough of it, running text is the better source: it shows the tagger's own mistakes.
            let tagged = if self.text.len() < self.treebank.len() {
                &self.treebank
            } else {
                &self.text
            };
            builder.note_usual_tags(slices(tagged));
            builder.note_only_tags(
                slices(&self.treebank),
                slices(&self.treebank).chain(slices(&self.text)),
            );
        }
        builder.build(VOCABULARY_CAPACITY, &self.aliases)
    }
}
