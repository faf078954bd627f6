//! Tables 5 to 9: how well the classifier does.

use jonction::experiment::ConnectiveResult;
use jonction_report::plot::{Bars, Lines, Series};
use jonction_report::{Cell, Table};
use serde_json::json;

use super::findings::{beside, score_cells};
use super::published::{FEATURES, Row};
use super::study::{Study, Tables};

/// The rows of a ranking of connectives.
const TOP: usize = 5;

pub fn describe(tables: &mut Tables) {
    tables
        .findings
        .report
        .subsection("The classifier and its features");
    overall(tables);
    gains(tables);
    tables.findings.report.paragraph(
        "⇑ marks an increase in accuracy with p < 0.05 in a paired t-test over the ten folds, and ⊘ its absence. \
         The corrected p allows for the overlap of the training sets (Nadeau and Bengio).",
    );
    ablation(tables);
    tables
        .findings
        .report
        .subsection("Connective by connective");
    tables
        .findings
        .report
        .paragraph("The baseline sees only the connective, and is cross-validated too.");
    for study in tables.studies {
        rankings(tables, study);
    }
}

fn mark(significant: bool, paper: Option<bool>) -> Cell {
    let sign = |significant| if significant { "⇑" } else { "⊘" };
    let paper = paper.map(|paper| format!(" ({})", sign(paper)));
    format!("{}{}", sign(significant), paper.unwrap_or_default()).into()
}

fn overall(tables: &mut Tables) {
    let mut table = Table::new(["Data set", "Precision", "Recall", "F1", "Accuracy"])
        .caption("Table 5. Overall performance, in percent");
    for study in tables.studies {
        let scores = study.full().total().scores();
        let cells = score_cells(scores, study.origin.paper().map(|paper| paper.scores));
        table.row([study.origin.name().into()].into_iter().chain(cells));
        tables.record("table5", study, scores);
        let source = if study.words.is_some() {
            "from trees"
        } else {
            "authors' file"
        };
        tables.findings.headline(
            format!("Table 5, {}, {source}", study.origin.name()),
            scores,
        );
    }
    tables.findings.report.table(table);
}

fn gains(tables: &mut Tables) {
    let studies = tables.studies;
    let names = studies.iter().map(|study| study.origin.name());
    let mut table = Table::new(["Feature".to_owned()].into_iter().chain(names))
        .caption("Table 6. Information gain of each feature, in bits");
    for (index, feature) in FEATURES.into_iter().enumerate() {
        let cell = |study: &Study| {
            beside(
                study.gains[index],
                3,
                study
                    .origin
                    .paper()
                    .map(|paper| format!("{:.3}", paper.gains[index])),
            )
        };
        table.row([feature.into()].into_iter().chain(studies.iter().map(cell)));
    }
    for study in studies {
        let named: std::collections::BTreeMap<_, _> =
            FEATURES.into_iter().zip(study.gains).collect();
        tables.record("table6", study, named);
    }
    let plot = Bars {
        axis: "Information gain (bits)".into(),
        categories: FEATURES.map(String::from).into(),
        series: studies
            .iter()
            .map(|study| Series::new(study.origin.name(), study.gains))
            .collect(),
        decimals: 3,
    };
    tables
        .findings
        .report
        .table(table)
        .figure(plot.figure("Information gain"));
}

