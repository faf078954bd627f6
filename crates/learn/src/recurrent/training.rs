//! Training a [`Network`].

use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rustc_hash::FxHashMap;

use super::adam::{Moments, descend};
use super::cell::Layers;
use super::gradient::{Tape, Transposed, backpropagate, drain};
use super::{ANSWERS, Network, Vector, WIDTH};
use crate::packed::{Table, survivors};

const BATCH: usize = 16;
/// A key seen less often gets no embedding.
const MIN_COUNT: u32 = 4;
/// The learning rate rises to this, then falls in a straight line to zero.
const PEAK_RATE: f32 = 0.006;
const WARM_UP_BATCHES: f32 = 200.0;
const DECAY: f32 = 0.05;
const EMBEDDING_DECAY: f32 = 0.1;
/// The share of keys, and of the lanes of embeddings and states, that a lesson goes without.
const DROPOUT: f32 = 0.15;

/// A sequence, and what is asked about it.
#[derive(Debug, Clone)]
pub struct Lesson<const KEYS: usize> {
    /// The feature keys of each item.
    pub items: Vec<[u64; KEYS]>,
    /// The questions, with their answers.
    pub questions: Vec<Question>,
}

/// A choice of class for a span.
#[derive(Debug, Clone)]
pub struct Question {
    /// The items that it is about.
    pub span: Range<usize>,
    /// Features that say what is asked.
    pub keys: Vec<u64>,
    /// The classes to choose among, as a set.
    pub allowed: u64,
    /// The right one.
    pub correct: usize,
    /// How many examples it counts for.
    pub weight: f32,
}

impl<const KEYS: usize> Lesson<KEYS> {
    fn is_valid(&self) -> bool {
        let is_valid = |q: &Question| {
            !q.span.is_empty() && q.span.end <= self.items.len() && q.correct < ANSWERS
        };
        !self.questions.is_empty() && self.questions.iter().all(is_valid)
    }

    /// The keys of each item, then of each question.
    fn bags(&self) -> impl Iterator<Item = &[u64]> {
        self.items
            .iter()
            .map(|keys| &keys[..])
            .chain(self.questions.iter().map(|question| &question.keys[..]))
    }
}

#[derive(Clone)]
struct Embedding {
    weights: Vector,
    gradient: Vector,
    moments: Moments<Vector>,
    in_batch: bool,
}

