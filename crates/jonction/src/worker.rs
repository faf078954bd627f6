//! The tagging loop.

use jonction_corpus::{Document, Sentence};
use jonction_features::context::{Keys, sense_features};
use jonction_features::tree;
use jonction_learn::recurrent::Reading;
use jonction_lexicon::{Match, pair};
use jonction_text::{Sentences, Shape, Word};

use crate::cascade::{self, Opinions};
use crate::finder::{Found, drop_overlaps};
use crate::model::Parts;
use crate::senses::best_sense;
use crate::sentences::{fits, for_each_sentence, own_tokens};
use crate::{Connective, Tagged, Tagger, TreeModel};

/// A [`Tagger`] with one thread's buffers, so that tagging allocates only its result.
#[derive(Debug)]
pub struct Worker<'m> {
    tagger: &'m Tagger,
    model: &'m Parts<'static>,
    all: bool,
    every_sense: bool,
    words: Vec<Word>,
    pub(crate) found: Found,
    /// The probability of each candidate in `found`.
    probabilities: Vec<f32>,
    pub(crate) opinions: Vec<Opinions>,
    /// The candidates behind the connectives that the last sentence gave, in order.
    pub(crate) reported: Vec<usize>,
    rejected: Vec<usize>,
    taken: Vec<bool>,
    reading: Reading,
    features: Keys,
    sense_keys: Vec<u64>,
}

impl<'m> Worker<'m> {
    pub(crate) fn new(tagger: &'m Tagger) -> Self {
        Worker {
            tagger,
            model: &tagger.model().0,
            all: false,
            every_sense: false,
            words: Vec::new(),
            found: Found::default(),
            probabilities: Vec::new(),
            opinions: Vec::new(),
            reported: Vec::new(),
            rejected: Vec::new(),
            taken: Vec::new(),
            reading: Reading::default(),
            features: Keys::default(),
            sense_keys: Vec::new(),
        }
    }

    /// Also returns the rejected candidates, where they overlap nothing longer or accepted.
    pub fn all(self, all: bool) -> Self {
        Worker { all, ..self }
    }

    /// Gives rejected candidates the sense that they would have, for scoring senses on their own.
    pub fn every_sense(self, every_sense: bool) -> Self {
        Worker {
            every_sense,
            ..self
        }
    }

