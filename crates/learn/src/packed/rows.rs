//! Training rows of feature keys, for the binary maxent.

use rustc_hash::FxHashMap;

use super::BinaryWeights;
use crate::{Binary, Examples, FitOptions};

/// A feature seen once can only memorise its row.
const MIN_ROWS: u32 = 2;

/// Rows of feature keys, numbered once so that many models can be fitted to parts of them.
#[derive(Debug, Default)]
pub struct KeyedRows {
    ids: FxHashMap<u64, u32>,
    /// Each id's key, and the number of rows that have it.
    features: Vec<(u64, u32)>,
    cells: Vec<u32>,
    ends: Vec<usize>,
}

/// What a row teaches.
#[derive(Debug, Clone, Copy)]
pub struct Target {
    /// Its class.
    pub positive: bool,
    /// How many examples it counts for.
    pub weight: f64,
}

impl KeyedRows {
    /// Adds a row, and returns its index.
    pub fn push(&mut self, keys: &[u64]) -> usize {
        for &key in keys {
            let id = *self.ids.entry(key).or_insert_with(|| {
                self.features.push((key, 0));
                self.features.len() as u32 - 1
            });
            self.features[id as usize].1 += 1;
            self.cells.push(id);
        }
        self.ends.push(self.cells.len());
        self.ends.len() - 1
    }

    fn row(&self, row: usize) -> &[u32] {
        &self.cells[row.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[row]]
    }

    /// Fits the (row, target) pairs, with an L2 penalty.
    pub fn fit(&self, targets: impl Iterator<Item = (usize, Target)>, l2: f64) -> Binary {
        let (mut examples, mut kept) = (Examples::binary(), Vec::new());
        for (row, target) in targets {
            kept.clear();
            kept.extend(self.row(row).iter().filter(|&&id| self.features[id as usize].1 >= MIN_ROWS));
            examples.push(&kept, usize::from(target.positive), target.weight);
        }
        Binary::fit_large(&examples, &FitOptions { l2, tolerance: 1e-2, max_iterations: 30 }).model
    }

    /// A row's log-odds under a model from [`KeyedRows::fit`].
    pub fn score(&self, row: usize, model: &Binary) -> f64 {
        model.score(self.row(row))
    }

    /// Keeps the `capacity` weights of the model that matter most.
    pub fn pack(&self, model: &Binary, capacity: usize) -> BinaryWeights<'static> {
        let entry = |(&(key, rows), &weight): (&(u64, u32), &f64)| {
            (weight != 0.0).then_some((key, weight as f32, (weight * weight) as f32 * (rows as f32).sqrt()))
        };
        let weights: Vec<_> = self.features.iter().zip(&model.weights).filter_map(entry).collect();
        BinaryWeights::pack(&weights, model.bias as f32, capacity)
    }
}
