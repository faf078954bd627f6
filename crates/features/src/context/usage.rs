//! Words and tags around an occurrence, which tell a connective from a look-alike.

use jonction_text::{Tag, Word};

use super::sink::{Like, Opaque};
use super::surroundings::{band, cluster, ending};
use super::{Occurrence, Sink, features};

/// The few features that settle most occurrences.
#[inline]
pub fn near_features(at: &Occurrence<'_>, sink: &mut impl Sink) {
    let (left, right) = at.sides();
    let (l2, l1, r1, r2) = (at.before(2), at.before(1), at.after(1), at.after(2));
    let (first, last) = (at.word(at.span.start), at.word(at.span.end.wrapping_sub(1)));
    let inside = at.inside.unwrap_or_default();
    features! { sink;
        "the connective itself" => Opaque(at.form.prior.into()),
        "this form of it" => Opaque(at.form.variant),
        "its tag" => last.tag,
        "opens the sentence, shape" => (at.opens_sentence(), first.shape),
        "inside a longer form" => (at.inside.is_some(), Opaque(inside.prior.into())),
        "other half before, after" => at.partners,
        "previous word" => l1,
        "next word" => r1,
        "previous word's group" => cluster(l1),
        "next word's group" => cluster(r1),
        "tags before and after" => (l1.tag, r1.tag),
        "two tags before" => (l2.tag, l1.tag),
        "two tags after" => (r1.tag, r2.tag),
        "next tag" => r1.tag,
        "next clause marker" => right.bone(0),
        "next two clause markers" => (right.bone(0), right.bone(1)),
        "clause markers before and after" => (left.bone(0), right.bone(0)),
        "next verb, distance" => (right.verb.tag, right.verb_gap),
        "previous verb, distance" => (left.verb.tag, left.verb_gap),
        "finite verb before, after" => (left.finite_verb.tag.is_finite(), right.finite_verb.tag.is_finite()),
    }
}

/// Whether a finite verb comes before anything that would open or close a clause.
fn has_finite_verb<'w>(words: impl Iterator<Item = &'w Word>) -> bool {
    let ends = |word: &&Word| {
        word.tag.is_finite()
            || matches!(
                word.tag,
                Tag::Relative | Tag::Subordinator | Tag::Coordinator
            )
    };
    words
        .take(40)
        .find(ends)
        .is_some_and(|word| word.tag.is_finite())
}

/// More of the words around, for the occurrences that [`near_features`] leaves in doubt.
pub fn wide_features(at: &Occurrence<'_>, sink: &mut impl Sink) {
    let (left, right) = at.sides();
    let (l3, l2, l1) = (at.before(3), at.before(2), at.before(1));
    let (r1, r2, r3) = (at.after(1), at.after(2), at.after(3));
    let is_content =
        |word: &&Word| word.tag.is_verb() || matches!(word.tag, Tag::Noun | Tag::Adjective);
    let content_before = at
        .left_words()
        .take(6)
        .find(is_content)
        .unwrap_or(&Word::NONE);
    let content_after = at
        .right_words()
        .take(6)
        .find(is_content)
        .unwrap_or(&Word::NONE);

    // Conjuncts start alike: *à Paris et à Lyon*, *to eat and to drink*.
    let echo = |alike: fn(&Word, &Word) -> bool| {
        at.left_words()
            .take(20)
            .position(|word| alike(word, r1))
            .map_or(usize::from(u8::MAX), band)
    };
    features! { sink;
        "the longer form" => Opaque(at.inside.unwrap_or_default().variant),
        "second word before" => l2,
        "second word after" => r2,
        "two words before" => (l2, l1),
        "two words after" => (r1, r2),
        "previous word, next tag" => (l1, r1.tag),
        "previous tag, next word" => (l1.tag, r1),
        "next word, then tag" => (r1, r2.tag),
        "tag, then previous word" => (l2.tag, l1),
        "previous tag" => l1.tag,
        "three tags before" => (l3.tag, l2.tag, l1.tag),
        "three tags after" => (r1.tag, r2.tag, r3.tag),
        "second group after" => cluster(r2),
        "second group before" => cluster(l2),
        "next word's usual tags" => Like(r1.profile.usual_tags.into(), r1),
        "previous word's usual tags" => Like(l1.profile.usual_tags.into(), l1),
        "next word's ending" => ending(r1, 3),
        "shapes before and after" => (l1.shape, r1.shape),
        "next three clause markers" => (right.bone(0), right.bone(1), right.bone(2)),
        "previous two clause markers" => (left.bone(1), left.bone(0)),
        "next tag, next clause marker" => (r1.tag, right.bone(0)),
        "next word, next clause marker" => (r1, right.bone(0)),
        "previous word, clause marker after" => (l1.tag == Tag::Punctuation, right.bone(0)),
        "verbs before and after, adjacent" => (left.verb.tag, right.verb.tag, left.verb_gap == 0, right.verb_gap == 0),
        "previous verb, distance, next tag" => (left.verb.tag, left.verb_gap, r1.tag),
        "previous verb" => left.verb,
        "previous verb's group" => cluster(left.verb),
        "next verb" => right.verb,
        "next verb's group" => cluster(right.verb),
        "previous finite verb" => left.finite_verb,
        "verbs end alike" => (left.verb.ending(2) == right.verb.ending(2), right.verb.tag),
        "previous content word" => content_before,
        "previous content word's group" => cluster(content_before),
        "content words before and after" => (content_before.tag, content_after.tag),
        "next word also stands before, its tag" => (echo(|a, b| a.key == b.key), r1.tag),
        "next word's group also stands before, its tag" => (echo(|a, b| a.profile.cluster == b.profile.cluster), r1.tag),
        "next tag also stands before, next clause marker" => (echo(|a, b| a.tag == b.tag), r1.tag, right.bone(0)),
        "own finite verb before, after; next tag" => (has_finite_verb(at.left_words()), has_finite_verb(at.right_words()), r1.tag),
        "previous tag, next clause markers" => (l1.tag, right.bone(0), right.bone(1)),
        "words before it" => band(at.span.start),
        "words after it" => band(at.words.len().saturating_sub(at.span.end)),
        "last word of the sentence" => at.words.last().unwrap_or(&Word::NONE),
    }
    // Correlatives stand some way off: *trop … pour*, *between … and*, *as … as*.
    let is_function = |word: &&Word| {
        matches!(
            word.tag,
            Tag::Adverb | Tag::Preposition | Tag::Coordinator | Tag::Particle
        )
    };
    for word in at
        .left_words()
        .take(7)
        .take_while(|word| word.tag != Tag::Punctuation)
        .filter(is_function)
    {
        features! { sink; "nearby word before" => word }
    }
    for word in at
        .right_words()
        .take(5)
        .take_while(|word| word.tag != Tag::Punctuation)
        .filter(is_function)
    {
        features! { sink; "nearby word after" => word }
    }
}
