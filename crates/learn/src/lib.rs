//! Maximum-entropy classifiers on sparse rows, with cross-validation and significance tests.
//!
//! ```
//! use jonction_learn::{Binary, Examples, FitOptions};
//!
//! // A row is the ids of the features that hold. Here feature 0 speaks for class 1.
//! let mut examples = Examples::binary();
//! examples.push(&[0, 2], 1, 9.0);
//! examples.push(&[0, 2], 0, 1.0);
//! examples.push(&[1, 2], 0, 10.0);
//!
//! let model = Binary::fit(&examples, &FitOptions::default()).model;
//! assert!(model.probability(&[0, 2]) > 0.7);
//! assert!(model.probability(&[1, 2]) < 0.3);
//! ```

mod bootstrap;
mod calibration;
mod crossval;
mod envelope;
mod examples;
mod folds;
mod information;
mod maxent;
mod metrics;
pub mod online;
pub mod packed;
pub mod recurrent;

mod significance;

pub use bootstrap::{Bootstrap, Interval};
pub use calibration::{Platt, expected_calibration_error};
pub use crossval::{CrossValidation, FoldResult, Sample};
pub use envelope::{Envelope, EnvelopeError, MAX_DECODED_BYTES};
pub use examples::{Examples, Rows};
pub use folds::{FoldError, Folds};
pub use information::{entropy, information_gain};
pub use maxent::{Binary, Fit, FitOptions, Multiclass, sigmoid};
pub use metrics::{Confusion, Scores};
pub use significance::{TTest, corrected_t_test, holm, paired_t_test, welch_t_test};

/// The generator behind every random choice. Its stream is the same on every platform.
fn seeded(seed: u64) -> rand_chacha::ChaCha8Rng {
    rand::SeedableRng::seed_from_u64(seed)
}
