//! Messages on standard error, and going on after one input of many has failed.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, bail};

/// Prints `jonction: message` on standard error. An error's causes follow it on the same line.
pub fn warn(message: impl Display) {
    let line = format!("jonction: {message:#}\n");
    // With standard error closed there is nowhere left to complain.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Counts the inputs that were left out, so that the rest get done and the exit status says so.
///
/// ```
/// let failures = jonction_cli::failures::Failures::default();
/// failures.report(anyhow::anyhow!("a.pdf is not text"));
/// // … write the results for the other files, then:
/// assert!(failures.finish().is_err());
/// ```
#[derive(Debug, Default)]
pub struct Failures(AtomicUsize, Option<Mutex<Vec<anyhow::Error>>>);

impl Failures {
    /// Keeps the errors for [`into_kept`](Self::into_kept), and prints none.
    pub(crate) fn keeping() -> Self {
        Self(AtomicUsize::new(0), Some(Mutex::default()))
    }

    pub(crate) fn into_kept(self) -> Vec<anyhow::Error> {
        let kept = self.1.and_then(|kept| kept.into_inner().ok());
        kept.unwrap_or_default()
    }

    /// Prints the error, which names its file, and counts it.
    pub fn report(&self, error: anyhow::Error) {
        match self.1.as_ref().and_then(|kept| kept.lock().ok()) {
            Some(mut kept) => kept.push(error),
            None => warn(error),
        }
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    /// The value of a success; a failure is reported.
    pub fn keep<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.report(error)).ok()
    }

    /// How many have been reported.
    pub fn count(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    /// Stops work that would be wrong if an input were missing from it.
    pub fn refuse_any(&self) -> Result<()> {
        match self.count() {
            0 | 1 => self.finish(),
            count => bail!("nothing was done, because {count} inputs could not be read"),
        }
    }

    /// The command's result: an error if anything was reported.
    pub fn finish(&self) -> Result<()> {
        match self.count() {
            0 => Ok(()),
            count => bail!(LeftOut(count)),
        }
    }
}

/// The end of a run whose failures have each been reported already.
#[derive(Debug)]
pub(crate) struct LeftOut(pub usize);

impl Display for LeftOut {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} inputs were left out, for the reasons above", self.0)
    }
}
