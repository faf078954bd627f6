//! A study to read, on a terminal or as a page: its groups and documents.

use super::{Results, Sample, Study, frequencies};
use crate::plot::{Point, Scatter, Series};
use crate::{Cell, Report, Table};

/// Past this many groups, tables and plots show the total instead of each.
pub(super) const MOST_GROUPS: usize = 8;
/// However few rows are asked for, a table lists this many groups.
pub(super) const LISTED_GROUPS: usize = 50;
/// Past this many documents, a dot for each only makes the page heavy.
const MOST_DOTS: usize = 3000;

impl Results {
    /// The tables and plots, with at most `top` documents or connectives in each table.
    pub fn report(&self, top: usize) -> Report {
        let study = &self.study;
        let mut report = Report::new("Discourse connectives: counts and comparison");
        report.section("Overview");
        let tagged = study.documents.len().saturating_sub(self.labelled);
        match (self.labelled, tagged) {
            (0, _) => &mut report,
            (_, 0) => report.paragraph("These counts come from the corpus's own labels."),
            (labelled, _) => report.paragraph(format!(
                "The counts of {labelled} of the documents come from their own labels; the rest were tagged."
            )),
        };
        overview(study, top, &mut report);
        if study.total.connectives() > 0 {
            frequencies::describe(study, top, &mut report);
        }
        if let Some(comparison) = &self.comparison {
            comparison.describe(study, top, &mut report);
        }
        if let Some(ambiguity) = &self.ambiguity {
            ambiguity.describe(top, &mut report);
        }
        report
    }
}

/// The caption of a table that may have been cut short.
pub(super) fn caption(title: &str, top: usize, all: usize) -> String {
    if top < all {
        format!("{title} (first {top} of {all})")
    } else {
        title.to_owned()
    }
}

fn overview(study: &Study, top: usize, report: &mut Report) {
    const COLUMNS: [&str; 5] = ["Words", "Connectives", "Per 1,000", "Distinct", "Variety"];
    let figures = |sample: &Sample| {
        [
            sample.words.into(),
            sample.connectives().into(),
            Cell::number(sample.density(), 1),
            sample.distinct.into(),
            Cell::number(sample.variety.unwrap_or(f64::NAN), 3),
        ]
    };
    let several = study.groups.len() > 1;
    if study.documents.len() > 1 {
        let top = top.max(LISTED_GROUPS);
        let title = caption("Groups", top, study.groups.len());
        let mut table =
            Table::new(["Group", "Documents"].into_iter().chain(COLUMNS)).caption(title);
        for group in study
            .groups
            .iter()
            .take(top)
            .chain(several.then_some(&study.total))
        {
            table.row(
                [Cell::from(&group.name), group.documents.into()]
                    .into_iter()
                    .chain(figures(group)),
            );
        }
        report.table(table);
    }
    if (3..=MOST_DOTS).contains(&study.documents.len()) {
        report.figure(
            densities(study).figure("Connectives per 1,000 words: a dot for each document"),
        );
    }
    let columns = ["Document"]
        .into_iter()
        .chain(several.then_some("Group"))
        .chain(COLUMNS);
    let mut table = Table::new(columns).caption(caption("Documents", top, study.documents.len()));
    for document in study.documents.iter().take(top) {
        let group = several.then(|| study.group_of(document).into());
        table.row(
            [Cell::from(&document.name)]
                .into_iter()
                .chain(group)
                .chain(figures(document)),
        );
    }
    report.table(table);
}

/// The groups to show side by side, or else the total.
pub(super) fn shown(study: &Study) -> &[Sample] {
    match study.groups.len() {
        2..=MOST_GROUPS => &study.groups,
        _ => std::slice::from_ref(&study.total),
    }
}

fn densities(study: &Study) -> Scatter {
    let groups = shown(study);
    let points = |group: &Sample| {
        let members = study
            .documents
            .iter()
            .filter(|d| groups.len() == 1 || d.group == group.group);
        Series::new(
            &group.name,
            members.map(|document| Point {
                x: document.words as f64,
                y: document.density(),
                label: match study.documents.len() {
                    ..=60 => jonction::corpus::file_stem(&document.name).to_owned(),
                    _ => String::new(),
                },
            }),
        )
    };
    Scatter {
        x_axis: "Words in the document".into(),
        y_axis: "Connectives per 1,000 words".into(),
        log_x: true,
        series: groups.iter().map(points).collect(),
    }
}
