//! From a sentence's words to its candidates. Training and tagging share it.

use std::ops::Range;

use jonction_features::context::{FormFacts, Occurrence};
use jonction_learn::packed::combine;
use jonction_lexicon::{Lexicon, Match, Matcher};
use jonction_text::{Key, Rules, Sentences, Word, folded_key};

use crate::Error;

/// A lexicon compiled for one language's tokenizer.
#[derive(Debug)]
pub(crate) struct Finder {
    pub rules: &'static Rules,
    matcher: Matcher,
    /// By entry, form and part.
    facts: Vec<Vec<Vec<FormFacts>>>,
}

/// The candidates of one sentence. It is a buffer, to be reused.
#[derive(Debug, Default)]
pub(crate) struct Found {
    keys: Vec<Key>,
    matches: Vec<Match>,
    /// For each candidate, its readings in `matches`: all the forms that cover the same words.
    readings: Vec<Range<usize>>,
}

impl Found {
    pub fn len(&self) -> usize {
        self.readings.len()
    }

    /// Never empty, and a one-part form comes first.
    pub fn readings(&self, candidate: usize) -> &[Match] {
        &self.matches[self.readings[candidate].clone()]
    }

    pub fn main_reading(&self, candidate: usize) -> &Match {
        &self.matches[self.readings[candidate].start]
    }

    pub fn bytes(&self, candidate: usize, words: &[Word]) -> Range<usize> {
        let tokens = &self.main_reading(candidate).tokens;
        words[tokens.start].start..words[tokens.end - 1].end
    }

    /// Whether another half of the same connective stands before a reading, and after it.
    fn partners(&self, reading: &Match) -> (bool, bool) {
        let halves = || {
            self.matches
                .iter()
                .filter(|other| other.entry == reading.entry && other.form == reading.form)
        };
        (
            halves()
                .any(|other| other.part < reading.part && other.tokens.end <= reading.tokens.start),
            halves()
                .any(|other| other.part > reading.part && other.tokens.start >= reading.tokens.end),
        )
    }
}

impl Finder {
    pub fn new(lexicon: &Lexicon, language: &str) -> Result<Finder, Error> {
        let rules = Rules::for_language(language);
        let mut words = Vec::new();
        let matcher = Matcher::with_splitter(lexicon, |part| {
            Sentences::unsplit(part, 0, rules).next_into(&mut words);
            words.iter().map(|word| word.key).collect()
        })?;
        let facts = lexicon.entries.iter().map(|entry| {
            let facts = |(part, text): (usize, &String)| FormFacts {
                connective: combine(folded_key(&entry.connective), part as u64),
                variant: folded_key(text),
                class: entry.class.map_or(0, |class| class as u8 + 1),
                prior: entry.prior.map_or(0, |prior| prior as u8 + 1),
            };
            entry
                .forms
                .iter()
                .map(|form| form.parts.iter().enumerate().map(facts).collect())
                .collect()
        });
        Ok(Finder {
            rules,
            matcher,
            facts: facts.collect(),
        })
    }

    /// Finds the candidates, by start and then the longer first, whose bytes pass `fits`.
    pub fn find(&self, words: &[Word], fits: impl Fn(Range<usize>) -> bool, found: &mut Found) {
        found.keys.clear();
        found.keys.extend(words.iter().map(|word| word.key));
        self.matcher.find_keys(&found.keys, &mut found.matches);
        found.readings.clear();
        let mut start = 0;
        for readings in found.matches.chunk_by(|a, b| a.tokens == b.tokens) {
            let (main, range) = (&readings[0], start..start + readings.len());
            start = range.end;
            // The *que* of *à peine … que* is nothing alone, but *d'autre part* is.
            let stands = main.part == 0
                || main.tokens.len() > 1
                || readings.iter().any(|half| found.partners(half).0);
            if stands && fits(words[main.tokens.start].start..words[main.tokens.end - 1].end) {
                found.readings.push(range);
            }
        }
    }

    fn facts(&self, reading: &Match) -> FormFacts {
        self.facts[reading.entry][reading.form][reading.part]
    }

    #[inline]
    pub fn occurrence<'w>(
        &self,
        words: &'w [Word],
        found: &Found,
        candidate: usize,
    ) -> Occurrence<'w> {
        let main = found.main_reading(candidate);
        let mut earlier =
            (candidate.saturating_sub(4)..candidate).map(|other| found.main_reading(other));
        let inside = earlier.find(|other| other.tokens.end >= main.tokens.end);
        let halves = found
            .readings(candidate)
            .iter()
            .filter(|reading| reading.parts > 1);
        Occurrence {
            words,
            span: main.tokens.clone(),
            form: self.facts(main),
            inside: inside.map(|other| self.facts(other)),
            partners: halves
                .map(|half| found.partners(half))
                .fold((false, false), |a, b| (a.0 | b.0, a.1 | b.1)),
        }
    }
}

/// Of the `chosen` candidates that overlap, keeps the longest and then the first.
///
/// `taken` marks the words that are spoken for, and gains those of the candidates kept.
pub(crate) fn drop_overlaps(
    chosen: &mut Vec<usize>,
    tokens: impl Fn(usize) -> Range<usize>,
    taken: &mut [bool],
) {
    chosen
        .sort_unstable_by_key(|&candidate| (std::cmp::Reverse(tokens(candidate).len()), candidate));
    chosen.retain(|&candidate| {
        let words = &mut taken[tokens(candidate)];
        let free = !words.contains(&true);
        if free {
            words.fill(true);
        }
        free
    });
    chosen.sort_unstable();
}
