//! The model for any number of classes.

use serde::{Deserialize, Serialize};

use super::newton::{self, Loss, add_scaled, dot};
use super::{Fit, FitOptions};
use crate::Examples;

/// A maxent model over several classes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Multiclass {
    /// Feature by feature, the weight of each class.
    pub weights: Vec<f64>,
    /// The score of each class for a row with no features.
    pub biases: Vec<f64>,
}

impl Multiclass {
    /// Trains by Newton's method. The biases bear no penalty.
    pub fn fit(examples: &Examples, options: &FitOptions) -> Fit<Self> {
        let penalised = examples.rows().dimension() * examples.classes();
        let start = vec![0.0; penalised + examples.classes()];
        newton::minimise(SoftmaxLoss::new(examples), start, penalised, options).map(
            |mut weights| {
                let biases = weights.split_off(penalised);
                Self { weights, biases }
            },
        )
    }

    /// The probability of each class. Unknown ids weigh nothing.
    pub fn probabilities(&self, features: &[u32]) -> Vec<f64> {
        let mut scores = self.biases.clone();
        add_features(&mut scores, &self.weights, features);
        softmax(&mut scores);
        scores
    }

    /// The likeliest class, and the first of them in a tie.
    pub fn predict(&self, features: &[u32]) -> usize {
        let classes = self.probabilities(features).into_iter().enumerate();
        classes
            .min_by(|a, b| b.1.total_cmp(&a.1))
            .map_or(0, |(class, _)| class)
    }
}

fn add_features(scores: &mut [f64], weights: &[f64], features: &[u32]) {
    for &id in features {
        add_scaled(
            scores,
            1.0,
            weights
                .get(id as usize * scores.len()..)
                .unwrap_or_default(),
        );
    }
}

/// Turns scores into probabilities, and returns the logarithm of the normaliser.
fn softmax(scores: &mut [f64]) -> f64 {
    let largest = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    scores
        .iter_mut()
        .for_each(|score| *score = (*score - largest).exp());
    let sum: f64 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    largest + sum.ln()
}

/// The log loss, as a function of the weights followed by the biases.
struct SoftmaxLoss<'a> {
    examples: &'a Examples,
    /// Row by row, the probability of each class at the last point evaluated.
    probabilities: Vec<f64>,
}

impl<'a> SoftmaxLoss<'a> {
    fn new(examples: &'a Examples) -> Self {
        Self {
            examples,
            probabilities: vec![0.0; examples.rows().len() * examples.classes()],
        }
    }
}

/// Sets `scores` to a row's scores at a point.
fn gather(scores: &mut [f64], point: &[f64], features: &[u32]) {
    let (weights, biases) = point.split_at(point.len() - scores.len());
    scores.copy_from_slice(biases);
    add_features(scores, weights, features);
}

/// Adds an amount per class to each of a row's features and to the biases.
fn scatter(amounts: &[f64], target: &mut [f64], features: &[u32]) {
    let starts = features.iter().map(|&id| id as usize * amounts.len());
    for start in starts.chain([target.len() - amounts.len()]) {
        add_scaled(&mut target[start..], 1.0, amounts);
    }
}

impl Loss for SoftmaxLoss<'_> {
    fn evaluate(&mut self, point: &[f64], gradient: &mut [f64], diagonal: &mut [f64]) -> f64 {
        let classes = self.examples.classes();
        let (mut loss, mut amounts) = (0.0, Vec::new());
        let rows = self
            .examples
            .iter()
            .zip(self.probabilities.chunks_mut(classes.max(1)));
        for ((features, weights), probabilities) in rows {
            let total: f64 = weights.iter().sum();
            gather(probabilities, point, features);
            loss -= dot(weights, probabilities);
            loss += total * softmax(probabilities);
            amounts.clear();
            amounts.extend(
                probabilities
                    .iter()
                    .zip(weights)
                    .map(|(p, weight)| total * p - weight),
            );
            scatter(&amounts, gradient, features);
            amounts.clear();
            amounts.extend(probabilities.iter().map(|p| total * p * (1.0 - p)));
            scatter(&amounts, diagonal, features);
        }
        loss
    }

    fn hessian_times(&self, vector: &[f64], product: &mut [f64]) {
        let mut amounts = vec![0.0; self.examples.classes()];
        let rows = self
            .examples
            .iter()
            .zip(self.probabilities.chunks(amounts.len().max(1)));
        for ((features, weights), probabilities) in rows {
            gather(&mut amounts, vector, features);
            let (total, mean) = (weights.iter().sum::<f64>(), dot(probabilities, &amounts));
            for (amount, probability) in amounts.iter_mut().zip(probabilities) {
                *amount = total * probability * (*amount - mean);
            }
            scatter(&amounts, product, features);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derivatives_agree_with_differences() {
        let mut examples = Examples::new(3);
        for i in 0..30 {
            examples.push(
                &[i % 2, 2 + i % 4],
                (i % 7 % 3) as usize,
                0.5 + f64::from(i % 5),
            );
        }
        newton::check_derivatives(SoftmaxLoss::new(&examples), 21);
    }
}
