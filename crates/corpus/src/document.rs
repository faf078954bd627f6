//! The model that every format is read into and written from.

use std::collections::BTreeMap;
use std::ops::Range;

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
    pub form: String,
    /// The treebank's own part-of-speech tag.
    pub tag: Option<String>,
    /// The Universal Dependencies part-of-speech tag.
    pub upos: Option<String>,
    /// The Universal Dependencies features, as `Name=Value|Name=Value`.
    pub features: Option<String>,
    /// The index in the sentence of the word that it depends on; none for a root.
    pub head: Option<usize>,
    /// The name of that dependency; `root` for a root.
    pub relation: Option<String>,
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
