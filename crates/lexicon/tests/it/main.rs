//! The crate as its users see it.

mod derive;
mod list;
mod matching;
