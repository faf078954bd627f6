//! The two-class model.

use serde::{Deserialize, Serialize};

use super::cooccurrence::Cooccurrence;
use super::newton::{self, Loss};
use super::{Fit, FitOptions, dual, sigmoid, softplus_and_sigmoid};
use crate::Examples;

/// A two-class maxent model.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Binary {
    /// The weight of each feature id.
    pub weights: Vec<f64>,
    /// The score of a row with no features.
    pub bias: f64,
}

/// A distinct row with the weight of its examples.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BinaryRow<'a> {
    pub features: &'a [u32],
    pub positive: f64,
    pub total: f64,
}

impl Binary {
    /// Trains to high precision by Newton's method. Class 0 is negative, any other positive, and
    /// the bias bears no penalty.
    pub fn fit(examples: &Examples, options: &FitOptions) -> Fit<Self> {
        Self::default().refit(&rows_of(examples), examples.rows().dimension(), options)
    }

    /// Trains by dual coordinate descent, with the penalty on the distance from this model, bias
    /// included. From the default model, it needs far fewer passes than [`fit`](Self::fit) on many
    /// long rows of weight near 1, at a tolerance such as `1e-3`.
    pub fn adapt(mut self, examples: &Examples, options: &FitOptions) -> Fit<Self> {
        let dimension = examples.rows().dimension().max(self.weights.len());
        self.weights.resize(dimension, 0.0);
        dual::minimise(&rows_of(examples), &self, options)
    }

    /// Newton's method from this model's weights. The optimum does not depend on them.
    pub(crate) fn refit(
        &self,
        rows: &[BinaryRow],
        dimension: usize,
        options: &FitOptions,
    ) -> Fit<Self> {
        let mut start = self.weights.clone();
        start.resize(dimension, 0.0);
        start.push(self.bias);
        newton::minimise(LogLoss::new(rows, dimension), start, dimension, options).map(
            |mut weights| {
                let bias = weights.pop().unwrap_or_default();
                Self { weights, bias }
            },
        )
    }

    /// The log-odds of the positive class. Unknown ids weigh nothing.
    pub fn score(&self, features: &[u32]) -> f64 {
        let known = features
            .iter()
            .filter_map(|&id| self.weights.get(id as usize));
        self.bias + known.sum::<f64>()
    }

    /// The probability of the positive class.
    pub fn probability(&self, features: &[u32]) -> f64 {
        sigmoid(self.score(features))
    }
}

fn rows_of(examples: &Examples) -> Vec<BinaryRow<'_>> {
    let rows = examples.iter().map(|(features, weights)| BinaryRow {
        features,
        positive: weights[1..].iter().sum(),
        total: weights.iter().sum(),
    });
    rows.filter(|row| row.total > 0.0).collect()
}

impl BinaryRow<'_> {
    #[inline]
    pub(super) fn sum(&self, values: &[f64]) -> f64 {
        self.features.iter().map(|&id| values[id as usize]).sum()
    }

    #[inline]
    pub(super) fn add(&self, amount: f64, values: &mut [f64]) {
        for &id in self.features {
            values[id as usize] += amount;
        }
    }

    /// The row's loss at a score, and the probability there.
    #[inline]
    pub(crate) fn loss(&self, score: f64) -> (f64, f64) {
        let (softplus, probability) = softplus_and_sigmoid(score);
        (self.total * softplus - self.positive * score, probability)
    }
}

/// The log loss, as a function of the weights followed by the bias.
struct LogLoss<'a> {
    rows: &'a [BinaryRow<'a>],
    curvatures: Vec<f64>,
    by_pair: Option<Cooccurrence>,
}

impl<'a> LogLoss<'a> {
    fn new(rows: &'a [BinaryRow<'a>], dimension: usize) -> Self {
        Self {
            rows,
            curvatures: vec![0.0; rows.len()],
            by_pair: Cooccurrence::new(rows, dimension),
        }
    }
}

impl Loss for LogLoss<'_> {
    fn evaluate(&mut self, point: &[f64], gradient: &mut [f64], diagonal: &mut [f64]) -> f64 {
        let bias = point.len() - 1;
        let mut total = 0.0;
        for (row, curvature) in self.rows.iter().zip(&mut self.curvatures) {
            let (loss, probability) = row.loss(point[bias] + row.sum(point));
            let error = row.total * probability - row.positive;
            *curvature = row.total * probability * (1.0 - probability);
            total += loss;
            row.add(error, gradient);
            row.add(*curvature, diagonal);
            gradient[bias] += error;
            diagonal[bias] += *curvature;
        }
        if let Some(by_pair) = &mut self.by_pair {
            by_pair.update(self.rows, &self.curvatures, diagonal);
        }
        total
    }

    fn hessian_times(&self, vector: &[f64], product: &mut [f64]) {
        if let Some(by_pair) = &self.by_pair {
            return by_pair.times(vector, product);
        }
        let bias = vector.len() - 1;
        let mut along_bias = 0.0;
        for (row, curvature) in self.rows.iter().zip(&self.curvatures) {
            let amount = curvature * (vector[bias] + row.sum(vector));
            row.add(amount, product);
            along_bias += amount;
        }
        product[bias] += along_bias;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derivatives_agree_with_differences() {
        let mut examples = Examples::binary();
        for i in 0..60 {
            let features = [i % 3, 3 + i % 4, 7 + i % 5, 12 + i % 2];
            examples.push(&features, usize::from(i % 7 < 2), 0.5 + f64::from(i % 11));
        }
        let rows = rows_of(&examples);
        let [summed, by_row] = [(); 2].map(|()| LogLoss::new(&rows, 14));
        assert!(summed.by_pair.is_some());
        newton::check_derivatives(summed, 15);
        newton::check_derivatives(
            LogLoss {
                by_pair: None,
                ..by_row
            },
            15,
        );
    }
}
