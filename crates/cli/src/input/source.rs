//! One file to read, or standard input.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jonction_corpus::{Format, Group};

use crate::output::FileId;

/// A file to read, or standard input. It displays as messages name it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    /// Its path as the user would type it; none for standard input.
    pub path: Option<PathBuf>,
    /// Its path under the folder that was named, or just its name if it was named itself.
    pub relative: PathBuf,
    /// The index of the argument that it came from.
    pub argument: usize,
    /// Whether it was found by looking through a folder.
    pub in_folder: bool,
    /// The files that are read with it, if it is one part of a corpus.
    pub group: Option<Group>,
}

impl Source {
    /// A file named on the command line; `-` is standard input.
    pub fn named(path: &Path, argument: usize) -> Self {
        let path = (path != "-").then(|| path.to_owned());
        let name = path.as_deref().and_then(Path::file_name);
        let relative = name.map_or("stdin".into(), PathBuf::from);
        Self {
            path,
            relative,
            argument,
            in_folder: false,
            group: None,
        }
    }

    /// Its name in results: the path, or `-` for standard input.
    pub fn name(&self) -> Cow<'_, str> {
        self.path
            .as_deref()
            .map_or("-".into(), Path::to_string_lossy)
    }

    /// Its name in messages and default ids: the path, or `stdin`.
    pub fn label(&self) -> Cow<'_, str> {
        self.path
            .as_deref()
            .map_or("stdin".into(), Path::to_string_lossy)
    }

    /// How a message names one of its documents.
    pub fn place(&self, id: Option<&str>) -> String {
        id.map_or_else(|| self.to_string(), |id| format!("{self}: document {id}"))
    }

    /// Its size, if it is a regular file that has a path.
    pub fn size(&self) -> Option<u64> {
        let metadata = self.path.as_ref()?.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    /// Whether a person is typing it.
    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// Opens it.
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        let Some(path) = &self.path else {
            return Ok(Box::new(io::stdin()));
        };
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(_) if self.looks_like_a_sentence() => {
                bail!(
                    "{self}: no file has this name; if it is the text itself, send it through a pipe: echo \"…\" | jonction tag"
                )
            }
            Err(error) => Err(error).with_context(|| self.to_string()),
        }
    }

    fn looks_like_a_sentence(&self) -> bool {
        let name = self.name();
        name.matches(' ').count() > 1
            && Format::of_name(&name).is_none()
            && !Path::new(&*name).exists()
    }

    /// All its bytes.
    pub fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .read_to_end(&mut bytes)
            .with_context(|| self.to_string())?;
        Ok(bytes)
    }

    pub(crate) fn id(&self) -> Option<FileId> {
        self.path
            .as_deref()
            .map_or_else(FileId::of_stdin, FileId::of)
    }
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.label())
    }
}
