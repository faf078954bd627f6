//! A multiclass maxent that learns one example at a time.
//!
//! A tagger needs this: its features hold its own earlier decisions, so the
//! examples do not exist before training starts.
//!
//! ```
//! use jonction_learn::online::{Schedule, train};
//! use jonction_learn::packed::combine;
//!
//! let examples = [([combine(1, 1)], 0), ([combine(1, 2)], 1)];
//! let schedule = Schedule { open_epochs: 5, closed_epochs: 2, capacity: 64 };
//! let weights = train(&examples, schedule, |learner, (features, class)| {
//!     learner.learn(features, 2, *class);
//! });
//! assert_eq!(weights.best(&[combine(1, 2)], 2), 1);
//! ```

use multiversion::multiversion;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use crate::packed::{CLASSES, ClassWeights, Table, survivors};

const RATE: f32 = 0.1;
/// Keeps AdaGrad's first steps on a class from being full-sized when the gradient is tiny.
const INITIAL_SQUARES: f32 = 0.1;
/// An example whose loss is below this teaches too little to pay for an update.
const NEGLIGIBLE_ERROR: f32 = 0.02;
/// A feature gets weights once it has been part of this many clear errors.
const ERRORS_TO_ADMIT: u8 = 2;
const CLEAR_ERROR: f32 = 0.3;
/// Hiding one feature in this many makes the others learn to stand in for it.
const DROP_ONE_IN: u32 = 5;
const WAITING_BITS: u32 = 25;

/// How long to train, and how large a model to keep.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    /// Passes in which any feature can get weights.
    pub open_epochs: usize,
    /// Passes after the features are cut down to `capacity`, to make up for the loss.
    pub closed_epochs: usize,
    /// The most features that the model holds.
    pub capacity: usize,
}

type Lanes = [f32; CLASSES];

#[derive(Clone)]
struct Row {
    weights: Lanes,
    squares: Lanes,
    /// The sum of each change times its step number, from which the mean weight follows.
    timed_changes: Lanes,
}

/// Averaged AdaGrad on the log loss. [`train`] hands it to its callback.
pub struct Learner {
    index: FxHashMap<u64, u32>,
    rows: Vec<Row>,
    /// Hashed error counts of the features without weights; empty once the set is closed.
    waiting: Vec<u8>,
    active: Vec<u32>,
    step: f64,
    random: ChaCha8Rng,
}

/// Shows every item to `teach` once an epoch, in a seeded order, and packs what was learnt.
pub fn train<T>(
    items: &[T],
    schedule: Schedule,
    mut teach: impl FnMut(&mut Learner, &T),
) -> ClassWeights<'static> {
    let mut learner = Learner {
        index: FxHashMap::default(),
        rows: Vec::new(),
        waiting: vec![0; 1 << WAITING_BITS],
        active: Vec::new(),
        step: 0.0,
        random: ChaCha8Rng::seed_from_u64(0),
    };
    let mut order: Vec<&T> = items.iter().collect();
    for epoch in 0..schedule.open_epochs + schedule.closed_epochs {
        if epoch == schedule.open_epochs {
            learner.close(schedule.capacity);
        }
        order.shuffle(&mut learner.random);
        order.iter().for_each(|item| teach(&mut learner, item));
    }
    learner.pack(schedule.capacity)
}

impl Learner {
    /// Learns that `correct` is the right one of the first `classes`, and returns the class that it
    /// would have chosen before.
    pub fn learn(&mut self, features: &[u64], classes: usize, correct: usize) -> usize {
        self.active.clear();
        for key in features {
            if !self.random.next_u32().is_multiple_of(DROP_ONE_IN) {
                self.active.extend(self.index.get(key));
            }
        }
        let (best, predicted) = softmax(&sum(&self.rows, &self.active), classes.min(CLASSES));
        let gradient: Lanes =
            std::array::from_fn(|class| f32::from(class == correct) - predicted[class]);
        let error = gradient.get(correct).copied().unwrap_or_default();
        self.step += 1.0;
        if error > NEGLIGIBLE_ERROR {
            update(&mut self.rows, &self.active, &gradient, self.step as f32);
        }
        if error > CLEAR_ERROR && !self.waiting.is_empty() {
            features.iter().for_each(|&key| self.admit(key));
        }
        best
    }

