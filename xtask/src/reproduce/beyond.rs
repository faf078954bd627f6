//! Part 3: a better model, automatic parses, and the other published feature sets.

use anyhow::Result;
use jonction::experiment::{Comparison, Outcome, PAIR_PENALTIES};
use jonction_features::tree::{Family, FeatureSet};
use jonction_report::{Cell, Table};
use rayon::prelude::*;

use super::authors;
use super::findings::{Bound, Findings, score_cells};
use super::pipeline::Corpus;
use super::study::{self, Study};
use crate::data::Data;

const COLUMNS: [&str; 9] = [
    "Data set",
    "Features",
    "Precision",
    "Recall",
    "F1",
    "Accuracy",
    "Gain",
    "p",
    "Corrected p",
];

fn cells(data_set: &str, outcome: &Outcome, comparison: Option<Comparison>) -> Vec<Cell> {
    let mut cells = vec![data_set.into(), outcome.features.as_str().into()];
    cells.extend(score_cells(outcome.total().scores(), None));
    if let Some(test) = comparison {
        cells.extend([
            Cell::number(test.difference, 2),
            Cell::p_value(test.p),
            Cell::p_value(test.corrected_p),
        ]);
    }
    cells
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
    let mut table =
        Table::new(COLUMNS).caption("The improved model against the paper's, on the same folds");
    let mut notes = Vec::new();
    for study in studies {
        let (origin, dataset) = (study.origin, &study.dataset);
        let improved = dataset.cross_validate(&dataset.select("paper+pairs")?, &study.folds)?;
        let (scores, test) = (improved.total().scores(), improved.against(study.full()));
        let theirs = Outcome {
            features: "paper".into(),
            ..study.full().clone()
        };
        table
            .row(cells(&origin.name(), &theirs, None))
            .row(cells("", &improved, Some(test)));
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
        let ceiling = 100.0 * dataset.ceiling();
        findings.record(&["ceiling", origin.language], ceiling);
        notes.push(format!("{ceiling:.2}% in {}", origin.name()));
    }
    findings.report.subsection("An improved model").paragraph(format!(
        "What a parent or a sibling says depends on the connective, which a sum of single features cannot express. \
         The improved model adds the conjunction of every two of the six features. Each fold chooses its penalty among \
         {PAIR_PENALTIES:?} by a three-fold cross-validation of its own training rows."
    ));
    findings.report.table(table).paragraph(format!(
        "Identical rows sometimes differ in class, so no model of these six features could pass {}, even on its own training rows.",
        notes.join(" or ")
    ));
    Ok(())
}

pub fn automatic_parses(data: &Data, gold: &Study, findings: &mut Findings) -> Result<()> {
    let dataset = authors::dataset(data, "paper/fdtb-berkely.arff")?;
    let mut table = Table::new(&COLUMNS[..6])
        .caption("Gold against automatic parses, without SelfCatRightSibling");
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
        outcome.features = names.len().to_string();
        table.row(cells(name, &outcome, None));
    }
    findings.report.subsection("Automatic parses").paragraph(format!(
        "The authors also published features from the Berkeley parser's trees, which the paper does not use. That file has no \
         right sibling, and {} candidates to the gold file's {}. The rows cannot be paired, so there is no t-test, and \
         the gap is not due to the parser alone.",
        dataset.candidates(), gold.dataset.candidates()
    ));
    findings.report.table(table);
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
    let mut table =
        Table::new(COLUMNS).caption("Each feature set against the paper's, on the same folds");
    for corpus in corpora {
        let origin = corpus.origin;
        let outcomes = sets.into_par_iter().map(|set| {
            let dataset = corpus.dataset(FeatureSet::new(set.family))?;
            Ok(dataset
                .cross_validate(&dataset.select(&set.to_string())?, &study::folds(&dataset)?)?)
        });
        let outcomes: Vec<Outcome> = outcomes.collect::<Result<_>>()?;
        for (index, outcome) in outcomes.iter().enumerate() {
            let test = (index > 0).then(|| outcome.against(&outcomes[0]));
            table.row(cells(
                &if index == 0 {
                    origin.name()
                } else {
                    String::new()
                },
                outcome,
                test,
            ));
            findings.record(
                &[
                    "feature_sets",
                    &origin.corpus.to_lowercase(),
                    origin.language,
                    &outcome.features,
                ],
                figures(outcome, test),
            );
        }
    }
    findings.report.subsection("The published feature sets").list([
        "`conn` is the connective alone, `paper` the six features as the text defines them, and `program` the same six as the authors' program computes them.",
        "`pitler` adds the connective's case and whether the right sibling holds a verb phrase or a trace (Pitler and Nenkova, 2009, who also use `+pairs`).",
        "`lin` further adds the neighbouring words and tags, and the path to the root (Lin, Ng and Kan, 2014).",
    ]);
    findings.report.table(table);
    Ok(())
}
