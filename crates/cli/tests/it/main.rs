//! The command, run as users run it.

mod convert;
mod crossval;
mod frame;
mod inspect;
mod sandbox;
mod stats;
mod tag;
mod training;
