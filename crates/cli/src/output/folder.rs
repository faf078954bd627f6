//! A file per input, when `-o` is a folder.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};

use super::FileId;
use crate::input::Source;

/// The value of `-o` if it means a folder: one that exists, or a name that ends with `/`.
pub fn folder(path: Option<&Path>) -> Option<&Path> {
    super::named(path).filter(|path| ends_with_separator(path) || path.is_dir())
}

pub(super) fn ends_with_separator(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}

/// The file in `folder` for each source, in the same order.
///
/// Sub-folders are kept and the extension is replaced. Sources that would share a name keep their
/// own extension, then their whole path, and are numbered as a last resort.
///
/// # Errors
/// When one of these files is itself a source.
pub fn paths_in(
    folder: &Path,
    sources: &[Source],
    extension: impl Fn(&Source) -> &str,
) -> Result<Vec<PathBuf>> {
    let fuller_names: [fn(&Source) -> PathBuf; 2] = [|source| source.relative.clone(), whole_path];
    let short_name = |source: &Source| source.relative.with_extension(extension(source));
    let mut names: Vec<_> = sources.iter().map(short_name).collect();
    for fuller_name in fuller_names {
        let mut uses = HashMap::<_, usize>::new();
        for name in &names {
            *uses.entry(caseless(name)).or_default() += 1;
        }
        for (name, source) in names.iter_mut().zip(sources) {
            if uses[&caseless(name)] > 1 {
                *name = fuller_name(source).with_added_extension(extension(source));
            }
        }
    }

    let mut taken = HashSet::new();
    let mut paths = Vec::with_capacity(names.len());
    for (name, source) in names.into_iter().zip(sources) {
        let (mut unique, mut number) = (name.clone(), 1);
        while !taken.insert(caseless(&unique)) {
            number += 1;
            unique = name.with_extension(format!("{number}.{}", extension(source)));
        }
        paths.push(folder.join(unique));
    }

    spare_sources(sources, &paths)?;
    Ok(paths)
}

/// Refuses to write `paths` if one of them is one of the `sources`.
pub fn spare_sources(sources: &[Source], paths: &[PathBuf]) -> Result<()> {
    let existing: HashSet<_> = paths.iter().filter_map(|path| FileId::of(path)).collect();
    for source in sources.iter().filter(|_| !existing.is_empty()) {
        ensure!(
            !source.id().is_some_and(|id| existing.contains(&id)),
            "{source} is an input, and a result would replace it; name another folder"
        );
    }
    Ok(())
}

fn whole_path(source: &Source) -> PathBuf {
    let path = source.path.as_deref().unwrap_or(&source.relative);
    let is_name = |component: &Component| matches!(component, Component::Normal(_));
    path.components().filter(is_name).collect()
}

/// Windows and macOS take names that differ only in case for one file.
fn caseless(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}
