//! A greedy left-to-right part-of-speech tagger.

use jonction_learn::online::{self, Schedule};
use jonction_learn::packed::{ClassWeights, combine};
use serde::{Deserialize, Serialize};

use crate::vocabulary::Vocabulary;
use crate::{Shape, Tag, Word};

/// Gives words their profiles and tags. It can borrow its tables from a model's bytes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PosTagger<'a> {
    #[serde(borrow)]
    pub(crate) vocabulary: Vocabulary<'a>,
    #[serde(borrow)]
    pub(crate) weights: Option<ClassWeights<'a>>,
}

impl PosTagger<'_> {
    /// Sets the profile of each word of a sentence, and its tag if the treebank had tags.
    pub fn tag(&self, words: &mut [Word]) {
        self.vocabulary.look_up(words);
        if let Some(weights) = &self.weights {
            walk(words, |features, _| weights.best(features, Tag::ALL.len()));
        }
    }

    /// Whether [`PosTagger::tag`] sets tags.
    pub fn has_tags(&self) -> bool {
        self.weights.is_some()
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> PosTagger<'static> {
        PosTagger {
            vocabulary: self.vocabulary.into_owned(),
            weights: self.weights.map(ClassWeights::into_owned),
        }
    }
}

/// Learns from the tagger's own earlier guesses, which are what it will have to go on.
pub(crate) fn train(sentences: &[&[Word]], schedule: Schedule) -> ClassWeights<'static> {
    let mut guessed = Vec::new();
    online::train(sentences, schedule, |learner, gold| {
        guessed.clear();
        guessed.extend_from_slice(gold);
        walk(&mut guessed, |features, at| {
            learner.learn(features, Tag::ALL.len(), gold[at].tag as usize)
        });
    })
}

#[inline(always)]
fn walk(words: &mut [Word], mut choose: impl FnMut(&[u64], usize) -> usize) {
    let mut last_structural = Tag::Other;
    for at in 0..words.len() {
        let word = &words[at];
        let tag = match word.profile.only_tag {
            only if only != 0
                && (at == 0 || !matches!(word.shape, Shape::Title | Shape::Upper)) =>
            {
                usize::from(only) - 1
            }
            _ => choose(&features(words, at, last_structural), at),
        };
        words[at].tag = Tag::from_number(tag);
        if words[at].tag.is_structural() {
            last_structural = words[at].tag;
        }
    }
}

/// An array with one key per tuple of values. The tuple's place in the list is part of the key.
macro_rules! feature_keys {
    ($(($($value:expr),+)),+ $(,)?) => {{
        let mut template = 0;
        [$({
            template += 1;
            let mut key = combine(0, template);
            $(key = combine(key, ($value) as u64);)+
            key
        }),+]
    }};
}

#[inline(always)]
fn features(words: &[Word], at: usize, last_structural: Tag) -> [u64; 27] {
    let near = |offset: isize| {
        words
            .get(at.wrapping_add_signed(offset))
            .unwrap_or(&Word::NONE)
    };
    let (before2, before, word, after, after2) = (near(-2), near(-1), near(0), near(1), near(2));
    let (own, next) = (word.profile, after.profile);
    feature_keys![
        (word.shape, at == 0, after.shape),
        (word.key),
        (word.ending(1), word.shape),
        (word.ending(2)),
        (word.ending(3)),
        (word.ending(4)),
        (own.possible_tags, word.shape),
        (own.usual_tags, word.shape),
        (own.cluster),
        (before.tag, before2.tag),
        (before.tag, own.usual_tags),
        (before.tag, own.possible_tags),
        (before.tag, word.ending(2)),
        (before.tag, word.key),
        (before.tag, next.usual_tags),
        (before.key),
        (before.profile.cluster),
        (before2.key),
        (last_structural, before.tag),
        (last_structural, own.usual_tags),
        (after.key),
        (next.cluster),
        (next.possible_tags),
        (next.usual_tags, own.usual_tags),
        (next.usual_tags, word.key),
        (next.usual_tags, after2.profile.usual_tags),
        (after2.profile.usual_tags, word.key),
    ]
}
