//! A cell in 16-bit integers, which answers several times as fast as the one that was trained.

use super::cell::{Cell, Pair};
use super::{Vector, WIDTH};

/// What each half of the input is multiplied by, to fill 16 bits: an embedding is a sum of up to
/// eight bytes, and a state lies in (-1, 1).
const EMBEDDING_GAIN: i16 = 32;
const STATE_GAIN: f32 = 32_000.0;
/// The finest unit of the sums, at which they reach ±64.
const FINEST_UNIT: f32 = 1.0 / 512.0;

/// Only the high half of each product is kept, which is one vector instruction on any processor.
#[derive(Debug, Clone)]
#[repr(C, align(64))]
pub(super) struct IntegerCell {
    rows: [[i16; 2 * WIDTH]; 2 * WIDTH],
    bias: Pair,
    unit: f32,
}

impl IntegerCell {
    pub fn new(cell: &Cell, embedding_unit: f32) -> Box<IntegerCell> {
        let input_units = [embedding_unit / f32::from(EMBEDDING_GAIN), 1.0 / STATE_GAIN];
        let scaled = |input: usize| {
            cell.rows[input].map(|weight| weight * input_units[input / WIDTH] * 65_536.0)
        };
        let largest = (0..2 * WIDTH)
            .flat_map(scaled)
            .fold(0.0, |a, b| b.abs().max(a));
        let unit = (largest / f32::from(i16::MAX)).max(FINEST_UNIT);
        let rows = std::array::from_fn(|input| scaled(input).map(|weight| nearest(weight / unit)));
        // Each product is rounded down, by half a unit on average.
        Box::new(IntegerCell {
            rows,
            bias: cell.bias.map(|bias| bias + WIDTH as f32 * unit),
            unit,
        })
    }

    /// What [`Cell::apply`] gives for the embedding joined with the state.
    #[inline(always)]
    pub fn apply(&self, embedding: &[i16; WIDTH], state: &Vector) -> Pair {
        let mut input = [0; 2 * WIDTH];
        for lane in 0..WIDTH {
            // No input is zero, so that all round down alike.
            input[lane] = embedding[lane].wrapping_mul(EMBEDDING_GAIN) | 1;
            input[WIDTH + lane] = nearest(state[lane] * STATE_GAIN) | 1;
        }
        let mut sums = [0i16; 2 * WIDTH];
        for (&factor, row) in input.iter().zip(&self.rows) {
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(((i32::from(factor) * i32::from(weight)) >> 16) as i16);
            }
        }
        let mut output = self.bias;
        for (output, sum) in output.iter_mut().zip(std::hint::black_box(sums)) {
            *output += f32::from(sum) * self.unit;
        }
        output
    }
}

/// Adding 1.5 × 2²³ leaves the rounded value in the low bits; unlike a cast, it vectorises.
#[inline(always)]
fn nearest(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::recurrent::cell::join;

    #[test]
    fn integers_agree_with_floats() {
        let mut random = crate::seeded(2);
        let mut cell = Cell::zeros();
        cell.rows
            .as_flattened_mut()
            .fill_with(|| random.random_range(-1.0..1.0));
        let embedding: [i16; WIDTH] = std::array::from_fn(|_| random.random_range(-200..200));
        for state in [
            [0.0; WIDTH],
            std::array::from_fn(|_| random.random_range(-1.0..1.0)),
        ] {
            let exact = cell.apply(&join(&embedding.map(|sum| f32::from(sum) * 0.01), &state));
            let rounded = IntegerCell::new(&cell, 0.01).apply(&embedding, &state);
            assert!(exact.iter().zip(rounded).all(|(a, b)| (a - b).abs() < 0.04));
        }
    }
}
