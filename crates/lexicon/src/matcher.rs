//! Aho-Corasick over whole tokens, so that nothing can match inside a word.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use daachorse::CharwiseDoubleArrayAhoCorasick as Automaton;
use jonction_text::{Key, fold};
use rustc_hash::FxHashMap;

use crate::pieces::push_pieces;
use crate::spellings::other_spellings;
use crate::{Candidate, Error, Lexicon, keep_longest, pair};

/// One part of a form, found in a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    /// The tokens that it covers.
    pub tokens: Range<usize>,
    /// Its index in [`Lexicon::entries`].
    pub entry: usize,
    /// Its index in the entry's forms.
    pub form: usize,
    /// Its index in the form's parts.
    pub part: usize,
    /// How many parts the form has.
    pub parts: usize,
}

/// A lexicon compiled for search.
///
/// When several one-part forms have the same spelling, it goes to the first that lists it.
#[derive(Clone)]
pub struct Matcher {
    symbols: FxHashMap<Key, char>,
    /// Maps each pattern to its length in tokens and its place in `targets`.
    automaton: Option<Automaton<(u32, u32)>>,
    /// The matches of each pattern, were it to start at token 0.
    targets: Vec<Vec<Match>>,
}

impl Matcher {
    /// Compiles `lexicon` for [`Matcher::find`] and [`Matcher::candidates`].
    pub fn new(lexicon: &Lexicon) -> Result<Self, Error> {
        Self::with_splitter(lexicon, |part| {
            let mut keys = Vec::new();
            push_pieces(part, &mut keys);
            keys
        })
    }

    /// Compiles `lexicon` for [`Matcher::find_keys`], with the tokenizer that will split the text.
    pub fn with_splitter(
        lexicon: &Lexicon,
        mut split: impl FnMut(&str) -> Vec<Key>,
    ) -> Result<Self, Error> {
        let mut patterns = Patterns::default();
        let mut listed = Vec::new();
        for (text, target) in parts(lexicon) {
            patterns.add(&split(&text), &[], &target)?;
            listed.push((text, target));
        }
        for (text, target) in &listed {
            for spelling in other_spellings(text) {
                let context = match spelling.before {
                    "" => Vec::new(),
                    word => split(word),
                };
                patterns.add(&split(&spelling.text), &context, target)?;
            }
        }
        let automaton = (!patterns.places.is_empty())
            .then(|| Automaton::with_values(patterns.places))
            .transpose()
            .map_err(|_| Error::TooLarge)?;
        Ok(Self {
            symbols: patterns.symbols,
            automaton,
            targets: patterns.targets,
        })
    }

    /// Replaces the content of `found` with every match, overlapping ones too: by start, then the
    /// longer first, then one-part forms first. It allocates only to grow `found`.
    pub fn find_keys(&self, keys: &[Key], found: &mut Vec<Match>) {
        found.clear();
        let Some(automaton) = &self.automaton else {
            return;
        };
        let mut stepper = automaton.find_overlapping_stepper();
        for (index, key) in keys.iter().enumerate() {
            // Most words are in no form, and end every match under way.
            let Some(&symbol) = self.symbols.get(key) else {
                stepper = automaton.find_overlapping_stepper();
                continue;
            };
            stepper.consume(symbol);
            for hit in stepper.matches() {
                let (length, place) = hit.value();
                let start = index + 1 - length as usize;
                found.extend(self.targets[place as usize].iter().map(|target| Match {
                    tokens: start..start + target.tokens.end,
                    ..*target
                }));
            }
        }
        found.sort_unstable_by_key(|m| {
            let Range { start, end } = m.tokens;
            (start, Reverse(end), m.parts, m.entry, m.form, m.part)
        });
        found.dedup();
    }

    /// Every match that starts and ends with a word, in the order of [`Matcher::find_keys`].
    ///
    /// The words may come from any tokenizer: `d'ailleurs`, `d'` + `ailleurs` and `parce_que` all
    /// match. The matcher must come from [`Matcher::new`].
    pub fn find(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Match> {
        let (mut keys, mut boundaries) = (Vec::new(), vec![0]);
        for word in words {
            push_pieces(word.as_ref(), &mut keys);
            if boundaries.last() == Some(&keys.len()) {
                keys.push(Key::default());
            }
            boundaries.push(keys.len());
        }
        let mut found = Vec::new();
        self.find_keys(&keys, &mut found);
        found.retain_mut(|m| {
            let start = boundaries.binary_search(&m.tokens.start);
            let words = start.ok().zip(boundaries.binary_search(&m.tokens.end).ok());
            words.map(|(start, end)| m.tokens = start..end).is_some()
        });
        found
    }

    /// The candidates as the paper defines them: [`Matcher::find`], [`keep_longest`], [`pair`].
    pub fn candidates(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Candidate> {
        let mut found = self.find(words);
        keep_longest(&mut found);
        pair(&found)
    }
}

impl fmt::Debug for Matcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Matcher({} patterns)", self.targets.len())
    }
}

/// The folded text of every part of every form, and where it is in the lexicon.
fn parts(lexicon: &Lexicon) -> impl Iterator<Item = (String, Match)> {
    let entries = lexicon.entries.iter().enumerate();
    let forms = entries.flat_map(|(entry, e)| e.forms.iter().enumerate().map(move |f| (entry, f)));
    forms.flat_map(|(entry, (form, written))| {
        written.parts.iter().enumerate().map(move |(part, text)| {
            let target = Match {
                tokens: 0..0,
                entry,
                form,
                part,
                parts: written.parts.len(),
            };
            (fold(text), target)
        })
    })
}

#[derive(Default)]
struct Patterns {
    symbols: FxHashMap<Key, char>,
    places: FxHashMap<String, (u32, u32)>,
    targets: Vec<Vec<Match>>,
}

impl Patterns {
    /// Adds the pattern `keys` then `context`, of which a match covers only `keys`.
    fn add(&mut self, keys: &[Key], context: &[Key], target: &Match) -> Result<(), Error> {
        if keys.is_empty() {
            return Ok(());
        }
        let mut pattern = String::new();
        for &key in keys.iter().chain(context) {
            let unused = ('\0'..=char::MAX).nth(self.symbols.len());
            let unused = unused.ok_or(Error::TooLarge)?;
            pattern.push(*self.symbols.entry(key).or_insert(unused));
        }
        let (_, place) = *self.places.entry(pattern).or_insert_with(|| {
            self.targets.push(Vec::new());
            let length = keys.len() + context.len();
            (length as u32, self.targets.len() as u32 - 1)
        });
        let targets = &mut self.targets[place as usize];
        let tokens = 0..keys.len();
        let taken = |known: &Match| known.parts == 1 && known.tokens == tokens;
        if target.parts > 1 || !targets.iter().any(taken) {
            targets.push(Match { tokens, ..*target });
        }
        Ok(())
    }
}
