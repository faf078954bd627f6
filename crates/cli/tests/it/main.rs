//! The command, run as users run it.

mod convert;
mod crossval;
mod frame;
mod sandbox;
mod tag;
mod training;
