//! Read and write treebanks and discourse corpora through one document model.

pub mod arff;
pub mod conllu;
mod document;
mod encoding;
mod error;
mod offsets;
pub mod passages;
mod source;
pub mod spreadsheet;
mod tree;
pub mod xml;

pub use compact_str::CompactString;
pub use document::{Document, Label, Sentence, Token, tokens_within};
pub use encoding::{decode, encode_like, encoding_named};
pub use encoding_rs::Encoding;
pub use error::{Error, MAX_DEPTH, Position, Problem, Result};
pub use offsets::CodePoints;
pub use source::file_stem;
pub use tree::{Node, NodeId, Tree};
