//! Training rows of feature keys, for the binary maxent.

use rustc_hash::FxHashMap;

use super::{BinaryWeights, survivors};
use crate::{Binary, Examples, FitOptions};

/// Rows of feature keys, numbered once so that many models can be fitted to parts of them.
#[derive(Debug, Default)]
pub struct KeyedRows {
    /// The weights that training starts from, and that the penalty pulls towards.
    base: BinaryWeights<'static>,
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
    /// No rows yet, for training `base` further.
    pub fn on_top_of(base: BinaryWeights<'static>) -> Self {
        KeyedRows {
            base,
            ..KeyedRows::default()
        }
    }

    fn start(&self) -> Binary {
        let weights = self
            .features
            .iter()
            .map(|&(key, _)| self.base.weight(&[key]).into());
        Binary {
            weights: weights.collect(),
            bias: self.base.score(&[]).into(),
        }
    }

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

    /// Fits the (row, target) pairs with an L2 penalty, using at most `capacity` features.
    ///
    /// When there are more, those that matter most are fitted again, to make up for the rest.
    pub fn fit(
        &self,
        targets: impl Iterator<Item = (usize, Target)> + Clone,
        l2: f64,
        capacity: usize,
    ) -> Binary {
        // A feature seen once can only memorise its row, which is what a correction is for.
        let min_rows = if self.base == BinaryWeights::default() {
            2
        } else {
            1
        };
        let mut usable: Vec<bool> = self
            .features
            .iter()
            .map(|feature| feature.1 >= min_rows)
            .collect();
        let model = self.fit_with(targets.clone(), l2, &usable);
        if min_rows == 1 || usable.iter().filter(|&&usable| usable).count() < capacity / 2 {
            return model;
        }
        let ranks: Vec<_> = self
            .changes(&model)
            .iter()
            .map(|entry| (entry.0, entry.2))
            .collect();
        usable.fill(false);
        survivors(&ranks, capacity)
            .into_iter()
            .flatten()
            .for_each(|id| usable[id] = model.weights[id] != 0.0);
        self.fit_with(targets, l2, &usable)
    }

    fn fit_with(
        &self,
        targets: impl Iterator<Item = (usize, Target)>,
        l2: f64,
        usable: &[bool],
    ) -> Binary {
        let (mut examples, mut kept) = (Examples::binary(), Vec::new());
        for (row, target) in targets {
            kept.clear();
            kept.extend(self.row(row).iter().filter(|&&id| usable[id as usize]));
            examples.push(&kept, usize::from(target.positive), target.weight);
        }
        self.start()
            .adapt(
                &examples,
                &FitOptions {
                    l2,
                    tolerance: 1e-2,
                    max_iterations: 30,
                },
            )
            .model
    }

    /// Each feature's key, how far its weight is from the base's, and how much that matters.
    fn changes(&self, model: &Binary) -> Vec<(u64, f32, f32)> {
        let changes = model
            .weights
            .iter()
            .zip(self.start().weights)
            .map(|(weight, start)| (weight - start) as f32);
        let entry = |(&(key, rows), change): (&(u64, u32), f32)| {
            (key, change, change * change * (rows as f32).sqrt())
        };
        self.features.iter().zip(changes).map(entry).collect()
    }

    /// A row's log-odds under a model from [`KeyedRows::fit`].
    pub fn score(&self, row: usize, model: &Binary) -> f64 {
        model.score(self.row(row))
    }

    /// Keeps the `capacity` weights of the model that matter most.
    pub fn pack(&self, model: &Binary, capacity: usize) -> BinaryWeights<'static> {
        let mut weights = self.base.clone();
        weights.add(
            &self.changes(model),
            model.bias as f32 - self.base.score(&[]),
            capacity,
        );
        weights
    }
}
