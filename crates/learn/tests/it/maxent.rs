use jonction_learn::{Binary, Examples, FitOptions, Multiclass};

use crate::assert_close;

/// scikit-learn's `C = 2`.
const EXACT: FitOptions = FitOptions {
    l2: 0.5,
    tolerance: 1e-13,
    max_iterations: 10_000,
};

fn examples(classes: u32, extra: &[u32]) -> Examples {
    let mut examples = Examples::new(classes as usize);
    for i in 0..40 {
        let class = (i * i / 3 + i / 7) % classes;
        examples.push(
            &[&[i % 3, 3 + i % 4], extra].concat(),
            class as usize,
            f64::from(1 + i % 5),
        );
    }
    examples
}

#[test]
fn binary_model_agrees_with_scikit_learn() {
    let fit = Binary::fit(&examples(2, &[]), &EXACT);
    assert!(fit.converged);
    let found = [
        fit.model.probability(&[0, 3]),
        fit.model.probability(&[2, 4]),
        fit.loss,
    ];
    assert_close(&found, &[0.745410460, 0.384622230, 73.379365464], 1e-6);
}

#[test]
fn multiclass_model_agrees_with_scikit_learn() {
    let fit = Multiclass::fit(&examples(3, &[]), &EXACT);
    assert_close(
        &fit.model.probabilities(&[0, 3]),
        &[0.454496360, 0.430080911, 0.115422728],
        1e-6,
    );
    assert_close(&[fit.loss], &[111.981050069], 1e-6);
    assert_eq!(fit.model.predict(&[2, 4, 999]), 2);
}

#[test]
fn dual_solver_ends_where_the_gradient_vanishes() {
    let examples = examples(2, &[7, 7]);
    let fit = Binary::default().adapt(
        &examples,
        &FitOptions {
            tolerance: 1e-11,
            ..EXACT
        },
    );
    assert!(fit.converged);
    let model = fit.model;
    let mut gradient: Vec<f64> = model
        .weights
        .iter()
        .chain([&model.bias])
        .map(|w| EXACT.l2 * w)
        .collect();
    for (features, weights) in examples.iter() {
        let error = (weights[0] + weights[1]) * model.probability(features) - weights[1];
        features
            .iter()
            .chain(&[8])
            .for_each(|&id| gradient[id as usize] += error);
    }
    assert_close(&gradient, &[0.0; 9], 1e-3);
}

#[test]
fn identical_rows_are_merged_whatever_their_order() {
    let mut examples = Examples::binary();
    examples.push(&[4, 1], 1, 2.0);
    examples.push(&[], 0, 1.0);
    examples.push(&[1, 4], 0, 0.5);
    examples.push(&[1, 4], 1, 1.0);
    let merged: Vec<_> = examples.iter().collect();
    assert_eq!(merged, [(&[1, 4][..], &[0.5, 3.0][..]), (&[], &[1.0, 0.0])]);
}

#[test]
fn one_class_or_no_examples_give_a_finite_model() {
    let adapt =
        |examples: &Examples, options: &FitOptions| Binary::default().adapt(examples, options);
    for fit in [Binary::fit, adapt] {
        let mut examples = Examples::binary();
        assert_eq!(
            fit(&examples, &FitOptions::default())
                .model
                .probability(&[3]),
            0.5
        );
        examples.push(&[0], 1, 50.0);
        let score = fit(&examples, &FitOptions::default()).model.score(&[0]);
        assert!(score.is_finite() && score > 3.0, "{score}");
    }
}
