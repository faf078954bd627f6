//! A study as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Ambiguity, Comparison, Level, Results, Sample, Study};

#[derive(Serialize)]
struct Whole<'a> {
    total: Entry<'a>,
    groups: Entries<'a>,
    documents: Entries<'a>,
    labelled_documents: usize,
    comparison: &'a Option<Comparison>,
    ambiguity: &'a Option<Ambiguity>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    documents: Option<usize>,
    words: u64,
    connectives: u64,
    per_1000_words: f64,
    distinct: usize,
    variety: Option<f64>,
    counts: BTreeMap<Level, BTreeMap<&'a str, u64>>,
}

impl<'a> Entry<'a> {
    fn new(study: &'a Study, sample: &'a Sample, is_document: bool) -> Self {
        let mut counts: BTreeMap<_, _> = Level::ALL[1..]
            .iter()
            .map(|&level| (level, BTreeMap::new()))
            .collect();
        for &(index, count) in &sample.counts {
            let item = &study.items[index as usize];
            if let Some(level) = counts.get_mut(&item.level) {
                level.insert(item.name.as_str(), count);
            }
        }
        Self {
            name: &sample.name,
            group: is_document.then(|| study.group_of(sample)),
            documents: (!is_document).then_some(sample.documents),
            words: sample.words,
            connectives: sample.connectives(),
            per_1000_words: sample.density(),
            distinct: sample.distinct,
            variety: sample.variety,
            counts,
        }
    }
}

/// A list whose entries are made one at a time, as they are written.
struct Entries<'a> {
    study: &'a Study,
    of_documents: bool,
}

impl Serialize for Entries<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            study,
            of_documents,
        } = *self;
        let samples = if of_documents {
            &study.documents
        } else {
            &study.groups
        };
        serializer.collect_seq(
            samples
                .iter()
                .map(|sample| Entry::new(study, sample, of_documents)),
        )
    }
}

impl Results {
    /// Writes everything as one JSON object. Counts of zero are left out.
    ///
    /// # Errors
    /// When `out` fails.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let study = &self.study;
        let whole = Whole {
            total: Entry::new(study, &study.total, false),
            groups: Entries {
                study,
                of_documents: false,
            },
            documents: Entries {
                study,
                of_documents: true,
            },
            labelled_documents: self.labelled,
            comparison: &self.comparison,
            ambiguity: &self.ambiguity,
        };
        serde_json::to_writer_pretty(&mut out, &whole)?;
        writeln!(out)
    }
}
