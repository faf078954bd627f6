//! The published features, which describe a candidate by its place in a constituency tree.
//!
//! ```
//! use jonction_features::tree::{FeatureSet, Occurrence};
//!
//! // Figure 1 of the paper.
//! let document = jonction_corpus::brackets::read(
//!     "(S (NP (N Elles)) (VN (CL s') (V ouvrent)) (ADV ainsi) (PP (P au) (NP (N multipartisme))))",
//!     "figure-1.mrg",
//! )?;
//! let values = FeatureSet::PAPER.values(&Occurrence {
//!     sentence: &document.sentences[0],
//!     parts: &[3..4],
//!     connective: "ainsi",
//! });
//! assert_eq!(values, ["ainsi", "ADV", "VN", "S", "not-at-the-beginning", "PP"]);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

mod feature;
mod french;
mod set;
mod site;

pub use feature::Feature;
pub use french::fdtb_category;
pub use set::{Family, FeatureSet, UnknownFeatureSet};
pub use site::Occurrence;
