//! Documents to lines.

use std::fmt::Write;
use std::ops::Range;

use super::labels::marks;
use crate::document::words_of;
use crate::{Document, Label, Sentence, Token};

/// Documents as CoNLL-U, with a `Conn=` mark on every word. A label that has a sense, a name or
/// several parts also gets a `PDTB=` relation, as in GUM. Text outside the tokens is left out.
pub fn write(documents: &[Document]) -> String {
    let mut text = String::new();
    for document in documents {
        push_comment("newdoc id", &document.id, &mut text);
        for (key, value) in &document.metadata {
            push_comment(
                &format!("meta::{}", key.replace('=', " ")),
                value,
                &mut text,
            );
        }
        let mut misc = misc_items(document).into_iter();
        for (index, sentence) in document.sentences.iter().enumerate() {
            if sentence.tokens.is_empty() {
                continue;
            }
            let number = || format!("{}-{}", document.id, index + 1);
            push_comment(
                "sent_id",
                &sentence.id.clone().unwrap_or_else(number),
                &mut text,
            );
            push_sentence(sentence, &document.text, &mut misc, &mut text);
        }
    }
    text
}

/// Documents as a DISRPT `.tok` file: words and their `Conn=` marks, with no sentence breaks.
pub fn write_tok(documents: &[Document]) -> String {
    let mut text = String::new();
    for document in documents {
        push_comment("newdoc id", &document.id, &mut text);
        for (index, (token, mark)) in document.tokens().zip(marks(document)).enumerate() {
            text.push_str(itoa::Buffer::new().format(index + 1));
            push_column(Some(&token.form), &mut text);
            text.extend(["\t_\t_\t_\t_\t_\t_\t_\t", mark.item(), "\n"]);
        }
        text.push('\n');
    }
    text
}

fn push_sentence(
    sentence: &Sentence,
    source: &str,
    misc: &mut impl Iterator<Item = String>,
    text: &mut String,
) {
    // What is written for each word, or for each run of fused words, and whether a space follows.
    let fused = |a: &Token, b: &Token| a.span == b.span && !a.span.is_empty();
    let mut groups = sentence.tokens.chunk_by(fused).peekable();
    let mut surfaces = Vec::with_capacity(sentence.tokens.len());
    while let Some(words) = groups.next() {
        let form = if words.len() > 1 {
            &source[words[0].span.clone()]
        } else {
            &words[0].form
        };
        let space = groups
            .peek()
            .is_none_or(|next| next[0].span.start > words[0].span.end);
        surfaces.push((words, form, space));
    }
    let pieces = surfaces
        .iter()
        .flat_map(|&(_, form, space)| [form, if space { " " } else { "" }]);
    push_comment("text", &pieces.collect::<String>(), text);

    let mut number = 1;
    for (words, form, space) in surfaces {
        if words.len() > 1 {
            let _ = write!(text, "{number}-{}", number + words.len() - 1);
            push_column(Some(form), text);
            text.extend([
                "\t_\t_\t_\t_\t_\t_\t_\t",
                if space { "_\n" } else { "SpaceAfter=No\n" },
            ]);
        }
        for word in words {
            push_word(number, word, text);
            text.extend(misc.next());
            text.push_str(if space || words.len() > 1 {
                "\n"
            } else {
                "|SpaceAfter=No\n"
            });
            number += 1;
        }
    }
    text.push('\n');
}

/// The columns before MISC.
fn push_word(number: usize, word: &Token, text: &mut String) {
    let mut buffer = itoa::Buffer::new();
    text.push_str(buffer.format(number));
    push_column(Some(&word.form), text);
    for column in [&word.lemma, &word.upos, &word.tag, &word.features] {
        push_column(column.as_deref(), text);
    }
    let head = word
        .head
        .map(|head| head + 1)
        .or(word.relation.as_ref().map(|_| 0));
    push_column(head.map(|head| buffer.format(head)), text);
    push_column(word.relation.as_deref(), text);
    text.push_str("\t_\t");
}

/// The label items of each word of a document.
fn misc_items(document: &Document) -> Vec<String> {
    let tokens: Vec<&Token> = document.tokens().collect();
    let mut items: Vec<String> = marks(document)
        .into_iter()
        .map(|mark| mark.item().to_owned())
        .collect();
    for label in &document.labels {
        let runs = label.spans.iter().map(|span| words_of(&tokens, span));
        let runs: Vec<_> = runs.filter(|run| !run.is_empty()).collect();
        let is_described = runs.len() > 1 || label.connective.is_some() || !label.senses.is_empty();
        if let (true, Some(first)) = (is_described, runs.first()) {
            let item = &mut items[first.start];
            item.push_str(if item.contains('|') { ";" } else { "|PDTB=" });
            item.push_str(&relations(label, &runs));
        }
    }
    items
}

fn relations(label: &Label, runs: &[Range<usize>]) -> String {
    let field = |value: Option<&String>| match value.filter(|value| !value.is_empty()) {
        Some(value) => value.replace([':', ';', '|', '\t', '\n', '\r'], " "),
        None => "_".to_owned(),
    };
    let run = |run: &Range<usize>| match run.len() {
        1 => run.end.to_string(),
        _ => format!("{}-{}", run.start + 1, run.end),
    };
    let words = runs.iter().map(run).collect::<Vec<_>>().join(",");
    let connective = field(label.connective.as_ref());
    let relation = |index| {
        format!(
            "Explicit:{}:{connective}:{words}:_:_",
            field(label.senses.get(index))
        )
    };
    (0..label.senses.len().max(1))
        .map(relation)
        .collect::<Vec<_>>()
        .join(";")
}

fn push_comment(key: &str, value: &str, text: &mut String) {
    text.push_str("# ");
    push_on_one_line(key, text);
    text.push_str(" = ");
    push_on_one_line(value.trim(), text);
    text.push('\n');
}

fn push_column(value: Option<&str>, text: &mut String) {
    text.push('\t');
    push_on_one_line(value.filter(|value| !value.is_empty()).unwrap_or("_"), text);
}

fn push_on_one_line(value: &str, text: &mut String) {
    match value.bytes().any(|byte| byte < b' ') {
        true => text.push_str(&value.replace(|c| c < ' ', " ")),
        false => text.push_str(value),
    }
}
