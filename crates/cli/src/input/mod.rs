//! What to read: the paths on the command line and the options that say how to read them.

mod source;
mod walk;

use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;

use crate::failures::Failures;
pub use source::Source;

/// The arguments of every command that reads documents; `#[command(flatten)]` it.
#[derive(clap::Args, Debug, Clone, Default)]
pub struct Input {
    /// Files or folders to read; none, or -, is standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// The encoding of files with no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = encoding, help_heading = "Input")]
    pub encoding: Option<&'static Encoding>,
}

impl Input {
    /// The files to read: arguments in the order given, each folder's files sorted by path.
    ///
    /// Hidden files, Office's lock files and the output are left out of folders. `output` is the
    /// value of `-o`. A folder that cannot be listed is reported to `failures`.
    ///
    /// # Errors
    /// When writing `output` would replace an input.
    pub fn sources(&self, output: Option<&Path>, failures: &Failures) -> Result<Vec<Source>> {
        walk::sources(&self.paths, output, failures)
    }
}

/// The encoding that goes by this name, for `--encoding`.
pub fn encoding(name: &str) -> Result<&'static Encoding, String> {
    // Python users write latin-1 and utf_8.
    [
        name.to_owned(),
        name.replace('_', "-"),
        name.replace(['-', '_'], ""),
    ]
    .iter()
    .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
    .ok_or_else(|| "not a known encoding; try utf-8, windows-1252, macintosh or utf-16le".into())
}
