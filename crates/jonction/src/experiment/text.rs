//! Cross-validation of the plain-text model.

use std::collections::BTreeMap;
use std::ops::Range;

use jonction_corpus::Document;
use jonction_learn::{Confusion, Folds};

use super::Outcome;
use super::dataset::document_folds;
use crate::evaluate::{Evaluation, answers};
use crate::{Error, Tagger, TrainOptions, train};

/// Holds out whole documents, [trains](train) a model on the others, and scores it over exact
/// spans as [`evaluate`](crate::evaluate) does. Nothing comes from the held-out documents, not even
/// the lexicon.
pub fn cross_validate_text(
    documents: &[Document],
    options: &TrainOptions,
    count: usize,
    seed: u64,
) -> Result<Outcome, Error> {
    // A document has a row per label and one more, so that folds get equal shares of the labels.
    let sizes = documents.iter().map(|document| document.labels.len() + 1);
    let rows: Vec<usize> = sizes
        .enumerate()
        .flat_map(|(index, size)| vec![index; size])
        .collect();
    let folds = document_folds(&rows, count, seed)?;
    let evaluations = folds.map(|fold| evaluate_fold(documents, &rows, &folds, fold, options));

    let mut outcome = Outcome {
        features: "text".into(),
        folds: Vec::new(),
        connectives: BTreeMap::new(),
        training: None,
    };
    for (fold, evaluation) in evaluations.into_iter().enumerate() {
        let evaluation = evaluation?;
        outcome.folds.push(evaluation.total().spans);
        for (name, counts) in evaluation.connectives {
            let folds = outcome.connectives.entry(name);
            folds.or_insert_with(|| vec![Confusion::default(); count])[fold] = counts.spans;
        }
    }
    Ok(outcome)
}

fn evaluate_fold(
    documents: &[Document],
    rows: &[usize],
    folds: &Folds,
    fold: usize,
    options: &TrainOptions,
) -> Result<Evaluation, Error> {
    let mut is_held_out = vec![false; documents.len()];
    folds
        .held_out(fold)
        .for_each(|row| is_held_out[rows[row]] = true);
    let side = |held_out: bool| {
        documents
            .iter()
            .zip(&is_held_out)
            .filter(move |pair| *pair.1 == held_out)
            .map(|pair| pair.0)
    };
    let (model, _) = train(&side(false).cloned().collect::<Vec<_>>(), options)?;
    let tagger = Tagger::new(model)?;
    let mut evaluation = Evaluation::default();
    for document in side(true) {
        evaluation.add(document, &answers(&tagger, document));
    }
    Ok(evaluation)
}

/// Cuts a document into at most `count` runs of sentences, or of paragraphs if it marks none, for
/// a corpus with fewer documents than folds. A label that spans two runs is lost.
pub fn cut_into_runs(document: &Document, count: usize) -> Vec<Document> {
    let mut starts = vec![0];
    if document.sentences.is_empty() {
        starts.extend(
            document
                .text
                .match_indices("\n\n")
                .map(|(offset, _)| offset),
        );
    } else {
        starts.extend(
            document
                .sentences
                .iter()
                .skip(1)
                .map(|sentence| sentence.span.start),
        );
    }
    let (units, runs) = (starts.len(), count.min(starts.len()));
    starts.push(document.text.len());
    (0..runs)
        .map(|run| {
            excerpt(
                document,
                starts[run * units / runs]..starts[(run + 1) * units / runs],
            )
        })
        .collect()
}

fn excerpt(document: &Document, bytes: Range<usize>) -> Document {
    let inside = |span: &Range<usize>| bytes.start <= span.start && span.end <= bytes.end;
    let sentences = document
        .sentences
        .iter()
        .filter(|sentence| inside(&sentence.span));
    let labels = document
        .labels
        .iter()
        .filter(|label| label.spans.iter().all(inside));
    let judged = document.judged.as_ref();
    let mut excerpt = Document {
        sentences: sentences.cloned().collect(),
        labels: labels.cloned().collect(),
        judged: judged.map(|spans| spans.iter().filter(|span| inside(span)).cloned().collect()),
        metadata: document.metadata.clone(),
        unsegmented: document.unsegmented,
        ..Document::plain(
            &document.id,
            document.text.get(bytes.clone()).unwrap_or_default(),
        )
    };
    let sentences = excerpt.sentences.iter_mut().flat_map(|sentence| {
        let tokens = sentence.tokens.iter_mut().map(|token| &mut token.span);
        tokens.chain([&mut sentence.span])
    });
    let labels = excerpt.labels.iter_mut().flat_map(|label| &mut label.spans);
    for span in sentences
        .chain(labels)
        .chain(excerpt.judged.iter_mut().flatten())
    {
        *span = span.start.saturating_sub(bytes.start)..span.end.saturating_sub(bytes.start);
    }
    excerpt
}
