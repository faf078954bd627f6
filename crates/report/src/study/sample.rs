//! The counts of a document or of a group.

/// A document, a group, or a whole [`Study`](super::Study).
///
/// Its methods take an item's index in [`Study::items`](super::Study::items).
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sample {
    /// The name of the document or group.
    pub name: String,
    /// How many documents it holds.
    pub documents: usize,
    /// Its number of words.
    pub words: u64,
    /// How many different connectives it uses. This grows with its length.
    pub distinct: usize,
    /// The chance that two of its connectives differ (Simpson's index), which does not grow with
    /// its length. There is none below two connectives.
    pub variety: Option<f64>,
    pub(super) group: usize,
    /// The counts that are not zero, by item.
    pub(super) counts: Vec<(u32, u64)>,
}

impl Sample {
    /// How often an item occurs.
    pub fn count(&self, item: usize) -> u64 {
        let found = self
            .counts
            .binary_search_by_key(&item, |&(index, _)| index as usize);
        found.map_or(0, |at| self.counts[at].1)
    }

    /// How often an item occurs in 1,000 words; not a number when there are no words.
    pub fn per_1000_words(&self, item: usize) -> f64 {
        1000.0 * self.count(item) as f64 / self.words as f64
    }

    /// Its number of connectives.
    pub fn connectives(&self) -> u64 {
        self.count(0)
    }

    /// Its connectives per 1,000 words.
    pub fn density(&self) -> f64 {
        self.per_1000_words(0)
    }
}