    fn admit(&mut self, key: u64) {
        let errors = &mut self.waiting[(key >> (64 - WAITING_BITS)) as usize];
        *errors = errors.saturating_add(1);
        if *errors >= ERRORS_TO_ADMIT {
            self.index.entry(key).or_insert_with(|| {
                let zeros = [0.0; CLASSES];
                self.rows.push(Row {
                    weights: zeros,
                    squares: [INITIAL_SQUARES; CLASSES],
                    timed_changes: zeros,
                });
                self.rows.len() as u32 - 1
            });
        }
    }

    /// Each feature's key, its row with the mean weights, and roughly the loss that it saves.
    fn averaged(&self) -> Vec<(u64, Row, f32)> {
        let average = |(&key, &index): (&u64, &u32)| {
            let mut row = self.rows[index as usize].clone();
            let mut importance = 0.0;
            for class in 0..CLASSES {
                row.weights[class] -= row.timed_changes[class] / self.step.max(1.0) as f32;
                importance += row.weights[class].powi(2) * row.squares[class];
            }
            row.timed_changes = [0.0; CLASSES];
            (key, row, importance)
        };
        self.index.iter().map(average).collect()
    }

    fn close(&mut self, capacity: usize) {
        let rows = self.averaged();
        let keys: Vec<_> = rows
            .iter()
            .map(|(key, _, importance)| (*key, *importance))
            .collect();
        let kept: Vec<usize> = survivors(&keys, capacity).into_iter().flatten().collect();
        self.index = kept
            .iter()
            .zip(0..)
            .map(|(&old, new)| (rows[old].0, new))
            .collect();
        self.rows = kept.iter().map(|&old| rows[old].1.clone()).collect();
        self.waiting = Vec::new();
        self.step = 0.0;
    }

    fn pack(&self, capacity: usize) -> ClassWeights<'static> {
        let rows = self.averaged();
        let largest = rows
            .iter()
            .flat_map(|row| row.1.weights)
            .fold(f32::MIN_POSITIVE, |a, b| a.max(b.abs()));
        let quantise = |weight: f32| (weight / largest * 127.0).round() as i8 as u8;
        let entries: Vec<_> = rows
            .iter()
            .map(|(key, row, importance)| (*key, row.weights.map(quantise), *importance))
            .collect();
        ClassWeights(Table::build(&entries, capacity))
    }
}

/// The best of the first `classes`, and the distribution over them.
fn softmax(scores: &Lanes, classes: usize) -> (usize, Lanes) {
    let best = (0..classes)
        .reduce(|a, b| if scores[b] > scores[a] { b } else { a })
        .unwrap_or(0);
    let mut shares = [0.0; CLASSES];
    for class in (0..classes).filter(|&class| scores[class] - scores[best] > -10.0) {
        shares[class] = (scores[class] - scores[best]).exp();
    }
    let total: f32 = shares.iter().sum();
    (best, shares.map(|share| share / total))
}

#[multiversion(targets("x86_64+avx2"))]
fn sum(rows: &[Row], active: &[u32]) -> Lanes {
    let mut scores = [0.0; CLASSES];
    for &index in active {
        for (score, weight) in scores.iter_mut().zip(&rows[index as usize].weights) {
            *score += weight;
        }
    }
    scores
}

#[multiversion(targets("x86_64+avx2"))]
fn update(rows: &mut [Row], active: &[u32], gradient: &Lanes, step: f32) {
    for &index in active {
        let row = &mut rows[index as usize];
        for (class, slope) in gradient.iter().enumerate() {
            row.squares[class] += slope * slope;
            let change = RATE * slope / row.squares[class].sqrt();
            row.weights[class] += change;
            row.timed_changes[class] += change * step;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packed::combine;

    #[test]
    fn the_telling_features_survive_among_noise() {
        let features = |n: u64| [combine(1, n % 5), combine(2, n % 97), combine(3, n % 89)];
        let items: Vec<u64> = (0..2000).collect();
        let schedule = Schedule {
            open_epochs: 2,
            closed_epochs: 1,
            capacity: 16,
        };
        let weights = train(&items, schedule, |learner, &n| {
            learner.learn(&features(n), 5, n as usize % 5);
        });
        assert!((5000..5100).all(|n| weights.best(&features(n), 5) == n as usize % 5));
        assert_ne!(weights.best(&features(5003), 3), 3);
    }
}
