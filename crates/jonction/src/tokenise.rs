//! Sentences and tokens for documents that come without.

use std::ops::Range;

use jonction_corpus::{Document, Sentence, Token};
use jonction_text::{Rules, Sentences};

/// Gives a document the sentences and the tokens that it lacks, by the rules for the `language`
/// with this code. What it has is kept, and every label starts and ends with a token.
///
/// ```
/// let mut document = jonction::corpus::Document::plain("a", "Il l'a dit. Oui.");
/// jonction::tokenise(&mut document, "fr");
/// assert_eq!(document.sentences.len(), 2);
/// assert_eq!(document.sentences[0].tokens[1].form, "l'");
/// ```
pub fn tokenise(document: &mut Document, language: &str) {
    let rules = Rules::for_language(language);
    let spans = || document.labels.iter().flat_map(|label| &label.spans);
    let mut cuts: Vec<usize> = spans().flat_map(|span| [span.start, span.end]).collect();
    cuts.sort_unstable();
    let text = &document.text;
    if std::mem::take(&mut document.unsegmented) {
        let tokens = document.sentences.drain(..).flat_map(|all| all.tokens);
        let mut tokens = tokens.peekable();
        let own_tokens = split(Sentences::new(text, 0, rules)).map(|words| {
            let end = words.last().map_or(0, |last| last.end);
            std::iter::from_fn(|| tokens.next_if(|token| token.span.start < end)).collect()
        });
        let mut groups: Vec<Vec<Token>> = own_tokens.collect();
        groups.push(tokens.collect());
        document.sentences = groups.into_iter().filter_map(sentence).collect();
    } else if document.sentences.is_empty() {
        let sentences = split(Sentences::new(text, 0, rules));
        document.sentences = sentences
            .filter_map(|words| sentence(tokens(text, words, &cuts)))
            .collect();
    }
    for sentence in document
        .sentences
        .iter_mut()
        .filter(|sentence| sentence.tokens.is_empty())
    {
        let pieces = Sentences::unsplit(&text[..sentence.span.end], sentence.span.start, rules);
        sentence.tokens = tokens(text, split(pieces).flatten(), &cuts);
    }
}

/// The bytes of each word, a sentence at a time.
fn split(mut sentences: Sentences<'_>) -> impl Iterator<Item = Vec<Range<usize>>> {
    let mut words = Vec::new();
    std::iter::from_fn(move || {
        let more = sentences.next_into(&mut words);
        more.then(|| words.iter().map(|word| word.span()).collect())
    })
}

/// A token for each word, or for each of its pieces if one of the sorted `cuts` falls inside it.
fn tokens(text: &str, words: impl IntoIterator<Item = Range<usize>>, cuts: &[usize]) -> Vec<Token> {
    let words = words.into_iter();
    let mut tokens = Vec::with_capacity(words.size_hint().0);
    for Range { mut start, end } in words {
        while start < end {
            let next_cut = cuts.get(cuts.partition_point(|&cut| cut <= start));
            let span = start..next_cut.map_or(end, |&cut| cut.min(end));
            start = span.end;
            tokens.push(Token {
                form: text[span.clone()].into(),
                span,
                ..Token::default()
            });
        }
    }
    tokens
}

fn sentence(tokens: Vec<Token>) -> Option<Sentence> {
    let span = tokens.first()?.span.start..tokens.last()?.span.end;
    Some(Sentence {
        span,
        tokens,
        ..Sentence::default()
    })
}
