//! Confidence intervals by resampling.

use rand::RngExt;
use serde::{Deserialize, Serialize};

/// A confidence interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// The settings of a percentile bootstrap.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bootstrap {
    /// How many samples to draw.
    pub resamples: usize,
    /// The share of their statistics that the interval holds.
    pub confidence: f64,
    /// The seed of the draws.
    pub seed: u64,
}

impl Default for Bootstrap {
    fn default() -> Self {
        Self {
            resamples: 1000,
            confidence: 0.95,
            seed: 0,
        }
    }
}

impl Bootstrap {
    /// The interval of a statistic of independent units, such as documents; none without units.
    ///
    /// ```
    /// use jonction_learn::Bootstrap;
    ///
    /// let mean = |sample: &[f64]| sample.iter().sum::<f64>() / sample.len() as f64;
    /// let interval = Bootstrap::default().interval(&[1.0, 2.0, 3.0, 6.0], mean).unwrap();
    /// assert!(interval.low < 3.0 && 3.0 < interval.high);
    /// ```
    pub fn interval<T: Copy>(
        &self,
        units: &[T],
        statistic: impl Fn(&[T]) -> f64,
    ) -> Option<Interval> {
        if units.is_empty() || self.resamples == 0 {
            return None;
        }
        let mut random = crate::seeded(self.seed);
        let mut sample = units.to_vec();
        let mut values: Vec<f64> = (0..self.resamples)
            .map(|_| {
                sample.fill_with(|| units[random.random_range(0..units.len())]);
                statistic(&sample)
            })
            .collect();
        values.sort_by(f64::total_cmp);
        let last = values.len() - 1;
        let tail = ((1.0 - self.confidence.clamp(0.0, 1.0)) / 2.0 * last as f64).round() as usize;
        Some(Interval {
            low: values[tail.min(last - tail)],
            high: values[tail.max(last - tail)],
        })
    }
}
