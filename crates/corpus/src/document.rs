//! The model that every format is read into and written from.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use compact_str::CompactString;

use crate::Tree;

/// A text with whatever is known about it. Every span is a byte range of [`Document::text`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Document {
    /// The name that the corpus gives it.
    pub id: String,
    /// The running text. A format that holds only tokens gets them joined.
    pub text: String,
    /// The sentences in text order; none when the format does not mark them.
    pub sentences: Vec<Sentence>,
    /// The connectives in discourse use, in text order. Every other word is a negative example.
    pub labels: Vec<Label>,
    /// Other facts about the document, such as its genre.
    pub metadata: BTreeMap<String, String>,
    /// The format marks tokens but no sentence breaks (DISRPT's `.tok`), so one [`Sentence`] holds
    /// them all and a tagger should find the breaks itself.
    pub unsegmented: bool,
    /// When only some candidates were judged, as in a corrected spreadsheet, their spans in text
    /// order. The rest of the text then gives no negative examples: see [`Document::is_judged`].
    pub judged: Option<Vec<Range<usize>>>,
}

impl Document {
    /// A document that is only text.
    pub fn plain(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            text: text.into(),
            ..Self::default()
        }
    }

    /// Every token, in text order.
    pub fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.sentences.iter().flat_map(|sentence| &sentence.tokens)
    }

    /// Whether it has a sentence with no tokens, or text and no sentences.
    pub fn lacks_tokens(&self) -> bool {
        self.sentences
            .iter()
            .any(|sentence| sentence.tokens.is_empty())
            || self.sentences.is_empty() && !self.text.trim().is_empty()
    }

    /// Whether a candidate on these bytes may serve as an example, to train or to score.
    pub fn is_judged(&self, span: &Range<usize>) -> bool {
        self.judged.as_ref().is_none_or(|judged| {
            let next = judged.partition_point(|other| other.end <= span.start);
            judged.get(next).is_some_and(|other| other.start < span.end)
        })
    }

    /// Starts a paragraph at the end of the text, and returns its offset.
    pub(crate) fn start_paragraph(&mut self) -> usize {
        if !self.text.is_empty() {
            self.text.push_str("\n\n");
        }
        self.text.len()
    }

    /// Whether underscores stand for the text, as in corpora whose licence forbids sharing it.
    pub fn is_blanked(&self) -> bool {
        let underscores = memchr::memchr_iter(b'_', self.text.as_bytes()).count();
        let letters = self.text.chars().filter(|c| c.is_alphanumeric());
        underscores > 0 && letters.take(underscores).count() * 20 < underscores
    }

    /// Puts the labels in text order, and merges those on the same words into one with all their
    /// senses. Labels with no span go.
    pub fn sort_labels(&mut self) {
        let bounds = |span: &Range<usize>| (span.start, span.end);
        for label in &mut self.labels {
            label.spans.sort_by_key(bounds);
            label.spans.dedup();
        }
        self.labels.retain(|label| !label.spans.is_empty());
        self.labels
            .sort_by(|a, b| a.spans.iter().map(bounds).cmp(b.spans.iter().map(bounds)));
        self.labels.dedup_by(|later, first| {
            if later.spans != first.spans {
                return false;
            }
            first.senses.append(&mut later.senses);
            true
        });
        for label in self
            .labels
            .iter_mut()
            .filter(|label| label.senses.len() > 1)
        {
            let mut seen = BTreeSet::new();
            label.senses.retain(|sense| seen.insert(sense.clone()));
        }
    }
}

/// A sentence of a [`Document`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sentence {
    /// The name that the corpus gives it.
    pub id: Option<String>,
    /// Where it stands in the text.
    pub span: Range<usize>,
    /// Its words and punctuation marks; none when the format does not mark them.
    pub tokens: Vec<Token>,
    /// Its constituents, over `tokens`.
    pub tree: Option<Tree>,
}

/// A word or punctuation mark.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Token {
    /// Where it stands in the text. Words fused in writing (*du* for *de le*) share one span.
    pub span: Range<usize>,
    /// The word as the corpus spells it.
    pub form: CompactString,
    /// Its dictionary form.
    pub lemma: Option<CompactString>,
    /// The treebank's own part-of-speech tag.
    pub tag: Option<CompactString>,
    /// The Universal Dependencies part-of-speech tag.
    pub upos: Option<CompactString>,
    /// The Universal Dependencies features, as `Name=Value|Name=Value`.
    pub features: Option<CompactString>,
    /// The index in the sentence of the word that it depends on; none for a root.
    pub head: Option<usize>,
    /// The name of that dependency; `root` for a root.
    pub relation: Option<CompactString>,
}

/// One use of a discourse connective.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Label {
    /// Where it stands in the text: one span, or one per part of a connective such as *if … then*.
    pub spans: Vec<Range<usize>>,
    /// Its name in the corpus's lexicon, without modifiers (*because* for *just because*).
    pub connective: Option<String>,
    /// Its senses, the main one first.
    pub senses: Vec<String>,
}

impl Label {
    /// A connective in one part, of which only the place is known.
    pub fn at(span: Range<usize>) -> Self {
        Self {
            spans: vec![span],
            ..Self::default()
        }
    }
}

/// The indices of the `tokens`, which are in text order, that overlap `span`.
pub fn tokens_within(
    tokens: &[impl std::borrow::Borrow<Token>],
    span: &Range<usize>,
) -> Range<usize> {
    let first = tokens.partition_point(|token| token.borrow().span.end <= span.start);
    let end = tokens.partition_point(|token| token.borrow().span.start < span.end);
    first..end.max(first)
}

/// The words that a label's span stands for. *À cause du* ends with *de*, and leaves out *le*.
pub(crate) fn words_of(tokens: &[&Token], span: &Range<usize>) -> Range<usize> {
    let mut words = tokens_within(tokens, span);
    while words.len() > 1 && tokens[words.end - 1].span == tokens[words.end - 2].span {
        words.end -= 1;
    }
    words
}
