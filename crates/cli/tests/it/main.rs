//! The command, run as users run it.

mod frame;
mod sandbox;
