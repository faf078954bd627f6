//! The splitter and the tagger, through the public API.

mod split;
mod tagger;
