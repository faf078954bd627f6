//! Part 1: the paper's tables, from the feature files that its authors published.

use anyhow::Result;
use jonction::experiment::Dataset;
use jonction_corpus::arff;
use rayon::prelude::*;

use super::figure;
use super::findings::{Bound, Findings};
use super::published::FEATURES;
use super::study::{self, Origin, Study};
use crate::data::Data;

const FILES: [(Origin, &str); 2] = [
    (Origin::FDTB, "paper/fdtb-gold.arff"),
    (Origin::PDTB, "paper/pdtb.arff"),
];
/// The paper's folds were not seeded, so its scores can only be matched within sampling noise.
const SAMPLING_NOISE: f64 = 0.4;

pub fn dataset(data: &Data, file: &str) -> Result<Dataset> {
    Ok(Dataset::new(arff::read(&data.text(file)?, file)?)?)
}

/// French, then English.
pub fn studies(data: &Data) -> Result<Vec<Study>> {
    data.fetch(&FILES.map(|(_, file)| file))?;
    FILES
        .into_par_iter()
        .map(|(origin, file)| Study::run(origin, dataset(data, file)?, None))
        .collect()
}

pub fn describe(studies: &[Study], findings: &mut Findings) -> Result<()> {
    findings.report.section("The paper's tables").paragraph(
        "The FDTB and the PDTB are licensed, but the authors published the features of every candidate in them. \
         These tables are computed from those files, by stratified ten-fold cross-validation of a maximum-entropy model. \
         **The paper's own figures are in brackets.**",
    );
    study::describe(studies, &[], findings);
    figure::describe(findings)?;
    let disagreements = studies.iter().flat_map(disagreements).chain([
        "The text gives 93.21% and 94.52% for two French rows of Table 7, which prints 94.21% and 94.23%.".into(),
        "The word counts of Table 1 cannot be recovered from the feature files.".into(),
        "The paper's folds were not seeded, so Tables 5 and 7 to 9 can only agree within sampling noise, \
         which is large for a rare connective, and a borderline mark can flip. Its learner is also almost unpenalised, \
         while this one has an L2 penalty of 1.".into(),
        "The files follow the authors' program, not their text: SelfCat is the lowest *phrase* that covers the connective, \
         and Pos says whether the connective is in lower case.".into(),
    ]);
    findings
        .report
        .subsection("Where the paper and its data disagree")
        .list(disagreements);
    studies.iter().for_each(|study| check(study, findings));
    Ok(())
}

fn disagreements(study: &Study) -> Vec<String> {
    let (paper, name) = (study.origin.of_language(), study.origin.name());
    let mut found = Vec::new();
    let bins = study.dataset.frequency_bins();
    if bins != paper.bins {
        let [ours, theirs] =
            [bins, paper.bins].map(|bins| bins.map(|bin| bin.to_string()).join(", "));
        found.push(format!(
            "{name}: Table 2 prints {theirs}, and the file gives {ours}."
        ));
    }
    // The text says that the English rows of zero entropy are always discourse uses.
    let said_always = paper
        .entropies
        .iter()
        .filter(|row| study.origin == Origin::PDTB && row.1 == 0.0);
    for count in said_always
        .filter_map(|row| study.count(row.0))
        .filter(|count| count.uses < count.frequency)
    {
        found.push(format!(
            "{name}: the text says that *{}* always signals a relation. In the file, {} of its {} occurrences do.",
            count.connective, count.uses, count.frequency
        ));
    }
    for (step, pair) in study.ablation.windows(2).enumerate() {
        let test = pair[1].against(&pair[0]);
        if test.is_gain() != paper.ablation[step + 1].1 {
            found.push(format!(
                "{name}: the mark of Table 7 for {} differs. Here the change is {:+.2} points, with p = {:.3}.",
                FEATURES[step + 1], test.difference, test.p
            ));
        }
    }
    found
}

fn check(study: &Study, findings: &mut Findings) {
    let paper = study.origin.of_language();
    let mut near = |table: u8, what: &str, value, target, tolerance| {
        let name = format!("Table {table}, {}, {what}", study.origin.corpus);
        findings.check(name, value, Bound::Near { target, tolerance });
    };
    let entropies = paper
        .entropies
        .iter()
        .map(|row| (3, row.0, row.1, Some(row.2)));
    let causes = paper.causes.iter().map(|row| (4, row.0, row.2, None));
    let rankings = [(8, paper.most_improved), (9, paper.least_accurate)].into_iter();
    let rankings = rankings.flat_map(|(table, rows)| {
        rows.iter()
            .map(move |row| (table, row.connective, row.entropy, Some(row.frequency)))
    });
    for (table, connective, entropy, frequency) in entropies.chain(causes).chain(rankings) {
        let ours = study
            .count(connective)
            .map_or((f64::NAN, 0), |count| (count.entropy, count.frequency));
        near(
            table,
            &format!("entropy of {connective}"),
            ours.0,
            entropy,
            0.005,
        );
        if let Some(frequency) = frequency {
            near(
                table,
                &format!("frequency of {connective}"),
                ours.1 as f64,
                frequency as f64,
                0.0,
            );
        }
    }
    near(
        3,
        "mean entropy",
        study.dataset.mean_entropy(),
        paper.mean_entropy,
        0.005,
    );
    let scores = study.full().total().scores();
    near(
        5,
        "accuracy",
        scores.accuracy,
        paper.scores.accuracy,
        SAMPLING_NOISE,
    );
    near(5, "F1", scores.f1, paper.scores.f1, SAMPLING_NOISE);
    for (index, feature) in FEATURES.into_iter().enumerate() {
        near(6, feature, study.gains[index], paper.gains[index], 0.0005);
    }
    for (index, feature) in FEATURES.into_iter().enumerate() {
        let accuracy = study.ablation[index].total().scores().accuracy;
        near(
            7,
            &format!("up to {feature}"),
            accuracy,
            paper.ablation[index].0,
            SAMPLING_NOISE,
        );
    }
}
