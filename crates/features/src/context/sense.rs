//! Features that tell a connective's senses apart.

use jonction_text::{Tag, Word};

use super::sink::Opaque;
use super::surroundings::{band, cluster, ending};
use super::{Occurrence, Sink, features};

/// Position, tense, and the adverbs, negations and modals of both sides.
pub fn sense_features(at: &Occurrence<'_>, sink: &mut impl Sink) {
    let (left, right) = at.sides();
    let (l1, r1, r2) = (at.before(1), at.after(1), at.after(2));
    let main_verb = at
        .right_words()
        .take(12)
        .find(|word| word.tag.is_verb() && word.tag != Tag::FiniteAuxiliary);
    let main_verb = main_verb.unwrap_or(&Word::NONE);
    let after_comma = at
        .right_words()
        .take(30)
        .skip(1)
        .skip_while(|word| word.tag != Tag::Punctuation)
        .nth(1)
        .unwrap_or(&Word::NONE);
    features! { sink;
        "the connective itself" => (),
        "this form of it" => Opaque(at.form.variant),
        "opens the sentence" => at.opens_sentence(),
        "other half before, after" => at.partners,
        "previous word" => l1,
        "next word" => r1,
        "second word after" => r2,
        "two words after" => (r1, r2),
        "previous tag" => l1.tag,
        "next tag" => r1.tag,
        "two tags after" => (r1.tag, r2.tag),
        "next word's group" => cluster(r1),
        "next clause marker" => right.bone(0),
        "finite verb before" => left.finite_verb.tag.is_finite(),
        "next finite verb" => right.finite_verb,
        "next finite verb's ending" => ending(right.finite_verb, 2),
        "next finite verb's group" => cluster(right.finite_verb),
        "previous finite verb's ending" => ending(left.finite_verb, 2),
        "previous finite verb's group" => cluster(left.finite_verb),
        "next main verb" => main_verb,
        "next main verb's group" => cluster(main_verb),
        "previous verb" => left.verb,
        "previous verb's group" => cluster(left.verb),
        "verbs before and after" => (left.verb.tag, right.verb.tag, right.verb_gap),
        "next two clause markers" => (right.bone(0), right.bone(1)),
        "finite verbs end alike" => left.finite_verb.ending(2) == right.finite_verb.ending(2),
        "word after the next comma" => after_comma,
        "words before it" => band(at.span.start),
    }
    let is_telling = |word: &&Word| {
        matches!(
            word.tag,
            Tag::Adverb
                | Tag::Particle
                | Tag::FiniteAuxiliary
                | Tag::Subordinator
                | Tag::Coordinator
        )
    };
    for word in at.left_words().take(14).filter(is_telling) {
        features! { sink; "word in the clause before" => word }
    }
    for word in at.right_words().take(12).filter(is_telling) {
        features! { sink; "word in the clause after" => word }
    }
    for word in at
        .right_words()
        .skip(12)
        .take(24)
        .filter(|word| word.tag == Tag::Adverb)
    {
        features! { sink; "adverb further on" => word }
    }
}