    /// Tags plain text.
    pub fn tag(&mut self, text: &str) -> Tagged<'m> {
        let (mut tagged, mut words) = (Tagged::default(), std::mem::take(&mut self.words));
        let mut sentences = Sentences::new(text, 0, self.tagger.finder.rules);
        while sentences.next_into(&mut words) {
            self.tag_sentence(&mut words, None, &mut tagged);
        }
        self.words = words;
        tagged
    }

    /// Tags a document. If it marks sentences they are kept, and no connective cuts one of its tokens.
    pub fn tag_document(&mut self, document: &Document) -> Tagged<'m> {
        if document.unsegmented {
            let mut segmented = document.clone();
            crate::tokenise(&mut segmented, self.tagger.model().language());
            return self.tag_document(&segmented);
        }
        let (mut tagged, mut words) = (Tagged::default(), std::mem::take(&mut self.words));
        tagged.sentences.extend(
            document
                .sentences
                .iter()
                .map(|sentence| sentence.span.clone()),
        );
        for_each_sentence(
            document,
            self.tagger.finder.rules,
            &mut words,
            |words, given| {
                self.tag_sentence(words, given, &mut tagged);
            },
        );
        self.words = words;
        tagged
    }

    pub(crate) fn tag_sentence(
        &mut self,
        words: &mut [Word],
        given: Option<(usize, &Sentence)>,
        tagged: &mut Tagged<'m>,
    ) {
        let (number, given) = given.map_or((tagged.sentences.len(), None), |(number, given)| {
            (number, Some(given))
        });
        if let (None, Some(first), Some(last)) = (given, words.first(), words.last()) {
            tagged.sentences.push(first.start..last.end);
        }
        tagged.words += words
            .iter()
            .filter(|word| word.shape != Shape::Mark)
            .count();
        self.reported.clear();
        self.tagger
            .finder
            .find(words, |bytes| fits(given, bytes), &mut self.found);
        if self.found.len() == 0 {
            return;
        }
        self.model.pos.tag(words);
        match (&self.model.trees, given) {
            (Some(trees), Some(given)) if given.tree.is_some() => {
                self.score_from_tree(words, trees, given)
            }
            _ => self.score(words),
        }
        self.choose(words.len());
        let first = tagged.connectives.len();
        for index in 0..self.reported.len() {
            tagged
                .connectives
                .push(self.connective(words, self.reported[index], number));
        }
        self.link_halves(&mut tagged.connectives[first..]);
        if self.tagger.wanted.is_some() {
            self.drop_unwanted(&mut tagged.connectives, first);
        }
    }

    fn score(&mut self, words: &[Word]) {
        let cascade = &self.model.cascade;
        let occurrence = |candidate| self.tagger.finder.occurrence(words, &self.found, candidate);
        self.opinions.clear();
        self.opinions.extend(
            (0..self.found.len())
                .map(|candidate| cascade.weigh(&occurrence(candidate), &mut self.features)),
        );
        if let Some(reader) = &cascade.reader {
            cascade::read(
                reader,
                &cascade.decision,
                occurrence,
                &mut self.opinions,
                &mut self.reading,
            );
        }
        self.probabilities.clear();
        self.probabilities.extend(
            self.opinions
                .iter()
                .map(|opinions| cascade.decision.probability(opinions)),
        );
    }

    fn score_from_tree(&mut self, words: &[Word], trees: &TreeModel, sentence: &Sentence) {
        self.probabilities.clear();
        for candidate in 0..self.found.len() {
            let tokens = own_tokens(sentence, &self.found.bytes(candidate, words));
            let connective =
                &self.model.lexicon.entries[self.found.main_reading(candidate).entry].connective;
            let probability = |tokens| {
                trees.probability(&tree::Occurrence {
                    sentence,
                    parts: &[tokens],
                    connective,
                })
            };
            self.probabilities.push(tokens.map_or(0.0, probability));
        }
    }

    fn accepts(&self, candidate: usize) -> bool {
        self.probabilities[candidate] >= self.model.cascade.decision.threshold
    }

    fn choose(&mut self, words: usize) {
        self.rejected.clear();
        for candidate in 0..self.found.len() {
            if self.accepts(candidate) {
                self.reported.push(candidate);
            } else if self.all {
                self.rejected.push(candidate);
            }
        }
        if self.reported.len() + self.rejected.len() > 1 {
            let tokens = |candidate| self.found.main_reading(candidate).tokens.clone();
            self.taken.clear();
            self.taken.resize(words, false);
            drop_overlaps(&mut self.reported, tokens, &mut self.taken);
            drop_overlaps(&mut self.rejected, tokens, &mut self.taken);
        }
        self.reported.append(&mut self.rejected);
        self.reported.sort_unstable();
    }

    /// This comes last, since a half is wanted only once it is linked to its other half.
    fn drop_unwanted(&mut self, connectives: &mut Vec<Connective<'m>>, first: usize) {
        for index in (0..self.reported.len()).rev() {
            let name = connectives[first + index].connective;
            let is_wanted = |reading: &Match| {
                self.tagger.wants(reading.entry)
                    && self.model.lexicon.entries[reading.entry].connective == name
            };
            if !self
                .found
                .readings(self.reported[index])
                .iter()
                .any(is_wanted)
            {
                self.reported.remove(index);
                connectives.remove(first + index);
            }
        }
    }

    fn connective(&mut self, words: &[Word], candidate: usize, sentence: usize) -> Connective<'m> {
        let entries = &self.model.lexicon.entries;
        let entry = &entries[self.found.main_reading(candidate).entry];
        let discourse = self.accepts(candidate);
        let has_sense = discourse || self.every_sense;
        let mut rank = 0;
        if has_sense && entry.senses.len() > 1 {
            let at = self.tagger.finder.occurrence(words, &self.found, candidate);
            sense_features(&at, self.features.reset(at.scopes()));
            rank = best_sense(
                &self.model.senses,
                self.features.as_slice(),
                &entry.senses,
                &mut self.sense_keys,
            );
        }
        Connective {
            span: self.found.bytes(candidate, words),
            sentence,
            connective: &entry.connective,
            discourse,
            probability: self.probabilities[candidate],
            sense: entry
                .senses
                .get(rank)
                .filter(|_| has_sense)
                .map(String::as_str),
            continues: None,
        }
    }

    /// Joins accepted halves, such as *if* and *then*, under their common name and first sense.
    fn link_halves(&self, connectives: &mut [Connective<'m>]) {
        let accepted = || {
            self.reported
                .iter()
                .copied()
                .filter(|&candidate| self.accepts(candidate))
        };
        let readings = |candidate| {
            self.found
                .readings(candidate)
                .iter()
                .filter(|reading| self.tagger.wants(reading.entry))
        };
        if !accepted()
            .skip(1)
            .flat_map(readings)
            .any(|reading| reading.part > 0)
        {
            return;
        }
        // In *if … and then*, *then* goes with *and*.
        let follows_another = |reading: &Match| {
            accepted()
                .any(|other| self.found.main_reading(other).tokens.end == reading.tokens.start)
        };
        let free = |reading: &&Match| {
            reading.part == 0 || reading.tokens.len() > 1 || !follows_another(reading)
        };
        let halves: Vec<Match> = accepted()
            .flat_map(readings)
            .filter(free)
            .cloned()
            .collect();
        for whole in pair(&halves)
            .into_iter()
            .filter(|whole| whole.parts.len() > 1)
        {
            let mut first = None;
            for (&candidate, connective) in self.reported.iter().zip(connectives.iter_mut()) {
                if whole
                    .parts
                    .contains(&self.found.main_reading(candidate).tokens)
                {
                    connective.connective = &self.model.lexicon.entries[whole.entry].connective;
                    match first {
                        None => first = Some((connective.span.start, connective.sense)),
                        Some((start, sense)) => {
                            (connective.continues, connective.sense) = (Some(start), sense)
                        }
                    }
                }
            }
        }
    }
}
