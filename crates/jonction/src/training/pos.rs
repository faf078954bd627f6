//! Carries a treebank's tags over to our own tokens, and trains on them.

use jonction_corpus::{Document, Token};
use jonction_text::{PosCorpus, Rules, Tag, TrainedPosTagger, Word, key, unaccented};
use rayon::prelude::*;

use super::TrainOptions;
use super::treebank_tags::from_treebank;
use crate::sentences::for_each_sentence;

pub(super) fn train(documents: &[Document], options: &TrainOptions) -> TrainedPosTagger {
    if let Some(base) = &options.base {
        return base.model().0.pos.clone().into();
    }
    let rules = Rules::for_language(options.language());
    let documents: Vec<&Document> = documents.iter().chain(&options.silver).collect();
    let parts: Vec<PosCorpus> = documents
        .par_iter()
        .map(|document| read(document, rules))
        .collect();
    let mut corpus = PosCorpus::default();
    for part in parts {
        corpus.treebank.extend(part.treebank);
        corpus.text.extend(part.text);
        corpus.aliases.extend(part.aliases);
    }
    corpus.dictionary = options
        .dictionary
        .iter()
        .map(|(word, tag)| (key(word), *tag))
        .collect();
    corpus.train()
}

fn read(document: &Document, rules: &'static Rules) -> PosCorpus {
    let mut corpus = PosCorpus::default();
    for_each_sentence(document, rules, &mut Vec::new(), |words, given| {
        for word in words
            .iter()
            .filter(|word| !document.text[word.span()].is_ascii())
        {
            corpus
                .aliases
                .insert(key(&unaccented(&document.text[word.span()])), word.key);
        }
        let tokens = given.map_or(&[][..], |(_, sentence)| &sentence.tokens);
        let tagged = |word: &Word| {
            let mut word = *word;
            word.tag = tag_of_word(tokens, &word);
            word
        };
        match tokens.iter().any(|token| tag_of(token) != Tag::Other) {
            true => corpus.treebank.push(words.iter().map(tagged).collect()),
            false => corpus.text.push(words.clone()),
        }
    });
    corpus
}

/// The token that speaks for one of our words: of those that it overlaps, the first that depends on
/// none of the others, such as *known* in *well-known*.
pub(super) fn main_token(tokens: &[Token], word: &Word) -> Option<usize> {
    let own = tokens.partition_point(|token| token.span.end <= word.start)
        ..tokens.partition_point(|token| token.span.start < word.end);
    let outward = own
        .clone()
        .filter(|&index| tokens[index].head.is_none_or(|head| !own.contains(&head)));
    outward.min_by_key(|&index| tag_of(&tokens[index]) == Tag::Punctuation)
}

fn tag_of_word(tokens: &[Token], word: &Word) -> Tag {
    let Some(index) = main_token(tokens, word) else {
        return Tag::Other;
    };
    let fused = tokens
        .get(index + 1)
        .filter(|next| next.span.start < word.end);
    match (tag_of(&tokens[index]), fused.map(tag_of)) {
        (Tag::Preposition, Some(Tag::Determiner)) => Tag::PrepositionWithArticle,
        (tag, _) => tag,
    }
}

fn tag_of(token: &Token) -> Tag {
    if let (None, Some(tag)) = (&token.upos, &token.tag) {
        return from_treebank(tag).unwrap_or_default();
    }
    let [upos, features, relation] = [&token.upos, &token.features, &token.relation]
        .map(|field| field.as_deref().unwrap_or_default());
    Tag::from_universal(upos, features, relation)
}
