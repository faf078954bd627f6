//! A trained network.

use std::ops::Range;
use std::sync::OnceLock;

use multiversion::multiversion;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::cell::{Layers, join, step};
use super::integer::IntegerCell;
use super::{ANSWERS, Vector, WIDTH};
use crate::packed::Table;

/// A trained network, which can borrow its embeddings from a model's bytes.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Network<'a> {
    /// Signed bytes, in units of `unit`.
    #[serde(borrow)]
    pub(super) embeddings: Table<'a, WIDTH>,
    pub(super) unit: f32,
    pub(super) layers: Layers,
    /// Made when first needed, so that loading a model stays quick.
    #[serde(skip)]
    pub(super) integer_cells: OnceLock<[Box<IntegerCell>; 2]>,
}

/// What a network has made of a sequence. It is a buffer, to be reused.
#[derive(Debug, Default)]
pub struct Reading {
    /// The state after each item, forwards and backwards.
    states: [Vec<Vector>; 2],
}

impl Network<'_> {
    /// Reads as much of a sequence as questions about `spans` need, and no further than `reach`
    /// items beyond them. An item has at most eight keys.
    pub fn read<T, const KEYS: usize>(
        &self,
        items: &[T],
        keys: impl Fn(&T) -> [u64; KEYS],
        spans: Range<usize>,
        reach: usize,
        reading: &mut Reading,
    ) {
        read(self, items, keys, spans, reach, reading);
    }

    /// The score of each class for a span that was read, which `keys` describe further.
    pub fn answer(&self, reading: &Reading, span: Range<usize>, keys: &[u64]) -> [f32; ANSWERS] {
        answer(self, reading, span, keys)
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> Network<'static> {
        Network {
            embeddings: self.embeddings.into_owned(),
            unit: self.unit,
            layers: self.layers,
            integer_cells: self.integer_cells,
        }
    }
}

impl PartialEq for Network<'_> {
    fn eq(&self, other: &Self) -> bool {
        (&self.embeddings, self.unit, &self.layers)
            == (&other.embeddings, other.unit, &other.layers)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn read<T, F: Fn(&T) -> [u64; KEYS], const KEYS: usize>(
    network: &Network<'_>,
    items: &[T],
    keys: F,
    spans: Range<usize>,
    reach: usize,
    reading: &mut Reading,
) {
    let cells = network.integer_cells.get_or_init(|| {
        network
            .layers
            .cells
            .each_ref()
            .map(|cell| IntegerCell::new(cell, network.unit))
    });
    let end = spans.end.min(items.len());
    let ranges = [
        spans.start.saturating_sub(reach)..end,
        spans.start..items.len().min(end + reach),
    ];
    for (direction, range) in ranges.into_iter().enumerate() {
        let states = &mut reading.states[direction];
        states.resize(states.len().max(items.len()), [0.0; WIDTH]);
        let mut state = [0.0; WIDTH];
        for offset in 0..range.len() {
            let at = if direction == 0 {
                range.start + offset
            } else {
                range.end - 1 - offset
            };
            state = step(
                cells[direction].apply(&network.embeddings.sum(&keys(&items[at])), &state),
                &state,
            )
            .0;
            states[at] = state;
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn answer(
    network: &Network<'_>,
    reading: &Reading,
    span: Range<usize>,
    keys: &[u64],
) -> [f32; ANSWERS] {
    let state =
        |direction: usize, at: usize| reading.states[direction].get(at).unwrap_or(&[0.0; WIDTH]);
    let states = join(state(0, span.end.wrapping_sub(1)), state(1, span.start));
    let embedding = network
        .embeddings
        .sum(keys)
        .map(|sum| f32::from(sum) * network.unit);
    network
        .layers
        .output
        .apply(&network.layers.consider(&states, &embedding))
}

impl Serialize for Layers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<u8> = self
            .clone()
            .parts()
            .into_iter()
            .flatten()
            .flat_map(|weight| weight.to_le_bytes())
            .collect();
        serializer.serialize_bytes(&bytes)
    }
}

impl<'de> Deserialize<'de> for Layers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut stored, mut layers) = (
            <&[u8]>::deserialize(deserializer)?.as_chunks().0,
            Layers::zeros(),
        );
        for part in layers.parts() {
            let own = stored
                .split_off(..part.len())
                .ok_or_else(|| de::Error::custom("a network lacks weights"))?;
            part.iter_mut()
                .zip(own)
                .for_each(|(weight, &bytes)| *weight = f32::from_le_bytes(bytes));
        }
        Ok(layers)
    }
}
