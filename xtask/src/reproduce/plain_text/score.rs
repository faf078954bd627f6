//! A system's figures, with their intervals.

use jonction::evaluate::{Counts, Evaluation};
use jonction_learn::{Bootstrap, Interval, Scores};
use jonction_report::{Cell, Table};
use serde::Serialize;

/// What the bootstrap draws.
#[derive(Clone, Copy)]
pub enum Unit {
    /// For labels that were drawn sentence by sentence.
    Sentence,
    Document,
}

#[derive(Serialize)]
pub struct Score {
    #[serde(flatten)]
    pub scores: Scores,
    f1_interval: Option<Interval>,
    pub sense_accuracy: Option<f64>,
    sense_interval: Option<Interval>,
    /// With the connectives that got no sense counted as wrong.
    pub strict_sense_accuracy: f64,
    connectives: usize,
    pub senses_labelled: usize,
    pub senses_given: usize,
}

impl Score {
    /// `spans` and `senses` may be one evaluation.
    pub fn new(spans: &Evaluation, senses: &Evaluation, unit: Unit) -> Self {
        let interval = |evaluation: &Evaluation, figure: fn(Counts) -> f64| {
            let documents = evaluation.documents.iter();
            let units: Vec<&Counts> = match unit {
                Unit::Sentence => documents.flat_map(|document| &document.sentences).collect(),
                Unit::Document => documents.map(|document| &document.counts).collect(),
            };
            Bootstrap::default().interval(&units, |drawn| figure(drawn.iter().copied().sum()))
        };
        let (total, of_senses) = (spans.total(), senses.total());
        Self {
            scores: total.spans.scores(),
            f1_interval: interval(spans, |counts| counts.spans.scores().f1),
            sense_accuracy: of_senses.sense_accuracy(),
            sense_interval: of_senses.sense_accuracy().and_then(|_| {
                interval(senses, |counts| counts.sense_accuracy().unwrap_or_default())
            }),
            strict_sense_accuracy: 100.0 * of_senses.senses_right as f64
                / of_senses.senses_labelled.max(1) as f64,
            connectives: total.spans.positives(),
            senses_labelled: of_senses.senses_labelled,
            senses_given: of_senses.senses_given,
        }
    }

    pub fn table(first_column: &str) -> Table {
        Table::new([
            first_column,
            "Connectives",
            "Precision",
            "Recall",
            "F1 (95% interval)",
            "Senses (95% interval)",
        ])
    }

    pub fn row(&self, name: &str) -> [Cell; 6] {
        let with_interval =
            |value: Option<f64>, interval: Option<Interval>| match value.zip(interval) {
                Some((value, Interval { low, high })) => {
                    Cell::figure(format!("{value:.1} ({low:.1}–{high:.1})"))
                }
                None => Cell::default(),
            };
        [
            name.into(),
            self.connectives.into(),
            Cell::number(self.scores.precision, 1),
            Cell::number(self.scores.recall, 1),
            with_interval(Some(self.scores.f1), self.f1_interval),
            with_interval(self.sense_accuracy, self.sense_interval),
        ]
    }
}
