use jonction_learn::{Binary, Examples, FitOptions, FoldError, Folds, Sample};
use proptest::prelude::*;

use crate::assert_close;

/// Feature 0 or 1 gives the class four times in five; the other features are noise.
fn noisy_sample() -> (Sample, Folds) {
    let mut sample = Sample::default();
    for i in 0..300u32 {
        let noise = i.wrapping_mul(2_654_435_761) >> 8;
        sample.push(
            &[i % 2, 2 + noise % 37, 40 + noise % 101],
            (i % 2 == 0) != (noise % 5 == 0),
        );
    }
    let classes: Vec<bool> = sample.examples.iter().map(|example| example.1).collect();
    let folds = Folds::stratified(&classes, 5, 7).unwrap();
    (sample, folds)
}

#[test]
fn each_fold_equals_a_fresh_fit_of_its_training_examples() {
    let (sample, folds) = noisy_sample();
    let result = sample.cross_validate(&folds, &[0.5]).unwrap();
    for (fold, outcome) in result.folds.iter().enumerate() {
        let mut examples = Examples::binary();
        for (row, positive) in folds.training(fold).map(|i| sample.examples[i]) {
            examples.push(sample.rows.get(row), positive.into(), 1.0);
        }
        let fit = Binary::fit(&examples, &FitOptions::with_l2(0.5));
        assert_close(&[outcome.training_loss], &[fit.loss], 1e-3);
        for i in folds.held_out(fold) {
            assert_eq!(
                result.predictions[i],
                fit.model.score(sample.rows.get(sample.examples[i].0)) > 0.0
            );
        }
    }
    assert_eq!(result.confusion().total(), 300);
}

#[test]
fn held_out_labels_change_no_bit_of_their_fold() {
    let (sample, folds) = noisy_sample();
    let mut flipped = sample.clone();
    folds
        .held_out(2)
        .for_each(|i| flipped.examples[i].1 ^= true);
    for penalties in [&[1.0][..], &[0.01, 3.0, 1000.0]] {
        let [before, after] =
            [&sample, &flipped].map(|sample| sample.cross_validate(&folds, penalties).unwrap());
        assert_eq!(before.folds[2].training_loss, after.folds[2].training_loss);
        assert!(
            folds
                .held_out(2)
                .all(|i| before.predictions[i] == after.predictions[i])
        );
    }
}

#[test]
fn tuning_avoids_both_extremes_at_any_thread_count() {
    let (sample, folds) = noisy_sample();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| sample.cross_validate(&folds, &[0.01, 3.0, 1000.0]).unwrap())
    });
    assert!(one.folds.iter().all(|fold| fold.l2 == 3.0));
    assert_eq!(one, three);
}

#[test]
fn impossible_splits_are_errors() {
    assert_eq!(
        Folds::stratified(&[0, 1], 1, 0),
        Err(FoldError::TooFewFolds)
    );
    assert_eq!(
        Folds::stratified(&[0, 1], 3, 0),
        Err(FoldError::TooFewExamples {
            folds: 3,
            examples: 2
        })
    );
    assert_eq!(
        Folds::by_group(&[0, 1, 1], 3, 0),
        Err(FoldError::TooFewGroups {
            folds: 3,
            groups: 2
        })
    );
    let halves = Folds::stratified(&[0; 300], 2, 0).unwrap();
    assert_eq!(
        noisy_sample().0.cross_validate(&halves, &[1.0, 2.0]),
        Err(FoldError::TooFewToTune)
    );
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn stratified_folds_share_each_class_evenly(classes in prop::collection::vec(0..3u8, 10..80), count in 2..10usize, seed: u64) {
        let folds = Folds::stratified(&classes, count, seed).unwrap();
        for class in 0..3 {
            let sizes = folds.map(|fold| folds.held_out(fold).filter(|&i| classes[i] == class).count());
            prop_assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
        }
    }

    #[test]
    fn groups_are_never_split(mut groups in prop::collection::vec(0..12u8, 0..80), seed: u64) {
        groups.extend(0..4);
        let folds = Folds::by_group(&groups, 4, seed).unwrap();
        for fold in 0..4 {
            prop_assert!(folds.held_out(fold).next().is_some());
            prop_assert!(folds.held_out(fold).all(|a| folds.training(fold).all(|b| groups[a] != groups[b])));
        }
    }
}
