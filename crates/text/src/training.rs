//! Trains a [`Syntax`] from a treebank, running text and a dictionary.

use jonction_learn::online::Schedule;
use jonction_learn::packed::{ClassWeights, combine};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::vocabulary::VocabularyBuilder;
use crate::{Key, Relation, Syntax, Tag, Word, parser, tagger};

// The capacities keep the French and English models under 8 MB together.
const VOCABULARY_CAPACITY: usize = 100_000;
const TAGGER: Schedule = Schedule {
    open_epochs: 4,
    closed_epochs: 3,
    capacity: 18_000,
};
const PARSER: Schedule = Schedule {
    open_epochs: 6,
    closed_epochs: 4,
    capacity: 44_000,
};
/// Enough for a tagger that only has to tell each word's usual tags.
const DRAFT_TAGGER: Schedule = Schedule {
    open_epochs: 3,
    closed_epochs: 0,
    capacity: usize::MAX,
};

const FOLDS: usize = 4;
/// Neighbouring sentences share a topic, so they share a fold.
const SENTENCES_IN_A_BLOCK: usize = 50;

/// What a [`Syntax`] learns from. Any part can be empty.
#[derive(Debug, Default)]
pub struct SyntaxCorpus {
    /// Sentences with their true tags. The parser learns from those that have a root.
    pub treebank: Vec<Vec<Word>>,
    /// Other sentences, for word clusters and each word's usual tags.
    pub text: Vec<Vec<Word>>,
    /// The tags that each word can have.
    pub dictionary: Vec<(Key, Tag)>,
    /// Spellings that stand for another word when they are not words themselves (*apres*, *après*).
    pub aliases: FxHashMap<Key, Key>,
}

/// A [`Syntax`], with copies that each missed a part of the treebank.
///
/// A model is too good on the sentences that it learnt from. Whatever learns from its output
/// must see the mistakes that it makes on new text.
#[derive(Debug, Serialize, Deserialize)]
pub struct TrainedSyntax<'a> {
    /// The model trained on everything.
    #[serde(borrow)]
    pub whole: Syntax<'a>,
    #[serde(borrow)]
    partial: Vec<Syntax<'a>>,
    folds: FxHashMap<Key, usize>,
}

impl<'a> TrainedSyntax<'a> {
    /// A model that did not learn from this sentence.
    pub fn unaware_of(&self, words: &[Word]) -> &Syntax<'a> {
        self.folds
            .get(&sentence_key(words))
            .and_then(|&fold| self.partial.get(fold))
            .unwrap_or(&self.whole)
    }
}

impl<'a> From<Syntax<'a>> for TrainedSyntax<'a> {
    /// For a model that learnt from other text.
    fn from(whole: Syntax<'a>) -> Self {
        TrainedSyntax {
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

impl SyntaxCorpus {
    /// Trains the vocabulary, then the tagger, then the parser on the tagger's guesses.
    pub fn train(mut self) -> TrainedSyntax<'static> {
        let vocabulary = self.vocabulary();
        let mut folds = FxHashMap::default();
        let mut treebank: Vec<(usize, Vec<Word>)> = Vec::new();
        for (index, mut words) in self.treebank.into_iter().enumerate() {
            vocabulary.look_up(&mut words);
            let fold = folds
                .entry(sentence_key(&words))
                .or_insert(index / SENTENCES_IN_A_BLOCK % FOLDS);
            treebank.push((*fold, words));
        }
        let taggers =
            train_without_each_fold(&treebank, |sentences| tagger::train(sentences, TAGGER));
        treebank.retain(|(_, words)| words.iter().any(|word| word.relation == Relation::Root));
        treebank.par_iter_mut().for_each(|(fold, words)| {
            taggers[*fold]
                .iter()
                .for_each(|weights| tagger::tag(weights, words));
        });
        let parsers =
            train_without_each_fold(&treebank, |sentences| parser::train(sentences, PARSER));
        let mut partial: Vec<_> = (taggers.into_iter().zip(parsers))
            .map(|(tagger, parser)| Syntax {
                vocabulary: vocabulary.clone(),
                tagger,
                parser,
            })
            .collect();
        TrainedSyntax {
            whole: partial.remove(FOLDS),
            partial,
            folds,
        }
    }

    /// A draft tagger reads the running text, so that the real one knows words that the treebank lacks.
    fn vocabulary(&mut self) -> crate::vocabulary::Vocabulary<'static> {
        let mut builder = VocabularyBuilder::new(
            slices(&self.treebank).chain(slices(&self.text)),
            &self.dictionary,
        );
        if !self.treebank.is_empty() {
            let draft = builder.build(usize::MAX, &self.aliases);
            self.treebank
                .par_iter_mut()
                .chain(&mut self.text)
                .for_each(|words| draft.look_up(words));
            let weights = tagger::train(&slices(&self.treebank).collect::<Vec<_>>(), DRAFT_TAGGER);
            self.text
                .par_iter_mut()
                .for_each(|words| tagger::tag(&weights, words));
            builder.note_usual_tags(slices(&self.text));
            builder.note_only_tags(
                slices(&self.treebank),
                slices(&self.treebank).chain(slices(&self.text)),
            );
        }
        builder.build(VOCABULARY_CAPACITY, &self.aliases)
    }
}

/// One model without each fold, then one with them all.
fn train_without_each_fold(
    treebank: &[(usize, Vec<Word>)],
    train: impl Fn(&[&[Word]]) -> ClassWeights<'static> + Sync,
) -> Vec<Option<ClassWeights<'static>>> {
    let without = |left_out: usize| {
        let kept = treebank.iter().filter(|(fold, _)| *fold != left_out);
        let sentences: Vec<&[Word]> = kept.map(|(_, words)| words.as_slice()).collect();
        (!sentences.is_empty()).then(|| train(&sentences))
    };
    (0..FOLDS + 1).into_par_iter().map(without).collect()
}
