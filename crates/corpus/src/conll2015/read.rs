//! The three parts of a corpus to documents.

use std::collections::BTreeMap;
use std::ops::Range;

use super::json::{Parse, Parses, Relation, Spans, TokenAddress};
use super::parses;
use crate::source::Source;
use crate::standoff::{MISFIT, is_explicit, misfit, with_either_line_end};
use crate::{CodePoints, Document, Error, Label, Result, Token};

/// Reads a corpus, with its explicit relations as labels. Documents come in the order of their ids.
///
/// `parses` and `relations` are each a file's text and name. `raw` gives a document's text from its
/// id; where it has none, the text is rebuilt from the words. Without `parses`, the documents are
/// those of `raw_ids` and of the relations. A parse that failed gives a sentence with no tree.
pub fn read(
    parses: Option<(&str, &str)>,
    relations: Option<(&str, &str)>,
    raw_ids: &[&str],
    mut raw: impl FnMut(&str) -> Result<Option<String>>,
) -> Result<Vec<Document>> {
    let [parse_source, relation_source] = [parses, relations]
        .map(|file| file.map_or(Source::new("", ""), |(text, file)| Source::new(text, file)));
    let parsed: BTreeMap<String, Parses<'_>> = match parses {
        Some(_) => parse_source.json(parse_source.text)?,
        None => BTreeMap::new(),
    };
    let ids = parsed
        .keys()
        .map(String::as_str)
        .chain(raw_ids.iter().copied().filter(|_| parses.is_none()));
    let mut explicit: BTreeMap<String, Vec<(&str, Relation)>> =
        ids.map(|id| (id.to_owned(), Vec::new())).collect();
    for line in relation_source
        .lines()
        .filter(|line| !line.trim().is_empty())
    {
        let relation: Relation = relation_source.json(line)?;
        if parses.is_some() && !parsed.contains_key(&relation.document) {
            let problem = format!(
                "{} has no document `{}`",
                parse_source.file, relation.document
            );
            return Err(relation_source.error(line, problem));
        }
        let of_document = explicit.entry(relation.document.clone()).or_default();
        let is_explicit =
            is_explicit(&relation.kind).map_err(|problem| relation_source.error(line, problem))?;
        of_document.extend(is_explicit.then_some((line, relation)));
    }

    let mut documents = Vec::with_capacity(explicit.len());
    for (id, relations) in &explicit {
        let in_parses =
            |problem| Error::new(parse_source.file, format!("document `{id}`: {problem}"));
        let sentences: Option<&[Parse<'_>]> = parsed.get(id).map(|parses| &parses.sentences[..]);
        let text = match (raw(id)?, sentences) {
            (Some(text), _) => text,
            (None, Some(sentences)) => parses::rebuild_text(sentences).map_err(in_parses)?,
            (None, None) => {
                let problem = format!("found neither raw/{id} nor parses.json beside it");
                return Err(Error::new(relation_source.file, problem));
            }
        };
        documents.push(with_either_line_end(&text, |text| {
            let mut document = Document::plain(id, text);
            document.sentences =
                parses::sentences(sentences.unwrap_or(&[]), text).map_err(in_parses)?;
            add_labels(&mut document, relations, &relation_source)?;
            Ok(document)
        })?);
    }
    Ok(documents)
}

fn add_labels(
    document: &mut Document,
    relations: &[(&str, Relation)],
    source: &Source<'_>,
) -> Result<()> {
    let points = CodePoints::new(&document.text);
    let tokens: Vec<&Token> = document.tokens().collect();
    let mut labels = Vec::with_capacity(relations.len());
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let mut astray = Vec::new();
    for (line, relation) in relations {
        let spans = spans(&relation.connective, &points, &tokens)
            .ok_or_else(|| source.error(line, MISFIT))?;
        let words: String = spans
            .iter()
            .map(|span| squeezed(&document.text[span.clone()]))
            .collect();
        if !relation.connective.raw_text.is_empty()
            && words != squeezed(&relation.connective.raw_text)
        {
            astray.extend(spans.iter().map(|span| (line, span.clone())));
        }
        labels.push(Label {
            spans,
            connective: relation.connective.head.clone(),
            senses: relation.sense.clone(),
        });
    }
    if astray.len() * 10 > labels.len()
        && misfit(&document.text, astray.iter().map(|(_, span)| span))
    {
        return Err(source.error(astray[0].0, MISFIT));
    }
    document.labels = labels;
    document.sort_labels();
    Ok(())
}

fn spans(connective: &Spans, points: &CodePoints, tokens: &[&Token]) -> Option<Vec<Range<usize>>> {
    if !connective.character_span_list.is_empty() {
        let spans = connective.character_span_list.iter();
        return spans
            .map(|&(start, end)| points.to_bytes(start..end))
            .collect();
    }
    let index = |address: &TokenAddress| match *address {
        TokenAddress::Full([_, _, index, ..]) | TokenAddress::Index(index) => index,
    };
    let indices: Vec<usize> = connective.token_list.iter().map(index).collect();
    indices
        .chunk_by(|&a, &b| a.checked_add(1) == Some(b))
        .map(|run| Some(tokens.get(run[0])?.span.start..tokens.get(run[run.len() - 1])?.span.end))
        .collect()
}
