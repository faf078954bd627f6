//! Which group a document belongs to, and what it is called.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, bail};
use jonction_corpus::{Document, file_stem};
use jonction_report::study::{Metadata, Study};

use super::Args;
use crate::failures::warn;
use crate::input::Source;

/// The group of the documents that have none.
pub const NONE: &str = "(none)";

pub struct Grouping {
    /// A name for each argument, when there are several.
    arguments: Vec<String>,
    column: Option<String>,
    table: Option<Metadata>,
    several_sources: bool,
    /// The keys of a document that lacks `column`, to say what there is to choose from.
    other_keys: Mutex<BTreeSet<String>>,
}

/// A document's name and group.
pub struct Place {
    pub name: String,
    pub group: String,
}

impl Grouping {
    pub fn new(args: &Args, sources: &[Source]) -> Result<Self> {
        let column = args
            .group_by
            .clone()
            .or(args.metadata.as_ref().map(|_| "group".into()));
        let table = match (&args.metadata, &column) {
            (Some(path), Some(column)) => Some(Metadata::parse(
                &args.input.read_text(path)?,
                &path.to_string_lossy(),
                column,
            )?),
            _ => None,
        };
        Ok(Self {
            arguments: argument_names(&args.input.paths),
            column,
            table,
            several_sources: sources.len() > 1,
            other_keys: Mutex::default(),
        })
    }

    /// The group that a file's place gives it: its argument's or, under a lone folder, its sub-folder.
    pub fn folder(&self, source: &Source) -> String {
        let mut parts = source.relative.iter();
        match (self.arguments.len(), parts.next(), parts.next()) {
            (1, Some(sub_folder), Some(_)) => sub_folder.to_string_lossy().into_owned(),
            _ => self
                .arguments
                .get(source.argument)
                .map_or("-".into(), String::clone),
        }
    }

    pub fn place(&self, source: &Source, id: Option<&str>, document: Option<&Document>) -> Place {
        let file = source.name();
        let name = match id {
            Some(id) if !self.several_sources => id.to_owned(),
            Some(id) if id != file_stem(&file) => format!("{file}:{id}"),
            _ => file.to_string(),
        };
        let group = match (&self.table, &self.column) {
            (Some(table), _) => id
                .and_then(|id| table.group_of(id))
                .or_else(|| table.group_of(&file))
                .map(String::from),
            (None, Some(column)) => self
                .value(document, column)
                .or_else(|| (column == "file").then(|| file.into())),
            (None, None) => Some(self.folder(source)),
        };
        Place {
            name,
            group: group.unwrap_or_else(|| NONE.into()),
        }
    }

    fn value(&self, document: Option<&Document>, column: &str) -> Option<String> {
        let metadata = &document?.metadata;
        let in_any_case = || {
            metadata
                .iter()
                .find(|(key, _)| key.to_lowercase() == column.to_lowercase())
        };
        let value = metadata.get(column).or_else(|| Some(in_any_case()?.1));
        if value.is_none()
            && let Ok(mut keys) = self.other_keys.lock()
        {
            keys.extend(metadata.keys().cloned());
        }
        value.cloned()
    }

    /// Refuses a column that gave no document a group, and tells of those that it left without,
    /// and of groups that may be one typed in two ways.
    pub fn check(self, study: &Study) -> Result<()> {
        let mut spellings = BTreeMap::new();
        for group in study.groups() {
            if let Some(other) = spellings.insert(group.name.to_lowercase(), &group.name) {
                warn(format!(
                    "{other:?} and {:?} are counted as two groups; if they are one, spell them alike",
                    group.name
                ));
            }
        }
        let mut without = study
            .documents()
            .iter()
            .filter(|document| study.group_of(document) == NONE);
        let (Some(column), Some(first)) = (&self.column, without.next()) else {
            return Ok(());
        };
        let (count, keys) = (
            without.count() + 1,
            Vec::from_iter(self.other_keys.into_inner()?),
        );
        let first = &first.name;
        match (count < study.documents().len(), &self.table) {
            (true, _) => warn(format!(
                "the group {NONE} holds what has no `{column}`: {count} of the documents, such as {first}"
            )),
            (false, Some(_)) => {
                bail!("the table of --metadata names none of the documents, such as {first}")
            }
            (false, None) if keys.is_empty() => bail!(
                "no document has a `{column}`; to take it from a CSV with a row per file, add --metadata FILE"
            ),
            (false, None) => bail!(
                "no document has a `{column}`; they have: {}",
                keys.join(", ")
            ),
        }
        Ok(())
    }
}

/// Folders are groups, and so are two lone files. More files go by the folders that hold them.
fn argument_names(paths: &[PathBuf]) -> Vec<String> {
    let places: Vec<&Path> = (paths.iter())
        .map(|path| match path.parent() {
            Some(parent) if paths.len() > 2 && !path.is_dir() => parent,
            _ => path.as_path(),
        })
        .collect();
    let distinct = BTreeSet::from_iter(&places);
    let short_names_differ =
        BTreeSet::from_iter(distinct.iter().map(|place| place.file_name())).len() == distinct.len();
    let name = |place: &Path| match place.file_name().filter(|_| short_names_differ) {
        Some(name) => name.to_string_lossy().into_owned(),
        None if place.as_os_str().is_empty() => ".".into(),
        None => place.components().as_path().to_string_lossy().into_owned(),
    };
    places.iter().copied().map(name).collect()
}
