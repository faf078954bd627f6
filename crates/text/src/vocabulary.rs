//! What is known of each spelling, found with one look-up per token.

use std::cmp::Reverse;

use jonction_learn::packed::{Table, combine};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::{Key, Profile, Shape, Tag, Word, clusters, folded_key};

/// A word seen less often has no cluster and no usual tags.
const MIN_COUNT: u32 = 3;
/// A word skips the tagger when it was seen this often with hardly any other tag.
const MIN_COUNT_FOR_ONLY_TAG: u32 = 30;
const ONLY_TAG_SHARE: f32 = 0.995;
const ALIAS_RARITY: u32 = 10;
const SECOND_TAG_SHARE: f32 = 0.08;

/// The [`Profile`] of each known word. It holds hashes, not the words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vocabulary<'a>(#[serde(borrow)] Table<'a, 4>);

/// Numbers count as one word.
#[inline(always)]
fn entry_key(word: &Word) -> Key {
    if word.shape == Shape::Number {
        const { folded_key("0") }
    } else {
        word.key
    }
}

impl Vocabulary<'_> {
    #[inline]
    pub(crate) fn look_up(&self, words: &mut [Word]) {
        for word in words {
            let [possible_tags, usual_tags, cluster, only_tag] =
                *self.0.get(combine(0, entry_key(word)));
            word.profile = Profile {
                possible_tags,
                usual_tags,
                cluster,
                only_tag,
            };
        }
    }

    pub(crate) fn into_owned(self) -> Vocabulary<'static> {
        Vocabulary(self.0.into_owned())
    }
}

/// Gathers profiles from running text and a dictionary.
pub(crate) struct VocabularyBuilder {
    /// Each word's profile and frequency.
    entries: FxHashMap<Key, (Profile, u32)>,
    /// Of the words never seen, these are kept first: a verb's ending gives it away.
    nominal: FxHashSet<Key>,
    /// The words to which the dictionary gives several tags.
    ambiguous: FxHashSet<Key>,
}

