//! `jonction._native`, the native half of the Python package. It converts between Python's values
//! and the crates'; `python/jonction` gives it the shape that Python users see.

mod document;
mod engine;
mod found;
mod learning;
mod reports;
mod text;
mod threads;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use super::{
        document::{Document, read},
        engine::{Engine, detect_language},
        found::{Found, columns},
        learning::{evaluate, train},
        reports::{fragment, page, stats},
        run,
    };
}

/// Runs the `jonction` command, and returns its exit status.
#[pyfunction]
fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
    let status = py.detach(|| jonction_cli::run(args));
    // Only a Rust `main` does this by itself. The command has reported its own write errors.
    let _ = io::stdout().flush();
    status
}

fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(format!("{error:#}"))
}

/// The `OSError` that Python would raise for an I/O error, and `ValueError` for the rest.
fn file_error(error: anyhow::Error) -> PyErr {
    match error.downcast_ref::<io::Error>() {
        Some(cause) => io::Error::new(cause.kind(), format!("{error:#}")).into(),
        None => value_error(error),
    }
}
