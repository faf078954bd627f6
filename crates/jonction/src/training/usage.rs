//! Trains the two classifiers of the cascade, and sets the decision on held-back text.

use jonction_features::context::{Keys, dependency_features, near_features, wide_features};
use jonction_learn::packed::{BinaryWeights, KeyedRows, Target};
use jonction_learn::{Binary, Confusion, Platt, Scores};
use jonction_text::{ParserState, TrainedSyntax};
use rayon::prelude::*;

use super::examples::{Examples, FOLDS};
use crate::finder::{Finder, drop_overlaps};
use crate::model::{Decision, Parts};

/// The log-odds between which the careful classifier is asked.
const DOUBT: (f32, f32) = (-3.0, 3.5);
/// Look-alikes with a quick score below this would teach the careful classifier nothing.
const HOPELESS: f64 = -6.0;
const QUICK_CAPACITY: usize = 40_000;
const CAREFUL_CAPACITY: usize = 120_000;
/// With fewer connectives than this, held-back scores are too noisy to set anything by.
const MIN_CONNECTIVES_TO_HOLD_BACK: usize = 50;
/// With this many, the first penalties serve; with fewer, held-back scores choose.
const MANY_CONNECTIVES: usize = 3000;
const PENALTIES: [(f64, f64); 2] = [(2.0, 6.0), (6.0, 15.0)];

pub(super) struct Usage {
    pub quick: BinaryWeights<'static>,
    pub careful: BinaryWeights<'static>,
    pub decision: Decision,
    pub held_back: Option<Scores>,
}

struct Cascade<'a> {
    examples: &'a Examples<'a>,
    /// One row per candidate.
    quick: KeyedRows,
    careful: KeyedRows,
    /// Each candidate's row in `careful`, if it has one.
    careful_rows: Vec<Option<usize>>,
    /// The L2 penalties of the two.
    penalties: (f64, f64),
}

pub(super) fn train(
    examples: &Examples<'_>,
    finder: &Finder,
    syntax: &TrainedSyntax<'_>,
    base: Option<&Parts<'static>>,
) -> Usage {
    let mut cascade = Cascade {
        examples,
        quick: KeyedRows::on_top_of(base.map(|base| base.quick.clone()).unwrap_or_default()),
        careful: KeyedRows::on_top_of(base.map(|base| base.careful.clone()).unwrap_or_default()),
        careful_rows: Vec::new(),
        penalties: if base.is_some() {
            (1.0, 2.0)
        } else {
            PENALTIES[0]
        },
    };
    let mut keys = Keys::default();
    for example in &examples.candidates {
        let at = examples.occurrence(example, finder);
        near_features(&at, keys.reset(at.scopes()));
        cascade.quick.push(keys.as_slice());
    }
    let mut quick = cascade.fit_quick(None);
    cascade.add_careful_rows(&quick, finder, syntax);
    let plain = Decision {
        doubt: DOUBT,
        calibration: Platt::default(),
        threshold: 0.5,
    };
    let few = MIN_CONNECTIVES_TO_HOLD_BACK..MANY_CONNECTIVES;
    if base.is_none() && few.contains(&examples.label_count) {
        let [loose, stiff] = PENALTIES.map(|penalties| {
            cascade.penalties = penalties;
            cascade.decide(plain).1.map(|scores| scores.f1)
        });
        cascade.penalties = PENALTIES[usize::from(stiff > loose)];
        quick = cascade.fit_quick(None);
    }
    let (careful, (decision, held_back)) = rayon::join(
        || cascade.fit_careful(None),
        || match base {
            Some(base) => (base.decision, None),
            None if examples.label_count < MIN_CONNECTIVES_TO_HOLD_BACK => (plain, None),
            None => cascade.decide(plain),
        },
    );
    Usage {
        quick: cascade.quick.pack(&quick, QUICK_CAPACITY),
        careful: cascade.careful.pack(&careful, CAREFUL_CAPACITY),
        decision,
        held_back,
    }
}

