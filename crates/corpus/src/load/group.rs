//! Which files go together.

use std::io;

use rustc_hash::FxHashMap;

use super::ReadOptions;
use crate::source::file_name;
use crate::{Format, file_stem, pipe};

/// Files that are read together. Most groups are a single file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// The index, in the list of names, of the file that stands for the group.
    pub main: usize,
    /// That file's name.
    pub name: String,
    pub(super) parts: Parts,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Parts {
    Alone,
    /// The folder, with its final separator, and the ids that its `raw/` was listed with.
    Conll2015 {
        folder: String,
        raw_ids: Vec<String>,
    },
    Pipe {
        raw: Option<String>,
        trees: Option<String>,
    },
    Fdtb {
        labels: Vec<String>,
        trees: Vec<String>,
    },
}

impl Group {
    /// Whether it is one file that [`read`](crate::read) can read.
    pub fn is_alone(&self) -> bool {
        self.parts == Parts::Alone
    }
}

/// Sorts a list of files into groups, in the order of the list:
///
/// - a CoNLL-2015 `parses.json` or `relations.json`, with the rest of its folder;
/// - a pipe file, with the raw text and any bracketed trees of the same name;
/// - all the FDTB files, with all the French Treebank files;
/// - any other file, alone.
///
/// `load` gives a file's bytes. It is called here only for XML, which names do not tell apart.
///
/// ```
/// use jonction_corpus::{ReadOptions, group};
/// let load = |name: &str| Ok(match name {
///     "gold/00/wsj_0001" => format!("Explicit|0..3{}", "|".repeat(32)).into_bytes(),
///     _ => b"But no.".to_vec(),
/// });
/// let options = ReadOptions::default();
/// let groups = group(&["gold/00/wsj_0001", "raw/00/wsj_0001", "notes.txt"], &options, load);
/// assert_eq!(groups.len(), 2);
/// assert_eq!(groups[0].read(&options, load)?.documents[0].labels[0].spans, [0..3]);
/// # Ok::<(), jonction_corpus::Error>(())
/// ```
pub fn group(
    names: &[impl AsRef<str>],
    options: &ReadOptions,
    load: impl Fn(&str) -> io::Result<Vec<u8>>,
) -> Vec<Group> {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    let mut files = Files {
        parts: vec![Some(Parts::Alone); names.len()],
        names,
    };
    let allows = |format| options.format.is_none_or(|named| named == format);
    if allows(Format::Conll2015) {
        files.group_conll2015();
    }
    if allows(Format::Pipe) {
        files.group_pipes(options.format.is_some());
    }
    if allows(Format::Fdtb) && options.elements.is_empty() {
        files.group_fdtb(load);
    }
    let groups = files.parts.into_iter().zip(files.names).enumerate();
    groups
        .filter_map(|(main, (parts, name))| {
            Some(Group {
                main,
                name: name.to_owned(),
                parts: parts?,
            })
        })
        .collect()
}

struct Files<'a> {
    names: Vec<&'a str>,
    /// None for a file that is in another's group.
    parts: Vec<Option<Parts>>,
}

impl Files<'_> {
    fn alone(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&index| self.parts[index] == Some(Parts::Alone))
    }

    fn group_conll2015(&mut self) {
        let mut mains: FxHashMap<&str, usize> = FxHashMap::default();
        for (index, name) in self.names.iter().enumerate() {
            if Format::of_name(name) == Some(Format::Conll2015) {
                let is_first = *mains.entry(folder(name)).or_insert(index) == index;
                let folder = folder(name).to_owned();
                self.parts[index] = is_first.then_some(Parts::Conll2015 {
                    folder,
                    raw_ids: Vec::new(),
                });
            }
        }
        for index in self.alone().collect::<Vec<_>>() {
            let name = self.names[index];
            let parent = folder(name).trim_end_matches(['/', '\\']);
            let owner = match file_name(parent) {
                "raw" | "raw_trial" | "conll_format" => folder(parent),
                _ if name.ends_with(".json") => folder(name),
                _ => continue,
            };
            let Some(&main) = mains.get(owner) else {
                continue;
            };
            self.parts[index] = None;
            if let (Some(Parts::Conll2015 { raw_ids, .. }), "raw") =
                (&mut self.parts[main], file_name(parent))
            {
                raw_ids.push(file_name(name).to_owned());
            }
        }
    }

    /// The PDTB's own files have no extension: `gold/00/wsj_0001` goes with `raw/00/wsj_0001`.
    fn group_pipes(&mut self, forced: bool) {
        let (mut pipes, mut others) = (
            Vec::new(),
            FxHashMap::<(Format, &str), Vec<usize>>::default(),
        );
        for index in self.alone() {
            let name = self.names[index];
            match Format::of_name(name) {
                Some(Format::Pipe) => pipes.push(index),
                Some(format @ (Format::Text | Format::Brackets)) => others
                    .entry((format, file_stem(name)))
                    .or_default()
                    .push(index),
                None if is_under(name, "raw") => others
                    .entry((Format::Text, file_name(name)))
                    .or_default()
                    .push(index),
                None if forced || is_under(name, "gold") => pipes.push(index),
                None => others
                    .entry((Format::Text, file_name(name)))
                    .or_default()
                    .push(index),
                Some(_) => {}
            }
        }
        for index in pipes {
            let name = self.names[index];
            let shared_prefix = |other: &usize| {
                name.bytes()
                    .zip(self.names[*other].bytes())
                    .take_while(|(a, b)| a == b)
                    .count()
            };
            let [raw, trees] = [Format::Text, Format::Brackets].map(|format| {
                others
                    .get(&(format, pipe::document_id(name)))?
                    .iter()
                    .copied()
                    .max_by_key(shared_prefix)
            });
            let [raw, trees] = [raw, trees].map(|part| {
                self.parts[part?] = None;
                Some(self.names[part?].to_owned())
            });
            self.parts[index] = Some(Parts::Pipe { raw, trees });
        }
    }

    fn group_fdtb(&mut self, load: impl Fn(&str) -> io::Result<Vec<u8>>) {
        let xml: Vec<usize> = self
            .alone()
            .filter(|&index| Format::of_name(self.names[index]) == Some(Format::Xml))
            .collect();
        if xml.len() < 2 {
            return;
        }
        let (mut labels, mut trees) = (Vec::new(), Vec::new());
        for index in xml {
            // A file that cannot be loaded stays alone, and fails when it is read.
            let bytes = load(self.names[index]).unwrap_or_default();
            match Format::of_xml(
                &encoding_rs::UTF_8
                    .decode(&bytes[..bytes.len().min(1 << 14)])
                    .0,
            ) {
                Format::Fdtb => labels.push(index),
                Format::Ftb => trees.push(index),
                _ => {}
            }
        }
        if let (Some(&main), false) = (labels.first(), trees.is_empty()) {
            let [labels, trees] = [labels, trees].map(|indices| {
                indices.iter().for_each(|&index| self.parts[index] = None);
                indices
                    .iter()
                    .map(|&index| self.names[index].to_owned())
                    .collect()
            });
            self.parts[main] = Some(Parts::Fdtb { labels, trees });
        }
    }
}

/// A path up to and including its last separator.
pub(super) fn folder(name: &str) -> &str {
    &name[..name.len() - file_name(name).len()]
}

/// Whether the file is in a folder with this name, or in one of its sections.
fn is_under(name: &str, folder: &str) -> bool {
    name.rsplit(['/', '\\'])
        .skip(1)
        .take(2)
        .any(|part| part == folder)
}
