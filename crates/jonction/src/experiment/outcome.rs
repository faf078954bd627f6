//! The result of a cross-validation, and how it compares with another.

use std::collections::BTreeMap;

use jonction_learn::{Confusion, Scores, corrected_t_test, entropy, paired_t_test};
use serde::{Serialize, Serializer};

/// The paper's threshold of significance.
const ALPHA: f64 = 0.05;

/// The held-out decisions of one model.
///
/// It serialises with `precision`, `recall`, `f1` and `accuracy` in percent, and without its
/// connectives.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    /// The name of its features.
    pub features: String,
    /// The decisions in each fold.
    pub folds: Vec<Confusion>,
    /// The same for each connective.
    pub connectives: BTreeMap<String, Vec<Confusion>>,
    /// How training went, for a model of a feature table.
    pub training: Option<Training>,
}

/// What the folds' models reached on their own training rows.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Training {
    /// The mean over folds of the summed log loss plus `penalty / 2 · ‖w‖²`.
    #[serde(rename = "training_loss")]
    pub loss: f64,
    /// The L2 penalty of each fold, which is `1 / C` in scikit-learn's terms.
    pub penalties: Vec<f64>,
}

/// A paired t-test of two models' accuracy in the same folds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Comparison {
    /// The gain in accuracy over all folds, in percentage points.
    pub difference: f64,
    /// The two-sided p-value of the paper's test; 1 when fewer than two folds have decisions.
    pub p: f64,
    /// The same with Nadeau and Bengio's correction for overlapping training sets.
    pub corrected_p: f64,
}

/// One connective's row in the paper's Tables 8 and 9. Accuracies are in percent.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ConnectiveResult {
    /// Its name.
    pub connective: String,
    /// Its candidates.
    pub frequency: usize,
    /// The entropy of its class, in bits.
    pub entropy: f64,
    /// The baseline's accuracy on it.
    pub baseline: f64,
    /// The model's accuracy on it.
    pub accuracy: f64,
    /// The model against the baseline.
    #[serde(flatten)]
    pub comparison: Comparison,
}

fn total(folds: &[Confusion]) -> Confusion {
    folds.iter().copied().sum()
}

impl Comparison {
    fn of(model: &[Confusion], baseline: &[Confusion]) -> Self {
        let decided = model
            .iter()
            .zip(baseline)
            .filter(|(a, b)| a.total() > 0 && b.total() > 0);
        let (first, second): (Vec<f64>, Vec<f64>) =
            decided.map(|(a, b)| (a.accuracy(), b.accuracy())).unzip();
        let test_to_train = 1.0 / (model.len() as f64 - 1.0);
        Self {
            difference: 100.0 * (total(model).accuracy() - total(baseline).accuracy()),
            p: paired_t_test(&first, &second).map_or(1.0, |test| test.p),
            corrected_p: corrected_t_test(&first, &second, test_to_train)
                .map_or(1.0, |test| test.p),
        }
    }

    /// Whether accuracy rose with p < 0.05, by the paper's test.
    pub fn is_gain(&self) -> bool {
        self.difference > 0.0 && self.p < ALPHA
    }
}

impl Outcome {
    /// The decisions of all the folds together.
    pub fn total(&self) -> Confusion {
        total(&self.folds)
    }

    /// The same for each connective, in alphabetical order.
    pub fn connective_totals(&self) -> impl Iterator<Item = (&str, Confusion)> {
        self.connectives
            .iter()
            .map(|(name, folds)| (name.as_str(), total(folds)))
    }

    /// This model against another that was run on the same folds.
    pub fn against(&self, baseline: &Self) -> Comparison {
        Comparison::of(&self.folds, &baseline.folds)
    }

    /// The same for each connective, in alphabetical order.
    pub fn by_connective(&self, baseline: &Self) -> Vec<ConnectiveResult> {
        let result = |(connective, folds): (&String, &Vec<Confusion>)| {
            let (baseline, counts) = (baseline.connectives.get(connective)?, total(folds));
            Some(ConnectiveResult {
                connective: connective.clone(),
                frequency: counts.total(),
                entropy: entropy(
                    &[counts.positives(), counts.total() - counts.positives()].map(|n| n as f64),
                ),
                baseline: total(baseline).scores().accuracy,
                accuracy: counts.scores().accuracy,
                comparison: Comparison::of(folds, baseline),
            })
        };
        self.connectives.iter().filter_map(result).collect()
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Figures<'a> {
            features: &'a str,
            #[serde(flatten)]
            scores: Scores,
            #[serde(flatten)]
            total: Confusion,
            fold_accuracies: Vec<f64>,
            #[serde(flatten)]
            training: &'a Option<Training>,
        }
        let figures = Figures {
            features: &self.features,
            scores: self.total().scores(),
            total: self.total(),
            fold_accuracies: self
                .folds
                .iter()
                .map(|fold| fold.scores().accuracy)
                .collect(),
            training: &self.training,
        };
        figures.serialize(serializer)
    }
}
