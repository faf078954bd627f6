//! Cross-validation of the two-class model.

use crate::maxent::BinaryRow;
use crate::{Binary, Confusion, Fit, FitOptions, FoldError, Folds, Rows};

/// The number of parts into which a training set is split to choose its penalty.
const INNER_FOLDS: usize = 3;
/// Ranking penalties and finding a start need less precision than the final fit.
const ROUGH_TOLERANCE: f64 = 1e-3;

/// Labelled examples that keep their order, so that each can be held out.
#[derive(Debug, Clone, Default)]
pub struct Sample {
    /// The distinct rows.
    pub rows: Rows,
    /// Each example's index in `rows`, and whether it is positive.
    pub examples: Vec<(usize, bool)>,
}

/// What happened in one fold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FoldResult {
    /// The decisions on the held-out examples.
    pub confusion: Confusion,
    /// The objective reached on the training examples, penalty included.
    pub training_loss: f64,
    /// The penalty that was used.
    pub l2: f64,
}

/// The outcome of a cross-validation.
#[derive(Debug, Clone, PartialEq)]
pub struct CrossValidation {
    /// Whether each example was called positive, by the model that did not see it.
    pub predictions: Vec<bool>,
    /// The folds, in order.
    pub folds: Vec<FoldResult>,
}

impl Sample {
    /// Adds an example.
    pub fn push(&mut self, features: &[u32], positive: bool) {
        self.examples.push((self.rows.insert(features), positive));
    }

    /// Trains on all the examples.
    pub fn fit(&self, options: &FitOptions) -> Fit<Binary> {
        Binary::default().refit(
            &self.merged(0..self.examples.len()),
            self.rows.dimension(),
            options,
        )
    }

    /// Predicts each fold from the others, with the folds in parallel.
    ///
    /// Given several `penalties`, each fold takes the one with the least log loss in a
    /// cross-validation of its own training examples. Given none, it takes the default.
    ///
    /// # Panics
    /// If `folds` were made for another number of examples.
    pub fn cross_validate(
        &self,
        folds: &Folds,
        penalties: &[f64],
    ) -> Result<CrossValidation, FoldError> {
        assert_eq!(
            folds.assignment().len(),
            self.examples.len(),
            "one fold per example"
        );
        let starts = match *penalties {
            [] => self.starts(folds, FitOptions::default().l2),
            [l2] => self.starts(folds, l2),
            _ if folds.count() < 3 => return Err(FoldError::TooFewToTune),
            _ => folds.map(|fold| self.tune(folds, fold, penalties)),
        };
        let outcomes = folds.map(|fold| {
            let (l2, start) = &starts[fold % starts.len()];
            let options = FitOptions::with_l2(*l2);
            let fit = start.refit(
                &self.merged(folds.training(fold)),
                self.rows.dimension(),
                &options,
            );
            let decide = |example: usize| {
                let (row, truth) = self.examples[example];
                (truth, fit.model.score(self.rows.get(row)) > 0.0)
            };
            let decisions: Vec<(bool, bool)> = folds.held_out(fold).map(decide).collect();
            let confusion = decisions.iter().copied().collect();
            (
                FoldResult {
                    confusion,
                    training_loss: fit.loss,
                    l2: options.l2,
                },
                decisions.into_iter(),
            )
        });
        let (results, mut decisions): (_, Vec<_>) = outcomes.into_iter().unzip();
        let in_order = folds
            .assignment()
            .iter()
            .filter_map(|&fold| decisions[fold].next());
        Ok(CrossValidation {
            predictions: in_order.map(|(_, predicted)| predicted).collect(),
            folds: results,
        })
    }

    /// Rough models to start from: one of the odd folds for the even ones, and the reverse. No fit
    /// ever starts from a model that has seen its held-out examples.
    fn starts(&self, folds: &Folds, l2: f64) -> Vec<(f64, Binary)> {
        let of_parity = |parity: usize| {
            let half = (0..self.examples.len())
                .filter(|&example| folds.assignment()[example] % 2 == parity);
            (
                l2,
                self.rough_fit(&Binary::default(), &self.merged(half), l2),
            )
        };
        <[_; 2]>::from(rayon::join(|| of_parity(1), || of_parity(0))).into()
    }

    fn rough_fit(&self, start: &Binary, rows: &[BinaryRow], l2: f64) -> Binary {
        let options = FitOptions {
            tolerance: ROUGH_TOLERANCE,
            ..FitOptions::with_l2(l2)
        };
        start.refit(rows, self.rows.dimension(), &options).model
    }

    /// The best penalty for a fold's training examples, and a model of part of them to start from.
    ///
    /// The inner folds are unions of outer ones, so they are stratified or grouped in the same way.
    fn tune(&self, folds: &Folds, outer: usize, penalties: &[f64]) -> (f64, Binary) {
        let parts = INNER_FOLDS.min(folds.count() - 1);
        let part_of = |example: usize| {
            let fold = folds.assignment()[example];
            (fold - usize::from(fold > outer)) % parts
        };
        let mut trials: Vec<(f64, f64, Binary)> = penalties
            .iter()
            .map(|&l2| (l2, 0.0, Binary::default()))
            .collect();
        // A strong penalty is quick to fit, and each fit starts the next.
        trials.sort_by(|a, b| b.0.total_cmp(&a.0));
        for part in 0..parts {
            let training = self.merged(
                folds
                    .training(outer)
                    .filter(|&example| part_of(example) != part),
            );
            let held_out = self.merged(
                folds
                    .training(outer)
                    .filter(|&example| part_of(example) == part),
            );
            let mut model = Binary::default();
            for (l2, loss, last) in &mut trials {
                model = self.rough_fit(&model, &training, *l2);
                *loss += held_out
                    .iter()
                    .map(|row| row.loss(model.score(row.features)).0)
                    .sum::<f64>();
                last.clone_from(&model);
            }
        }
        let best = trials.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(l2, _, model)| (l2, model)).unwrap_or_default()
    }

    /// Some of the examples, as distinct rows with counts.
    fn merged(&self, examples: impl Iterator<Item = usize>) -> Vec<BinaryRow<'_>> {
        let mut counts = vec![[0u32; 2]; self.rows.len()];
        for example in examples {
            let (row, positive) = self.examples[example];
            counts[row][usize::from(positive)] += 1;
        }
        let present = counts
            .into_iter()
            .enumerate()
            .filter(|&(_, counts)| counts != [0, 0]);
        present
            .map(|(row, [negative, positive])| BinaryRow {
                features: self.rows.get(row),
                positive: positive.into(),
                total: (negative + positive).into(),
            })
            .collect()
    }
}

impl CrossValidation {
    /// The decisions of all the folds together.
    pub fn confusion(&self) -> Confusion {
        self.folds.iter().map(|fold| fold.confusion).sum()
    }

    /// The mean of the folds' training objectives.
    pub fn training_loss(&self) -> f64 {
        self.folds
            .iter()
            .map(|fold| fold.training_loss)
            .sum::<f64>()
            / self.folds.len() as f64
    }
}
