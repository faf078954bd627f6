//! A table of candidates, and what can be counted in it.

use std::collections::BTreeMap;

use jonction_corpus::arff::{Attribute, MISSING, Table};
use jonction_learn::{FoldError, Folds, entropy};
use serde::Serialize;

use super::Error;

/// The names in the authors' feature files, and the paper's names for them.
const AUTHORS_NAMES: [(&str, &str); 6] = [
    ("CON-LStr", "Conn"),
    ("CON-POS", "Pos"),
    ("selfCat", "SelfCat"),
    ("selfCatLeftSibling", "SelfCatLeftSibling"),
    ("selfCatParent", "SelfCatParent"),
    ("selfCatRightSibling", "SelfCatRightSibling"),
];

/// Class values that mean a discourse use wherever they are declared.
const POSITIVE_NAMES: [&str; 8] = [
    "true",
    "yes",
    "1",
    "positive",
    "discourse",
    "connective",
    "oui",
    "vrai",
];

/// Candidates with nominal features and a class. Columns bear the paper's names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dataset {
    table: Table,
    /// The class value of a discourse use.
    positive: u32,
    documents: Option<Vec<usize>>,
}

/// How often a connective is a candidate, and how often it is in discourse use.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ConnectiveCount {
    /// Its name.
    pub connective: String,
    /// Its rows.
    pub frequency: usize,
    /// Those that are discourse uses.
    pub uses: usize,
    /// The entropy of its class, in bits.
    pub entropy: f64,
}

impl Dataset {
    /// Takes the last column as the class. Its positive value is the one with a name such as `true`
    /// or `yes`, or else the second. Rows whose class is missing are left out.
    pub fn new(mut table: Table) -> Result<Self, Error> {
        let Attribute { name, values, .. } = table.attributes.last().cloned().unwrap_or_default();
        if values.len() != 2 {
            return Err(Error::Class {
                name,
                values: values.len(),
            });
        }
        let first_is_positive = POSITIVE_NAMES.contains(&values[0].to_lowercase().as_str());
        let is_labelled = |row: &&[u32]| row.last() != Some(&MISSING);
        if !table.rows().all(|row| is_labelled(&row)) {
            table.cells = table
                .rows()
                .filter(is_labelled)
                .flatten()
                .copied()
                .collect();
        }
        for attribute in &mut table.attributes {
            if let Some((_, name)) = AUTHORS_NAMES.iter().find(|names| names.0 == attribute.name) {
                attribute.name = name.to_string();
            }
        }
        let dataset = Self {
            table,
            positive: (!first_is_positive).into(),
            documents: None,
        };
        match (dataset.uses(), dataset.candidates() - dataset.uses()) {
            (1.., 1..) => Ok(dataset),
            (uses, look_alikes) => Err(Error::OneClass { uses, look_alikes }),
        }
    }

    /// The feature columns.
    pub fn features(&self) -> &[Attribute] {
        &self.table.attributes[..self.table.attributes.len() - 1]
    }

    /// The class value that is taken for a discourse use.
    pub fn positive_class(&self) -> &str {
        &self.table.attributes[self.features().len()].values[self.positive as usize]
    }

    /// The number of rows.
    pub fn candidates(&self) -> usize {
        self.table.rows().len()
    }

    /// The number of rows that are discourse uses.
    pub fn uses(&self) -> usize {
        self.rows().filter(|&(_, truth)| truth).count()
    }

