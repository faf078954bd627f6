//! Where each source's results go: one output for all, or a file each.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::failures::{Failures, LeftOut};
use crate::input::Source;
use crate::output::{self, Output};

/// An output is made only if something was tagged for it, so a failed run replaces nothing.
pub struct Sink<'a> {
    /// A file per source, when `-o` is a folder.
    files: Option<Vec<PathBuf>>,
    current: Option<Output>,
    header: Vec<u8>,
    footer: Vec<u8>,
    started: bool,
    /// The source that was last written for.
    writing: Option<usize>,
    failures: &'a Failures,
    /// How many failures there were before the current output's sources.
    earlier_failures: usize,
}

impl<'a> Sink<'a> {
    pub fn new(
        output: Option<&Path>,
        sources: &[Source],
        extension: impl Fn(&Source) -> &str,
        failures: &'a Failures,
    ) -> Result<Self> {
        let files = output::folder(output)
            .map(|folder| output::paths_in(folder, sources, extension))
            .transpose()?;
        // Opened now, so that a wrong path is known before the work is done.
        let current = files
            .is_none()
            .then(|| Output::create(output))
            .transpose()?;
        let earlier_failures = if files.is_some() { failures.count() } else { 0 };
        Ok(Self {
            files,
            current,
            header: Vec::new(),
            footer: Vec::new(),
            started: false,
            writing: None,
            failures,
            earlier_failures,
        })
    }

    /// What each output starts and ends with.
    pub fn framed(self, header: Vec<u8>, footer: Vec<u8>) -> Self {
        Self {
            header,
            footer,
            ..self
        }
    }

    /// The output for a source's results.
    pub fn of(&mut self, source: usize) -> Result<&mut Output> {
        let output = match self.current.take() {
            Some(output) => output,
            None => Output::create(self.files.as_ref().map(|files| &*files[source]))?,
        };
        let output = self.current.insert(output);
        if !std::mem::replace(&mut self.started, true) {
            output.write_all(&self.header)?;
        }
        self.writing = Some(source);
        Ok(output)
    }

    /// A source has no more results.
    pub fn done(&mut self, source: usize) -> Result<()> {
        match self.files {
            Some(_) => self.close(source),
            None => Ok(()),
        }
    }

    /// A source has failed. If that is half-way through, its output cannot be whole.
    pub fn failed(&mut self, source: usize) -> Result<()> {
        if self.files.is_some() {
            (self.current, self.started) = (None, false);
            self.earlier_failures = self.failures.count();
        } else if self.writing == Some(source) {
            bail!(LeftOut(1));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        match self.files {
            Some(_) => Ok(()),
            None => self.close(0),
        }
    }

    fn close(&mut self, source: usize) -> Result<()> {
        if self.started || self.failures.count() == self.earlier_failures {
            self.of(source)?;
            if let Some(mut output) = self.current.take() {
                output.write_all(&self.footer)?;
                output.finish()?;
            }
        }
        (self.started, self.earlier_failures) = (false, self.failures.count());
        Ok(())
    }
}
