//! Linear models over a [`Table`].

use multiversion::multiversion;
use serde::{Deserialize, Serialize};

use super::Table;

/// The most classes that [`ClassWeights`] can tell apart: one AVX2 register of bytes.
pub const CLASSES: usize = 32;

/// A binary weight is stored in these many steps per unit of log-odds.
const STEPS: f32 = 1024.0;

/// The weights of a binary classifier. The default has none, and scores everything 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BinaryWeights<'a> {
    /// A feature's weight is its sum over the layers. A table cannot list its keys, so training
    /// a model further adds a layer.
    #[serde(borrow)]
    layers: Vec<Table<'a, 2>>,
    bias: i16,
}

impl BinaryWeights<'_> {
    /// Adds at most `capacity` of the (key, weight, importance) entries to the weights so far.
    pub fn add(&mut self, weights: &[(u64, f32, f32)], bias: f32, capacity: usize) {
        let in_steps = |weight: f32| (weight * STEPS).round() as i16;
        let entry = |&(key, weight, importance): &(u64, f32, f32)| {
            (key, in_steps(weight).to_le_bytes(), importance)
        };
        let entries: Vec<_> = weights
            .iter()
            .map(entry)
            .filter(|entry| entry.1 != [0, 0])
            .collect();
        self.layers.push(Table::build(&entries, capacity));
        self.bias = self.bias.saturating_add(in_steps(bias));
    }

    /// The log-odds: the bias plus the features' weights.
    #[inline]
    pub fn score(&self, features: &[u64]) -> f32 {
        f32::from(self.bias) / STEPS + self.weight(features)
    }

    /// The sum of the features' weights.
    #[inline]
    pub fn weight(&self, features: &[u64]) -> f32 {
        self.layers
            .iter()
            .map(|table| table.sum_of_numbers(features) as f32)
            .sum::<f32>()
            / STEPS
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> BinaryWeights<'static> {
        BinaryWeights {
            layers: self.layers.into_iter().map(Table::into_owned).collect(),
            bias: self.bias,
        }
    }
}

/// The weights of a classifier with up to [`CLASSES`] classes, one byte each.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassWeights<'a>(#[serde(borrow)] pub(crate) Table<'a, CLASSES>);

impl ClassWeights<'_> {
    /// The best of the first `classes`; the first of them on a tie.
    #[inline]
    pub fn best(&self, features: &[u64], classes: usize) -> usize {
        best(&self.0, features, classes)
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> ClassWeights<'static> {
        ClassWeights(self.0.into_owned())
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn best(table: &Table<'_, CLASSES>, features: &[u64], classes: usize) -> usize {
    let sums = table.sum(features);
    // The class rides in the low bits, so that one vector maximum finds it.
    let mut top = 0;
    for (class, &sum) in sums.iter().enumerate() {
        let ranked = ((i32::from(sum) + 0x8001) << 5) | (CLASSES - 1 - class) as i32;
        top = top.max(if class < classes { ranked } else { 0 });
    }
    CLASSES - 1 - (top & 31) as usize
}
