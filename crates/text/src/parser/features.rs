//! What the parser looks at: the top three words of the stack and the next three of the sentence.

use super::state::{ParserState, Phrase};
use crate::Relation::*;
use crate::Word;

#[inline(always)]
pub(super) fn features(state: &ParserState, words: &[Word]) -> [u64; 50] {
    let stacked = |depth: usize| {
        state
            .stack
            .len()
            .checked_sub(depth + 1)
            .map_or(usize::MAX, |at| state.stack[at])
    };
    let word = |at: usize| words.get(at).unwrap_or(&Word::NONE);
    let phrase = |at: usize| state.phrases.get(at).unwrap_or(&Phrase::NONE);
    let (top, second, third, next) = (stacked(0), stacked(1), stacked(2), state.next);
    let (s0, s1, s2) = (word(top), word(second), word(third));
    let (b0, b1, b2) = (word(next), word(next + 1), word(next + 2));
    let (p0, p1, p2, pb) = (phrase(top), phrase(second), phrase(third), phrase(next));
    let gap = |from: usize, to: usize| {
        to.checked_sub(from)
            .map_or(0, |gap| usize::BITS - gap.leading_zeros())
    };
    let (gap_below, gap_ahead) = (gap(second, top), gap(top, next));
    const CLAUSAL: u32 = Subject.bit()
        | Coordinator.bit()
        | Marker.bit()
        | Case.bit()
        | Copula.bit()
        | Punctuation.bit();
    let kind = |phrase: &Phrase| (phrase.left & CLAUSAL) << 8 | u32::from(phrase.verb_form);
    let (k0, k1, k2, kb) = (kind(p0), kind(p1), kind(p2), kind(pb));
    let (c0, c1, cb) = (s0.profile.cluster, s1.profile.cluster, b0.profile.cluster);
    crate::feature_keys![
        (s0.key),
        (s1.key),
        (b0.key),
        (b1.key),
        (c0, s0.tag),
        (c1, s1.tag),
        (cb, b0.tag),
        (s0.key, b0.tag),
        (s0.key, s1.tag),
        (s0.tag, b0.key),
        (s0.tag, s1.key),
        (s0.key, b0.key),
        (c0, b0.tag),
        (s0.tag, cb),
        (c0, s1.tag),
        (s0.tag, c1),
        (b0.key, b1.tag),
        (s0.tag, b0.tag, b1.tag),
        (s1.tag, s0.tag, b0.tag),
        (s2.tag, s1.tag, s0.tag),
        (b0.tag, b1.tag, b2.tag),
        (s0.tag, b0.tag, gap_ahead),
        (s1.tag, s0.tag, gap_below),
        (s0.tag, p0.left),
        (s0.tag, p0.right),
        (s1.tag, p1.right, s0.tag),
        (b0.tag, pb.left, s0.tag),
        (k0, k1),
        (k0, kb),
        (k0, k2),
        (k0, s1.tag, b0.tag),
        (k1, s0.tag, b0.tag),
        (k0, s1.tag, s2.tag),
        (p0.introducer, s0.tag, s1.tag),
        (p0.introducer, s0.tag, b0.tag),
        (p0.introducer, s1.key),
        (p0.introducer, c1),
        (p0.introducer, p1.introducer),
        (pb.introducer, b0.tag, s0.tag),
        (s0.tag, p0.leftmost, s1.tag),
        (s0.tag, p0.rightmost, b0.tag),
        (s1.tag, p1.rightmost, s0.tag),
        (s0.tag, b0.tag, pb.leftmost),
        (s0.tag, b0.tag, pb.ahead >> 8),
        (s0.tag, b0.key, b1.tag),
        (k0, b0.tag, pb.ahead),
        (s1.tag, s0.tag, b0.tag, b1.tag),
        (s0.key, b0.key, b1.tag),
        (s0.ending(2), s0.tag, b0.tag),
        (
            s0.ending(2) == s1.ending(2),
            c0 == c1,
            s0.shape,
            s1.shape,
            p0.left & Coordinator.bit()
        ),
    ]
}
