//! Training data: sparse binary rows with a weight per class.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Distinct rows of feature ids, stored end to end.
///
/// Ids should be dense, since a model holds a weight for each one up to the largest. Their order
/// in a row does not matter, and an id given twice counts twice.
#[derive(Debug, Clone, Default)]
pub struct Rows {
    ends: Vec<usize>,
    features: Vec<u32>,
    dimension: usize,
    by_hash: FxHashMap<u64, usize>,
}

impl Rows {
    /// Adds a row unless an identical one is there, and returns its index.
    pub fn insert(&mut self, features: &[u32]) -> usize {
        let start = self.features.len();
        self.features.extend_from_slice(features);
        self.features[start..].sort_unstable();
        let mut hash = FxBuildHasher.hash_one(&self.features[start..]);
        while let Some(&known) = self.by_hash.get(&hash) {
            if self.get(known) == &self.features[start..] {
                self.features.truncate(start);
                return known;
            }
            hash = hash.wrapping_add(1);
        }
        self.by_hash.insert(hash, self.ends.len());
        if let Some(&largest) = self.features[start..].last() {
            self.dimension = self.dimension.max(largest as usize + 1);
        }
        self.ends.push(self.features.len());
        self.ends.len() - 1
    }

    /// The ids of a row, in increasing order.
    ///
    /// # Panics
    /// If there is no such row.
    #[inline]
    pub fn get(&self, row: usize) -> &[u32] {
        let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.features[start..self.ends[row]]
    }

    /// The number of distinct rows.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there is no row.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// One more than the largest id.
    pub fn dimension(&self) -> usize {
        self.dimension
    }
}

/// Weighted, labelled rows. Identical rows are merged, and their weights added.
#[derive(Debug, Clone)]
pub struct Examples {
    rows: Rows,
    classes: usize,
    /// Row by row, the weight of each class.
    weights: Vec<f64>,
}

impl Examples {
    /// No examples yet, for classes `0..classes`.
    pub fn new(classes: usize) -> Self {
        Self {
            rows: Rows::default(),
            classes,
            weights: Vec::new(),
        }
    }

    /// No examples yet, for class 0 (negative) and class 1 (positive).
    pub fn binary() -> Self {
        Self::new(2)
    }

    /// Adds an example. For a soft label, add the row once for each class.
    ///
    /// # Panics
    /// If `class` is out of range, or `weight` is negative or not finite.
    pub fn push(&mut self, features: &[u32], class: usize, weight: f64) {
        assert!(class < self.classes, "class {class} of {}", self.classes);
        assert!(weight.is_finite() && weight >= 0.0, "weight {weight}");
        let row = self.rows.insert(features);
        self.weights.resize(self.rows.len() * self.classes, 0.0);
        self.weights[row * self.classes + class] += weight;
    }

    /// The distinct rows.
    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    /// The number of classes.
    pub fn classes(&self) -> usize {
        self.classes
    }

    /// Each distinct row, with the weight of each class.
    pub fn iter(&self) -> impl Iterator<Item = (&[u32], &[f64])> {
        let weights = self.weights.chunks_exact(self.classes.max(1));
        weights
            .enumerate()
            .map(|(row, weights)| (self.rows.get(row), weights))
    }
}
