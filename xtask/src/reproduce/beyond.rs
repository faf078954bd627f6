//! Part 3: a better model, automatic parses, and the other published feature sets.

use anyhow::Result;
use jonction::experiment::{Comparison, Outcome, PAIR_PENALTIES};
use jonction_features::tree::{Family, FeatureSet};
use jonction_report::{Table, outcome_table};
use rayon::prelude::*;

use super::authors;
use super::findings::{Bound, Findings};
use super::pipeline::Corpus;
use super::study::{self, Study};
use crate::data::Data;

/// The outcomes on one data set, each tested against the first.
fn against_first(
    data_set: String,
    outcomes: &[Outcome],
) -> impl Iterator<Item = (Vec<String>, &Outcome, Option<Comparison>)> {
    outcomes.iter().enumerate().map(move |(index, outcome)| {
        let names = vec![
            if index == 0 {
                data_set.clone()
            } else {
                String::new()
            },
            outcome.features.clone(),
        ];
        (
            names,
            outcome,
            (index > 0).then(|| outcome.against(&outcomes[0])),
        )
    })
}

fn comparison_table(caption: &str, data_sets: &[(String, Vec<Outcome>)]) -> Table {
    let rows = data_sets
        .iter()
        .flat_map(|(name, outcomes)| against_first(name.clone(), outcomes));
    outcome_table(&["Data set", "Features"], rows).caption(caption)
}

/// An outcome as results.json holds it.
fn figures(outcome: &Outcome, against_paper: Option<Comparison>) -> impl serde::Serialize {
    #[derive(serde::Serialize)]
    struct Figures<'a> {
        #[serde(flatten)]
        outcome: &'a Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        against_paper: Option<Comparison>,
    }
    Figures {
        outcome,
        against_paper,
    }
}

pub fn improved_model(studies: &[Study], findings: &mut Findings) -> Result<()> {
    let (mut compared, mut notes) = (Vec::new(), Vec::new());
    for study in studies {
        let (origin, dataset) = (study.origin, &study.dataset);
        let improved = dataset.cross_validate(&dataset.select("paper+pairs")?, &study.folds)?;
        let (scores, test) = (improved.total().scores(), improved.against(study.full()));
        let theirs = Outcome {
            features: "paper".into(),
            ..study.full().clone()
        };
        findings.record(
            &["improved", origin.language],
            figures(&improved, Some(test)),
        );
        findings.headline(format!("Improved, {}", origin.name()), scores);
        if origin.is_papers {
            let floor = if origin.language == "fr" { 95.2 } else { 94.4 };
            findings.check(
                format!("Improved model, {}, accuracy", origin.corpus),
                scores.accuracy,
                Bound::AtLeast(floor),
            );
        }
        compared.push((origin.name(), vec![theirs, improved]));
        let ceiling = 100.0 * dataset.ceiling();
        findings.record(&["ceiling", origin.language], ceiling);
        notes.push(format!("{ceiling:.2}% in {}", origin.name()));
    }
    findings.report.subsection("An improved model").paragraph(format!(
        "What a parent or a sibling says depends on the connective, which a sum of single features cannot express. \
         The improved model adds the conjunction of every two of the six features. Each fold chooses its penalty among \
         {PAIR_PENALTIES:?} by a three-fold cross-validation of its own training rows."
    ));
    let table = comparison_table(
        "The improved model against the paper's, on the same folds",
        &compared,
    );
    findings.report.table(table).paragraph(format!(
        "Identical rows sometimes differ in class, so no model of these six features could pass {}, even on its own training rows.",
        notes.join(" or ")
    ));
    Ok(())
}

pub fn automatic_parses(data: &Data, gold: &Study, findings: &mut Findings) -> Result<()> {
    let dataset = authors::dataset(data, "paper/fdtb-berkely.arff")?;
    let mut compared = Vec::new();
    let names: Vec<&str> = dataset
        .features()
        .iter()
        .map(|column| column.name.as_str())
        .collect();
    let automatic_folds = study::folds(&dataset)?;
    for (key, name, dataset, folds) in [
        ("gold", "FDTB, gold trees", &gold.dataset, &gold.folds),
        (
            "automatic",
            "FDTB, Berkeley parser",
            &dataset,
            &automatic_folds,
        ),
    ] {
        let mut outcome = dataset.cross_validate(&dataset.select(&names.join(","))?, folds)?;
        findings.record(&["parses", key], &outcome);
        outcome.features = "all but SelfCatRightSibling".into();
        compared.push((name.into(), vec![outcome]));
    }
    findings.report.subsection("Automatic parses").paragraph(format!(
        "The authors also published features from the Berkeley parser's trees, which the paper does not use. That file has no \
         right sibling, and {} candidates to the gold file's {}. The rows cannot be paired, so there is no t-test, and \
         the gap may not be due to the parser alone.",
        dataset.candidates(), gold.dataset.candidates()
    ));
    findings
        .report
        .table(comparison_table("Gold against automatic parses", &compared));
    Ok(())
}

pub fn feature_sets<'a>(
    corpora: impl Iterator<Item = &'a Corpus>,
    findings: &mut Findings,
) -> Result<()> {
    let [conn, paper, program, pitler, lin] = Family::ALL.map(FeatureSet::new);
    let sets = [
        paper,
        conn,
        program,
        paper.with_pairs(),
        pitler,
        pitler.with_pairs(),
        lin,
    ];
    let mut compared = Vec::new();
    for corpus in corpora {
        let origin = corpus.origin;
        let outcomes = sets.into_par_iter().map(|set| {
            let dataset = corpus.dataset(FeatureSet::new(set.family))?;
            Ok(dataset
                .cross_validate(&dataset.select(&set.to_string())?, &study::folds(&dataset)?)?)
        });
        let outcomes: Vec<Outcome> = outcomes.collect::<Result<_>>()?;
        for (_, outcome, test) in against_first(origin.name(), &outcomes) {
            let keys = [
                "feature_sets",
                &origin.corpus.to_lowercase(),
                origin.language,
                &outcome.features,
            ];
            findings.record(&keys, figures(outcome, test));
        }
        compared.push((origin.name(), outcomes));
    }
    if compared.is_empty() {
        return Ok(());
    }
    findings.report.subsection("The published feature sets").list([
        "`conn` is the connective alone, `paper` the six features as the text defines them, and `program` the same six as the authors' program computes them.",
        "`pitler` adds the connective's case and whether the right sibling holds a verb phrase or a trace (Pitler and Nenkova, 2009, who also use `+pairs`).",
        "`lin` further adds the neighbouring words and tags, and the path to the root (Lin, Ng and Kan, 2014).",
    ]);
    findings.report.table(comparison_table(
        "Each feature set against the paper's, on the same folds",
        &compared,
    ));
    Ok(())
}
