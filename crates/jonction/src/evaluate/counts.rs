//! What an evaluation counts.

use std::iter::Sum;
use std::ops::AddAssign;

use jonction_learn::Confusion;
use serde::Serialize;

/// The right and wrong answers on some text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Exact spans. Rejected candidates that are not labelled are the true negatives.
    #[serde(flatten)]
    pub spans: Confusion,
    /// The labels that have a sense.
    pub senses_labelled: usize,
    /// Those of them to which the tagger gave a sense.
    pub senses_given: usize,
    /// Those for which it is the label's first sense, to the second level.
    pub senses_right: usize,
}

impl Counts {
    /// The percentage of the senses given to true connectives that are right; none if none was.
    pub fn sense_accuracy(&self) -> Option<f64> {
        (self.senses_given > 0).then(|| 100.0 * self.senses_right as f64 / self.senses_given as f64)
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.spans = self.spans + other.spans;
        self.senses_labelled += other.senses_labelled;
        self.senses_given += other.senses_given;
        self.senses_right += other.senses_right;
    }
}

impl<'a> Sum<&'a Self> for Counts {
    fn sum<I: Iterator<Item = &'a Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|&part| total += part);
        total
    }
}
