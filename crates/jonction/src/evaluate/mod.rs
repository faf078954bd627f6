//! Scores a tagger's answers against labels, over exact spans.
//!
//! Each half of a two-part connective is a span of its own, as in the DISRPT shared tasks.
//!
//! ```
//! use jonction::corpus::{Document, Label};
//! use jonction::evaluate::{Evaluation, answers};
//!
//! let mut document = Document::plain("a", "Mais il pleut.");
//! document.labels.push(Label::at(0..4));
//!
//! let tagger = jonction::Tagger::french();
//! let mut evaluation = Evaluation::default();
//! evaluation.add(&document, &answers(&tagger, &document));
//! assert_eq!(evaluation.total().spans.scores().f1, 100.0);
//! ```

mod counts;
mod mistake;

use std::collections::BTreeMap;
use std::ops::Range;

use jonction_corpus::{CodePoints, Document, Label};
use jonction_learn::{Scores, expected_calibration_error};
use jonction_lexicon::base_spelling;
use serde::{Serialize, Serializer};

use crate::{Connective, Tagger};
pub use counts::Counts;
pub use mistake::{Mistake, MistakeKind};

const CALIBRATION_BINS: usize = 10;

/// How a tagger's answers compare with the labels of some documents.
///
/// It serialises with `precision`, `recall`, `f1`, `accuracy` and `sense_accuracy` in percent.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Evaluation {
    /// The counts of each document, in the order given.
    pub documents: Vec<DocumentCounts>,
    /// The counts of each connective, by name.
    pub connectives: BTreeMap<String, Counts>,
    /// Every disagreement, in text order.
    pub mistakes: Vec<Mistake>,
    /// Each candidate's probability, and whether it is labelled.
    predictions: Vec<(f64, bool)>,
}

/// The counts of one document.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct DocumentCounts {
    /// The document's id.
    pub id: String,
    /// Over all its text.
    #[serde(flatten)]
    pub counts: Counts,
    /// For each of its sentences, or for the whole if it marks none.
    #[serde(skip)]
    pub sentences: Vec<Counts>,
}

/// What `tagger` says of a document, for [`Evaluation::add`]. Rejected candidates are included, each
/// with the sense that it would have, so that senses are scored apart from detection.
pub fn answers<'m>(tagger: &'m Tagger, document: &Document) -> Vec<Connective<'m>> {
    let mut worker = tagger.worker().all(true).every_sense(true);
    worker.tag_document(document).connectives
}

/// What the labels and the tagger say of one span.
#[derive(Default)]
struct Verdicts<'a> {
    label: Option<&'a Label>,
    found: Option<&'a Connective<'a>>,
}

impl Evaluation {
    /// Scores what a tagger `found` in `document`. Accuracy needs the rejected candidates too.
    pub fn add(&mut self, document: &Document, found: &[Connective]) {
        let mut spans: BTreeMap<_, Verdicts> = BTreeMap::new();
        for label in &document.labels {
            for span in &label.spans {
                let verdicts = spans.entry((span.start, span.end)).or_default();
                verdicts.label.get_or_insert(label);
            }
        }
        for connective in found.iter().filter(|found| document.is_judged(&found.span)) {
            let Range { start, end } = connective.span;
            spans.entry((start, end)).or_default().found = Some(connective);
        }
        let points = CodePoints::new(&document.text);
        let mut sentences = vec![Counts::default(); document.sentences.len().max(1)];
        for ((start, end), verdicts) in spans {
            let counts = self.add_span(document, &points, &(start..end), &verdicts);
            sentences[sentence_at(document, start)] += counts;
        }
        self.documents.push(DocumentCounts {
            id: document.id.clone(),
            counts: sentences.iter().sum(),
            sentences,
        });
    }

    fn add_span(
        &mut self,
        document: &Document,
        points: &CodePoints,
        span: &Range<usize>,
        &Verdicts { label, found }: &Verdicts,
    ) -> Counts {
        let accepted = found.is_some_and(|found| found.discourse);
        let opened = label.filter(|label| label.spans.first() == Some(span));
        let labelled_sense = opened.and_then(|label| label.senses.first());
        let tagged_sense = found.and_then(|found| found.sense);
        let agree = labelled_sense
            .zip(tagged_sense)
            .map(|(a, b)| second_level(a) == second_level(b));
        let counts = Counts {
            spans: [(label.is_some(), accepted)].into_iter().collect(),
            senses_labelled: labelled_sense.is_some().into(),
            senses_given: agree.is_some().into(),
            senses_right: (agree == Some(true)).into(),
        };
        let written = || base_spelling(document.text.get(span.clone()).unwrap_or_default());
        let name = found.map_or_else(written, |found| found.connective.into());
        *self.connectives.entry(name).or_default() += counts;
        let probability = found.map(|found| found.probability);
        self.predictions
            .extend(probability.map(|p| (p.into(), label.is_some())));

        let kind = match (label.is_some(), accepted) {
            (true, false) => MistakeKind::Missed,
            (false, true) => MistakeKind::Spurious,
            _ if agree == Some(false) => MistakeKind::Sense,
            _ => return counts,
        };
        let [left, text, right] = mistake::in_context(&document.text, span);
        let index = sentence_at(document, span.start);
        let sentence = document
            .sentences
            .get(index)
            .filter(|_| !document.unsegmented);
        self.mistakes.push(Mistake {
            kind,
            document: document.id.clone(),
            sentence: sentence.map(|s| s.id.clone().unwrap_or_else(|| (index + 1).to_string())),
            span: points.from_bytes(span),
            left,
            text,
            right,
            probability,
            labelled_sense: labelled_sense.cloned(),
            tagged_sense: tagged_sense.map(Into::into),
        });
        counts
    }

    /// The counts over all documents.
    pub fn total(&self) -> Counts {
        self.documents.iter().map(|document| &document.counts).sum()
    }

    /// The mean gap, from 0 to 1, between the candidates' probability and the share of them that
    /// are labelled, over ten bins of probability.
    pub fn calibration_error(&self) -> f64 {
        expected_calibration_error(&self.predictions, CALIBRATION_BINS)
    }
}

fn sentence_at(document: &Document, byte: usize) -> usize {
    let later = document.sentences.partition_point(|s| s.span.start <= byte);
    later.saturating_sub(1)
}

/// The first two levels of a sense, in lower case, under the PDTB 3's names for the PDTB 2's.
fn second_level(sense: &str) -> Vec<String> {
    let levels = sense.split('.').take(2).map(str::to_lowercase);
    let renamed = levels.map(|level| match level.as_str() {
        "synchrony" => "synchronous".into(),
        "alternative" => "disjunction".into(),
        _ => level,
    });
    renamed.collect()
}

impl Serialize for Evaluation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            scores: Scores,
            sense_accuracy: Option<f64>,
            calibration_error: f64,
            #[serde(flatten)]
            total: Counts,
            connectives: &'a BTreeMap<String, Counts>,
            documents: &'a [DocumentCounts],
            errors: &'a [Mistake],
        }
        let total = self.total();
        let report = Report {
            scores: total.spans.scores(),
            sense_accuracy: total.sense_accuracy(),
            calibration_error: self.calibration_error(),
            total,
            connectives: &self.connectives,
            documents: &self.documents,
            errors: &self.mistakes,
        };
        report.serialize(serializer)
    }
}
