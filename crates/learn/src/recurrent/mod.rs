//! A small recurrent network that reads a sequence in both directions and answers questions about
//! its spans. Its answers give a linear model what a window of features cannot: the state of
//! everything before and after.
//!
//! Each item of a sequence is a bag of feature keys. The arithmetic has a fixed order and uses no
//! approximate instruction, so every processor gives the same answers.

mod adam;
mod cell;
mod gradient;
mod integer;
mod network;
mod training;

pub use network::{Network, Reading};
pub use training::{Lesson, Question, train};

/// The width of an item's embedding and of each direction's state.
const WIDTH: usize = 64;

/// The most classes that questions can choose among.
pub const ANSWERS: usize = WIDTH;

type Vector = [f32; WIDTH];

/// Adds `Σ input[i] · rows[i]` to `sum`, which stays in registers.
#[inline(always)]
fn accumulate<const N: usize>(
    sum: &mut [f32; N],
    input: impl IntoIterator<Item = f32>,
    rows: &[[f32; N]],
) {
    let mut total = *sum;
    for (factor, row) in input.into_iter().zip(rows) {
        for lane in 0..N {
            total[lane] += factor * row[lane];
        }
    }
    *sum = total;
}
