//! All the paper's experiments on one data set.

use anyhow::Result;
use jonction::experiment::{ConnectiveCount, ConnectiveResult, Dataset, Outcome};
use jonction_learn::Folds;

use super::findings::Findings;
use super::published::{ENGLISH, FEATURES, FRENCH, Published};
use super::{accuracy_tables, count_tables};

const FOLDS: usize = 10;
const SEED: u64 = 0;
/// The rankings leave rarer connectives out. The rarest in the paper's own occurs 21 times.
const FREQUENT: usize = 20;

/// Which corpus a data set comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Origin {
    pub language: &'static str,
    pub corpus: &'static str,
    /// Whether the paper's figures are for this corpus.
    pub is_papers: bool,
}

impl Origin {
    pub const FDTB: Self = Self {
        is_papers: true,
        ..Self::french("FDTB")
    };
    pub const PDTB: Self = Self {
        is_papers: true,
        ..Self::english("PDTB")
    };

    pub const fn french(corpus: &'static str) -> Self {
        Self {
            language: "fr",
            corpus,
            is_papers: false,
        }
    }

    pub const fn english(corpus: &'static str) -> Self {
        Self {
            language: "en",
            corpus,
            is_papers: false,
        }
    }

    pub fn name(self) -> String {
        let language = if self.language == "fr" {
            "French"
        } else {
            "English"
        };
        format!("{language} ({})", self.corpus)
    }

    /// The paper's figures for the language, whatever the corpus.
    pub fn of_language(self) -> &'static Published {
        if self.language == "fr" {
            &FRENCH
        } else {
            &ENGLISH
        }
    }

    /// The paper's figures, if they are for this corpus.
    pub fn paper(self) -> Option<&'static Published> {
        self.is_papers.then(|| self.of_language())
    }
}

/// The folds of every experiment.
pub fn folds(dataset: &Dataset) -> Result<Folds> {
    Ok(dataset.stratified_folds(FOLDS, SEED)?)
}

pub struct Study {
    pub origin: Origin,
    pub dataset: Dataset,
    /// Unknown for a feature file.
    pub words: Option<usize>,
    pub folds: Folds,
    pub counts: Vec<ConnectiveCount>,
    /// In the order of [`FEATURES`].
    pub gains: [f64; 6],
    /// The rows of Table 7, from `Conn` alone to all six features.
    pub ablation: Vec<Outcome>,
    /// All six features against `Conn` alone.
    pub connectives: Vec<ConnectiveResult>,
}

impl Study {
    pub fn run(origin: Origin, dataset: Dataset, words: Option<usize>) -> Result<Self> {
        let folds = folds(&dataset)?;
        let six = dataset.select(&FEATURES.join(","))?;
        let ablation = dataset.ablation(&six, &folds)?;
        let gains = dataset.information_gain(&six);
        Ok(Self {
            origin,
            words,
            folds,
            counts: dataset.connectives(),
            gains: std::array::from_fn(|feature| gains[feature].1),
            connectives: ablation[FEATURES.len() - 1].by_connective(&ablation[0]),
            ablation,
            dataset,
        })
    }

    /// The paper's model, with all six features.
    pub fn full(&self) -> &Outcome {
        &self.ablation[FEATURES.len() - 1]
    }

    pub fn count(&self, connective: &str) -> Option<&ConnectiveCount> {
        self.counts
            .iter()
            .find(|count| count.connective == connective)
    }

    /// The least frequency that the rankings admit. It is lower for a corpus so small that they
    /// would be empty.
    pub fn threshold(&self) -> usize {
        let reaches = |least| {
            self.counts
                .iter()
                .filter(|count| count.frequency >= least)
                .count()
                >= 6
        };
        (2..=FREQUENT)
            .rev()
            .find(|&least| reaches(least))
            .unwrap_or(1)
    }
}

/// Tables 1 to 9 of some studies, whose figures go in results.json under `keys`.
pub struct Tables<'a> {
    pub studies: &'a [Study],
    pub findings: &'a mut Findings,
    keys: &'a [&'a str],
}

impl Tables<'_> {
    pub fn record(&mut self, table: &str, study: &Study, value: impl serde::Serialize) {
        self.findings.record(
            &[self.keys, &[table, study.origin.language]].concat(),
            value,
        );
    }
}

pub fn describe(studies: &[Study], keys: &[&str], findings: &mut Findings) {
    let mut tables = Tables {
        studies,
        findings,
        keys,
    };
    count_tables::describe(&mut tables);
    accuracy_tables::describe(&mut tables);
}
