//! From the paths on the command line to the files to read.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use walkdir::{DirEntry, WalkDir};

use super::Source;
use crate::failures::Failures;
use crate::output::{self, FileId};

/// See [`Input::sources`](super::Input::sources).
pub fn sources(
    paths: &[PathBuf],
    output: Option<&Path>,
    failures: &Failures,
) -> Result<Vec<Source>> {
    let output_folder = output::folder(output).and_then(|path| path.canonicalize().ok());
    let mut sources = Vec::new();
    for (argument, path) in paths.iter().enumerate() {
        if path != "-" && path.is_dir() {
            let found = files_under(path, argument, output_folder.as_deref(), failures);
            if found.is_empty() {
                failures.report(anyhow!("{}: this folder holds no files", path.display()));
            }
            sources.extend(found);
        } else {
            sources.push(Source::named(path, argument));
        }
    }
    if paths.is_empty() {
        sources.push(Source::named(Path::new("-"), 0));
    }

    if let Some(output_id) = FileId::of_output(output) {
        while let Some(index) = sources
            .iter()
            .position(|s| s.id().as_ref() == Some(&output_id))
        {
            let source = sources.remove(index);
            // The shell has already emptied a file that standard output is sent to.
            if !(source.in_folder && source.read().is_ok_and(|bytes| bytes.is_empty())) {
                bail!("{source} is an input, so it cannot be the output; write somewhere else");
            }
        }
    }
    Ok(sources)
}

fn files_under(
    folder: &Path,
    argument: usize,
    output_folder: Option<&Path>,
    failures: &Failures,
) -> Vec<Source> {
    let is_output_folder = |entry: &DirEntry| {
        output_folder.is_some()
            && entry.file_type().is_dir()
            && entry.path().canonicalize().ok().as_deref() == output_folder
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            entry.depth() == 0 || !(is_clutter(entry) || is_output_folder(entry))
        });

    let mut sources = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let path = entry.into_path();
                sources.push(Source {
                    relative: path.strip_prefix(folder).unwrap_or(&path).to_owned(),
                    path: Some(path),
                    argument,
                    in_folder: true,
                });
            }
            Ok(_) => {}
            Err(error) => match (error.path(), error.io_error()) {
                (Some(path), _) if path.file_name().is_some_and(is_clutter_name) => {}
                (Some(path), Some(cause)) => {
                    failures.report(anyhow!("{}: {cause}", path.display()))
                }
                // A link back to a folder above it, whose files are read anyway.
                (_, None) => {}
                (None, Some(cause)) => failures.report(anyhow!("{}: {cause}", folder.display())),
            },
        }
    }
    sources
}

fn is_clutter(entry: &DirEntry) -> bool {
    is_clutter_name(entry.file_name())
}

/// Hidden files, and what editors, Office and file managers leave beside documents.
fn is_clutter_name(name: &std::ffi::OsStr) -> bool {
    let name = name.as_encoded_bytes();
    name.starts_with(b".")
        || name.starts_with(b"~$")
        || name.ends_with(b"~")
        || matches!(
            name,
            b"__MACOSX" | b"Thumbs.db" | b"desktop.ini" | b"Icon\r"
        )
}
