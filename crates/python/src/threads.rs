//! Parallel work, with the GIL released.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// So many threads, or one per core, for one call. rayon's global pool would hang in a process
/// that `multiprocessing` forks, which inherits the pool but not its threads.
pub fn pool(threads: Option<usize>) -> PyResult<ThreadPool> {
    let builder = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
    builder
        .build()
        .map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// Runs a `job` that may use rayon.
pub fn on_every_core<T: Send>(py: Python<'_>, job: impl FnOnce() -> T + Send) -> PyResult<T> {
    let pool = pool(None)?;
    Ok(py.detach(|| pool.install(job)))
}
