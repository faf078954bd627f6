//! The crate as its users see it.

mod list;
mod matching;
