//! Features of a candidate in plain text, which need no parse tree.
//!
//! Each feature is defined once, as a name and some values handed to a [`Sink`]. Training and
//! tagging collect 64-bit [`Keys`] and build no strings; [`Descriptions`] also spells them out.

mod reading;
mod sense;
mod sink;
mod surroundings;
mod usage;

use std::ops::Range;

use jonction_text::{Key, Word};
pub use reading::{WORD_KEYS, occurrence_keys, word_keys};
pub use sense::sense_features;
pub use sink::{Descriptions, Keys, Sink, Value};
pub use usage::{near_features, wide_features};

/// A lexicon match in a tagged sentence.
#[derive(Debug, Clone)]
pub struct Occurrence<'a> {
    /// The whole sentence.
    pub words: &'a [Word],
    /// The words of the match.
    pub span: Range<usize>,
    /// What the lexicon says of it.
    pub form: FormFacts,
    /// A longer match that holds it.
    pub inside: Option<FormFacts>,
    /// Whether the other half of a two-part form stands before it, and after it.
    pub partners: (bool, bool),
}

/// What features need to know of a lexicon's form.
#[derive(Debug, Clone, Copy, Default)]
pub struct FormFacts {
    /// Identifies the connective, whatever its spelling.
    pub connective: Key,
    /// Identifies the form among the connective's.
    pub variant: Key,
    /// Numbers its word class; 0 when the lexicon gives none.
    pub class: u8,
    /// Numbers how often the lexicon says that it is a connective; 0 when it does not say.
    pub prior: u8,
}

impl Occurrence<'_> {
    /// The two keys that every feature is joined with: the connective's, and its word class's, so
    /// that rare connectives borrow from common ones.
    pub fn scopes(&self) -> [u64; 2] {
        [self.form.connective, self.form.class.into()]
    }

    #[inline(always)]
    fn word(&self, index: usize) -> &Word {
        self.words.get(index).unwrap_or(&Word::NONE)
    }

    #[inline(always)]
    fn before(&self, distance: usize) -> &Word {
        self.word(self.span.start.wrapping_sub(distance))
    }

    #[inline(always)]
    fn after(&self, distance: usize) -> &Word {
        self.word(self.span.end + distance - 1)
    }
}

/// Hands each `"name" => (values)` to the sink, with the name hashed at compile time.
macro_rules! features {
    ($sink:expr; $($name:literal => $value:expr),+ $(,)?) => {
        $($sink.add($name, const { jonction_text::folded_key($name) }, $value);)+
    };
}
use features;
