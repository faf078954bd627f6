//! Trained weights as small integers, looked up by feature key straight from a model's bytes.
//!
//! A feature is a 64-bit key made with [`combine`]; no feature string exists at run time.
//!
//! ```
//! use jonction_learn::packed::{BinaryWeights, combine};
//!
//! let (rain, sun) = (combine(1, 10), combine(1, 20));
//! let mut weights = BinaryWeights::default();
//! weights.add(&[(rain, 1.5, 1.0), (sun, -2.0, 1.0)], 0.25, 100);
//! assert_eq!(weights.score(&[rain, sun, combine(1, 30)]), -0.25);
//! ```

mod rows;
mod table;
mod weights;

pub use rows::{KeyedRows, Target};
pub use table::Table;
pub(crate) use table::survivors;
pub use weights::{BinaryWeights, CLASSES, ClassWeights};

/// Mixes one more value into a feature key. Model files depend on it, so it never changes.
#[inline(always)]
pub const fn combine(key: u64, value: u64) -> u64 {
    (key.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
