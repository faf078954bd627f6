//! The crate's behaviour, through its public interface.

mod browser;
mod marked;
mod plots;
mod study;
mod tables;
mod writers;
