//! The published features, which describe a candidate by its place in a constituency tree.

mod feature;
mod french;
mod set;
mod site;

pub use feature::Feature;
pub use french::fdtb_category;
pub use set::{Family, FeatureSet, UnknownFeatureSet};
pub use site::Occurrence;
