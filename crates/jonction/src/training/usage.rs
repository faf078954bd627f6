//! Trains the cascade, once on everything and once without each fold to set its decision.

use jonction_features::context::{Keys, near_features, wide_features};
use jonction_learn::packed::{KeyedRows, Target};
use jonction_learn::recurrent::{Network, Reading};
use jonction_learn::{Binary, Platt};
use jonction_lexicon::Lexicon;
use rayon::prelude::*;

use super::decision::{HeldBack, decide};
use super::examples::{Examples, FOLDS};
use super::reader::Lessons;
use crate::cascade::{self, Cascade, Decision, Opinions};
use crate::finder::Finder;

const PLAIN: Decision = Decision {
    doubts: [3.0, 1.5],
    reader_share: 0.0,
    calibration: Platt {
        slope: 1.0,
        intercept: 0.0,
    },
    threshold: 0.5,
};
/// Look-alikes with a quick score below this would teach the later stages nothing.
const HOPELESS: f64 = -6.0;
const QUICK_CAPACITY: usize = 50_000;
const CAREFUL_CAPACITY: usize = 140_000;
/// With fewer connectives than this, held-back scores are too noisy to set anything by.
const MIN_CONNECTIVES_TO_HOLD_BACK: usize = 50;
const MIN_CONNECTIVES_FOR_A_READER: usize = 500;
/// With this many, the first penalties serve; with fewer, held-back scores choose.
const MANY_CONNECTIVES: usize = 3000;
/// L2 penalties for the quick and the careful maxent.
const PENALTIES: [(f64, f64); 2] = [(1.5, 4.0), (6.0, 15.0)];
/// Loose enough that one corrected example changes its own decision.
const CORRECTION_PENALTIES: (f64, f64) = (1.0, 2.0);

struct Trainer<'a> {
    examples: &'a Examples<'a>,
    finder: &'a Finder,
    /// One row per candidate.
    quick: KeyedRows,
    careful: KeyedRows,
    /// Each candidate's row in `careful`, if it has one.
    careful_rows: Vec<Option<usize>>,
    lessons: Option<Lessons>,
}

struct Stages {
    quick: Binary,
    careful: Binary,
    reader: Option<Network<'static>>,
}

pub(super) fn train(
    examples: &Examples<'_>,
    finder: &Finder,
    lexicon: &Lexicon,
    base: Option<&Cascade<'static>>,
) -> (Cascade<'static>, Option<HeldBack>) {
    let mut trainer = Trainer::new(examples, finder, base);
    if let Some(base) = base {
        let stages = trainer.fit(None, CORRECTION_PENALTIES);
        return (
            trainer.pack(
                Stages {
                    reader: base.reader.clone(),
                    ..stages
                },
                base.decision,
            ),
            None,
        );
    }
    if examples.label_count < MIN_CONNECTIVES_TO_HOLD_BACK {
        return (trainer.pack(trainer.fit(None, PENALTIES[0]), PLAIN), None);
    }
    let f1 = |penalties| trainer.cross_validate(penalties).1.scores.f1;
    let stiffer = examples.label_count < MANY_CONNECTIVES && f1(PENALTIES[1]) > f1(PENALTIES[0]);
    let penalties = PENALTIES[usize::from(stiffer)];
    if examples.label_count >= MIN_CONNECTIVES_FOR_A_READER {
        trainer.lessons = Some(Lessons::new(examples, finder, lexicon, |index| {
            trainer.careful_rows[index].is_some()
        }));
    }
    let (stages, (decision, held_back)) = rayon::join(
        || trainer.fit(None, penalties),
        || trainer.cross_validate(penalties),
    );
    (trainer.pack(stages, decision), Some(held_back))
}

impl<'a> Trainer<'a> {
    fn new(
        examples: &'a Examples<'a>,
        finder: &'a Finder,
        base: Option<&Cascade<'static>>,
    ) -> Self {
        let mut trainer = Trainer {
            examples,
            finder,
            quick: KeyedRows::on_top_of(base.map(|base| base.quick.clone()).unwrap_or_default()),
            careful: KeyedRows::on_top_of(
                base.map(|base| base.careful.clone()).unwrap_or_default(),
            ),
            careful_rows: Vec::new(),
            lessons: None,
        };
        let mut keys = Keys::default();
        for at in examples
            .candidates
            .iter()
            .map(|example| examples.occurrence(example, finder))
        {
            near_features(&at, keys.reset(at.scopes()));
            trainer.quick.push(keys.as_slice());
        }
        let quick = trainer
            .quick
            .fit(trainer.targets(None), PENALTIES[0].0, QUICK_CAPACITY);
        for (index, example) in examples.candidates.iter().enumerate() {
            let teaches = example.label.is_some() || trainer.quick.score(index, &quick) > HOPELESS;
            trainer.careful_rows.push(teaches.then(|| {
                let at = examples.occurrence(example, finder);
                near_features(&at, keys.reset(at.scopes()));
                wide_features(&at, &mut keys);
                trainer.careful.push(keys.as_slice())
            }));
        }
        trainer
    }

    /// What each candidate teaches, apart from those of one fold.
    fn targets(
        &self,
        left_out: Option<usize>,
    ) -> impl Iterator<Item = (usize, Target)> + Clone + use<'a> {
        let examples = self.examples;
        let candidates = examples.candidates.iter().enumerate();
        let kept = candidates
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

    fn fit(&self, left_out: Option<usize>, penalties: (f64, f64)) -> Stages {
        let careful_targets = self
            .targets(left_out)
            .filter_map(|(index, target)| Some((self.careful_rows[index]?, target)));
        Stages {
            quick: self
                .quick
                .fit(self.targets(left_out), penalties.0, QUICK_CAPACITY),
            careful: self
                .careful
                .fit(careful_targets, penalties.1, CAREFUL_CAPACITY),
            reader: self.lessons.as_ref().map(|lessons| lessons.train(left_out)),
        }
    }

    fn pack(&self, stages: Stages, decision: Decision) -> Cascade<'static> {
        Cascade {
            quick: self.quick.pack(&stages.quick, QUICK_CAPACITY),
            careful: self.careful.pack(&stages.careful, CAREFUL_CAPACITY),
            reader: stages.reader.filter(|_| decision.reader_share > 0.0),
            decision,
        }
    }

    fn cross_validate(&self, penalties: (f64, f64)) -> (Decision, HeldBack) {
        let folds: Vec<Stages> = (0..FOLDS)
            .into_par_iter()
            .with_max_len(1)
            .map(|fold| self.fit(Some(fold), penalties))
            .collect();
        let (mut opinions, mut reading) = (Vec::new(), Reading::default());
        for sentence in self.examples.labelled_sentences() {
            let stages = &folds[sentence.fold.unwrap_or_default()];
            for candidate in sentence.candidates.clone() {
                let quick = self.quick.score(candidate, &stages.quick) as f32;
                let row = self.careful_rows[candidate].filter(|_| PLAIN.needs_care(quick));
                let careful = row.map(|row| self.careful.score(row, &stages.careful) as f32);
                opinions.push(Opinions {
                    quick,
                    careful,
                    reader: None,
                });
            }
            if let Some(reader) = &stages.reader {
                let occurrence = |index| {
                    self.finder
                        .occurrence(&sentence.words, &sentence.found, index)
                };
                cascade::read(
                    reader,
                    &PLAIN,
                    occurrence,
                    &mut opinions[sentence.candidates.clone()],
                    &mut reading,
                );
            }
        }
        decide(self.examples, &opinions, PLAIN)
    }
}
