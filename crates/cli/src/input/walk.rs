//! From the paths on the command line to the files to read.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use jonction_corpus::{Format, ReadOptions};
use walkdir::{DirEntry, WalkDir};

use super::{Source, sniff};
use crate::failures::Failures;
use crate::output::{self, FileId};

/// Every file that the paths name or hold, except the output.
pub fn files(paths: &[PathBuf], output: Option<&Path>, failures: &Failures) -> Result<Vec<Source>> {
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
            ensure!(
                source.in_folder && source.path.as_deref().is_some_and(is_replaceable),
                "{source} is an input, so it cannot be the output; write somewhere else"
            );
        }
    }
    Ok(sources)
}

/// The shell empties a file before it sends standard output there.
fn is_replaceable(output: &Path) -> bool {
    has_result_name(&output.to_string_lossy())
        || start_of(output).is_ok_and(|start| start.is_empty() || sniff::is_result(&start))
}

fn has_result_name(name: &str) -> bool {
    name.ends_with(".tagged.txt") || name.ends_with(".kwic")
}

/// Leaves out the results of earlier runs that were found in folders, except in `kept` formats.
pub fn drop_results(files: &mut Vec<Source>, kept: impl Fn(Format) -> bool, failures: &Failures) {
    let is_result = |file: &Source| {
        let may_be = match Format::of_name(&file.name()) {
            Some(format) => {
                !kept(format)
                    && matches!(
                        format,
                        Format::Csv | Format::Tsv | Format::Jsonl | Format::Xml
                    )
            }
            None => matches!(
                output::extension(file.path.as_deref()).as_deref(),
                Some("html" | "json")
            ),
        };
        let start = || start_of(file.path.as_deref()?).ok();
        let starts_so = || may_be && start().is_some_and(|start| sniff::is_result(&start));
        file.in_folder && (has_result_name(&file.name()) || starts_so())
    };
    let dropped: Vec<_> = files.extract_if(.., |file| is_result(file)).collect();
    if let (Some(first), true) = (dropped.first(), files.is_empty()) {
        failures.report(anyhow!(
            "found only results of jonction, such as {first}; name a file to read it anyway"
        ));
    }
}

/// One source for each set of files that make a corpus.
pub fn group(
    files: Vec<Source>,
    options: &ReadOptions,
    output: Option<&Path>,
) -> Result<Vec<Source>> {
    let names: Vec<_> = files.iter().map(Source::name).collect();
    let groups = jonction_corpus::group(&names, options, |name| start_of(Path::new(name)));
    let mut sources = Vec::with_capacity(groups.len());
    for group in groups {
        let source = files[group.main].clone();
        let group = Some(group).filter(|group| !group.is_alone());
        sources.push(Source { group, ..source });
    }
    if let Some(output) = output.filter(|path| path.is_file() && !is_replaceable(path)) {
        for part in parts(&sources, options) {
            output::spare(part.path.as_deref(), Some(output))?;
        }
    }
    Ok(sources)
}

/// The files that groups read, some of which nobody named, such as the labels beside some parses.
pub fn parts(sources: &[Source], options: &ReadOptions) -> Vec<Source> {
    let parts = RefCell::new(Vec::new());
    for group in sources.iter().filter_map(|source| source.group.as_ref()) {
        let _ = group.read(options, |name| {
            parts.borrow_mut().push(Source::named(Path::new(name), 0));
            fs::read(name)
        });
    }
    parts.into_inner()
}

/// Enough of a regular file to tell what it is. A pipe would lose what is read from it.
fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::with_capacity(sniff::START);
    if path.is_file() {
        File::open(path)?
            .take(sniff::START as u64)
            .read_to_end(&mut start)?;
    }
    Ok(start)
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
                    group: None,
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
