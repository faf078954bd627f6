//! The crate as its users see it.

mod evaluate;
mod instances;
mod tagging;
mod training;
