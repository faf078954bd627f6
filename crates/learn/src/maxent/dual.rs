//! Dual coordinate descent for the two-class model.
//!
//! Each row holds a guess `q` at its probability, and the weights are kept equal to
//! `start + Σ (positive − total · q) · row / l2`. A step makes one row's guess agree with the model.

use rand::seq::SliceRandom;

use super::{Binary, BinaryRow, Fit, FitOptions, sigmoid};
use crate::information::entropy_term;

pub(super) fn minimise(rows: &[BinaryRow], start: &Binary, options: &FitOptions) -> Fit<Binary> {
    let mut model = start.clone();
    let mut guesses: Vec<(BinaryRow, f64)> = rows
        .iter()
        .map(|&row| (row, row.positive / row.total))
        .collect();
    let mut random = crate::seeded(0);
    let (mut passes, mut converged) = (0, false);
    while !converged && passes < options.max_iterations {
        guesses.shuffle(&mut random);
        let (mut loss, mut gap) = (0.0, 0.0);
        for (row, guess) in &mut guesses {
            let score = model.bias + row.sum(&model.weights);
            let (row_loss, probability) = row.loss(score);
            loss += row_loss;
            // The duality gap is the divergence of the guesses from the model's probabilities.
            let entropy = entropy_term(*guess) + entropy_term(1.0 - *guess);
            gap += row_loss + (row.positive - row.total * *guess) * score - row.total * entropy;
            if (probability - *guess).abs() < options.tolerance * NEGLIGIBLE {
                continue;
            }
            let reach = row.total * squared_norm(row.features) / options.l2;
            let better = agree(score, *guess, reach);
            let change = row.total * (*guess - better) / options.l2;
            row.add(change, &mut model.weights);
            model.bias += change;
            *guess = better;
        }
        passes += 1;
        converged = gap <= options.tolerance * (loss + penalty(&model, start, options)).max(1.0);
    }
    let loss: f64 = rows
        .iter()
        .map(|row| row.loss(model.score(row.features)).0)
        .sum();
    Fit {
        loss: loss + penalty(&model, start, options),
        model,
        passes,
        converged,
    }
}

/// A disagreement below this share of the tolerance is not worth a write to the weights.
const NEGLIGIBLE: f64 = 1e-3;

fn penalty(model: &Binary, start: &Binary, options: &FitOptions) -> f64 {
    let weights = model.weights.iter().zip(&start.weights);
    let pairs = weights.chain([(&model.bias, &start.bias)]);
    options.l2 / 2.0 * pairs.map(|(a, b)| (a - b) * (a - b)).sum::<f64>()
}

/// Of sorted ids and the bias.
fn squared_norm(features: &[u32]) -> f64 {
    let runs = features.chunk_by(|a, b| a == b);
    (1 + runs.map(|run| run.len() * run.len()).sum::<usize>()) as f64
}

/// The guess `q` with `q = sigmoid(score + reach · (guess − q))`, by Newton steps on its log-odds
/// that fall back on bisection.
fn agree(score: f64, guess: f64, reach: f64) -> f64 {
    let (mut low, mut high) = (score + reach * (guess - 1.0), score + reach * guess);
    let mut odds = score;
    for _ in 0..100 {
        let probability = sigmoid(odds);
        let excess = odds - score - reach * (guess - probability);
        if excess.abs() < 1e-8 {
            return probability;
        }
        *(if excess > 0.0 { &mut high } else { &mut low }) = odds;
        let next = odds - excess / (1.0 + reach * probability * (1.0 - probability));
        odds = if low < next && next < high {
            next
        } else {
            low.midpoint(high)
        };
    }
    sigmoid(odds)
}