    /// Each row's cells, and whether it is a discourse use.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (&[u32], bool)> {
        self.table
            .rows()
            .map(|row| (row, row.last() == Some(&self.positive)))
    }

    /// The feature column of this name, in any case.
    pub(super) fn column(&self, name: &str) -> Option<usize> {
        self.features()
            .iter()
            .position(|column| column.name.eq_ignore_ascii_case(name))
    }

    /// For each connective that occurs, a tally of its rows, which `count` is given by index.
    pub(super) fn by_connective<T: Clone>(
        &self,
        empty: T,
        count: impl Fn(&mut T, usize, bool),
    ) -> BTreeMap<String, T> {
        let Some(column) = self.column("Conn") else {
            return BTreeMap::new();
        };
        let names = &self.features()[column].values;
        let mut tallies = vec![None; names.len()];
        for (index, (row, truth)) in self.rows().enumerate() {
            if let Some(tally) = tallies.get_mut(row[column] as usize) {
                count(tally.get_or_insert_with(|| empty.clone()), index, truth);
            }
        }
        let named = names.iter().zip(tallies);
        named
            .filter_map(|(name, tally)| Some((name.clone(), tally?)))
            .collect()
    }

    /// Every connective of the `Conn` column, in alphabetical order.
    pub fn connectives(&self) -> Vec<ConnectiveCount> {
        let counts = self.by_connective([0, 0], |counts, _, truth| counts[usize::from(truth)] += 1);
        let count = |(connective, [look_alikes, uses]): (String, [usize; 2])| ConnectiveCount {
            connective,
            frequency: look_alikes + uses,
            uses,
            entropy: entropy(&[look_alikes as f64, uses as f64]),
        };
        counts.into_iter().map(count).collect()
    }

    /// How many connectives occur once, two to nine times, and ten times or more (Table 2).
    pub fn frequency_bins(&self) -> [usize; 3] {
        let counts = self.connectives();
        [1..=1, 2..=9, 10..=usize::MAX].map(|bin| {
            counts
                .iter()
                .filter(|count| bin.contains(&count.frequency))
                .count()
        })
    }

    /// The connectives' mean entropy, weighted by frequency (Table 3).
    pub fn mean_entropy(&self) -> f64 {
        let counts = self.connectives();
        let weighted: f64 = counts
            .iter()
            .map(|count| count.entropy * count.frequency as f64)
            .sum();
        weighted
            / counts
                .iter()
                .map(|count| count.frequency)
                .sum::<usize>()
                .max(1) as f64
    }

    /// The accuracy, from 0 to 1, of giving each distinct row its commonest class. No classifier
    /// of these features can fit the table better.
    pub fn ceiling(&self) -> f64 {
        let mut counts: rustc_hash::FxHashMap<&[u32], [usize; 2]> = Default::default();
        for (row, truth) in self.rows() {
            counts.entry(&row[..row.len() - 1]).or_default()[usize::from(truth)] += 1;
        }
        let right: usize = counts.values().map(|&[a, b]| a.max(b)).sum();
        right as f64 / self.candidates() as f64
    }

    /// Random folds with equal shares of uses, as in the paper.
    pub fn stratified_folds(&self, count: usize, seed: u64) -> Result<Folds, Error> {
        let classes: Vec<bool> = self.rows().map(|(_, truth)| truth).collect();
        Ok(Folds::stratified(&classes, count, seed)?)
    }

    /// Random folds that never split a document.
    pub fn document_folds(&self, count: usize, seed: u64) -> Result<Folds, Error> {
        document_folds(
            self.documents.as_ref().ok_or(Error::NoDocuments)?,
            count,
            seed,
        )
    }
}

/// Folds of rows, from each row's document.
pub(super) fn document_folds(documents: &[usize], count: usize, seed: u64) -> Result<Folds, Error> {
    Folds::by_group(documents, count, seed).map_err(|error| match error {
        FoldError::TooFewGroups { folds, groups } => Error::TooFewDocuments {
            folds,
            documents: groups,
        },
        other => other.into(),
    })
}

impl TryFrom<crate::instances::Instances> for Dataset {
    type Error = Error;

    fn try_from(instances: crate::instances::Instances) -> Result<Self, Error> {
        let documents = Some(instances.rows.iter().map(|row| row.document).collect());
        Ok(Self {
            documents,
            ..Self::new(instances.table)?
        })
    }
}
