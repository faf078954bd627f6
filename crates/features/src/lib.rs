//! Features that tell discourse connectives from look-alikes, with or without a parse tree.
//!
//! [`tree`] has the published features of a constituency tree, and [`context`] those that need none.
//!
//! ```
//! use jonction_features::corpus;
//! use jonction_features::tree::{FeatureSet, Occurrence};
//!
//! // Figure 1 of the paper.
//! let document = corpus::brackets::read(
//!     "(S (NP (N Elles)) (VN (CL s') (V ouvrent)) (ADV ainsi) (PP (P au) (NP (N multipartisme))))",
//!     "figure-1.mrg",
//! )?;
//! let values = FeatureSet::PAPER.values(&Occurrence {
//!     sentence: &document.sentences[0],
//!     parts: &[3..4],
//!     connective: "ainsi",
//! });
//! assert_eq!(values, ["ainsi", "ADV", "VN", "S", "not-at-the-beginning", "PP"]);
//! # Ok::<(), corpus::Error>(())
//! ```

pub mod context;
pub mod tree;

pub use jonction_corpus as corpus;
