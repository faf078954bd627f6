//! Making probabilities mean what they say, and measuring whether they do.

use serde::{Deserialize, Serialize};

use crate::maxent::newton::{self, Loss};
use crate::maxent::softplus_and_sigmoid;
use crate::{FitOptions, sigmoid};

/// The mean gap between probability and observed frequency, over `bins` bins of equal width, from
/// pairs of a probability and whether the event happened.
pub fn expected_calibration_error(predictions: &[(f64, bool)], bins: usize) -> f64 {
    let mut gaps = vec![0.0f64; bins.max(1)];
    let last = gaps.len() - 1;
    for &(probability, happened) in predictions {
        gaps[((probability * bins as f64) as usize).min(last)] += probability - f64::from(happened);
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / predictions.len().max(1) as f64
}

/// Platt scaling: a straight line from a classifier's score to calibrated log-odds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Platt {
    /// What the score is multiplied by.
    pub slope: f64,
    /// What is then added.
    pub intercept: f64,
}

impl Default for Platt {
    /// The line that takes a score as log-odds.
    fn default() -> Self {
        Self {
            slope: 1.0,
            intercept: 0.0,
        }
    }
}

impl Platt {
    /// Fits held-out pairs of a score and the truth. Platt's smoothed targets keep the line finite
    /// when the scores separate the classes.
    pub fn fit(scores: &[(f64, bool)]) -> Self {
        let positives = scores.iter().filter(|(_, truth)| *truth).count() as f64;
        let negatives = scores.len() as f64 - positives;
        let targets = [
            1.0 / (negatives + 2.0),
            (positives + 1.0) / (positives + 2.0),
        ];
        let loss = LineLoss {
            scores,
            targets,
            hessian: [0.0; 3],
        };
        let start = vec![if scores.is_empty() { 1.0 } else { 0.0 }, 0.0];
        let options = FitOptions {
            tolerance: 1e-12,
            ..FitOptions::default()
        };
        let line = newton::minimise(loss, start, 0, &options).model;
        Self {
            slope: line[0],
            intercept: line[1],
        }
    }

    /// The calibrated probability of a score.
    pub fn probability(&self, score: f64) -> f64 {
        sigmoid(self.slope * score + self.intercept)
    }
}

/// The log loss, as a function of the slope and the intercept.
struct LineLoss<'a> {
    scores: &'a [(f64, bool)],
    targets: [f64; 2],
    /// The sums of curvature times the score squared, the score, and 1.
    hessian: [f64; 3],
}

impl Loss for LineLoss<'_> {
    fn evaluate(&mut self, line: &[f64], gradient: &mut [f64], diagonal: &mut [f64]) -> f64 {
        let mut loss = 0.0;
        self.hessian = [0.0; 3];
        for &(score, truth) in self.scores {
            let (odds, target) = (line[0] * score + line[1], self.targets[usize::from(truth)]);
            let (softplus, probability) = softplus_and_sigmoid(odds);
            loss += softplus - target * odds;
            newton::add_scaled(gradient, probability - target, &[score, 1.0]);
            newton::add_scaled(
                &mut self.hessian,
                probability * (1.0 - probability),
                &[score * score, score, 1.0],
            );
        }
        newton::add_scaled(diagonal, 1.0, &[self.hessian[0], self.hessian[2]]);
        loss
    }

    fn hessian_times(&self, vector: &[f64], product: &mut [f64]) {
        newton::add_scaled(product, vector[0], &self.hessian[..2]);
        newton::add_scaled(product, vector[1], &self.hessian[1..]);
    }
}
