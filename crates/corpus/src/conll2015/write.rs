//! Documents to the three parts of a corpus.

use compact_str::format_compact;
use serde::Serialize;

use super::json::{Dependency, Parse, Parses, Relation, Spans, TokenAddress, Word};
use super::{PARSES, RELATIONS};
use crate::document::words_of;
use crate::{CodePoints, Document, FileNames, Sentence, Token, brackets};

/// The files of a corpus, each with its path in the folder. Ids become safe file names.
pub fn write(documents: &[Document]) -> Vec<(String, String)> {
    let (mut parses, mut relations, mut raw) = (String::from('{'), String::new(), Vec::new());
    let (mut names, mut count) = (FileNames::default(), 0);
    for document in documents {
        let id = names.next(document);
        let separator = if raw.is_empty() { "" } else { ",\n" };
        parses.extend([
            separator,
            &json(&id),
            ":",
            &json(&parses_of(document, count)),
        ]);
        relations.push_str(&write_relations(document, &id, count));
        raw.push((format!("raw/{id}"), document.text.clone()));
        count += document.labels.len();
    }
    let mut files = vec![
        (PARSES[0].to_owned(), parses + "}\n"),
        (RELATIONS[0].to_owned(), relations),
    ];
    files.append(&mut raw);
    files
}

/// A document's lines of `relations.json`, under the given `DocID`, with `ID`s from `first_id`.
///
/// `Arg1` and `Arg2` are empty, and so is `TokenList` when the document has no tokens.
pub fn write_relations(document: &Document, id: &str, first_id: usize) -> String {
    let points = CodePoints::new(&document.text);
    let tokens: Vec<&Token> = document.tokens().collect();
    let sentences = document.sentences.iter().enumerate();
    let places: Vec<(usize, usize)> = sentences
        .flat_map(|(number, sentence)| (0..sentence.tokens.len()).map(move |index| (number, index)))
        .collect();
    let address = |index: usize| {
        let (span, (sentence, position)) = (points.from_bytes(&tokens[index].span), places[index]);
        TokenAddress::Full([span.start, span.end, index, sentence, position])
    };
    let mut text = String::new();
    for (index, label) in document.labels.iter().enumerate() {
        let spans = || label.spans.iter();
        let words: Vec<&str> = spans().map(|span| &document.text[span.clone()]).collect();
        let relation = Relation {
            arg1: Spans::default(),
            arg2: Spans::default(),
            connective: Spans {
                character_span_list: spans()
                    .map(|span| points.from_bytes(span))
                    .map(|span| (span.start, span.end))
                    .collect(),
                raw_text: words.join(" "),
                token_list: spans()
                    .flat_map(|span| words_of(&tokens, span))
                    .map(address)
                    .collect(),
                head: label.connective.clone(),
            },
            document: id.to_owned(),
            id: first_id + index,
            sense: label.senses.clone(),
            kind: "Explicit".into(),
        };
        text.extend([&json(&relation), "\n"]);
    }
    text
}

fn parses_of(document: &Document, first_id: usize) -> Parses<'static> {
    let points = CodePoints::new(&document.text);
    let tokens: Vec<&Token> = document.tokens().collect();
    let mut linkers = vec![Vec::new(); tokens.len()];
    for (index, label) in document.labels.iter().enumerate() {
        for word in label.spans.iter().flat_map(|span| words_of(&tokens, span)) {
            linkers[word].push(format!("conn_{}", first_id + index));
        }
    }
    let mut linkers = linkers.into_iter();
    let mut word = |token: &Token| {
        let span = points.from_bytes(&token.span);
        let word = Word {
            character_offset_begin: span.start,
            character_offset_end: span.end,
            linkers: linkers.next().unwrap_or_default(),
            part_of_speech: token
                .tag
                .clone()
                .or_else(|| token.upos.clone())
                .unwrap_or_default(),
        };
        (token.form.clone(), word)
    };
    let sentences = document.sentences.iter().map(|sentence| Parse {
        dependencies: dependencies(sentence),
        parsetree: parse_tree(sentence).into(),
        words: sentence.tokens.iter().map(&mut word).collect(),
        id: sentence.id.clone(),
    });
    Parses {
        sentences: sentences.collect(),
    }
}

fn dependencies(sentence: &Sentence) -> Vec<Dependency> {
    let name = |index: usize| {
        Some(format_compact!(
            "{}-{}",
            sentence.tokens.get(index)?.form,
            index + 1
        ))
    };
    let dependency = |(index, token): (usize, &Token)| {
        let head = token.head.and_then(name).unwrap_or("ROOT-0".into());
        Some((token.relation.clone()?, head, name(index)?))
    };
    sentence
        .tokens
        .iter()
        .enumerate()
        .filter_map(dependency)
        .collect()
}

fn parse_tree(sentence: &Sentence) -> String {
    let mut text = String::new();
    match &sentence.tree {
        Some(tree) => brackets::write_tree(tree, &sentence.tokens, &mut text),
        // The shared task's mark of a failed parse.
        None => text.push_str("(())\n"),
    }
    text
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types have only string keys")
}
