//! Newton's method, with each step found by diagonally preconditioned conjugate gradients.

use super::{Fit, FitOptions};

/// A smooth convex loss, without its penalty. The buffers that it fills arrive holding zeros.
pub(crate) trait Loss {
    /// The loss at `point`, with its gradient and the diagonal of its Hessian.
    fn evaluate(&mut self, point: &[f64], gradient: &mut [f64], diagonal: &mut [f64]) -> f64;

    /// The Hessian at the last point evaluated, times `vector`.
    fn hessian_times(&self, vector: &[f64], product: &mut [f64]);
}

/// The share of a step's promised decrease that it must deliver.
const SUFFICIENT_DECREASE: f64 = 1e-4;
const MAX_HALVINGS: usize = 40;
const MAX_INNER_STEPS: usize = 500;
/// Conjugate gradients stop at this fraction of the first residual.
const INNER_TOLERANCE: f64 = 0.25;
/// The preconditioner takes only this share of the loss's curvature. Features that always occur
/// together leave directions that only the penalty curves, and the full diagonal would hide them.
const DIAGONAL_SHARE: f64 = 0.02;

struct Solver<L> {
    loss: L,
    l2: f64,
    /// The coordinates from this one on are biases, which bear no penalty.
    penalised: usize,
    gradient: Vec<f64>,
    diagonal: Vec<f64>,
    passes: usize,
}

/// Minimises `loss` plus the penalty on the first `penalised` coordinates, from `point`.
pub(crate) fn minimise(
    loss: impl Loss,
    mut point: Vec<f64>,
    penalised: usize,
    options: &FitOptions,
) -> Fit<Vec<f64>> {
    let mut solver = Solver {
        loss,
        l2: options.l2,
        penalised,
        gradient: vec![0.0; point.len()],
        diagonal: vec![0.0; point.len()],
        passes: 0,
    };
    let mut value = solver.evaluate(&point);
    let mut converged = false;
    for _ in 0..options.max_iterations {
        let step = solver.newton_step();
        let slope = dot(&solver.gradient, &step);
        // The quadratic model puts the minimum half the slope below the present value.
        converged = -slope / 2.0 <= options.tolerance * value.max(1.0);
        match solver.line_search(&point, value, &step, slope) {
            Some(better) => (point, value) = better,
            None => break,
        }
        if converged {
            break;
        }
    }
    Fit {
        model: point,
        loss: value,
        passes: solver.passes,
        converged,
    }
}

impl<L: Loss> Solver<L> {
    fn evaluate(&mut self, point: &[f64]) -> f64 {
        self.passes += 1;
        self.gradient.fill(0.0);
        self.diagonal.fill(0.0);
        let loss = self
            .loss
            .evaluate(point, &mut self.gradient, &mut self.diagonal);
        let weights = &point[..self.penalised];
        add_scaled(&mut self.gradient, self.l2, weights);
        loss + self.l2 / 2.0 * dot(weights, weights)
    }

    /// An approximate solution of `Hessian · step = -gradient`.
    fn newton_step(&mut self) -> Vec<f64> {
        let damped = |curvature: &f64| (DIAGONAL_SHARE * curvature + self.l2).recip();
        let inverse: Vec<f64> = self.diagonal.iter().map(damped).collect();
        let mut step = vec![0.0; inverse.len()];
        let mut residual: Vec<f64> = self.gradient.iter().map(|slope| -slope).collect();
        let mut scaled: Vec<f64> = residual.iter().zip(&inverse).map(|(r, m)| r * m).collect();
        let mut direction = scaled.clone();
        let mut product = step.clone();
        let mut size = dot(&residual, &scaled);
        let goal = size * INNER_TOLERANCE * INNER_TOLERANCE;
        for _ in 0..MAX_INNER_STEPS {
            if size <= goal {
                break;
            }
            self.passes += 1;
            product.fill(0.0);
            self.loss.hessian_times(&direction, &mut product);
            add_scaled(&mut product, self.l2, &direction[..self.penalised]);
            let curvature = dot(&direction, &product);
            if curvature <= 0.0 {
                break;
            }
            add_scaled(&mut step, size / curvature, &direction);
            add_scaled(&mut residual, -size / curvature, &product);
            for ((scaled, residual), inverse) in scaled.iter_mut().zip(&residual).zip(&inverse) {
                *scaled = residual * inverse;
            }
            let previous = std::mem::replace(&mut size, dot(&residual, &scaled));
            let momentum = size / previous;
            for (direction, scaled) in direction.iter_mut().zip(&scaled) {
                *direction = scaled + momentum * *direction;
            }
        }
        step
    }

    /// The first of the step, its half, its quarter… that lowers the objective enough.
    fn line_search(
        &mut self,
        point: &[f64],
        value: f64,
        step: &[f64],
        slope: f64,
    ) -> Option<(Vec<f64>, f64)> {
        (0..MAX_HALVINGS).find_map(|halvings| {
            let length = 0.5f64.powi(halvings as i32);
            let mut trial = point.to_vec();
            add_scaled(&mut trial, length, step);
            let reached = self.evaluate(&trial);
            (reached <= value + SUFFICIENT_DECREASE * length * slope).then_some((trial, reached))
        })
    }
}

/// Eight running sums, so that the loop vectorises with a fixed order of additions.
pub(crate) fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<8>(), right.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let rest = left_rest.iter().zip(right_rest).map(|(a, b)| a * b);
    sums.into_iter().chain(rest).sum()
}

/// Adds `factor · source` to the start of `target`.
pub(crate) fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
}

/// Asserts that a loss's three derivatives agree with central differences.
#[cfg(test)]
pub(crate) fn check_derivatives(mut loss: impl Loss, size: usize) {
    const STEP: f64 = 1e-5;
    let point: Vec<f64> = (0..size).map(|i| (i as f64 * 1.7).sin()).collect();
    let mut at = |coordinate: usize, shift: f64| {
        let (mut moved, mut gradient, mut diagonal) =
            (point.clone(), vec![0.0; size], vec![0.0; size]);
        moved[coordinate] += shift;
        let value = loss.evaluate(&moved, &mut gradient, &mut diagonal);
        let (mut unit, mut column) = (vec![0.0; size], vec![0.0; size]);
        unit[coordinate] = 1.0;
        loss.hessian_times(&unit, &mut column);
        (value, gradient, diagonal, column)
    };
    for i in 0..size {
        let ((_, gradient, diagonal, column), above, below) =
            (at(i, 0.0), at(i, STEP), at(i, -STEP));
        assert!(
            (gradient[i] - (above.0 - below.0) / (2.0 * STEP)).abs() < 1e-6,
            "gradient {i}"
        );
        assert!((diagonal[i] - column[i]).abs() < 1e-9, "diagonal {i}");
        for (j, entry) in column.iter().enumerate() {
            assert!(
                (entry - (above.1[j] - below.1[j]) / (2.0 * STEP)).abs() < 1e-6,
                "Hessian {i}, {j}"
            );
        }
    }
}
