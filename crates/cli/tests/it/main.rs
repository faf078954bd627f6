//! The command, run as users run it.

mod crossval;
mod convert;
mod frame;
mod sandbox;
