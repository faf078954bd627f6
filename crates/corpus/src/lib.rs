//! Read and write treebanks and discourse corpora through one document model.

pub mod align;
pub mod arff;
pub mod brackets;
pub mod conll2015;
pub mod conllu;
mod document;
mod encoding;
mod error;
pub mod fdtb;
pub mod ftb;
mod offsets;
pub mod passages;
pub mod pipe;
mod source;
pub mod spreadsheet;
mod standoff;
mod tree;
mod tree_builder;
pub mod xml;

pub use compact_str::CompactString;
pub use document::{Document, Label, Sentence, Token, tokens_within};
pub use encoding::{decode, encode_like, encoding_named};
pub use encoding_rs::Encoding;
pub use error::{Error, MAX_DEPTH, Position, Problem, Result};
pub use offsets::CodePoints;
pub use source::file_stem;
pub use standoff::FileNames;
pub use tree::{Node, NodeId, Tree};
