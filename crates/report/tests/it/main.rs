//! The crate's behaviour, through its public interface.

mod browser;
mod marked;
mod study;
mod tables;
mod writers;
