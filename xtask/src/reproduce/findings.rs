//! What the parts find: the report, the figures for scripts, the summary and the checks.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jonction_learn::Scores;
use jonction_report::{Cell, Report, Table, escape_markdown};
use serde::Serialize;
use serde_json::{Value, json};

use crate::data::Unavailable;

const NOT_THE_PAPER: &str =
    "These are not the paper's figures: they come from the small sample corpus in fixtures/sample.";

/// What a figure must be.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    Near { target: f64, tolerance: f64 },
    AtLeast(f64),
}

#[derive(Serialize)]
struct Check {
    name: String,
    value: f64,
    bound: Bound,
    passed: bool,
}

pub struct Findings {
    pub report: Report,
    results: Value,
    summary: Table,
    checks: Vec<Check>,
    /// What the reader must know about missing data.
    warnings: Vec<String>,
}

impl Findings {
    pub fn new(title: &str) -> Self {
        Self {
            report: Report::new(title),
            results: json!({ "data": "real" }),
            summary: Table::new(["Experiment", "Precision", "Recall", "F1", "Accuracy"]),
            checks: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The value of some work or, with a warning, an empty one if its data is out of reach.
    pub fn if_available<T: Default>(&mut self, outcome: Result<T>) -> Result<T> {
        match outcome {
            Err(cause) if cause.is::<Unavailable>() => {
                self.record(&["data"], "partial");
                self.warn(format!("Data is missing. {cause:#}."));
                Ok(T::default())
            }
            outcome => outcome,
        }
    }

    fn warn(&mut self, warning: String) {
        self.report
            .paragraph(format!("**{}**", escape_markdown(&warning)));
        self.warnings.push(warning);
    }

    /// Whether everything was left out.
    pub fn found_no_data(&self) -> bool {
        self.summary.is_empty() && !self.warnings.is_empty()
    }

    /// A fresh start for figures of the sample corpus, which keeps the first reason for it.
    pub fn for_sample(self) -> Self {
        let mut sample = Self::new("The paper's pipeline on a sample corpus");
        sample.record(&["data"], "sample");
        sample.warn(NOT_THE_PAPER.into());
        self.warnings
            .into_iter()
            .take(1)
            .for_each(|reason| sample.warn(reason));
        sample
    }

    /// Puts a value in results.json, under nested keys.
    pub fn record(&mut self, keys: &[&str], value: impl Serialize) {
        let slot = keys
            .iter()
            .fold(&mut self.results, |object, key| &mut object[key]);
        *slot = json!(value);
    }

    /// Adds a line to the summary that the command prints.
    pub fn headline(&mut self, name: impl Into<Cell>, scores: Scores) {
        self.summary
            .row([name.into()].into_iter().chain(score_cells(scores, None)));
    }

    /// States what a figure must be for `--check` to pass.
    pub fn check(&mut self, name: impl Into<String>, value: f64, bound: Bound) {
        let passed = match bound {
            Bound::Near { target, tolerance } => (value - target).abs() <= tolerance,
            Bound::AtLeast(floor) => value >= floor,
        };
        self.checks.push(Check {
            name: name.into(),
            value,
            bound,
            passed,
        });
    }

    /// Writes the reports and prints the summary. If `strict`, a failed check is an error.
    pub fn publish(mut self, folder: &Path, strict: bool) -> Result<()> {
        let failed = self.checks.iter().filter(|check| !check.passed);
        let (failures, failed) = (failed.clone().count(), check_table(failed));
        let verdict = format!(
            "{} of {} checks pass.",
            self.checks.len() - failures,
            self.checks.len()
        );
        if !self.checks.is_empty() {
            let all = check_table(self.checks.iter());
            self.report.section("Checks").paragraph(&verdict).table(all);
        }
        self.results["checks"] = json!(self.checks);
        self.write(folder)
            .with_context(|| format!("cannot write to {}", folder.display()))?;

        println!("{}", self.summary.to_terminal());
        for line in self
            .warnings
            .iter()
            .chain((!self.checks.is_empty()).then_some(&verdict))
        {
            println!("{line}");
        }
        if failures > 0 {
            println!("\n{}", failed.to_terminal());
        }
        println!(
            "Wrote report.md, report.html and results.json in {}",
            folder.display()
        );
        ensure!(
            !strict || self.warnings.is_empty(),
            "--check needs all the data"
        );
        ensure!(
            !strict || failures == 0,
            "{failures} of the figures left their tolerance"
        );
        Ok(())
    }

    /// Every file is complete before the first takes its name.
    fn write(&self, folder: &Path) -> Result<()> {
        let mut files = vec![
            ("report.md".to_owned(), self.report.to_markdown()),
            ("report.html".to_owned(), self.report.to_html()),
            ("results.json".to_owned(), format!("{:#}\n", self.results)),
        ];
        files.extend(
            self.report
                .linked_files()
                .map(|(name, svg)| (name, svg.into())),
        );
        fs::create_dir_all(folder)?;
        let staging = tempfile::tempdir_in(folder)?;
        for (name, content) in &files {
            fs::write(staging.path().join(name), content)?;
        }
        for (name, _) in &files {
            fs::rename(staging.path().join(name), folder.join(name))?;
        }
        Ok(())
    }
}

fn check_table<'a>(checks: impl Iterator<Item = &'a Check>) -> Table {
    let mut table = Table::new(["Figure", "Value", "Required", "Result"]);
    for check in checks {
        let required = match check.bound {
            Bound::Near {
                target,
                tolerance: 0.0,
            } => target.to_string(),
            Bound::Near { target, tolerance } => format!("{target} ± {tolerance}"),
            Bound::AtLeast(floor) => format!("≥ {floor}"),
        };
        let value = Cell::number(check.value, if check.value.fract() == 0.0 { 0 } else { 4 });
        let result = if check.passed {
            Cell::from("pass")
        } else {
            Cell::from("FAIL").strong()
        };
        table.row([
            check.name.as_str().into(),
            value,
            Cell::figure(required),
            result,
        ]);
    }
    table
}

/// A figure, followed in brackets by the paper's as printed, if it has one.
pub fn beside(value: f64, decimals: usize, paper: Option<impl ToString>) -> Cell {
    match paper {
        Some(paper) => Cell::figure(format!("{value:.decimals$} ({})", paper.to_string())),
        None => Cell::number(value, decimals),
    }
}

/// Precision, recall, F1 and accuracy, each beside the paper's.
pub fn score_cells(scores: Scores, paper: Option<Scores>) -> [Cell; 4] {
    let list = |s: Scores| [s.precision, s.recall, s.f1, s.accuracy];
    std::array::from_fn(|i| {
        beside(
            list(scores)[i],
            2,
            paper.map(|paper| format!("{:.1}", list(paper)[i])),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_out_of_bounds_fails_only_a_strict_run() {
        let folder = tempfile::tempdir().unwrap();
        let near = Bound::Near {
            target: 94.2,
            tolerance: 0.4,
        };
        let cases = [
            (93.9, near, true),
            (94.7, near, false),
            (f64::NAN, near, false),
            (95.1, Bound::AtLeast(95.2), false),
        ];
        for (value, bound, passes) in cases {
            for strict in [false, true] {
                let mut findings = Findings::new("Test");
                findings.check("accuracy", value, bound);
                assert_eq!(
                    findings.publish(folder.path(), strict).is_ok(),
                    passes || !strict
                );
            }
        }
    }
}
