//! A document's sentences, as our tokenizer reads them. Training and tagging share it.

use std::ops::Range;

use jonction_corpus::{Document, Sentence};
use jonction_text::{Rules, Sentences, Word};

/// Calls `visit` with the words of each sentence, and with the document's own sentence if it marks
/// them. The models only ever see our own tokens, so any tokenisation can come in.
pub(crate) fn for_each_sentence<'d>(
    document: &'d Document,
    rules: &'static Rules,
    words: &mut Vec<Word>,
    mut visit: impl FnMut(&mut Vec<Word>, Option<(usize, &'d Sentence)>),
) {
    if document.sentences.is_empty() {
        let mut sentences = Sentences::new(&document.text, 0, rules);
        while sentences.next_into(words) {
            visit(words, None);
        }
    }
    for (index, sentence) in document.sentences.iter().enumerate() {
        let text = document.text.get(..sentence.span.end).unwrap_or_default();
        let mut pieces = match document.unsegmented {
            true => Sentences::new(text, sentence.span.start, rules),
            false => Sentences::unsplit(text, sentence.span.start, rules),
        };
        while pieces.next_into(words) {
            visit(words, Some((index, sentence)));
        }
    }
}

/// The sentence's own tokens that make up exactly these bytes.
pub(crate) fn own_tokens(sentence: &Sentence, bytes: &Range<usize>) -> Option<Range<usize>> {
    let tokens = &sentence.tokens;
    let first = tokens.partition_point(|token| token.span.start < bytes.start);
    let end = tokens.partition_point(|token| token.span.end <= bytes.end);
    let exact = tokens.get(first)?.span.start == bytes.start
        && tokens.get(end.checked_sub(1)?)?.span.end == bytes.end;
    exact.then_some(first..end)
}

/// Whether a connective here would keep the sentence's own tokens whole.
pub(crate) fn fits(sentence: Option<&Sentence>, bytes: Range<usize>) -> bool {
    sentence
        .is_none_or(|sentence| sentence.tokens.is_empty() || own_tokens(sentence, &bytes).is_some())
}
