//! The parser's stack, its moves, and what each move costs against a true tree.

use crate::Relation::{self, *};
use crate::{Key, Word};

const LEFT: [Relation; 14] = [
    Other,
    Subject,
    Object,
    Oblique,
    Adverb,
    AdverbialClause,
    Coordinator,
    Marker,
    Case,
    Auxiliary,
    Copula,
    Modifier,
    Punctuation,
    ClauseComplement,
];
const RIGHT: [Relation; 16] = [
    Other,
    Subject,
    Object,
    Oblique,
    NounComplement,
    Adverb,
    AdverbialClause,
    NounClause,
    RelativeClause,
    OpenComplement,
    ClauseComplement,
    Conjunct,
    Modifier,
    Fixed,
    Parataxis,
    Punctuation,
];
const FIRST_LEFT: usize = 1;
const FIRST_RIGHT: usize = FIRST_LEFT + LEFT.len();
const SHIFT: u32 = 1;
const ANY_LEFT: u32 = ((1 << LEFT.len()) - 1) << FIRST_LEFT;
const ANY_RIGHT: u32 = ((1 << RIGHT.len()) - 1) << FIRST_RIGHT;

/// What has been attached to a word so far.
#[derive(Debug, Clone, Copy)]
pub(super) struct Phrase {
    /// The relations of its dependents on each side, as sets.
    pub left: u32,
    pub right: u32,
    /// Its outermost preposition, subordinator or coordinator.
    pub introducer: Key,
    /// The relation and tag of its outermost dependent on each side.
    pub leftmost: u16,
    pub rightmost: u16,
    /// The form of its first verb: its own tag, or its auxiliary's.
    pub verb_form: u8,
    /// The tags of the next two structural words after it.
    pub ahead: u16,
}

impl Phrase {
    pub const NONE: Phrase = Phrase {
        left: 0,
        right: 0,
        introducer: 0,
        leftmost: 0,
        rightmost: 0,
        verb_form: 0,
        ahead: 0,
    };
}

/// The parser's scratch space, to be reused from one sentence to the next.
#[derive(Debug, Default)]
pub struct ParserState {
    pub(super) stack: Vec<usize>,
    /// The first word that is not yet on the stack.
    pub(super) next: usize,
    pub(super) phrases: Vec<Phrase>,
}

impl ParserState {
    pub(super) fn start(&mut self, words: &[Word]) {
        self.stack.clear();
        self.next = 0;
        self.phrases.clear();
        self.phrases.resize(words.len(), Phrase::NONE);
        let mut ahead = 0;
        for (phrase, word) in self.phrases.iter_mut().zip(words).rev() {
            (phrase.verb_form, phrase.ahead) = (word.tag as u8, ahead);
            if word.tag.is_structural() {
                ahead = ahead >> 8 | (word.tag as u16) << 8;
            }
        }
    }

    /// The possible actions as a set; none when the sentence is done.
    #[inline]
    pub(super) fn allowed(&self, words: &[Word]) -> Option<u32> {
        match (self.stack.len(), self.next < words.len()) {
            (0, false) => None,
            (0, true) => Some(SHIFT),
            (1, false) => Some(1 << FIRST_LEFT),
            (1, true) => Some(SHIFT | ANY_LEFT),
            (_, false) => Some(ANY_RIGHT),
            (_, true) => Some(SHIFT | ANY_LEFT | ANY_RIGHT),
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, action: usize, words: &mut [Word]) {
        let Some(child) = self.stack.pop_if(|_| action >= FIRST_LEFT) else {
            self.stack.push(self.next);
            self.next += 1;
            return;
        };
        let (head, relation) = match (action.checked_sub(FIRST_RIGHT), self.stack.last()) {
            (Some(index), Some(&below)) => (below, RIGHT[index]),
            _ if self.next == words.len() => (self.next, Root),
            _ => (self.next, LEFT[action - FIRST_LEFT]),
        };
        (words[child].head, words[child].relation) = (head as u16, relation);
        let Some(phrase) = self.phrases.get_mut(head) else {
            return;
        };
        let edge = (relation as u16) << 8 | words[child].tag as u16;
        if head < child {
            phrase.right |= relation.bit();
            phrase.rightmost = edge;
            return;
        }
        phrase.left |= relation.bit();
        phrase.leftmost = edge;
        match relation {
            Coordinator | Marker | Case => phrase.introducer = words[child].key,
            Auxiliary | Copula => phrase.verb_form = words[child].tag as u8,
            _ => {}
        }
    }

    /// The allowed actions that lose the fewest arcs of the true tree.
    pub(super) fn cheapest(&self, allowed: u32, gold: &[Word]) -> u32 {
        let Some((&top, below)) = self.stack.split_last() else {
            return allowed;
        };
        let head = |word: usize| usize::from(gold[word].head);
        let orphans = (self.next..gold.len())
            .filter(|&word| head(word) == top)
            .count();
        let head_is_below = below.last() == Some(&head(top));
        let named = |relations: &[Relation], first: usize| {
            1 << (first
                + relations
                    .iter()
                    .position(|&relation| relation == gold[top].relation)
                    .unwrap_or(0))
        };
        let shift_cost = match gold.get(self.next) {
            Some(_) => {
                usize::from(below.contains(&head(self.next)))
                    + self
                        .stack
                        .iter()
                        .filter(|&&word| head(word) == self.next)
                        .count()
            }
            None => 0,
        };
        let options = [
            (shift_cost, SHIFT),
            (
                orphans + usize::from(head_is_below || head(top) > self.next),
                if head(top) == self.next {
                    named(&LEFT, FIRST_LEFT)
                } else {
                    ANY_LEFT
                },
            ),
            (
                orphans + usize::from(head(top) >= self.next),
                if head_is_below {
                    named(&RIGHT, FIRST_RIGHT)
                } else {
                    ANY_RIGHT
                },
            ),
        ];
        let possible = options.iter().filter(|option| option.1 & allowed != 0);
        let least = possible.clone().map(|option| option.0).min();
        possible
            .filter(|option| Some(option.0) == least)
            .fold(0, |actions, option| actions | option.1)
    }
}
