//! Features that tell discourse connectives from look-alikes, with or without a parse tree.

pub mod context;
pub mod tree;
