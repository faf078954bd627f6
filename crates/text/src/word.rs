//! A token of running text, and what the tagger finds out about it.

use std::ops::Range;

use crate::{Key, Tag};

/// What a token looks like.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// Starts with a small letter.
    #[default]
    Lower,
    /// Starts with a capital, and has small letters or no other letter.
    Title,
    /// Two or more letters, all capitals.
    Upper,
    /// Leans on the word before it: *-il*, *'s*.
    Enclitic,
    /// Starts with a digit.
    Number,
    /// A web or e-mail address.
    Address,
    /// A punctuation mark or a symbol.
    Mark,
}

/// What a [`PosTagger`](crate::PosTagger) knows of a spelling. Zero means unknown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Profile {
    /// Numbers the set of tags that a dictionary allows.
    pub possible_tags: u8,
    /// Numbers the tags that the word usually has in running text.
    pub usual_tags: u8,
    /// Numbers a group of words that occur in like places.
    pub cluster: u8,
    /// One more than the number of its tag, when it only ever has one.
    pub(crate) only_tag: u8,
}

/// A word or punctuation mark.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Word {
    /// Its first byte in the text.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// The key of its folded spelling.
    pub key: Key,
    /// The last bytes of that spelling, the very last in the lowest place.
    pub(crate) tail: u64,
    /// What it looks like. In a sentence written in capitals, what it would look like otherwise.
    pub shape: Shape,
    /// Set by [`PosTagger::tag`](crate::PosTagger::tag).
    pub profile: Profile,
    /// Set by [`PosTagger::tag`](crate::PosTagger::tag).
    pub tag: Tag,
}

impl Word {
    /// What stands beyond the ends of a sentence.
    pub const NONE: Word = Word {
        start: 0,
        end: 0,
        key: 0,
        tail: 0,
        shape: Shape::Mark,
        profile: Profile {
            possible_tags: 0,
            usual_tags: 0,
            cluster: 0,
            only_tag: 0,
        },
        tag: Tag::Other,
    };

    /// Its bytes in the text.
    pub fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// The last one to seven bytes of its folded spelling, as a number.
    #[inline(always)]
    pub fn ending(&self, bytes: u32) -> u64 {
        self.tail & ((1 << (8 * bytes.min(7))) - 1)
    }

    pub(crate) fn respell(&mut self, folded: &str) {
        self.key = crate::folded_key(folded);
        self.tail = folded
            .bytes()
            .fold(0, |tail, byte| tail << 8 | u64::from(byte));
    }
}
