//! t-tests, and corrections for making many of them.

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The outcome of a two-sided t-test.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TTest {
    /// The first sample's mean less the second's.
    pub difference: f64,
    /// The statistic. It is infinite when the means differ and nothing varies.
    pub t: f64,
    /// The degrees of freedom.
    pub degrees_of_freedom: f64,
    /// The chance of a statistic this far from 0 if the means were equal.
    pub p: f64,
}

impl TTest {
    fn new(difference: f64, variance: f64, degrees_of_freedom: f64) -> Option<Self> {
        let t = if difference == 0.0 {
            0.0
        } else {
            difference / variance.sqrt()
        };
        let distribution = StudentsT::new(0.0, 1.0, degrees_of_freedom).ok()?;
        (!t.is_nan()).then(|| Self {
            difference,
            t,
            degrees_of_freedom,
            p: 2.0 * distribution.sf(t.abs()),
        })
    }
}

/// The mean and the unbiased variance of at least two values.
fn mean_and_variance(sample: &[f64]) -> Option<(f64, f64)> {
    let size = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / size;
    let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
    (sample.len() > 1).then_some((mean, squares / (size - 1.0)))
}

/// Student's paired t-test; none unless the samples have one length, of two or more.
pub fn paired_t_test(first: &[f64], second: &[f64]) -> Option<TTest> {
    corrected_t_test(first, second, 0.0)
}

/// The paired t-test with Nadeau and Bengio's correction for overlapping training sets.
///
/// `test_to_train` is the size of a test set over that of its training set: `1 / (k − 1)` for `k`
/// folds.
pub fn corrected_t_test(first: &[f64], second: &[f64], test_to_train: f64) -> Option<TTest> {
    if first.len() != second.len() {
        return None;
    }
    let differences: Vec<f64> = first.iter().zip(second).map(|(a, b)| a - b).collect();
    let (mean, variance) = mean_and_variance(&differences)?;
    let size = differences.len() as f64;
    TTest::new(mean, variance * (1.0 / size + test_to_train), size - 1.0)
}

/// Welch's t-test for independent samples; none unless each has two values or more.
pub fn welch_t_test(first: &[f64], second: &[f64]) -> Option<TTest> {
    let (a, b) = (mean_and_variance(first)?, mean_and_variance(second)?);
    let (m, n) = (first.len() as f64, second.len() as f64);
    let (u, v) = (a.1 / m, b.1 / n);
    let freedom = if u + v > 0.0 {
        (u + v).powi(2) / (u * u / (m - 1.0) + v * v / (n - 1.0))
    } else {
        m + n - 2.0
    };
    TTest::new(a.0 - b.0, u + v, freedom)
}

/// Holm's adjusted p-values, in the order given. They bound the chance of any false finding.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut adjusted = vec![0.0; p_values.len()];
    let mut ascending: Vec<usize> = (0..p_values.len()).collect();
    ascending.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut floor = 0.0f64;
    for (rank, test) in ascending.into_iter().enumerate() {
        floor = floor.max(p_values[test] * (p_values.len() - rank) as f64);
        adjusted[test] = floor.min(1.0);
    }
    adjusted
}
