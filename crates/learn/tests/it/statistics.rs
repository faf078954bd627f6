use jonction_learn::*;

use crate::assert_close;

const FIRST: [f64; 10] = [94.1, 93.8, 94.6, 94.4, 93.9, 94.8, 94.2, 94.0, 94.5, 94.3];
const SECOND: [f64; 10] = [93.9, 93.9, 94.1, 94.0, 93.6, 94.7, 94.3, 93.5, 94.2, 94.1];

#[track_caller]
fn check(test: Option<TTest>, expected: [f64; 3]) {
    let test = test.unwrap();
    assert_close(&[test.t, test.degrees_of_freedom, test.p], &expected, 1e-8);
}

#[test]
fn t_tests_agree_with_scipy() {
    check(
        paired_t_test(&FIRST, &SECOND),
        [3.362854234, 9.0, 0.008351210],
    );
    check(
        corrected_t_test(&SECOND, &FIRST, 1.0 / 9.0),
        [-2.314475016, 9.0, 0.045899068],
    );
    let welch = welch_t_test(
        &[12.5, 14.1, 9.8, 11.3, 15.2],
        &[8.1, 9.9, 10.4, 7.7, 9.0, 8.8, 10.1],
    );
    check(welch, [3.308561588, 5.321901928, 0.019386227]);
}

#[test]
fn t_tests_handle_samples_that_do_not_vary() {
    assert_eq!(paired_t_test(&FIRST, &FIRST).unwrap().p, 1.0);
    assert_eq!(welch_t_test(&[1.0, 1.0], &[2.0, 2.0]).unwrap().p, 0.0);
    assert_eq!(paired_t_test(&[1.0], &[2.0]), None);
    assert_eq!(paired_t_test(&FIRST, &SECOND[1..]), None);
    assert_eq!(welch_t_test(&[f64::NAN, 1.0], &FIRST), None);
}

#[test]
fn the_correction_keeps_the_order_given() {
    let p = [0.04, 0.001, 0.03, 0.5, 0.012];
    assert_close(&holm(&p), &[0.09, 0.005, 0.09, 0.5, 0.048], 1e-12);
}

#[test]
fn entropy_is_in_bits() {
    assert_close(
        &[
            entropy(&[5.0, 9.0, 2.0]),
            entropy(&[7.0, 0.0]),
            entropy(&[0.0]),
        ],
        &[1.366314657, 0.0, 0.0],
        1e-9,
    );
}

#[test]
fn information_gain_spreads_missing_values() {
    let known = [
        (Some('a'), 0),
        (Some('a'), 0),
        (Some('a'), 0),
        (Some('b'), 1),
    ];
    assert_close(&[information_gain(known)], &[entropy(&[3.0, 1.0])], 1e-12);
    // Three quarters of the missing row go to a, and one to b.
    let expected = entropy(&[3.0, 2.0]) - 0.75 * entropy(&[3.0, 0.75]);
    assert_close(
        &[information_gain(known.into_iter().chain([(None, 1)]))],
        &[expected],
        1e-12,
    );
    assert_eq!(information_gain([(None::<char>, 0), (None, 1)]), 0.0);
}

#[test]
fn scores_are_percentages() {
    let counts = Confusion {
        true_positives: 6,
        false_positives: 2,
        false_negatives: 4,
        true_negatives: 8,
    };
    let Scores {
        precision,
        recall,
        f1,
        accuracy,
    } = counts.scores();
    assert_close(
        &[precision, recall, f1, accuracy],
        &[75.0, 60.0, 200.0 / 3.0, 70.0],
        1e-9,
    );
    assert_eq!(Confusion::default().scores(), Scores::default());
}

#[test]
fn bootstrap_of_a_mean_is_near_the_normal_interval() {
    let coins: Vec<f64> = (0..400).map(|i| f64::from(i % 2)).collect();
    let mean = |sample: &[f64]| sample.iter().sum::<f64>() / 400.0;
    let interval = Bootstrap::default().interval(&coins, mean).unwrap();
    assert_close(&[interval.low, interval.high], &[0.451, 0.549], 0.007);
    assert_eq!(Bootstrap::default().interval(&coins, mean), Some(interval));
    assert_eq!(Bootstrap::default().interval(&[], mean), None);
}

#[test]
fn platt_scaling_agrees_with_scikit_learn() {
    let scores = [-3.0, -2.0, -1.5, -0.5, 0.2, 0.4, 1.0, 2.5, 3.0, 4.0];
    let pairs: Vec<_> = scores
        .into_iter()
        .zip("0001010111".chars().map(|c| c == '1'))
        .collect();
    let line = Platt::fit(&pairs);
    assert_close(&[line.slope, line.intercept], &[0.547473, -0.210475], 1e-5);
    assert_eq!(Platt::fit(&[]), Platt::default());
}

#[test]
fn calibration_error_weighs_bins_by_size() {
    let predictions = [(0.1, false), (0.8, true), (0.8, false), (1.0, true)];
    assert_close(
        &[expected_calibration_error(&predictions, 2)],
        &[(0.1 + 0.6) / 4.0],
        1e-12,
    );
}
