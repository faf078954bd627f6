//! The layers, and the forward pass that training and answering share.

use super::{Vector, WIDTH, accumulate};

/// Two vectors end to end.
pub(super) type Pair = [f32; 2 * WIDTH];

/// A matrix with a row per input, then a row of biases.
#[derive(Debug, Clone, PartialEq)]
#[repr(C, align(64))]
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    pub rows: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub fn zeros() -> Box<Self> {
        Box::new(Layer {
            rows: [[0.0; OUT]; IN],
            bias: [0.0; OUT],
        })
    }

    #[inline(always)]
    pub fn apply(&self, input: &[f32; IN]) -> [f32; OUT] {
        let mut output = self.bias;
        accumulate(&mut output, input.iter().copied(), &self.rows);
        output
    }
}

pub(super) type Cell = Layer<{ 2 * WIDTH }, { 2 * WIDTH }>;

/// Every weight but the embeddings.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Layers {
    /// Reading forwards, and backwards.
    pub cells: [Box<Cell>; 2],
    pub hidden: Box<Layer<{ 2 * WIDTH }, WIDTH>>,
    pub output: Box<Layer<WIDTH, WIDTH>>,
}

impl Layers {
    pub fn zeros() -> Layers {
        Layers {
            cells: [Layer::zeros(), Layer::zeros()],
            hidden: Layer::zeros(),
            output: Layer::zeros(),
        }
    }

    /// All the numbers, in a fixed order.
    pub fn parts(&mut self) -> [&mut [f32]; 8] {
        let ([forward, backward], hidden, output) =
            (&mut self.cells, &mut *self.hidden, &mut *self.output);
        let (forward, backward) = (&mut **forward, &mut **backward);
        [
            forward.rows.as_flattened_mut(),
            &mut forward.bias,
            backward.rows.as_flattened_mut(),
            &mut backward.bias,
            hidden.rows.as_flattened_mut(),
            &mut hidden.bias,
            output.rows.as_flattened_mut(),
            &mut output.bias,
        ]
    }

    /// The hidden layer for a span, from the states that have just read it and its own embedding.
    #[inline(always)]
    pub fn consider(&self, states: &Pair, embedding: &Vector) -> Vector {
        let sums = self.hidden.apply(states);
        std::array::from_fn(|lane| (sums[lane] + embedding[lane]).max(0.0))
    }
}

#[inline(always)]
pub(super) fn join(first: &Vector, second: &Vector) -> Pair {
    let mut pair = [0.0; 2 * WIDTH];
    pair[..WIDTH].copy_from_slice(first);
    pair[WIDTH..].copy_from_slice(second);
    pair
}

/// One step of a gated unit, from what its cell made of an item and of the `previous` state. It
/// returns the new state, and the gates and proposals behind it, squashed into (-1, 1).
#[inline(always)]
pub(super) fn step(sums: Pair, previous: &Vector) -> (Vector, Pair) {
    let mut squashed = sums;
    for value in &mut squashed {
        *value /= (1.0 + *value * *value).sqrt();
    }
    let mut state = [0.0; WIDTH];
    for lane in 0..WIDTH {
        let (keep, proposal) = (0.5 + 0.5 * squashed[lane], squashed[WIDTH + lane]);
        state[lane] = proposal + keep * (previous[lane] - proposal);
    }
    (state, squashed)
}
