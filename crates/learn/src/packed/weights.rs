//! Linear models over a [`Table`].

use multiversion::multiversion;
use serde::{Deserialize, Serialize};

use super::Table;

/// The most classes that [`ClassWeights`] can tell apart: one AVX2 register of bytes.
pub const CLASSES: usize = 32;

/// A binary weight is stored in these many steps per unit of log-odds.
const STEPS: f32 = 1024.0;

/// The weights of a binary classifier.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BinaryWeights<'a> {
    #[serde(borrow)]
    table: Table<'a, 2>,
    bias: i16,
}

impl BinaryWeights<'_> {
    /// Keeps at most `capacity` of the (key, weight, importance) entries.
    pub fn pack(weights: &[(u64, f32, f32)], bias: f32, capacity: usize) -> Self {
        let in_steps = |weight: f32| (weight * STEPS).round() as i16;
        let entries: Vec<_> = weights
            .iter()
            .map(|&(key, weight, importance)| (key, in_steps(weight).to_le_bytes(), importance))
            .collect();
        BinaryWeights { table: Table::build(&entries, capacity), bias: in_steps(bias) }
    }

    /// The log-odds: the bias plus the features' weights.
    #[inline]
    pub fn score(&self, features: &[u64]) -> f32 {
        let steps = features.iter().map(|&key| i64::from(i16::from_le_bytes(*self.table.get(key))));
        (i64::from(self.bias) + steps.sum::<i64>()) as f32 / STEPS
    }

    /// One feature's weight.
    pub fn weight(&self, key: u64) -> f32 {
        f32::from(i16::from_le_bytes(*self.table.get(key))) / STEPS
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> BinaryWeights<'static> {
        BinaryWeights { table: self.table.into_owned(), bias: self.bias }
    }
}

/// The weights of a classifier with up to [`CLASSES`] classes, one byte each.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassWeights<'a>(#[serde(borrow)] pub(crate) Table<'a, CLASSES>);

impl ClassWeights<'_> {
    /// The best of the classes whose bit is set in `allowed`; the first of them on a tie.
    ///
    /// Sums are 16 bits wide, which is exact for up to 256 features.
    #[inline]
    pub fn best(&self, features: &[u64], allowed: u32) -> usize {
        best(&self.0, features, allowed)
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> ClassWeights<'static> {
        ClassWeights(self.0.into_owned())
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn best(table: &Table<'_, CLASSES>, features: &[u64], allowed: u32) -> usize {
    let mut sums = [0i16; CLASSES];
    for &key in features {
        let row = table.get(key);
        for class in 0..CLASSES {
            sums[class] = sums[class].wrapping_add(i16::from(row[class] as i8));
        }
    }
    // The class rides in the low bits, so that one vector maximum finds it.
    let mut top = 0;
    for (class, &sum) in sums.iter().enumerate() {
        let ranked = ((i32::from(sum) + 0x8001) << 5) | (CLASSES - 1 - class) as i32;
        top = top.max(if allowed & (1 << class) != 0 { ranked } else { 0 });
    }
    CLASSES - 1 - (top & 31) as usize
}
