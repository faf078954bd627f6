//! Disagreements, in context.

use std::ops::Range;

use serde::Serialize;

const CONTEXT_CHARS: usize = 40;

/// How the tagger and the labels disagree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MistakeKind {
    /// The span is labelled, and the tagger did not accept it.
    Missed,
    /// The tagger accepted a span that is not labelled.
    Spurious,
    /// Both have the span, with senses that differ at the first or second level.
    Sense,
}

/// A span on which the tagger and the labels disagree.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Mistake {
    /// How they do.
    pub kind: MistakeKind,
    /// The id of its document.
    pub document: String,
    /// The id of its sentence or else its number, from 1; none if the document marks no sentences.
    pub sentence: Option<String>,
    /// Its code points in the document's text.
    #[serde(flatten)]
    pub span: Range<usize>,
    /// The text before it, on one line.
    pub left: String,
    /// Its own text, on one line.
    pub text: String,
    /// The text after it, on one line.
    pub right: String,
    /// The tagger's probability that it is a connective; none if it was no candidate.
    pub probability: Option<f32>,
    /// The label's first sense.
    pub labelled_sense: Option<String>,
    /// The tagger's sense.
    pub tagged_sense: Option<String>,
}

/// The text before, in and after `span`.
pub(super) fn in_context(text: &str, span: &Range<usize>) -> [String; 3] {
    let [before, own, after] = [0..span.start, span.clone(), span.end..text.len()]
        .map(|bytes| text.get(bytes).unwrap_or_default());
    let start = before.char_indices().nth_back(CONTEXT_CHARS - 1);
    let end = after.char_indices().nth(CONTEXT_CHARS);
    [
        &before[start.map_or(0, |(at, _)| at)..],
        own,
        &after[..end.map_or(after.len(), |(at, _)| at)],
    ]
    .map(|piece| piece.replace("\n\n", " ").replace(char::is_control, " "))
}
