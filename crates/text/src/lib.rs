//! Sentences, tokens, part-of-speech tags and light dependency trees, with exact offsets.

mod fold;

pub use fold::{Key, fold, folded_key, key, unaccented};
