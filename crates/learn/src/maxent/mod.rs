//! Maximum-entropy classifiers (logistic regression) with an L2 penalty.
//!
//! The objective is the weighted sum of the rows' log losses plus `l2 / 2 · ‖w‖²`, so `l2` is
//! `1 / C` in scikit-learn's terms. Every solver gives the same bits at any thread count.

mod binary;
mod cooccurrence;
mod dual;
mod multiclass;
pub(crate) mod newton;

pub use binary::Binary;
pub(crate) use binary::BinaryRow;
pub use multiclass::Multiclass;

/// How to train a classifier.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FitOptions {
    /// The strength of the penalty. It must be positive.
    pub l2: f64,
    /// Training stops when the objective is estimated to be within this share of its minimum.
    pub tolerance: f64,
    /// The most Newton steps or, for [`Binary::adapt`], passes over the rows.
    pub max_iterations: usize,
}

impl Default for FitOptions {
    fn default() -> Self {
        Self {
            l2: 1.0,
            tolerance: 1e-6,
            max_iterations: 100,
        }
    }
}

impl FitOptions {
    /// The defaults, with this penalty.
    pub fn with_l2(l2: f64) -> Self {
        Self {
            l2,
            ..Self::default()
        }
    }
}

/// A trained model, and how training ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Fit<M> {
    /// The model.
    pub model: M,
    /// The objective at the model's weights, penalty included.
    pub loss: f64,
    /// The number of passes over the rows.
    pub passes: usize,
    /// Whether the tolerance was met.
    pub converged: bool,
}

impl<M> Fit<M> {
    fn map<N>(self, convert: impl FnOnce(M) -> N) -> Fit<N> {
        let Self {
            model,
            loss,
            passes,
            converged,
        } = self;
        Fit {
            model: convert(model),
            loss,
            passes,
            converged,
        }
    }
}

/// The probability that a log-odds score stands for.
#[inline]
pub fn sigmoid(score: f64) -> f64 {
    1.0 / (1.0 + (-score).exp())
}

/// `ln(1 + e^score)` and its derivative, the sigmoid, from one exponential that cannot overflow.
#[inline]
pub(crate) fn softplus_and_sigmoid(score: f64) -> (f64, f64) {
    let small = (-score.abs()).exp();
    let numerator = if score >= 0.0 { 1.0 } else { small };
    (
        score.max(0.0) + (1.0 + small).ln(),
        numerator / (1.0 + small),
    )
}
