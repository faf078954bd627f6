//! What one text adds to a study.

use std::collections::BTreeMap;

use jonction::Tagged;
use rustc_hash::FxHashMap;

/// A connective and one of its senses.
pub(super) type Use = (String, Option<String>);

/// A text's words, and its connectives by name and sense. The counts of its pieces add up.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Counts {
    pub(super) words: u64,
    pub(super) uses: BTreeMap<Use, u64>,
}

impl Counts {
    /// Counts the connectives in discourse use; a two-part one counts once.
    pub fn of(tagged: &Tagged) -> Self {
        let found = tagged
            .connectives
            .iter()
            .filter(|c| c.discourse && c.continues.is_none());
        Self::new(tagged.words, found.map(|c| (c.connective, c.sense)))
    }

    /// Counts these uses, each a connective's name and its sense, in a text of so many words.
    pub fn new<'a>(
        words: usize,
        uses: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Self {
        let mut tally: FxHashMap<_, u64> = FxHashMap::default();
        for key in uses {
            *tally.entry(key).or_default() += 1;
        }
        let owned = |((name, sense), count): ((&str, Option<&str>), u64)| {
            ((name.to_owned(), sense.map(str::to_owned)), count)
        };
        Self {
            words: words as u64,
            uses: tally.into_iter().map(owned).collect(),
        }
    }

    /// Keeps only the connectives whose names pass a test.
    pub fn retain(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.uses.retain(|(name, _), _| keep(name));
    }

    /// Adds the counts of another piece of the same text.
    pub fn merge(&mut self, other: Self) {
        self.words += other.words;
        if self.uses.is_empty() {
            self.uses = other.uses;
            return;
        }
        for (key, count) in other.uses {
            *self.uses.entry(key).or_default() += count;
        }
    }
}
