//! Choosing columns, and cross-validating the model that sees them.

use std::cmp::Reverse;

use jonction_corpus::arff::{Kind, MISSING};
use jonction_features::tree::FeatureSet;
use jonction_learn::{Confusion, Folds, Sample, information_gain};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Dataset, Error, Outcome, Training};

/// The penalties among which a model with pairs chooses, inside each training set. A model
/// without pairs has few weights, and takes 1.
pub const PAIR_PENALTIES: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// Some of a [`Dataset`]'s features, perhaps with the conjunction of every two.
#[derive(Debug, Clone, PartialEq)]
pub struct Selection {
    name: String,
    columns: Vec<usize>,
    pairs: bool,
    penalty: Option<f64>,
}

impl Selection {
    /// Fixes the L2 penalty, which must be positive. None leaves it to [`PAIR_PENALTIES`].
    pub fn with_penalty(self, penalty: Option<f64>) -> Self {
        Self { penalty, ..self }
    }
}

impl Dataset {
    /// The features that `name` stands for: column names, feature sets (`paper`) or `all`, joined
    /// by commas, and then `+pairs` for their conjunctions.
    pub fn select(&self, name: &str) -> Result<Selection, Error> {
        let singles = name.strip_suffix("+pairs");
        let mut columns = Vec::new();
        for part in singles.unwrap_or(name).split(',') {
            columns.extend(self.columns_named(part.trim())?);
        }
        let mut seen = FxHashSet::default();
        columns.retain(|&column| seen.insert(column));
        let mut chosen = columns.iter().map(|&column| &self.features()[column]);
        if let Some(numeric) = chosen.find(|column| column.kind == Kind::Numeric) {
            return Err(Error::Numeric(numeric.name.clone()));
        }
        Ok(Selection {
            name: name.into(),
            columns,
            pairs: singles.is_some(),
            penalty: None,
        })
    }

    fn columns_named(&self, name: &str) -> Result<Vec<usize>, Error> {
        match (self.column(name), name.parse::<FeatureSet>()) {
            (Some(column), _) => Ok(vec![column]),
            (None, Ok(set)) => self.columns_of(set),
            _ if name.eq_ignore_ascii_case("all") => Ok((0..self.features().len()).collect()),
            _ => Err(self.unknown(name)),
        }
    }

    /// The column of each of a set's features.
    pub(crate) fn columns_of(&self, set: FeatureSet) -> Result<Vec<usize>, Error> {
        let column = |name: &String| self.column(name).ok_or_else(|| self.unknown(name));
        set.names().iter().map(column).collect()
    }

    fn unknown(&self, name: &str) -> Error {
        let known: Vec<&str> = self
            .features()
            .iter()
            .map(|column| column.name.as_str())
            .collect();
        Error::UnknownFeature {
            name: name.into(),
            known: known.join(", "),
        }
    }

    /// Cross-validates a maxent model of the selected features, on folds of this data set.
    ///
    /// # Panics
    /// If the selection or the folds were made for a data set of another shape.
    pub fn cross_validate(&self, selection: &Selection, folds: &Folds) -> Result<Outcome, Error> {
        let penalties = match selection.penalty {
            None if selection.pairs => &PAIR_PENALTIES,
            _ => selection.penalty.as_slice(),
        };
        let sample = self.sample(&selection.columns, selection.pairs);
        let result = sample.cross_validate(folds, penalties)?;
        let connectives = self.by_connective(
            vec![Confusion::default(); folds.count()],
            |counts, row, truth| {
                counts[folds.assignment()[row]].record(truth, result.predictions[row]);
            },
        );
        Ok(Outcome {
            features: selection.name.clone(),
            folds: result.folds.iter().map(|fold| fold.confusion).collect(),
            connectives,
            training: Some(Training {
                loss: result.training_loss(),
                penalties: result.folds.iter().map(|fold| fold.l2).collect(),
            }),
        })
    }

    /// Cross-validates the first feature, then the first two, and so on, as the paper's Table 7 does.
    pub fn ablation(&self, selection: &Selection, folds: &Folds) -> Result<Vec<Outcome>, Error> {
        let step = |count: usize| {
            let columns = selection.columns[..count].to_vec();
            let names: Vec<&str> = columns
                .iter()
                .map(|&column| self.features()[column].name.as_str())
                .collect();
            let name = names.join(",") + if selection.pairs { "+pairs" } else { "" };
            self.cross_validate(
                &Selection {
                    name,
                    columns,
                    ..*selection
                },
                folds,
            )
        };
        (1..=selection.columns.len()).map(step).collect()
    }

    /// Each selected feature's name and information gain in bits, in the selection's order.
    pub fn information_gain(&self, selection: &Selection) -> Vec<(String, f64)> {
        let named = |&column: &usize| (self.features()[column].name.clone(), self.gain(column));
        selection.columns.iter().map(named).collect()
    }

    /// The same selection, with the most informative features first.
    pub fn ranked(&self, mut selection: Selection) -> Selection {
        // Floats that are not negative are ordered as their bits are.
        (selection.columns)
            .sort_by_cached_key(|&column| Reverse(self.gain(column).abs().to_bits()));
        selection
    }

    fn gain(&self, column: usize) -> f64 {
        let known = |cell: u32| (cell != MISSING).then_some(cell);
        information_gain(
            self.rows()
                .map(|(row, truth)| (known(row[column]), truth.into())),
        )
    }

    /// The rows as feature ids: every value of each column in turn, then the pairs as they are met.
    /// A missing value gives no feature.
    pub(crate) fn sample(&self, columns: &[usize], pairs: bool) -> Sample {
        let mut starts = vec![0];
        for (index, &column) in columns.iter().enumerate() {
            starts.push(starts[index] + self.features()[column].values.len() as u32);
        }
        let (mut sample, mut ids) = (Sample::default(), Vec::new());
        for (row, truth) in self.rows() {
            let cells = columns.iter().map(|&column| row[column]).zip(&starts);
            ids.clear();
            ids.extend(
                cells
                    .filter(|&(cell, _)| cell != MISSING)
                    .map(|(cell, start)| start + cell),
            );
            sample.push(&ids, truth);
        }
        if pairs {
            with_pairs(sample, starts[columns.len()])
        } else {
            sample
        }
    }
}

/// Extends each distinct row with its pairs, whose ids count from `first_id`. The rows stay
/// distinct and in order, so the examples still point at them.
fn with_pairs(sample: Sample, first_id: u32) -> Sample {
    let mut known: FxHashMap<(u32, u32), u32> = FxHashMap::default();
    let mut rows = jonction_learn::Rows::default();
    for singles in (0..sample.rows.len()).map(|row| sample.rows.get(row)) {
        let mut ids = singles.to_vec();
        for (index, &first) in singles.iter().enumerate() {
            for &second in &singles[index + 1..] {
                let unused = first_id + known.len() as u32;
                ids.push(*known.entry((first, second)).or_insert(unused));
            }
        }
        rows.insert(&ids);
    }
    Sample { rows, ..sample }
}