impl Cascade<'_> {
    /// What each candidate teaches, apart from those of one fold.
    fn targets(&self, left_out: Option<usize>) -> impl Iterator<Item = (usize, Target)> {
        let examples = self.examples;
        let kept = examples
            .candidates
            .iter()
            .enumerate()
            .filter(move |(_, example)| left_out.is_none() || examples.fold(example) != left_out);
        kept.map(|(index, example)| {
            (
                index,
                Target {
                    positive: example.label.is_some(),
                    weight: examples.weight(example),
                },
            )
        })
    }

    fn fit_quick(&self, left_out: Option<usize>) -> Binary {
        self.quick.fit(self.targets(left_out), self.penalties.0)
    }

    fn fit_careful(&self, left_out: Option<usize>) -> Binary {
        let targets = self
            .targets(left_out)
            .filter_map(|(index, target)| Some((self.careful_rows[index]?, target)));
        self.careful.fit(targets, self.penalties.1)
    }

    fn add_careful_rows(&mut self, quick: &Binary, finder: &Finder, syntax: &TrainedSyntax<'_>) {
        let (mut keys, mut parser) = (Keys::default(), ParserState::default());
        for sentence in &self.examples.sentences {
            let mut parsed = None;
            for (index, candidate) in sentence.candidates.clone().enumerate() {
                let teaches = self.examples.candidates[candidate].label.is_some()
                    || self.quick.score(candidate, quick) > HOPELESS;
                self.careful_rows.push(teaches.then(|| {
                    let words = parsed.get_or_insert_with(|| {
                        let mut words = sentence.words.clone();
                        syntax.unaware_of(&words).parse(&mut words, &mut parser);
                        words
                    });
                    let at = finder.occurrence(words, &sentence.found, index);
                    near_features(&at, keys.reset(at.scopes()));
                    wide_features(&at, &mut keys);
                    if syntax.whole.has_parser() {
                        dependency_features(&at, &mut keys);
                    }
                    self.careful.push(keys.as_slice())
                }));
            }
        }
    }

    /// The quick and careful scores of each labelled candidate, by models that never saw it.
    fn held_back_scores(&self) -> Vec<(f32, f32)> {
        let models: Vec<_> = (0..FOLDS)
            .into_par_iter()
            .map(|fold| (self.fit_quick(Some(fold)), self.fit_careful(Some(fold))))
            .collect();
        let folds = self
            .examples
            .candidates
            .iter()
            .map_while(|example| self.examples.fold(example));
        let scores = folds.enumerate().map(|(candidate, fold)| {
            let quick = self.quick.score(candidate, &models[fold].0);
            let careful = self.careful_rows[candidate]
                .map_or(quick, |row| self.careful.score(row, &models[fold].1));
            (quick as f32, careful as f32)
        });
        scores.collect()
    }

    /// Calibrates, then takes the threshold with the best F1.
    fn decide(&self, mut decision: Decision) -> (Decision, Option<Scores>) {
        let both = self.held_back_scores();
        let scores: Vec<f32> = both
            .iter()
            .map(|&(quick, careful)| {
                if decision.doubts(quick) {
                    careful
                } else {
                    quick
                }
            })
            .collect();
        let truths = self
            .examples
            .candidates
            .iter()
            .map(|example| example.label.is_some());
        decision.calibration = Platt::fit(
            &scores
                .iter()
                .map(|&score| f64::from(score))
                .zip(truths)
                .collect::<Vec<_>>(),
        );
        let probabilities: Vec<f32> = scores
            .iter()
            .map(|&score| decision.probability(score))
            .collect();
        // F1 is jagged in the threshold, so each is judged with its neighbours.
        let f1 = |percent: i32| {
            self.confusion(&probabilities, percent as f32 / 100.0)
                .scores()
                .f1
        };
        let smoothed =
            (3..=12).map(|step| (step * 5, f1(step * 5 - 5) + f1(step * 5) + f1(step * 5 + 5)));
        let best = smoothed.max_by(|a, b| {
            a.1.total_cmp(&b.1)
                .then((b.0 - 50).abs().cmp(&(a.0 - 50).abs()))
        });
        decision.threshold = best.map_or(0.5, |best| best.0 as f32 / 100.0);
        (
            decision,
            Some(self.confusion(&probabilities, decision.threshold).scores()),
        )
    }

    fn confusion(&self, probabilities: &[f32], threshold: f32) -> Confusion {
        let mut confusion = Confusion {
            false_negatives: self.examples.unmatched(),
            ..Confusion::default()
        };
        for sentence in self
            .examples
            .sentences
            .iter()
            .take_while(|sentence| sentence.fold.is_some())
        {
            let first = sentence.candidates.start;
            let mut accepted: Vec<usize> = (0..sentence.found.len())
                .filter(|index| probabilities[first + index] >= threshold)
                .collect();
            let tokens = |index| sentence.found.main_reading(index).tokens.clone();
            drop_overlaps(
                &mut accepted,
                tokens,
                &mut vec![false; sentence.words.len()],
            );
            for example in &self.examples.candidates[sentence.candidates.clone()] {
                confusion.record(example.label.is_some(), accepted.contains(&example.index));
            }
        }
        confusion
    }
}
