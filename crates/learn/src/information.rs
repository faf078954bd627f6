//! Entropy and information gain, in bits.

use std::collections::BTreeMap;
use std::f64::consts::LN_2;

/// `-p ln p`, which is 0 at 0.
pub(crate) fn entropy_term(probability: f64) -> f64 {
    if probability > 0.0 {
        0.0 - probability * probability.ln()
    } else {
        0.0
    }
}

/// The entropy of the distribution that has these counts; 0 when there are none.
///
/// ```
/// assert_eq!(jonction_learn::entropy(&[8.0, 8.0]), 1.0);
/// ```
pub fn entropy(counts: &[f64]) -> f64 {
    let total: f64 = counts.iter().sum();
    counts
        .iter()
        .fold(0.0, |sum, count| sum + entropy_term(count / total))
        / LN_2
}

/// How much an attribute tells about the class, from pairs of a value and a class index.
///
/// As in WEKA, each class's rows with a missing value (`None`) are spread over the known values in
/// proportion to their frequency.
pub fn information_gain<V: Ord>(observations: impl IntoIterator<Item = (Option<V>, usize)>) -> f64 {
    let mut by_value: BTreeMap<Option<V>, Vec<f64>> = BTreeMap::new();
    let mut by_class = Vec::new();
    for (value, class) in observations {
        for counts in [by_value.entry(value).or_default(), &mut by_class] {
            counts.resize(counts.len().max(class + 1), 0.0);
            counts[class] += 1.0;
        }
    }
    let missing = by_value.remove(&None).unwrap_or_default();
    if by_value.is_empty() {
        return 0.0;
    }
    let known: f64 = by_value.values().flatten().sum();
    let remaining = by_value.into_values().map(|mut counts| {
        let share = counts.iter().sum::<f64>() / known;
        counts.resize(by_class.len(), 0.0);
        for (count, missing) in counts.iter_mut().zip(&missing) {
            *count += share * missing;
        }
        share * entropy(&counts)
    });
    (entropy(&by_class) - remaining.sum::<f64>()).max(0.0)
}