impl VocabularyBuilder {
    /// Counts and clusters the words of the text, and notes the dictionary's tags.
    pub fn new<'s>(
        text: impl Iterator<Item = &'s [Word]> + Clone,
        dictionary: &[(Key, Tag)],
    ) -> Self {
        let mut entries: FxHashMap<Key, (Profile, u32)> = FxHashMap::default();
        text.clone()
            .flatten()
            .for_each(|word| entries.entry(entry_key(word)).or_default().1 += 1);
        let frequent = ranked(
            entries
                .iter()
                .filter(|entry| entry.1.1 >= MIN_COUNT)
                .map(|(key, entry)| (*key, entry.1)),
        );
        let numbers: FxHashMap<Key, u32> = frequent.iter().copied().zip(1..).collect();
        let numbered: Vec<u32> = text
            .flatten()
            .map(|word| numbers.get(&entry_key(word)).copied().unwrap_or(0))
            .collect();
        for (key, cluster) in frequent
            .iter()
            .zip(&clusters::cluster(&numbered, frequent.len() + 1)[1..])
        {
            entries.entry(*key).or_default().0.cluster = *cluster;
        }
        let mut possible: FxHashMap<Key, u64> = FxHashMap::default();
        dictionary
            .iter()
            .for_each(|&(key, tag)| *possible.entry(key).or_default() |= 1 << tag as u32);
        let nominal = dictionary
            .iter()
            .filter(|entry| matches!(entry.1, Tag::Noun | Tag::Adjective));
        let mut builder = VocabularyBuilder {
            entries,
            nominal: nominal.map(|entry| entry.0).collect(),
            ambiguous: possible
                .iter()
                .filter(|entry| entry.1.count_ones() > 1)
                .map(|entry| *entry.0)
                .collect(),
        };
        builder.number_sets(&possible, |profile| &mut profile.possible_tags);
        builder
    }

    /// Notes the tags that each word has in tagged text.
    pub fn note_usual_tags<'s>(&mut self, text: impl Iterator<Item = &'s [Word]>) {
        let mut usual = FxHashMap::default();
        for (key, (counts, total)) in tag_counts(text)
            .into_iter()
            .filter(|entry| entry.1.1 >= MIN_COUNT)
        {
            let order = ranked((0..).zip(counts));
            let has_second = counts[order[1] as usize] as f32 >= SECOND_TAG_SHARE * total as f32;
            usual.insert(key, order[0] << 8 | order[usize::from(has_second)]);
        }
        self.number_sets(&usual, |profile| &mut profile.usual_tags);
    }

    /// Marks the words that have one tag in the treebank and in tagged text alike.
    pub fn note_only_tags<'s>(
        &mut self,
        treebank: impl Iterator<Item = &'s [Word]>,
        text: impl Iterator<Item = &'s [Word]>,
    ) {
        let only = |(counts, total): &TagCounts| {
            counts
                .iter()
                .position(|&n| n as f32 >= ONLY_TAG_SHARE * *total as f32)
        };
        let guessed = tag_counts(text);
        for (key, counts) in tag_counts(treebank) {
            let agreed = guessed
                .get(&key)
                .filter(|all| all.1 >= MIN_COUNT_FOR_ONLY_TAG && only(all) == only(&counts));
            // A small treebank can miss a reading that the dictionary knows: *court* as a verb.
            let attested = counts.1 >= MIN_COUNT_FOR_ONLY_TAG || !self.ambiguous.contains(&key);
            if let Some(tag) = agreed.and_then(only).filter(|_| attested) {
                self.entries.entry(key).or_default().0.only_tag = tag as u8 + 1;
            }
        }
    }

    /// Numbers the 255 commonest values from 1, and stores each word's number in its profile.
    fn number_sets(&mut self, sets: &FxHashMap<Key, u64>, field: fn(&mut Profile) -> &mut u8) {
        let mut tokens: FxHashMap<u64, u32> = FxHashMap::default();
        for (key, set) in sets {
            *tokens.entry(*set).or_default() +=
                self.entries.get(key).map_or(0, |entry| entry.1) + 1;
        }
        let numbers: FxHashMap<u64, u8> = ranked(tokens.into_iter())
            .into_iter()
            .zip(1..=u8::MAX)
            .collect();
        for (key, set) in sets {
            *field(&mut self.entries.entry(*key).or_default().0) =
                numbers.get(set).copied().unwrap_or(0);
        }
    }

    /// Keeps the commonest words, and their aliases after them.
    pub fn build(&self, capacity: usize, aliases: &FxHashMap<Key, Key>) -> Vocabulary<'static> {
        let mut entries = self.entries.clone();
        entries.retain(|_, entry| entry.0 != Profile::default());
        for (alias, word) in aliases {
            if let Some(&(profile, count)) = self.entries.get(word) {
                entries
                    .entry(*alias)
                    .or_insert((profile, count / ALIAS_RARITY));
            }
        }
        let row = |(key, (profile, count)): (Key, (Profile, u32))| {
            let bytes = [
                profile.possible_tags,
                profile.usual_tags,
                profile.cluster,
                profile.only_tag,
            ];
            (
                combine(0, key),
                bytes,
                count as f32
                    + if self.nominal.contains(&key) {
                        0.5
                    } else {
                        0.0
                    },
            )
        };
        Vocabulary(Table::build(
            &entries.into_iter().map(row).collect::<Vec<_>>(),
            capacity,
        ))
    }
}

type TagCounts = ([u32; Tag::ALL.len()], u32);

fn tag_counts<'s>(text: impl Iterator<Item = &'s [Word]>) -> FxHashMap<Key, TagCounts> {
    let mut counts: FxHashMap<Key, TagCounts> = FxHashMap::default();
    for sentence in text {
        // A capital inside a sentence usually makes it another word: *Pierre*, *Bill*.
        let plain = sentence.iter().enumerate().filter(|(at, word)| {
            *at == 0
                || word.tag != Tag::ProperNoun
                || word.profile.possible_tags == 0
                || word.shape == Shape::Lower
        });
        for (_, word) in plain {
            let entry = counts.entry(entry_key(word)).or_default();
            entry.0[word.tag as usize] += 1;
            entry.1 += 1;
        }
    }
    counts
}

/// The values by falling count, in an order that does not depend on a hash map's.
fn ranked(counts: impl Iterator<Item = (u64, u32)>) -> Vec<u64> {
    let mut counts: Vec<_> = counts.collect();
    counts.sort_unstable_by_key(|&(value, count)| (Reverse(count), value));
    counts.into_iter().map(|entry| entry.0).collect()
}
