//! Carries a treebank's tags and trees over to our own tokens, and trains on them.

use jonction_corpus::{Document, Token};
use jonction_text::{Relation, Rules, SyntaxCorpus, Tag, TrainedSyntax, Word, key, unaccented};
use rayon::prelude::*;

use super::TrainOptions;
use super::treebank_tags::from_treebank;
use crate::sentences::for_each_sentence;

/// The first half of [`train`](super::train): the word clusters, the tagger and the parser.
pub fn train_syntax(documents: &[Document], options: &TrainOptions) -> TrainedSyntax<'static> {
    if let Some(base) = &options.base {
        return base.model().0.syntax.clone().into();
    }
    let rules = Rules::for_language(options.language());
    let documents: Vec<&Document> = documents.iter().chain(&options.silver).collect();
    let parts: Vec<SyntaxCorpus> = documents
        .par_iter()
        .map(|document| read(document, rules))
        .collect();
    let mut corpus = SyntaxCorpus::default();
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

fn read(document: &Document, rules: &'static Rules) -> SyntaxCorpus {
    let mut corpus = SyntaxCorpus::default();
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
        match tokens.iter().any(|token| tag_of(token) != Tag::Other) {
            true => corpus.treebank.push(project(tokens, words.clone())),
            false => corpus.text.push(words.clone()),
        }
    });
    if has_broken_heads(document) {
        let words = corpus.treebank.iter_mut().flatten();
        words.for_each(|word| word.relation = Relation::Modifier);
    }
    corpus
}

/// Where heads often point outside their sentence, and were dropped, the rest are wrong too.
fn has_broken_heads(document: &Document) -> bool {
    let broken = document.sentences.iter().filter(|sentence| {
        let roots = sentence.tokens.iter().filter(|token| token.head.is_none());
        roots.count() > 1
    });
    broken.count() * 10 > document.sentences.len()
}

/// Gives each word the tag and head of the token that it overlaps. The sentence gets no root, and
/// so teaches the parser nothing, if its heads are missing.
fn project(tokens: &[Token], mut words: Vec<Word>) -> Vec<Word> {
    let word_of = |token: &Token| words.partition_point(|word| word.end <= token.span.start);
    let owners: Vec<usize> = tokens.iter().map(word_of).collect();
    let length = words.len();
    for (index, word) in words.iter_mut().enumerate() {
        let own = owners.partition_point(|&owner| owner < index)
            ..owners.partition_point(|&owner| owner <= index);
        let head_of = |token: &Token| token.head.and_then(|head| owners.get(head).copied());
        // Of several tokens in one word, the one whose head is outside it speaks for the word.
        let outward = tokens[own.clone()]
            .iter()
            .filter(|token| head_of(token) != Some(index));
        let Some(token) = outward.min_by_key(|token| token.upos.as_deref() == Some("PUNCT")) else {
            // The rest of a token that we split.
            let whole = own.start.checked_sub(1);
            word.tag = whole.map_or(Tag::Other, |whole| tag_of(&tokens[whole]));
            word.head = whole.map_or(length, |whole| owners[whole]) as u16;
            word.relation = Relation::Modifier;
            continue;
        };
        word.tag = match (tag_of(token), &tokens[own]) {
            (Tag::Preposition, [_, article]) if tag_of(article) == Tag::Determiner => {
                Tag::PrepositionWithArticle
            }
            (tag, _) => tag,
        };
        word.head = head_of(token).unwrap_or(length) as u16;
        word.relation = Relation::from_universal(token.relation.as_deref().unwrap_or_default());
    }
    words
}

fn tag_of(token: &Token) -> Tag {
    if let (None, Some(tag)) = (&token.upos, &token.tag) {
        return from_treebank(tag).unwrap_or_default();
    }
    let [upos, features, relation] = [&token.upos, &token.features, &token.relation]
        .map(|field| field.as_deref().unwrap_or_default());
    Tag::from_universal(upos, features, relation)
}
