//! A study as tidy CSV: a row per observation, a column per variable.

use std::io::{self, Write};

use super::{Comparison, Results, Sample, Study};
use crate::cells::Cells;
use crate::write::Push;

/// One of the tables that a study can be written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tidy {
    /// A row per document and item. Zeros are kept, so that a mean over the rows is right.
    Counts,
    /// A row per document.
    Documents,
    /// A row per group and item.
    GroupCounts,
    /// A row per group.
    Groups,
    /// A row per item that was compared.
    Comparison,
    /// A row per connective of a labelled corpus.
    Entropy,
}

impl Results {
    /// Writes one table as CSV. It has no rows if the results lack what it shows.
    ///
    /// # Errors
    /// When `out` fails.
    pub fn write_csv(&self, table: Tidy, mut out: impl Write) -> io::Result<()> {
        let study = &self.study;
        let (samples, keys) = match table {
            Tidy::Counts | Tidy::Documents => (&study.documents, ["document", "group"]),
            Tidy::GroupCounts | Tidy::Groups => (&study.groups, ["group", "documents"]),
            Tidy::Comparison => return out.write_all(&differences(self.comparison.as_ref())),
            Tidy::Entropy => {
                let table = self.ambiguity.clone().unwrap_or_default().tidy();
                return out.write_all(table.to_csv().as_bytes());
            }
        };
        let by_item = matches!(table, Tidy::Counts | Tidy::GroupCounts);
        let columns = match by_item {
            true => ["level", "item", "count", "per_1000_words"],
            false => ["connectives", "per_1000_words", "distinct", "variety"],
        };
        let mut buffer = Vec::new();
        Cells::csv(&mut buffer).header(keys.into_iter().chain(["words"]).chain(columns));
        let items = study
            .items
            .iter()
            .map(|item| texts([item.level.name(), &item.name]));
        let items: Vec<Vec<u8>> = items.collect();

        for sample in samples {
            let key = key(study, sample, keys[0] == "document");
            let mut row = Cells::csv(&mut buffer);
            if by_item {
                counts(sample, &key, &items, &mut row);
            } else {
                row.raw().extend_from_slice(&key);
                row.raw().number(sample.connectives());
                row.decimal(Some(sample.density()));
                row.raw().number(sample.distinct);
                row.decimal(sample.variety);
                row.end();
            }
            out.write_all(&buffer)?;
            buffer.clear();
        }
        out.write_all(&buffer)
    }
}

/// Cells that many rows repeat, written once.
fn texts(texts: [&str; 2]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut cells = Cells::csv(&mut bytes);
    texts.into_iter().for_each(|text| cells.text(text));
    bytes
}

fn key(study: &Study, sample: &Sample, is_document: bool) -> Vec<u8> {
    let size = sample.documents.to_string();
    let mut key = texts([
        &sample.name,
        if is_document {
            study.group_of(sample)
        } else {
            &size
        },
    ]);
    key.text(",").number(sample.words);
    key
}

fn counts(sample: &Sample, key: &[u8], items: &[Vec<u8>], row: &mut Cells) {
    for (index, item) in items.iter().enumerate() {
        row.raw().extend_from_slice(key);
        row.raw().extend_from_slice(item);
        row.raw().number(sample.count(index));
        row.decimal(Some(sample.per_1000_words(index)));
        row.end();
    }
}

fn differences(comparison: Option<&Comparison>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut row = Cells::csv(&mut bytes);
    row.header([
        "level",
        "item",
        "group_a",
        "group_b",
        "count_a",
        "count_b",
        "documents_a",
        "documents_b",
        "per_1000_words_a",
        "per_1000_words_b",
        "log_likelihood",
        "log_ratio",
        "hedges_g",
        "t",
        "df",
        "p",
        "adjusted_p",
    ]);
    let Some(Comparison {
        groups,
        differences,
    }) = comparison
    else {
        return bytes;
    };
    for difference in differences {
        let item = &difference.item;
        for text in [item.level.name(), &item.name, &groups[0], &groups[1]] {
            row.text(text);
        }
        for count in difference
            .count
            .map(|count| count as usize)
            .into_iter()
            .chain(difference.documents)
        {
            row.raw().number(count);
        }
        let [a, b] = difference.per_1000_words;
        let welch = difference.welch;
        let pooled = [a, b, difference.log_likelihood, difference.log_ratio].map(Some);
        let by_document = [
            difference.hedges_g,
            welch.map(|w| w.t),
            welch.map(|w| w.degrees_of_freedom),
        ];
        pooled
            .into_iter()
            .chain(by_document)
            .for_each(|value| row.decimal(value));
        for p in [welch.map(|w| w.p), difference.adjusted_p] {
            row.raw()
                .text(&p.map(|p| format!("{p:.4e}")).unwrap_or_default());
        }
        row.end();
    }
    bytes
}
