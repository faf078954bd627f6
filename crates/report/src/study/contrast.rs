//! A study to read: how two groups differ.

use super::overview::caption;
use super::{Comparison, Difference, Level, Study};
use crate::plot::{Point, Scatter, Series};
use crate::{Cell, Report, Table, escape_markdown};

/// The adjusted p-value below which a difference is marked.
const SIGNIFICANT: f64 = 0.05;

impl Comparison {
    pub(super) fn describe(&self, study: &Study, top: usize, report: &mut Report) {
        let [a, b] = self.groups.each_ref().map(|name| escape_markdown(name));
        report.section(format!("{} against {}", self.groups[0], self.groups[1]));
        if self.differences.is_empty() {
            report.paragraph("Neither group has a connective.");
            return;
        }
        report.paragraph(format!(
            "Rates are per 1,000 words. G², the log-likelihood, ranks the rows. A log ratio of 1 is twice as \
             frequent in {a}, and -1 twice as frequent in {b}."
        ));
        report.paragraph(match self.differences[0].welch {
            Some(_) => "Hedges' g and Welch's t compare the documents' rates. p is adjusted by Holm's method \
                        within each level, and \\* marks p < 0.05.",
            None => "There is no t-test: it needs two documents in each group.",
        });

        let coarse = [Level::Total, Level::Sense1]
            .into_iter()
            .flat_map(|level| self.at(level));
        report.table(
            self.table("Class", coarse)
                .caption("All connectives, and classes of sense"),
        );
        if study.at(Level::Connective).count() > 2 {
            report.figure(
                self.plot()
                    .figure("Each connective's frequency, and its lean to one group"),
            );
        }
        for (heading, title, rows) in [
            (
                "Category",
                "Categories that differ most",
                self.at(Level::Category).collect(),
            ),
            ("Sense", "Senses that differ most", self.senses()),
            (
                "Connective",
                "Connectives that differ most",
                self.at(Level::Connective).collect(),
            ),
        ] {
            if !rows.is_empty() {
                let title = caption(title, top, rows.len());
                report.table(
                    self.table(heading, rows.into_iter().take(top))
                        .caption(title),
                );
            }
        }
    }

    /// The second and third levels together, without the rows that only repeat the level above.
    fn senses(&self) -> Vec<&Difference> {
        let repeats = |row: &Difference| {
            self.at(Level::Sense2).any(|parent| {
                row.item.name.starts_with(&parent.item.name) && row.count == parent.count
            })
        };
        let second = self
            .at(Level::Sense2)
            .filter(|row| row.item.name.contains('.'));
        let third = self
            .at(Level::Sense3)
            .filter(|row| !repeats(row) && row.item.name.matches('.').count() == 2);
        let mut senses: Vec<_> = second.chain(third).collect();
        senses.sort_by(|a, b| b.log_likelihood.total_cmp(&a.log_likelihood));
        senses
    }

    fn table<'a>(&self, heading: &str, rows: impl Iterator<Item = &'a Difference>) -> Table {
        let [a, b] = &self.groups;
        let mut table = Table::new([heading, a, b, "G²", "Log ratio"]);
        if self.differences[0].welch.is_some() {
            table = Table::new([heading, a, b, "G²", "Log ratio", "g", "t", "p", ""]);
        }
        for row in rows {
            let pooled = [
                Cell::from(&row.item.name),
                Cell::number(row.per_1000_words[0], 2),
                Cell::number(row.per_1000_words[1], 2),
                Cell::number(row.log_likelihood, 1),
                Cell::number(row.log_ratio, 2),
            ];
            let tested = row.welch.zip(row.adjusted_p).map(|(welch, p)| {
                [
                    Cell::number(row.hedges_g.unwrap_or(f64::NAN), 2),
                    Cell::number(welch.t, 2),
                    Cell::p_value(p),
                    if p < SIGNIFICANT { "*" } else { "" }.into(),
                ]
            });
            table.row(pooled.into_iter().chain(tested.into_iter().flatten()));
        }
        table
    }

    fn plot(&self) -> Scatter {
        let [a, b] = &self.groups;
        let mut series = [
            format!("More in {a}"),
            format!("More in {b}"),
            "Not significant".into(),
        ]
        .map(|name| Series::new(name, []));
        series[2].muted = true;
        for (rank, row) in self.at(Level::Connective).enumerate() {
            let side = match row.adjusted_p {
                Some(p) if p >= SIGNIFICANT => 2,
                _ => usize::from(row.per_1000_words[0] < row.per_1000_words[1]),
            };
            let label = if rank < 40 {
                row.item.name.clone()
            } else {
                String::new()
            };
            let x = (row.count[0] + row.count[1]) as f64;
            series[side].values.push(Point {
                x,
                y: row.log_ratio,
                label,
            });
        }
        Scatter {
            x_axis: "Uses in both groups".into(),
            y_axis: "Log ratio".into(),
            log_x: true,
            series: series
                .into_iter()
                .take(if self.differences[0].welch.is_some() {
                    3
                } else {
                    2
                })
                .collect(),
        }
    }
}
