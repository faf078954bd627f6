//! `parses.json` to sentences.

use super::json::Parse;
use crate::standoff::{MISFIT, misfit};
use crate::tree_builder::TreeBuilder;
use crate::{CodePoints, Problem, Sentence, Token, brackets};

/// The widest gap between words that is filled when there is no raw text.
const MAX_GAP: usize = 4096;

pub(super) fn sentences(parses: &[Parse<'_>], text: &str) -> Result<Vec<Sentence>, Problem> {
    let points = CodePoints::new(text);
    let mut builder = TreeBuilder::default();
    let mut sentences = Vec::with_capacity(parses.len());
    let mut previous = 0..0;
    for parse in parses.iter().filter(|parse| !parse.words.is_empty()) {
        let mut tokens = Vec::with_capacity(parse.words.len());
        for (form, word) in &parse.words {
            let span = points
                .to_bytes(word.character_offset_begin..word.character_offset_end)
                .ok_or(MISFIT)?;
            // The model's tokens never go backwards, as the full stop after `U.S.` can.
            previous = span.start.max(previous.start)..span.end.max(previous.end);
            tokens.push(Token {
                span: previous.clone(),
                form: brackets::unescape(form),
                tag: Some(word.part_of_speech.clone()).filter(|tag| !tag.is_empty()),
                ..Token::default()
            });
        }
        add_dependencies(parse, &mut tokens);
        let tree = brackets::read_tree(&parse.parsetree, &mut builder).map_err(|problem| {
            format!("in the tree of sentence {}: {problem}", sentences.len() + 1)
        })?;
        sentences.push(Sentence {
            id: parse.id.clone(),
            span: tokens[0].span.start..previous.end,
            tree: tree
                .filter(|&(_, words)| words == tokens.len())
                .map(|(tree, _)| tree),
            tokens,
        });
    }
    let tokens = sentences.iter().flat_map(|sentence| &sentence.tokens);
    let astray = tokens.filter(|token| text[token.span.clone()] != token.form);
    let count = sentences
        .iter()
        .map(|sentence| sentence.tokens.len())
        .sum::<usize>();
    let astray: Vec<_> = astray.map(|token| &token.span).collect();
    // Quotes and fused words are spelled otherwise than in the text, but they start and end cleanly.
    match astray.len() * 20 > count && misfit(text, astray.into_iter()) {
        true => Err(MISFIT.into()),
        false => Ok(sentences),
    }
}

fn add_dependencies(parse: &Parse<'_>, tokens: &mut [Token]) {
    let count = tokens.len();
    let index = |word: &str| {
        let number: usize = word.rsplit('-').next()?.parse().ok()?;
        number.checked_sub(1).filter(|&index| index < count)
    };
    for (relation, head, dependent) in &parse.dependencies {
        if let Some(dependent) = index(dependent) {
            tokens[dependent].head = index(head);
            tokens[dependent].relation = Some(relation.clone());
        }
    }
}

/// A text with each word at its offsets, for a corpus that comes without `raw/`.
pub(super) fn rebuild_text(parses: &[Parse<'_>]) -> Result<String, Problem> {
    let (mut text, mut length) = (String::new(), 0);
    for (form, word) in parses.iter().flat_map(|parse| &parse.words) {
        let (start, end) = (
            word.character_offset_begin.max(length),
            word.character_offset_end,
        );
        if end.saturating_sub(length) > MAX_GAP {
            return Err("its words stand far apart, and its raw text is missing".into());
        }
        let form = brackets::unescape(form);
        let form = if end == start.saturating_add(1) && matches!(&*form, "``" | "''") {
            "\""
        } else {
            &form
        };
        let spaces = || std::iter::repeat(' ');
        let characters = spaces()
            .take(start - length)
            .chain(form.chars())
            .chain(spaces());
        text.extend(characters.take(end.saturating_sub(length)));
        length = length.max(end);
    }
    Ok(text)
}
