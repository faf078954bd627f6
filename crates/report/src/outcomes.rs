//! Cross-validation results side by side.

use jonction::experiment::{Comparison, Outcome};

use crate::{Cell, Table};

/// A row per outcome: its names under the `headings`, its scores, and its t-test if it has one.
pub fn outcome_table<'a>(
    headings: &[&str],
    rows: impl IntoIterator<Item = (Vec<String>, &'a Outcome, Option<Comparison>)>,
) -> Table {
    let rows: Vec<_> = rows.into_iter().collect();
    let mut columns = [headings, &["Precision", "Recall", "F1", "Accuracy"]].concat();
    if rows.iter().any(|(_, _, test)| test.is_some()) {
        columns.extend(["Gain", "p", "Corrected p"]);
    }
    let mut table = Table::new(columns);
    for (names, outcome, test) in rows {
        let scores = outcome.total().scores();
        let scores = [scores.precision, scores.recall, scores.f1, scores.accuracy];
        let mut cells: Vec<Cell> = names.into_iter().map(Cell::from).collect();
        cells.extend(scores.map(|score| Cell::number(score, 2)));
        if let Some(test) = test {
            cells.push(Cell::number(test.difference, 2));
            cells.extend([test.p, test.corrected_p].map(Cell::p_value));
        }
        table.row(cells);
    }
    table
}
