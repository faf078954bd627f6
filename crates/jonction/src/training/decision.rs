//! Sets the reader's share, the calibration and the threshold on held-back opinions.

use jonction_learn::{Confusion, Platt, Scores};
use serde::Serialize;

use super::examples::Examples;
use crate::cascade::{Decision, Opinions};
use crate::finder::drop_overlaps;

const LOWEST_THRESHOLD: f32 = 0.15;

/// Scores on labelled text that was held back from training, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct HeldBack {
    /// Of the whole model, over exact spans.
    #[serde(flatten)]
    pub scores: Scores,
    /// The F1 of the first stage alone, and of the first two.
    pub early_stages: [f64; 2],
}

/// `opinions` has one entry for each candidate of the labelled documents.
pub(super) fn decide(
    examples: &Examples<'_>,
    opinions: &[Opinions],
    plain: Decision,
) -> (Decision, HeldBack) {
    // The last decision is a maxent over two inputs: their ratio is searched, then their scale fitted.
    let shares = if opinions.iter().any(|opinions| opinions.reader.is_some()) {
        0..8
    } else {
        0..1
    };
    let calibrated = shares.map(|tenths| {
        calibrate(
            examples,
            opinions,
            Decision {
                reader_share: tenths as f32 / 10.0,
                ..plain
            },
        )
    });
    let mut decision = calibrated
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(plain, |best| best.0);

    // With calibrated probabilities, F1 peaks where the threshold is half of it,
    // which is far steadier than the peak of the measured curve.
    for _ in 0..3 {
        let half = (scores(examples, opinions, &decision).f1 / 2.0).round() as f32 / 100.0;
        decision.threshold = half.max(LOWEST_THRESHOLD);
    }

    let early = |keep_careful: bool| {
        let cut = |all: &Opinions| Opinions {
            careful: all.careful.filter(|_| keep_careful),
            reader: None,
            ..*all
        };
        scores(
            examples,
            &opinions.iter().map(cut).collect::<Vec<_>>(),
            &decision,
        )
        .f1
    };
    (
        decision,
        HeldBack {
            scores: scores(examples, opinions, &decision),
            early_stages: [early(false), early(true)],
        },
    )
}

/// The decision with its calibration, and its log loss.
fn calibrate(
    examples: &Examples<'_>,
    opinions: &[Opinions],
    mut decision: Decision,
) -> (Decision, f64) {
    let truths = examples
        .candidates
        .iter()
        .map(|example| example.label.is_some());
    let scores: Vec<_> = opinions
        .iter()
        .map(|opinions| f64::from(decision.score(opinions)))
        .zip(truths)
        .collect();
    decision.calibration = Platt::fit(&scores);
    let loss = |&(score, truth): &(f64, bool)| {
        -(decision.calibration.probability(score) - f64::from(!truth))
            .abs()
            .ln()
    };
    (decision, scores.iter().map(loss).sum())
}

fn scores(examples: &Examples<'_>, opinions: &[Opinions], decision: &Decision) -> Scores {
    let mut confusion = Confusion {
        false_negatives: examples.unmatched(),
        ..Confusion::default()
    };
    for sentence in examples.labelled_sentences() {
        let accepts = |index: &usize| {
            decision.probability(&opinions[sentence.candidates.start + index]) >= decision.threshold
        };
        let mut accepted: Vec<usize> = (0..sentence.found.len()).filter(accepts).collect();
        let tokens = |index| sentence.found.main_reading(index).tokens.clone();
        drop_overlaps(
            &mut accepted,
            tokens,
            &mut vec![false; sentence.words.len()],
        );
        for example in &examples.candidates[sentence.candidates.clone()] {
            confusion.record(example.label.is_some(), accepted.contains(&example.index));
        }
    }
    confusion.scores()
}
