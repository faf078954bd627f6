//! Read and write treebanks and discourse corpora through one document model.

mod document;
mod tree;

pub use document::{Document, Label, Sentence, Token};
pub use tree::{Node, NodeId, Tree};
