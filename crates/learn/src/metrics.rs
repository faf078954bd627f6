//! Precision, recall, F1 and accuracy.

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Two-class decisions, counted against the truth. A ratio with nothing to count is 0.
///
/// ```
/// use jonction_learn::Confusion;
///
/// // Pairs of truth and prediction.
/// let counts: Confusion = [(true, true), (true, false), (false, false)].into_iter().collect();
/// assert_eq!((counts.precision(), counts.recall()), (1.0, 0.5));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confusion {
    /// Positives that were found.
    pub true_positives: usize,
    /// Negatives that were taken for positives.
    pub false_positives: usize,
    /// Positives that were missed.
    pub false_negatives: usize,
    /// Negatives that were rejected.
    pub true_negatives: usize,
}

/// The four ratios of a [`Confusion`], in percent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// See [`Confusion::precision`].
    pub precision: f64,
    /// See [`Confusion::recall`].
    pub recall: f64,
    /// See [`Confusion::f1`].
    pub f1: f64,
    /// See [`Confusion::accuracy`].
    pub accuracy: f64,
}

impl Confusion {
    /// Counts one decision.
    pub fn record(&mut self, truth: bool, predicted: bool) {
        self.true_positives += usize::from(truth & predicted);
        self.false_positives += usize::from(!truth & predicted);
        self.false_negatives += usize::from(truth & !predicted);
        self.true_negatives += usize::from(!truth & !predicted);
    }

    /// The number of decisions.
    pub fn total(&self) -> usize {
        self.positives() + self.false_positives + self.true_negatives
    }

    /// The number of real positives.
    pub fn positives(&self) -> usize {
        self.true_positives + self.false_negatives
    }

    /// The share of predicted positives that are right.
    pub fn precision(&self) -> f64 {
        ratio(
            self.true_positives,
            self.true_positives + self.false_positives,
        )
    }

    /// The share of real positives that are found.
    pub fn recall(&self) -> f64 {
        ratio(self.true_positives, self.positives())
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(&self) -> f64 {
        ratio(
            2 * self.true_positives,
            self.positives() + self.true_positives + self.false_positives,
        )
    }

    /// The share of decisions that are right.
    pub fn accuracy(&self) -> f64 {
        ratio(self.true_positives + self.true_negatives, self.total())
    }

    /// All four ratios, in percent.
    pub fn scores(&self) -> Scores {
        Scores {
            precision: 100.0 * self.precision(),
            recall: 100.0 * self.recall(),
            f1: 100.0 * self.f1(),
            accuracy: 100.0 * self.accuracy(),
        }
    }
}

fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

impl Add for Confusion {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            true_positives: self.true_positives + other.true_positives,
            false_positives: self.false_positives + other.false_positives,
            false_negatives: self.false_negatives + other.false_negatives,
            true_negatives: self.true_negatives + other.true_negatives,
        }
    }
}

impl Sum for Confusion {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

impl FromIterator<(bool, bool)> for Confusion {
    fn from_iter<I: IntoIterator<Item = (bool, bool)>>(decisions: I) -> Self {
        let mut counts = Self::default();
        for (truth, predicted) in decisions {
            counts.record(truth, predicted);
        }
        counts
    }
}