/// Learns from every lesson once an epoch, with embeddings for at most `capacity` keys.
/// A lesson with no question, or one about items or classes that do not exist, is left out.
pub fn train<const KEYS: usize>(
    lessons: &[&Lesson<KEYS>],
    epochs: usize,
    capacity: usize,
) -> Network<'static> {
    let mut random = crate::seeded(0);
    let mut lessons: Vec<_> = lessons
        .iter()
        .copied()
        .filter(|lesson| lesson.is_valid())
        .collect();
    let keys = commonest_keys(&lessons, capacity);
    let index: FxHashMap<u64, usize> = keys.iter().map(|key| key.0).zip(0..).collect();
    let zeros = [0.0; WIDTH];
    let fresh = |_| Embedding {
        weights: std::array::from_fn(|_| random.random_range(-0.1..0.1)),
        gradient: zeros,
        moments: Moments(zeros, zeros),
        in_batch: false,
    };
    let mut embeddings: Vec<Embedding> = keys.iter().map(fresh).collect();
    let mut layers = Layers::zeros();
    layers
        .parts()
        .into_iter()
        .step_by(2)
        .flatten()
        .for_each(|weight| *weight = random.random_range(-0.12..0.12));
    layers
        .cells
        .iter_mut()
        .for_each(|cell| cell.bias[..WIDTH].fill(0.5));
    let (mut gradient, mut moments) = (Layers::zeros(), Moments(Layers::zeros(), Layers::zeros()));
    let (mut tape, mut sums, mut used, mut touched) =
        (Tape::default(), Vec::new(), Vec::new(), Vec::new());
    let (mut done, batches) = (0, epochs * lessons.len().div_ceil(BATCH));
    for _ in 0..epochs {
        lessons.shuffle(&mut random);
        for batch in lessons.chunks(BATCH) {
            let transposed = Transposed::of(&layers);
            for lesson in batch {
                let mut stays = || random.next_u32() >= (DROPOUT * u32::MAX as f32) as u32;
                let mut mask =
                    || std::array::from_fn(|_| if stays() { 1.0 / (1.0 - DROPOUT) } else { 0.0 });
                let (kept, kept_inputs): ([f32; 2 * WIDTH], [f32; 2 * WIDTH]) = (mask(), mask());
                sums.clear();
                used.clear();
                for (bag, keys) in lesson.bags().enumerate() {
                    let mut sum = zeros;
                    for &row in keys
                        .iter()
                        .filter(|_| stays())
                        .filter_map(|key| index.get(key))
                    {
                        add(&mut sum, &embeddings[row].weights, &kept_inputs);
                        used.push((bag, row));
                    }
                    sums.push(sum);
                }
                backpropagate(
                    (&layers, &transposed),
                    &mut sums,
                    &lesson.questions,
                    &kept,
                    &mut tape,
                );
                for &(bag, row) in &used {
                    add(&mut embeddings[row].gradient, &sums[bag], &kept_inputs);
                    if !std::mem::replace(&mut embeddings[row].in_batch, true) {
                        touched.push(row);
                    }
                }
            }
            done += 1;
            let rate = PEAK_RATE
                * (done as f32 / WARM_UP_BATCHES).min(1.0)
                * (1.0 - done as f32 / batches as f32);
            drain(&mut tape, &mut gradient);
            let parts = layers.parts().into_iter().zip(gradient.parts());
            for ((weights, gradients), (means, squares)) in
                parts.zip(moments.0.parts().into_iter().zip(moments.1.parts()))
            {
                descend(weights, gradients, Moments(means, squares), rate, DECAY);
            }
            for row in touched.drain(..) {
                let Embedding {
                    weights,
                    gradient,
                    moments,
                    in_batch,
                } = &mut embeddings[row];
                descend(
                    weights,
                    gradient,
                    Moments(&mut moments.0, &mut moments.1),
                    rate,
                    EMBEDDING_DECAY,
                );
                *in_batch = false;
            }
        }
    }
    let unit = embeddings
        .iter()
        .flat_map(|row| row.weights)
        .fold(f32::MIN_POSITIVE, |a, b| a.max(b.abs()))
        / 127.0;
    let quantise = |weight: f32| (weight / unit).round() as i8 as u8;
    let rows: Vec<_> = keys
        .iter()
        .zip(&embeddings)
        .map(|(key, row)| (key.0, row.weights.map(quantise), key.1))
        .collect();
    // Every key is there when answering, and only some were in training.
    Network {
        embeddings: Table::build(&rows, capacity),
        unit: unit * (1.0 - DROPOUT),
        layers,
        integer_cells: Default::default(),
    }
}

fn add(sum: &mut Vector, vector: &Vector, scales: &[f32; 2 * WIDTH]) {
    for lane in 0..WIDTH {
        sum[lane] += vector[lane] * scales[lane];
    }
}

/// The keys that will fit in the table, with their counts.
fn commonest_keys<const KEYS: usize>(
    lessons: &[&Lesson<KEYS>],
    capacity: usize,
) -> Vec<(u64, f32)> {
    let mut counts: FxHashMap<u64, u32> = FxHashMap::default();
    lessons
        .iter()
        .flat_map(|lesson| lesson.bags())
        .flatten()
        .for_each(|&key| *counts.entry(key).or_default() += 1);
    let keys: Vec<_> = counts
        .into_iter()
        .filter(|entry| entry.1 >= MIN_COUNT)
        .map(|(key, count)| (key, count as f32))
        .collect();
    survivors(&keys, capacity)
        .into_iter()
        .flatten()
        .map(|index| keys[index])
        .collect()
}
