//! Find the discourse connectives of French and English text, and their senses.

mod connective;
pub mod evaluate;
pub mod experiment;
pub mod instances;
mod tree_model;

pub use connective::{Connective, Tagged};
pub use jonction_corpus as corpus;
pub use tree_model::TreeModel;
