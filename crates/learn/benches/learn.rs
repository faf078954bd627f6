//! Training and cross-validation on generated rows.
#![allow(missing_docs)]

use criterion::{Criterion, criterion_group, criterion_main};
use jonction_learn::{Binary, Envelope, Examples, FitOptions, Folds, Multiclass, Sample};
use rand::{RngExt, SeedableRng};

/// Rows of `width` attributes with Zipfian values, and a noisy class that depends on the first few.
fn generate(count: usize, width: u32, values: u32, classes: u32) -> Vec<(Vec<u32>, usize)> {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let row = |_| {
        let mut value = || f64::from(values).powf(random.random::<f64>().powi(2)) as u32 - 1;
        let features: Vec<u32> = (0..width)
            .map(|attribute| value() * width + attribute)
            .collect();
        let signal: u32 = features.iter().take(4).map(|id| id / width % classes).sum();
        let class = (signal / 2 + u32::from(random.random_bool(0.05))).min(classes - 1);
        (features, class as usize)
    };
    (0..count).map(row).collect()
}

fn examples(count: usize, width: u32, values: u32, classes: u32) -> Examples {
    let mut examples = Examples::new(classes as usize);
    for (features, class) in generate(count, width, values, classes) {
        examples.push(&features, class, 1.0);
    }
    examples
}

fn learn(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("learn");
    group.sample_size(10);

    let rows = generate(50_000, 6, 12, 2);
    let mut sample = Sample::default();
    rows.iter()
        .for_each(|(features, class)| sample.push(features, *class == 1));
    let classes: Vec<usize> = rows.iter().map(|row| row.1).collect();
    let folds = Folds::stratified(&classes, 10, 0).unwrap();
    group.bench_function("ten folds, 50,000 short rows", |b| {
        b.iter(|| sample.cross_validate(&folds, &[1.0]))
    });

    let long = examples(20_000, 100, 2_000, 2);
    let rough = FitOptions {
        tolerance: 1e-3,
        ..FitOptions::with_l2(10.0)
    };
    group.bench_function("Newton, 20,000 long rows", |b| {
        b.iter(|| Binary::fit(&long, &rough))
    });
    group.bench_function("dual, 20,000 long rows", |b| {
        b.iter(|| Binary::default().adapt(&long, &rough))
    });

    let several = examples(5_000, 10, 100, 8);
    group.bench_function("eight classes, 5,000 rows", |b| {
        b.iter(|| Multiclass::fit(&several, &rough))
    });

    let file = Envelope::new(b"BENCH", 1);
    let bytes = file
        .save(&Binary::default().adapt(&long, &rough).model)
        .unwrap();
    group.bench_function("load 200,000 weights", |b| {
        b.iter(|| file.load::<Binary>(&bytes))
    });
}

criterion_group!(benches, learn);
criterion_main!(benches);
