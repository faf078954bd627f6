//! How often each connective of a labelled corpus is one, and how often a look-alike.

use jonction::experiment::{ConnectiveCount, Dataset};
use serde::Serialize;

use super::overview::caption;
use crate::plot::{Point, Scatter, Series};
use crate::{Cell, Report, Table};

/// The paper's frequency and entropy tables.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Ambiguity {
    /// How many connectives occur once, two to nine times, and ten times or more.
    pub frequency_bins: [usize; 3],
    /// The connectives' mean entropy, weighted by frequency.
    pub mean_entropy: f64,
    /// From the most ambiguous, then from the most frequent.
    pub connectives: Vec<ConnectiveCount>,
}

impl From<&Dataset> for Ambiguity {
    fn from(dataset: &Dataset) -> Self {
        let mut connectives = dataset.connectives();
        connectives.sort_by(|a, b| {
            b.entropy
                .total_cmp(&a.entropy)
                .then(b.frequency.cmp(&a.frequency))
        });
        Self {
            frequency_bins: dataset.frequency_bins(),
            mean_entropy: dataset.mean_entropy(),
            connectives,
        }
    }
}

impl Ambiguity {
    pub(super) fn tidy(&self) -> Table {
        table(
            ["connective", "frequency", "uses", "entropy"],
            self.connectives.iter(),
            4,
        )
    }

    pub(super) fn describe(&self, top: usize, report: &mut Report) {
        report.section("Frequency and entropy").paragraph(format!(
            "Frequency counts every occurrence of a connective's words, and uses those that are labelled. \
             Entropy is 0 when they always or never are, and 1 when half are. Its mean, weighted by \
             frequency, is {:.2}.",
            self.mean_entropy
        ));
        let mut bins =
            Table::new(["Frequency", "Connectives", "%"]).caption("Connectives by frequency");
        let all = self.connectives.len();
        let counts = self.frequency_bins.into_iter().chain([all]);
        for (bin, count) in ["1", "2 to 9", "10 or more", "all"].into_iter().zip(counts) {
            bins.row([
                bin.into(),
                count.into(),
                Cell::number(100.0 * count as f64 / all as f64, 0),
            ]);
        }
        report
            .table(bins)
            .figure(self.plot().figure("Entropy against frequency"));

        // The entropy of a rare connective says little, so the rankings leave it out if they can.
        let (least, which) = if self.frequency_bins[2] > 0 {
            (10, ", from a frequency of 10")
        } else {
            (0, "")
        };
        let mut ranked: Vec<_> = self
            .connectives
            .iter()
            .filter(|count| count.frequency >= least)
            .collect();
        let columns = ["Connective", "Frequency", "Uses", "Entropy"];
        let title = caption(&format!("Most ambiguous{which}"), top, ranked.len());
        report.table(table(columns, ranked.iter().copied().take(top), 2).caption(title));
        if ranked.len() > top {
            ranked.sort_by(|a, b| a.entropy.total_cmp(&b.entropy));
            let title = caption(&format!("Least ambiguous{which}"), top, ranked.len());
            report.table(table(columns, ranked.into_iter().take(top), 2).caption(title));
        }
    }

    fn plot(&self) -> Scatter {
        let mut points: Vec<Point> = (self.connectives.iter())
            .map(|count| Point {
                x: count.frequency as f64,
                y: count.entropy,
                label: count.connective.clone(),
            })
            .collect();
        points.sort_by(|a, b| b.x.total_cmp(&a.x));
        points
            .iter_mut()
            .skip(60)
            .for_each(|point| point.label.clear());
        Scatter {
            x_axis: "Frequency".into(),
            y_axis: "Entropy, in bits".into(),
            log_x: true,
            series: vec![Series::new("", points)],
        }
    }
}

fn table<'a>(
    columns: [&str; 4],
    counts: impl Iterator<Item = &'a ConnectiveCount>,
    decimals: usize,
) -> Table {
    let mut table = Table::new(columns);
    for count in counts {
        let entropy = Cell::number(count.entropy, decimals);
        table.row([
            Cell::from(&count.connective),
            count.frequency.into(),
            count.uses.into(),
            entropy,
        ]);
    }
    table
}
