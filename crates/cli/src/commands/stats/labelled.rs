//! The sources whose own labels are counted.

use std::collections::{BTreeMap, HashSet};
use std::io::Read;

use jonction_corpus::{Corpus, Format, candidates};
use rayon::prelude::*;

use super::groups::Grouping;
use crate::input::{Input, Source};

/// Enough of a file to tell which kind of XML or CSV it is.
const START: u64 = 1 << 16;

/// The labelled sources, by index. A file without labels is one too if it lies among labelled
/// ones in a format that could hold some: it has no connective. One that cannot be read is left
/// for the tagging to report.
pub fn read(input: &Input, sources: &[Source], grouping: &Grouping) -> BTreeMap<usize, Corpus> {
    let read = |index: usize| {
        let corpus = input.read(&sources[index]).ok()?;
        Some((index, corpus.without_blanked(&sources[index].name()).ok()?))
    };
    let indices = (0..sources.len()).into_par_iter();
    let possible: Vec<usize> = indices
        .filter(|&index| may_hold_labels(input, &sources[index]))
        .collect();
    let has_labels = |(_, corpus): &(usize, Corpus)| {
        corpus
            .documents
            .iter()
            .any(|document| !document.labels.is_empty())
    };
    let mut labelled: BTreeMap<_, _> = possible
        .par_iter()
        .copied()
        .filter_map(read)
        .filter(has_labels)
        .collect();

    let folders: HashSet<String> = labelled
        .keys()
        .map(|&index| grouping.folder(&sources[index]))
        .collect();
    let among = |index: &usize| {
        !labelled.contains_key(index) && folders.contains(&grouping.folder(&sources[*index]))
    };
    let blank: Vec<_> = possible
        .into_par_iter()
        .filter(among)
        .filter_map(read)
        .collect();
    labelled.extend(blank);
    labelled
}

/// Never for a pipe, which cannot be read twice.
fn may_hold_labels(input: &Input, source: &Source) -> bool {
    let start = || {
        let mut bytes = Vec::new();
        source
            .open()
            .ok()?
            .take(START)
            .read_to_end(&mut bytes)
            .ok()?;
        let encoding = input.encoding.unwrap_or(encoding_rs::UTF_8);
        Some(encoding.decode(&bytes).0.into_owned())
    };
    let holds = match input.options().format_of(&source.name()) {
        _ if source.group.is_some() => return true,
        Format::Xml => |text: String| Format::of_xml(&text).holds_labels(),
        Format::Csv | Format::Tsv => |text: String| candidates::has_columns(&text),
        format => return format.holds_labels() && source.size().is_some(),
    };
    source.size().is_some() && start().is_some_and(holds)
}
