//! What the dependency parse says that an occurrence links.

use jonction_text::Relation::{self, *};
use jonction_text::{Tag, Word};

use super::sink::Relations;
use super::surroundings::{band, cluster};
use super::{Occurrence, Sink, features};

/// A word with what depends on it.
struct Phrase<'w> {
    index: usize,
    word: &'w Word,
    dependents: u32,
    /// Its first auxiliary, or itself.
    first_verb: &'w Word,
}

impl<'w> Phrase<'w> {
    fn of(words: &'w [Word], index: usize) -> Phrase<'w> {
        let word = words.get(index).unwrap_or(&Word::NONE);
        let mut phrase = Phrase {
            index,
            word,
            dependents: 0,
            first_verb: word,
        };
        for dependent in words
            .iter()
            .rev()
            .filter(|other| usize::from(other.head) == index)
        {
            phrase.dependents |= dependent.relation.bit();
            if matches!(dependent.relation, Auxiliary | Copula) {
                phrase.first_verb = dependent;
            }
        }
        phrase
    }

    fn governor(&self, words: &'w [Word]) -> Phrase<'w> {
        Phrase::of(
            words,
            if self.index >= words.len() {
                usize::MAX
            } else {
                self.word.head.into()
            },
        )
    }

    fn having(&self, relations: &[Relation]) -> Relations {
        Relations(
            self.dependents
                & relations
                    .iter()
                    .fold(0, |set, relation| set | relation.bit()),
        )
    }

    fn is_clause(&self) -> bool {
        self.word.tag.is_verb() || self.having(&[Subject, Copula]).0 != 0
    }
}

/// Features of the phrase that a parsed occurrence belongs to, and of that phrase's governor.
pub fn dependency_features(at: &Occurrence<'_>, sink: &mut impl Sink) {
    let own = at.words.get(at.span.clone()).unwrap_or_default();
    let anchor = own
        .iter()
        .rfind(|word| !at.span.contains(&word.head.into()))
        .unwrap_or(&Word::NONE);
    let host = Phrase::of(at.words, anchor.head.into());
    let governor = host.governor(at.words);
    let (link, role) = (anchor.relation, host.word.relation);
    let core = |phrase: &Phrase| phrase.having(&[Subject, Auxiliary, Copula, Marker]);
    let complements = |phrase: &Phrase| {
        phrase
            .having(&[Object, Oblique, OpenComplement, ClauseComplement])
            .0
            != 0
    };
    let host_follows = host.index >= at.span.end;
    let governor_gap = band(governor.index.abs_diff(at.span.start));
    let neighbour = |word: &Word| (word.relation, word.head == anchor.head);
    let has_dependent = at.words.iter().enumerate().any(|(index, word)| {
        at.span.contains(&word.head.into())
            && !at.span.contains(&index)
            && word.tag != Tag::Punctuation
    });
    features! { sink;
        "its relation, has dependents" => (link, has_dependent),
        "its relation, its head's tag, head follows" => (link, host.word.tag, host_follows),
        "its relation, its head's relation" => (link, role),
        "its head and the governor are clauses" => (host.is_clause(), governor.is_clause()),
        "its head is a clause, relation" => (host.is_clause(), link, role),
        "its head's relation and tag, the governor's tag" => (role, host.word.tag, governor.word.tag),
        "its head's dependents" => (host.word.tag, core(&host)),
        "its head's relation and dependents" => (role, core(&host)),
        "the governor's dependents" => (role, governor.word.tag, core(&governor)),
        "first verbs of its head and the governor" => (host.first_verb.tag, governor.first_verb.tag),
        "its head and the governor have complements" => (host.word.tag, complements(&host), complements(&governor)),
        "the governor's relation" => (role, host.is_clause(), governor.word.relation),
        "the governor's relation, its head's verb" => (host.first_verb.tag, governor.word.relation),
        "the governor" => governor.word,
        "the governor, its head's relation" => (governor.word, role),
        "the governor's group" => (cluster(governor.word), host.is_clause()),
        "its head" => host.word,
        "its head's group" => cluster(host.word),
        "distance to its head" => (band(host.index.abs_diff(at.span.start)), host_follows, host.is_clause()),
        "distance to the governor" => (governor_gap, governor.index > host.index, host.is_clause()),
        "next word's relation, shares its head" => neighbour(at.after(1)),
        "previous word's relation, shares its head" => neighbour(at.before(1)),
        "next tag, its head is a clause, relation" => (at.after(1).tag, host.is_clause(), role),
    }
}
