//! Tables 1 to 4: what the data sets hold.

use jonction::experiment::ConnectiveCount;
use jonction_report::plot::{Point, Scatter, Series};
use jonction_report::{Cell, Table};
use serde_json::json;

use super::findings::beside;
use super::study::{Study, Tables};

pub fn describe(tables: &mut Tables) {
    tables.findings.report.subsection("The data sets");
    sizes(tables);
    frequencies(tables);
    tables
        .findings
        .report
        .subsection("How ambiguous the connectives are");
    for study in tables.studies {
        entropies(tables, study);
    }
    entropy_plot(tables);
    causes(tables);
}

fn sizes(tables: &mut Tables) {
    let mut table = Table::new([
        "Data set",
        "Positive examples",
        "Negative examples",
        "Words",
    ])
    .caption("Table 1. Size of the data sets");
    for study in tables.studies {
        let positive = study.dataset.uses();
        let negative = study.dataset.candidates() - positive;
        let sizes = [Some(positive), Some(negative), study.words]
            .into_iter()
            .enumerate();
        let cells = sizes.map(|(index, size)| {
            let ours = size.map_or("unknown".into(), |size| size.to_string());
            let paper = study
                .origin
                .paper()
                .map(|paper| format!(" ({}K)", paper.sizes[index]));
            Cell::figure(ours + &paper.unwrap_or_default())
        });
        table.row([study.origin.name().into()].into_iter().chain(cells));
        tables.record(
            "table1",
            study,
            json!({ "positive": positive, "negative": negative, "words": study.words }),
        );
    }
    tables.findings.report.table(table);
}

fn frequencies(tables: &mut Tables) {
    let columns = [
        "Data set",
        "f = 1",
        "%",
        "1 < f < 10",
        "%",
        "f ≥ 10",
        "%",
        "Total",
    ];
    let mut table = Table::new(columns).caption("Table 2. Number of connectives by frequency");
    for study in tables.studies {
        let (bins, total) = (study.dataset.frequency_bins(), study.counts.len());
        let paper = study.origin.paper();
        let mut cells = vec![study.origin.name().into()];
        for (bin, count) in bins.map(|count| count as f64).into_iter().enumerate() {
            cells.push(beside(count, 0, paper.map(|paper| paper.bins[bin])));
            cells.push(beside(
                100.0 * count / total as f64,
                0,
                paper.map(|paper| paper.shares[bin]),
            ));
        }
        cells.push(beside(
            total as f64,
            0,
            paper.map(|paper| paper.bins.iter().sum::<usize>()),
        ));
        table.row(cells);
        tables.record("table2", study, json!({ "once": bins[0], "under_ten": bins[1], "ten_or_more": bins[2], "total": total }));
    }
    tables.findings.report.table(table);
}

fn entropies(tables: &mut Tables, study: &Study) {
    let threshold = study.threshold();
    let mut ranked: Vec<_> = study
        .counts
        .iter()
        .filter(|count| count.frequency >= threshold)
        .collect();
    ranked.sort_by_key(|count| std::cmp::Reverse(count.frequency));
    let mut least = ranked.clone();
    ranked.sort_by(|a, b| b.entropy.total_cmp(&a.entropy));
    least.sort_by(|a, b| a.entropy.total_cmp(&b.entropy));
    let (most, least) = (&ranked[..ranked.len().min(3)], &least[..least.len().min(3)]);
    let printed = study
        .origin
        .paper()
        .map_or(&[][..], |paper| &paper.entropies);
    let others = printed.iter().filter_map(|row| study.count(row.0));
    let others: Vec<_> = others
        .filter(|count| !most.contains(count) && !least.contains(count))
        .collect();

    let caption = format!(
        "Table 3. Entropy in {}, among connectives that occur {threshold} times or more",
        study.origin.name()
    );
    let mut table =
        Table::new(["", "Connective", "Entropy", "Frequency", "Discourse uses"]).caption(caption);
    for (group, counts) in [
        ("Most ambiguous", most),
        ("Least ambiguous", least),
        ("Also in the paper", &others),
    ] {
        for (index, count) in counts.iter().enumerate() {
            let paper = printed.iter().find(|row| row.0 == count.connective);
            table.row([
                if index == 0 { group } else { "" }.into(),
                count.connective.as_str().into(),
                beside(count.entropy, 2, paper.map(|row| format!("{:.2}", row.1))),
                beside(count.frequency as f64, 0, paper.map(|row| row.2)),
                count.uses.into(),
            ]);
        }
    }
    let mean = study.dataset.mean_entropy();
    table.row([
        "Weighted mean".into(),
        "all".into(),
        beside(
            mean,
            3,
            study.origin.paper().map(|paper| paper.mean_entropy),
        ),
    ]);
    tables.findings.report.table(table);
    tables.record("table3", study, json!({ "mean_entropy": mean, "most_ambiguous": most, "least_ambiguous": least, "connectives": study.counts }));
}

fn entropy_plot(tables: &mut Tables) {
    let series = tables.studies.iter().map(|study| {
        let mut counts: Vec<_> = study.counts.iter().collect();
        counts.sort_by_key(|count| std::cmp::Reverse(count.frequency));
        let point = |(rank, count): (usize, &ConnectiveCount)| Point {
            x: count.frequency as f64,
            y: count.entropy,
            label: if rank < 15 {
                count.connective.clone()
            } else {
                String::new()
            },
        };
        Series::new(
            study.origin.name(),
            counts.into_iter().enumerate().map(point),
        )
    });
    let plot = Scatter {
        x_axis: "Frequency".into(),
        y_axis: "Entropy (bits)".into(),
        log_x: true,
        series: series.collect(),
    };
    tables
        .findings
        .report
        .figure(plot.figure("Entropy against frequency, one point per connective"));
}

fn causes(tables: &mut Tables) {
    let mut table = Table::new(["Data set", "Connective", "Translations", "Entropy"])
        .caption("Table 4. Entropy of connectives that signal a cause");
    for study in tables.studies {
        let causes = study.origin.of_language().causes;
        for (connective, translations, printed) in causes {
            let printed = study.origin.is_papers.then(|| format!("{printed:.2}"));
            let entropy = study
                .count(connective)
                .map_or(Cell::figure("absent"), |count| {
                    beside(count.entropy, 2, printed)
                });
            table.row([
                study.origin.name().into(),
                connective.into(),
                translations.into(),
                entropy,
            ]);
        }
        let counts: Vec<_> = causes
            .iter()
            .filter_map(|cause| study.count(cause.0))
            .collect();
        tables.record("table4", study, counts);
    }
    tables.findings.report.table(table);
}
