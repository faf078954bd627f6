//! What stands on one side of an occurrence.

use jonction_text::{Tag, Word};

use super::Occurrence;
use super::sink::Like;

/// How far to look, which keeps the work linear in the longest sentence.
const REACH: usize = 30;

/// One side of an occurrence, read outwards.
pub(super) struct Side<'w> {
    /// The nearest words that show where clauses start and end.
    pub skeleton: [&'w Word; 3],
    pub verb: &'w Word,
    /// The words before that verb, in bands.
    pub verb_gap: usize,
    pub finite_verb: &'w Word,
}

impl<'w> Side<'w> {
    #[inline(always)]
    fn read(words: impl Iterator<Item = &'w Word>) -> Side<'w> {
        let none = &Word::NONE;
        let mut side = Side {
            skeleton: [none; 3],
            verb: none,
            verb_gap: band(REACH),
            finite_verb: none,
        };
        let structural = words
            .take(REACH)
            .enumerate()
            .filter(|(_, word)| word.tag.is_structural());
        for (rank, (gap, word)) in structural.enumerate() {
            if let Some(place) = side.skeleton.get_mut(rank) {
                *place = word;
            }
            if word.tag.is_verb() && !side.verb.tag.is_verb() {
                (side.verb, side.verb_gap) = (word, band(gap));
            }
            if word.tag.is_finite() && !side.finite_verb.tag.is_finite() {
                side.finite_verb = word;
            }
            if rank >= 2 && side.finite_verb.tag.is_finite() {
                break;
            }
        }
        side
    }

    /// A skeleton word: a verb or pronoun by its tag, anything else by its spelling.
    #[inline(always)]
    pub fn bone(&self, rank: usize) -> Like<'w> {
        let word = self.skeleton[rank];
        let by_tag = word.tag.is_verb() || word.tag == Tag::SubjectPronoun;
        Like(if by_tag { word.tag as u64 } else { word.key }, word)
    }
}

impl<'w> Occurrence<'w> {
    #[inline(always)]
    pub(super) fn left_words(&self) -> impl Iterator<Item = &'w Word> + use<'w> {
        self.words
            .get(..self.span.start)
            .unwrap_or_default()
            .iter()
            .rev()
    }

    #[inline(always)]
    pub(super) fn right_words(&self) -> impl Iterator<Item = &'w Word> + use<'w> {
        self.words.get(self.span.end..).unwrap_or_default().iter()
    }

    #[inline(always)]
    pub(super) fn sides(&self) -> (Side<'w>, Side<'w>) {
        (
            Side::read(self.left_words()),
            Side::read(self.right_words()),
        )
    }

    /// Whether only punctuation, such as a dash or a quotation mark, stands before it.
    #[inline(always)]
    pub(super) fn opens_sentence(&self) -> bool {
        self.left_words()
            .take(4)
            .all(|word| word.shape == jonction_text::Shape::Mark)
    }
}

/// 0 to 3 as they are, then the lower end of a band that widens.
#[inline(always)]
pub(super) fn band(distance: usize) -> usize {
    match distance {
        0..=3 => distance,
        4..=5 => 4,
        6..=9 => 6,
        10..REACH => 10,
        _ => REACH,
    }
}

#[inline(always)]
pub(super) fn cluster(word: &Word) -> Like<'_> {
    Like(word.profile.cluster.into(), word)
}

#[inline(always)]
pub(super) fn ending(word: &Word, bytes: u32) -> Like<'_> {
    Like(word.ending(bytes), word)
}
