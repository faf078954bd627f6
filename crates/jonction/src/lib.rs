//! Find the discourse connectives of French and English text, and their senses.

mod connective;
pub mod evaluate;
pub mod instances;

pub use connective::{Connective, Tagged};
pub use jonction_corpus as corpus;