fn ablation(tables: &mut Tables) {
    let steps: Vec<String> = FEATURES
        .iter()
        .enumerate()
        .map(|(step, name)| {
            if step == 0 {
                name.to_string()
            } else {
                format!("+ {name}")
            }
        })
        .collect();
    let mut series = Vec::new();
    for study in tables.studies {
        let caption = format!(
            "Table 7. Accuracy in {} as features are added",
            study.origin.name()
        );
        let mut table =
            Table::new(["Features", "Accuracy", "Increase", "p", "Corrected p"]).caption(caption);
        let (mut rows, mut accuracies) = (Vec::new(), Vec::new());
        for (step, outcome) in study.ablation.iter().enumerate() {
            let accuracy = outcome.total().scores().accuracy;
            let paper = study.origin.paper().map(|paper| paper.ablation[step]);
            let comparison = step
                .checked_sub(1)
                .map(|previous| outcome.against(&study.ablation[previous]));
            let mut cells = vec![
                (&steps[step]).into(),
                beside(accuracy, 2, paper.map(|paper| format!("{:.2}", paper.0))),
            ];
            if let Some(test) = comparison {
                cells.extend([
                    mark(test.is_gain(), paper.map(|paper| paper.1)),
                    Cell::p_value(test.p),
                    Cell::p_value(test.corrected_p),
                ]);
            }
            table.row(cells);
            rows.push(json!({ "features": FEATURES[..=step], "accuracy": accuracy, "against_previous": comparison }));
            accuracies.push(accuracy);
        }
        tables.findings.report.table(table);
        tables.record("table7", study, rows);
        series.push(Series::new(study.origin.name(), accuracies));
    }
    let steps = steps.iter().map(|step| {
        step.replace("SelfCatL", "L")
            .replace("SelfCatR", "R")
            .replace("SelfCatP", "P")
    });
    let plot = Lines {
        x_axis: "Features".into(),
        y_axis: "Accuracy (%)".into(),
        steps: steps.collect(),
        series,
    };
    tables
        .findings
        .report
        .figure(plot.figure("Accuracy as features are added"));
}

fn rankings(tables: &mut Tables, study: &Study) {
    let threshold = study.threshold();
    let mut hardest: Vec<_> = study
        .connectives
        .iter()
        .filter(|row| row.frequency >= threshold)
        .collect();
    let mut improved: Vec<_> = hardest
        .iter()
        .copied()
        .filter(|row| row.comparison.is_gain())
        .collect();
    improved.sort_by(|a, b| b.comparison.difference.total_cmp(&a.comparison.difference));
    hardest.sort_by(|a, b| a.accuracy.total_cmp(&b.accuracy));
    let paper = study.origin.paper();
    let rankings = [
        (
            8,
            "Greatest significant gains",
            improved,
            paper.map(|paper| paper.most_improved),
        ),
        (
            9,
            "Lowest accuracy",
            hardest,
            paper.map(|paper| paper.least_accurate),
        ),
    ];
    for (number, title, ranked, printed) in rankings {
        let (top, printed) = (
            &ranked[..ranked.len().min(TOP)],
            printed.unwrap_or_default(),
        );
        let ours = |row: &Row| {
            study
                .connectives
                .iter()
                .find(|ours| ours.connective == row.connective)
        };
        let papers_rows: Vec<_> = printed.iter().filter_map(ours).collect();
        let caption = format!(
            "Table {number}. {title} in {}, among connectives that occur {threshold} times or more",
            study.origin.name()
        );
        let columns = [
            "Rank",
            "Connective",
            "Frequency",
            "Entropy",
            "Baseline",
            "Accuracy",
            "Difference",
            "Increase",
        ];
        let mut table = Table::new(columns).caption(caption);
        for &result in top
            .iter()
            .chain(papers_rows.iter().filter(|row| !top.contains(row)))
        {
            let rank = ranked.iter().position(|&other| other == result);
            let paper = printed
                .iter()
                .find(|row| row.connective == result.connective);
            table.row(connective_cells(rank, result, paper));
        }
        if table.is_empty() {
            table.row([Cell::default(), "none".into()]);
        }
        tables.findings.report.table(table);
        tables.record(
            &format!("table{number}"),
            study,
            json!({ "ranking": top, "rows_of_the_paper": papers_rows }),
        );
    }
}

fn connective_cells(
    rank: Option<usize>,
    ours: &ConnectiveResult,
    paper: Option<&Row>,
) -> [Cell; 8] {
    let figure =
        |value, of: fn(&Row) -> f64| beside(value, 2, paper.map(|row| format!("{:.2}", of(row))));
    [
        rank.map_or(Cell::figure("–"), |rank| (rank + 1).into()),
        ours.connective.as_str().into(),
        beside(ours.frequency as f64, 0, paper.map(|row| row.frequency)),
        figure(ours.entropy, |row| row.entropy),
        figure(ours.baseline, |row| row.baseline),
        figure(ours.accuracy, |row| row.accuracy),
        figure(ours.comparison.difference, |row| row.difference),
        mark(ours.comparison.is_gain(), paper.map(|row| row.significant)),
    ]
}
