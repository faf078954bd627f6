//! The candidates of labelled documents, tagged as they would be in new text.

use std::collections::BTreeMap;
use std::ops::Range;

use jonction_corpus::{Document, Label};
use jonction_features::context::Occurrence;
use jonction_text::{TrainedPosTagger, Word};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::pos::main_token;
use super::roles::role;
use crate::finder::{Finder, Found};
use crate::sentences::{fits, for_each_sentence};

pub(super) const FOLDS: usize = 5;
/// What a silver example counts for, chosen on the dev sets. Cross-validation overrates silver
/// labels, because the tagger that made them had seen the held-back text.
const SILVER_WEIGHT: f64 = 0.15;

pub(super) struct Examples<'d> {
    /// The sentences that have a candidate.
    pub sentences: Vec<ExampleSentence>,
    pub candidates: Vec<Example<'d>>,
    /// These two count the labelled documents only, not the silver ones.
    pub sentence_count: usize,
    pub label_count: usize,
}

pub(super) struct ExampleSentence {
    pub words: Vec<Word>,
    pub found: Found,
    /// The index and role of each word that has one in a treebank.
    pub roles: Vec<(usize, usize)>,
    /// Its candidates in [`Examples::candidates`].
    pub candidates: Range<usize>,
    /// None for a silver sentence, which is never held back.
    pub fold: Option<usize>,
}

pub(super) struct Example<'d> {
    pub sentence: usize,
    /// Its index among the sentence's candidates.
    pub index: usize,
    pub entry: usize,
    pub label: Option<&'d Label>,
}

impl<'d> Example<'d> {
    pub fn sense(&self) -> Option<&'d String> {
        self.label?.senses.first()
    }
}

impl<'d> Examples<'d> {
    pub fn gather(
        documents: &'d [Document],
        silver: &'d [Document],
        finder: &Finder,
        pos: &TrainedPosTagger,
    ) -> Self {
        let all: Vec<&Document> = documents.iter().chain(silver).collect();
        let read: Vec<_> = all
            .par_iter()
            .map(|document| read(document, finder, pos))
            .collect();
        let mut examples = Examples {
            sentences: Vec::new(),
            candidates: Vec::new(),
            sentence_count: read[..documents.len()].iter().map(|read| read.0).sum(),
            label_count: documents
                .iter()
                .flat_map(|document| &document.labels)
                .map(|label| label.spans.len())
                .sum(),
        };
        let folds = folds_by_genre(documents);
        let labelled: usize = read[..documents.len()]
            .iter()
            .map(|read| read.1.len())
            .sum();
        for (number, (document, (_, sentences))) in all.iter().zip(read).enumerate() {
            let labels: FxHashMap<_, _> = document
                .labels
                .iter()
                .flat_map(|label| label.spans.iter().map(move |span| (span.clone(), label)))
                .collect();
            for mut new in sentences {
                let (words, found) = (&new.words, &new.found);
                let (sentence, first) = (examples.sentences.len(), examples.candidates.len());
                examples
                    .candidates
                    .extend((0..found.len()).map(|index| Example {
                        sentence,
                        index,
                        entry: found.main_reading(index).entry,
                        label: labels.get(&found.bytes(index, words)).copied(),
                    }));
                // Without genres, runs of neighbouring sentences keep documents together.
                new.fold = (number < documents.len()).then(|| {
                    folds
                        .as_ref()
                        .map_or(sentence * FOLDS / labelled, |folds| folds[number])
                });
                new.candidates = first..examples.candidates.len();
                examples.sentences.push(new);
            }
        }
        examples
    }

    /// The sentences that are not silver. They come first.
    pub fn labelled_sentences(&self) -> impl Iterator<Item = &ExampleSentence> {
        self.sentences
            .iter()
            .take_while(|sentence| sentence.fold.is_some())
    }

    pub fn occurrence(&self, example: &Example<'_>, finder: &Finder) -> Occurrence<'_> {
        let sentence = &self.sentences[example.sentence];
        finder.occurrence(&sentence.words, &sentence.found, example.index)
    }

    pub fn fold(&self, example: &Example<'_>) -> Option<usize> {
        self.sentences[example.sentence].fold
    }

    pub fn is_silver(&self, example: &Example<'_>) -> bool {
        self.fold(example).is_none()
    }

    pub fn weight(&self, example: &Example<'_>) -> f64 {
        if self.is_silver(example) {
            SILVER_WEIGHT
        } else {
            1.0
        }
    }

    pub fn unmatched(&self) -> usize {
        let matched = self
            .candidates
            .iter()
            .filter(|example| example.label.is_some() && !self.is_silver(example));
        self.label_count.saturating_sub(matched.count())
    }
}

/// The number of sentences, and those that have a candidate.
fn read(
    document: &Document,
    finder: &Finder,
    pos: &TrainedPosTagger,
) -> (usize, Vec<ExampleSentence>) {
    let (mut count, mut sentences) = (0, Vec::new());
    for_each_sentence(document, finder.rules, &mut Vec::new(), |words, given| {
        count += 1;
        let mut found = Found::default();
        finder.find(
            words,
            |bytes| document.is_judged(&bytes) && fits(given.map(|given| given.1), bytes),
            &mut found,
        );
        if found.len() > 0 {
            pos.unaware_of(words).tag(words);
            let tokens = given.map_or(&[][..], |given| &given.1.tokens);
            let role_of = |(index, word)| Some((index, role(tokens, main_token(tokens, word)?)?));
            let roles = words.iter().enumerate().filter_map(role_of).collect();
            sentences.push(ExampleSentence {
                words: words.clone(),
                found,
                roles,
                candidates: 0..0,
                fold: None,
            });
        }
    });
    (count, sentences)
}

/// Each document's fold, if there are enough genres to hold whole ones back. The threshold and
/// the calibration then suit a genre that training never saw.
fn folds_by_genre(documents: &[Document]) -> Option<Vec<usize>> {
    let genres: Vec<&String> = documents
        .iter()
        .map(|document| document.metadata.get("genre"))
        .collect::<Option<_>>()?;
    let mut folds: BTreeMap<&String, usize> = genres.iter().map(|&genre| (genre, 0)).collect();
    folds
        .values_mut()
        .enumerate()
        .for_each(|(rank, fold)| *fold = rank % FOLDS);
    (folds.len() >= FOLDS).then(|| genres.iter().map(|genre| folds[genre]).collect())
}
