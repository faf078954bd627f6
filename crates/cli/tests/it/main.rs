//! The command, run as users run it.

mod crossval;
mod frame;
mod sandbox;
