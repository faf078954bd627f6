//! A study to read: the counts of categories, senses and connectives.

use super::overview::{LISTED_GROUPS, MOST_GROUPS, caption, shown};
use super::{Item, Level, Sample, Study};
use crate::plot::{Bars, Series};
use crate::{Cell, Report, Table};

pub(super) fn describe(study: &Study, top: usize, report: &mut Report) {
    let named = |level| -> Vec<(usize, String)> {
        study
            .at(level)
            .map(|(index, item)| (index, item.name.clone()))
            .collect()
    };
    let categories = named(Level::Category);
    if !categories.is_empty() {
        report
            .section("Categories")
            .figure(bars(study, &categories).figure("The study's categories"));
        report.table(counts(study, "Category", &categories));
        by_group(study, &categories, top, report);
    }
    let classes = named(Level::Sense1);
    if !classes.is_empty() {
        report
            .section("Senses")
            .figure(bars(study, &classes).figure("Classes of sense"));
        report.table(counts(study, "Sense", &hierarchy(study)));
        by_group(study, &classes, top, report);
    }
    let mut connectives = named(Level::Connective);
    let title = caption("By frequency", top, connectives.len());
    let plot = bars(study, &connectives[..connectives.len().min(15)]);
    connectives.truncate(top);
    report
        .section("Connectives")
        .figure(plot.figure("The most frequent connectives"));
    report.table(counts(study, "Connective", &connectives).caption(title));
}

/// The senses of all levels, each under its parent.
fn hierarchy(study: &Study) -> Vec<(usize, String)> {
    let below = |level, parent: &Item| {
        let prefix = format!("{}.", parent.name);
        study
            .at(level)
            .filter_map(move |(index, item)| Some((index, item, item.name.strip_prefix(&prefix)?)))
    };
    let mut rows = Vec::new();
    for (index, class) in study.at(Level::Sense1) {
        rows.push((index, class.name.clone()));
        for (index, kind, name) in below(Level::Sense2, class) {
            rows.push((index, format!("  {name}")));
            rows.extend(
                below(Level::Sense3, kind).map(|(index, _, name)| (index, format!("    {name}"))),
            );
        }
    }
    rows
}

fn counts(study: &Study, heading: &str, rows: &[(usize, String)]) -> Table {
    let groups = shown(study);
    let columns = groups.iter().flat_map(|group| {
        [
            if groups.len() > 1 {
                group.name.as_str()
            } else {
                "Count"
            },
            "Per 1,000",
        ]
    });
    let mut table = Table::new([heading].into_iter().chain(columns));
    for (item, name) in rows {
        let figures = |group: &Sample| {
            [
                group.count(*item).into(),
                Cell::number(group.per_1000_words(*item), 2),
            ]
        };
        table.row(
            [name.into()]
                .into_iter()
                .chain(groups.iter().flat_map(figures)),
        );
    }
    table
}

/// Groups that are too many to stand side by side get a row each.
fn by_group(study: &Study, columns: &[(usize, String)], top: usize, report: &mut Report) {
    if study.groups.len() <= MOST_GROUPS {
        return;
    }
    let top = top.max(LISTED_GROUPS);
    let names = columns.iter().map(|(_, name)| name.as_str());
    let title = caption("Per 1,000 words, by group", top, study.groups.len());
    let mut table = Table::new(["Group"].into_iter().chain(names)).caption(title);
    for group in study.groups.iter().take(top) {
        let rates = columns
            .iter()
            .map(|&(item, _)| Cell::number(group.per_1000_words(item), 2));
        table.row([Cell::from(&group.name)].into_iter().chain(rates));
    }
    report.table(table);
}

fn bars(study: &Study, rows: &[(usize, String)]) -> Bars {
    let rates = |group: &Sample| {
        Series::new(
            &group.name,
            rows.iter().map(|row| group.per_1000_words(row.0)),
        )
    };
    Bars {
        axis: "Per 1,000 words".into(),
        categories: rows.iter().map(|row| row.1.clone()).collect(),
        series: shown(study).iter().map(rates).collect(),
        decimals: 2,
    }
}
