//! What the recurrent network is told of each word, and of the occurrence that it is asked about.

use jonction_learn::packed::combine;
use jonction_text::Word;

use super::{Occurrence, Value};

/// The number of keys that describe a word.
pub const WORD_KEYS: usize = 7;

/// A tagged word, as an item of the sequence.
#[inline]
pub fn word_keys(word: &Word) -> [u64; WORD_KEYS] {
    [
        word.mix(combine(0, 1)),
        key(2, word.tag as u64),
        key(3, word.profile.cluster.into()),
        key(4, word.profile.usual_tags.into()),
        key(5, word.profile.possible_tags.into()),
        key(6, word.shape as u64),
        key(7, word.ending(3)),
    ]
}

/// What the lexicon says of an occurrence.
pub fn occurrence_keys(at: &Occurrence<'_>) -> [u64; 3] {
    let longer = at.inside.map_or(0, |form| form.prior + 1);
    [
        key(10, at.form.connective),
        (at.form.class, at.form.prior).mix(combine(0, 11)),
        (longer, at.partners).mix(combine(0, 12)),
    ]
}

#[inline(always)]
fn key(template: u64, value: u64) -> u64 {
    combine(combine(0, template), value)
}
