//! What tagging returns.

use std::ops::Range;

use jonction_corpus::Label;

/// A connective found in a text or, when `discourse` is false, a rejected look-alike.
///
/// The names are borrowed from the tagger's model.
#[derive(Debug, Clone, PartialEq)]
pub struct Connective<'m> {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// The index of its sentence, from 0.
    pub sentence: usize,
    /// The name that all its spellings share: *parce que* for *Parce qu’*.
    pub connective: &'m str,
    /// Whether it signals a discourse relation here.
    pub discourse: bool,
    /// The calibrated probability that it does.
    pub probability: f32,
    /// The relation, such as `Contingency.Cause.Reason`; none for a look-alike, or when the model
    /// was trained without senses.
    pub sense: Option<&'m str>,
    /// For the second half of a two-part connective, the byte at which the first half starts.
    /// Counts treat the two as one.
    pub continues: Option<usize>,
}

/// A text's connectives, with the sentences and the word count that put them in context.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tagged<'m> {
    /// The connectives in text order. They never overlap.
    pub connectives: Vec<Connective<'m>>,
    /// The bytes of each sentence.
    pub sentences: Vec<Range<usize>>,
    /// The number of tokens that are not punctuation.
    pub words: usize,
}

impl Tagged<'_> {
    /// The connectives in discourse use as a document's labels, with two halves as one label.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for found in self.connectives.iter().filter(|found| found.discourse) {
            let starting_at = |start| {
                labels
                    .binary_search_by_key(&start, |label| label.spans[0].start)
                    .ok()
            };
            match found.continues.and_then(starting_at) {
                Some(first) => labels[first].spans.push(found.span.clone()),
                None => labels.push(Label {
                    connective: Some(found.connective.to_owned()),
                    senses: Vec::from_iter(found.sense.map(str::to_owned)),
                    ..Label::at(found.span.clone())
                }),
            }
        }
        labels
    }
}
